/* bench/gpu/peer_cholesky.c: the Cholesky factorization in C, of a matrix already on the GPU.
 *
 *     peer_cholesky loop|potrf single|double ORDER BLOCK...
 *
 * `loop` is the report's Figure 6, with the fastest of the block sizes, and `potrf` is cuSOLVER
 * alone. No allocation or wait for a status is timed. Prints the median time and the residual. */
#include "bench/gpu/cholesky_loop.h"
#include "bench/gpu/widen.h"

#include <curand.h>
#include <string.h>

/* cuBLAS routines of one name differ only in the types behind their pointers. */
#define TYPED(peer, name, ...)                                          \
    MUST((peer)->single ? cublasS##name##_64((peer)->blas, __VA_ARGS__) \
                        : cublasD##name##_64((peer)->blas, __VA_ARGS__))

typedef union {
    float as_single;
    double as_double;
} Number;

static Number number(const Peer *peer, double value)
{
    return peer->single ? (Number){.as_single = (float)value} : (Number){.as_double = value};
}

static void *on_gpu(const Peer *peer, size_t count)
{
    void *memory = NULL;
    MUST(cudaMalloc(&memory, count * peer->size));
    return memory;
}

/* x(1 : stride : end) += value. */
static void add_to_each(const Peer *peer, void *x, size_t count, size_t stride, double value)
{
    Number one = number(peer, 1), term = number(peer, value);
    void *cell = on_gpu(peer, 1);
    MUST(cudaMemcpy(cell, &term, peer->size, cudaMemcpyHostToDevice));
    TYPED(peer, axpy, count, (void *)&one, cell, 0, x, stride);
    MUST(cudaDeviceSynchronize());
    MUST(cudaFree(cell));
}

/* Uniform in (-1, 1). */
static void *random_entries(const Peer *peer, size_t count)
{
    void *x = on_gpu(peer, count);
    curandGenerator_t generator = NULL;
    MUST(curandCreateGenerator(&generator, CURAND_RNG_PSEUDO_PHILOX4_32_10));
    MUST(curandSetPseudoRandomGeneratorSeed(generator, count));
    MUST(peer->single ? curandGenerateUniform(generator, x, count)
                      : curandGenerateUniformDouble(generator, x, count));
    MUST(cudaDeviceSynchronize());
    MUST(curandDestroyGenerator(generator));
    Number two = number(peer, 2);
    TYPED(peer, scal, count, (void *)&two, x, 1);
    add_to_each(peer, x, count, 1, -1);
    return x;
}

static double *as_double(const Peer *peer, void *entries, size_t count)
{
    if (!peer->single)
        return entries;
    void *wide = on_gpu(peer, 2 * count);
    widen(wide, entries, count);
    MUST(cudaGetLastError());
    MUST(cudaDeviceSynchronize());
    return wide;
}

/* |A x - L L' x| / |A x| for a random x, in double precision. */
static double residual(const Peer *peer, void *original)
{
    const double zero = 0, one = 1, minus_one = -1;
    int n = peer->order;
    double *a = as_double(peer, original, (size_t)n * n);
    double *l = as_double(peer, peer->matrix, (size_t)n * n);
    double *x = as_double(peer, random_entries(peer, 2 * (size_t)n), 2 * (size_t)n);
    double *wanted = x + n, error = 0, size = 0;
    MUST(cublasDsymv(peer->blas, LOWER, n, &one, a, n, x, 1, &zero, wanted, 1));
    MUST(cublasDtrmv(peer->blas, LOWER, CUBLAS_OP_T, CUBLAS_DIAG_NON_UNIT, n, l, n, x, 1));
    MUST(cublasDtrmv(peer->blas, LOWER, CUBLAS_OP_N, CUBLAS_DIAG_NON_UNIT, n, l, n, x, 1));
    MUST(cublasDaxpy(peer->blas, n, &minus_one, wanted, 1, x, 1));
    MUST(cublasDnrm2(peer->blas, n, x, 1, &error));
    MUST(cublasDnrm2(peer->blas, n, wanted, 1, &size));
    return error / size;
}

static double time_once(const Peer *peer, const void *original)
{
    size_t bytes = (size_t)peer->order * peer->order * peer->size;
    MUST(cudaMemcpy(peer->matrix, original, bytes, cudaMemcpyDeviceToDevice));
    MUST(cudaDeviceSynchronize());
    double start = now();
    factor(peer);
    return now() - start;
}

/* The first call with new sizes loads kernels, so each block size has two. */
static size_t best_block(Peer *peer, const void *original, char **blocks, int count)
{
    size_t best = size_argument(blocks[0]);
    double least = INFINITY;
    for (int i = 0; count > 1 && i < 2 * count; i++) {
        size_t block = size_argument(blocks[i / 2]);
        peer_set_block(peer, block);
        double seconds = time_once(peer, original);
        best = seconds < least ? block : best;
        least = fmin(least, seconds);
    }
    return best;
}

int main(int argc, char **argv)
{
    static const char usage[] = "usage: peer_cholesky loop|potrf single|double ORDER BLOCK...";
    require(argc >= 5, usage);
    bool whole = strcmp(argv[1], "potrf") == 0;
    bool single = strcmp(argv[2], "single") == 0;
    require(whole || strcmp(argv[1], "loop") == 0, usage);
    require(single || strcmp(argv[2], "double") == 0, usage);
    size_t order = size_argument(argv[3]);

    Peer peer = peer_open((Square){NULL, order, single});
    void *original = random_entries(&peer, order * order);
    add_to_each(&peer, original, order, order + 1, 2 * sqrt((double)order) + 2);
    peer_set_block(&peer, whole ? order : best_block(&peer, original, argv + 4, argc - 4));
    double times[RUNS + 1];
    for (int run = 0; run <= RUNS; run++)
        times[run] = time_once(&peer, original);
    check_infos(&peer);
    double seconds = warm_median(times), error = residual(&peer, original);
    require(error <= (single ? 1e-5 : 1e-13), "the factor is wrong");
    printf("seconds %.6g\nblock %d\nresidual %.3g\n", seconds, peer.block, error);
    printf("gflops %.6g\n", pow((double)order, 3) / 3e9 / seconds);
    return 0;
}
