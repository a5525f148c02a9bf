/* bench/gpu/split/peer_product.c: peer_product ORDER LOW times cublasSgemm as product.m times A *
 * B, and gives the relative Frobenius error of a corner of the result. */
#include "bench/gpu/measure.h"

#include <cublas_v2.h>
#include <cuda_runtime_api.h>
#include <curand.h>
#include <math.h>

enum { SAMPLED = 128, TIMED = 3 };

static float *on_gpu(size_t count)
{
    void *memory = NULL;
    MUST(cudaMalloc(&memory, count * sizeof(float)));
    return memory;
}

/* Uniform in (low, 1). */
static float *uniform(cublasHandle_t blas, curandGenerator_t generator, size_t count, float low)
{
    const float one = 1;
    const float width = 1 - low;
    float *entries = on_gpu(count);
    float *shift = on_gpu(1);
    MUST(cudaMemcpy(shift, &low, sizeof low, cudaMemcpyHostToDevice));
    MUST(curandGenerateUniform(generator, entries, count));
    MUST(cublasSscal_64(blas, count, &width, entries, 1));
    MUST(cublasSaxpy_64(blas, count, &one, shift, 0, entries, 1));
    return entries;
}

static double time_product(cublasHandle_t blas, int n, const float *a, const float *b, float *c)
{
    const float one = 1;
    const float zero = 0;
    double times[TIMED + 1];
    for (int run = 0; run <= TIMED; run++) {
        MUST(cudaDeviceSynchronize());
        double start = now();
        MUST(cublasSgemm(blas, CUBLAS_OP_N, CUBLAS_OP_N, n, n, n, &one, a, n, b, n, &zero, c, n));
        MUST(cudaDeviceSynchronize());
        times[run] = now() - start;
    }
    qsort(times + 1, TIMED, sizeof *times, compare_times);
    return times[1 + TIMED / 2];
}

static float *download_corner(const float *matrix, size_t n, size_t rows, size_t cols)
{
    float *corner = allocate(rows * cols * sizeof *corner);
    MUST(cublasGetMatrix_64(rows, cols, sizeof *corner, matrix, n, corner, rows));
    return corner;
}

static double corner_error(size_t n, const float *a, const float *b, const float *c)
{
    size_t count = n < SAMPLED ? n : SAMPLED;
    float *rows = download_corner(a, n, count, n);
    float *cols = download_corner(b, n, n, count);
    float *got = download_corner(c, n, count, count);
    double error = 0;
    double size = 0;
    for (size_t col = 0; col < count; col++) {
        double exact[SAMPLED] = {0};
        for (size_t term = 0; term < n; term++)
            for (size_t row = 0; row < count; row++)
                exact[row] += (double)rows[row + term * count] * cols[term + col * n];
        for (size_t row = 0; row < count; row++) {
            error = hypot(error, got[row + col * count] - exact[row]);
            size = hypot(size, exact[row]);
        }
    }
    free(rows);
    free(cols);
    free(got);
    return error / size;
}

int main(int argc, char **argv)
{
    require(argc == 3, "usage: peer_product ORDER LOW");
    size_t n = size_argument(argv[1]);
    float low = strtof(argv[2], NULL);
    cublasHandle_t blas = NULL;
    curandGenerator_t generator = NULL;
    MUST(cublasCreate(&blas));
    MUST(curandCreateGenerator(&generator, CURAND_RNG_PSEUDO_PHILOX4_32_10));
    const float *a = uniform(blas, generator, n * n, low);
    const float *b = uniform(blas, generator, n * n, low);
    float *c = on_gpu(n * n);
    double seconds = time_product(blas, (int)n, a, b, c);
    double error = corner_error(n, a, b, c);
    require(error < 1e-5, "the product is wrong");
    printf("seconds %.6g\nerror %.3g\n", seconds, error);
    return 0;
}
