/* embed/examples/solve.cu: a CUDA host whose system is made, solved in M and fetched in the order
 * of its own stream, with no copy on the GPU. */
#include <cstdio>
#include <cstdlib>

#include <glame.h>

enum { ORDER = 2, LD = 32, EXIT_NO_GPU = 77 };

static const char solver[] =
    "function solve(A, b)\n"
    "  FLAG_Chol(A);\n"
    "  FLAG_Trsv('FLA_LOWER_TRIANGULAR', 'FLA_NO_TRANSPOSE', 'FLA_NONUNIT_DIAG', A, b);\n"
    "  FLAG_Trsv('FLA_LOWER_TRIANGULAR', 'FLA_TRANSPOSE', 'FLA_NONUNIT_DIAG', A, b);\n"
    "end";

/* A is [4 2; 2 10], and b is [18; 36]. */
static __global__ void make_system(double *a, double *b)
{
    unsigned row = threadIdx.x;
    for (unsigned col = 0; col < ORDER; col++)
        a[row + col * LD] = row == col ? 4 + 6 * row : 2;
    b[row] = 18 * (row + 1);
}

static glame_value *lend(Glame *G, double *memory, size_t cols)
{
    glame_matrix matrix = {GLAME_DOUBLE, 1, memory, ORDER, cols, LD};
    return glame_lend(G, &matrix, GLAME_AS_WRITABLE_OBJECT, NULL, NULL);
}

static bool solve(Glame *G, cudaStream_t stream, double *a, double *b)
{
    glame_value *args[] = {lend(G, a, ORDER), lend(G, b, 1)};
    bool solved = args[0] && args[1] && glame_eval(G, solver) == GLAME_OK &&
                  glame_after_stream(G, stream) == GLAME_OK &&
                  glame_call(G, glame_function(G, "solve"), 2, args, 0, NULL) == GLAME_OK &&
                  glame_before_stream(G, stream) == GLAME_OK;
    if (!solved)
        fputs(glame_error_report(G), stderr);
    glame_release(G, args[0]);
    glame_release(G, args[1]);
    return solved;
}

int main()
{
    double *a;
    cudaStream_t stream;
    if (cudaMalloc(&a, (ORDER + 1) * LD * sizeof *a) != cudaSuccess ||
        cudaStreamCreate(&stream) != cudaSuccess) {
        fprintf(stderr, "no GPU: %s\n", cudaGetErrorString(cudaGetLastError()));
        return EXIT_NO_GPU;
    }
    double *b = a + ORDER * LD;
    make_system<<<1, ORDER, 0, stream>>>(a, b);

    double x[ORDER];
    Glame *G = glame_open(NULL, NULL);
    bool solved = G && solve(G, stream, a, b) &&
                  cudaMemcpyAsync(x, b, sizeof x, cudaMemcpyDeviceToHost, stream) == cudaSuccess &&
                  cudaStreamSynchronize(stream) == cudaSuccess;
    if (solved)
        printf("x = %.1f %.1f\n", x[0], x[1]);
    glame_close(G);
    cudaStreamDestroy(stream);
    cudaFree(a);
    return solved ? EXIT_SUCCESS : EXIT_FAILURE;
}
