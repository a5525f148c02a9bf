/* bench/gpu/solve/peer_solve.c: cuSOLVER's factorization and solve, in double.
 *
 *     peer_solve ORDER [definite|general CONDITION]...
 *
 * The systems are those of test_system.m. No allocation or copy is timed. For each it prints the
 * best time in seconds, the residual, and the norm of the solution. */
#include "bench/gpu/measure.h"

#include <cublas_v2.h>
#include <cuda_runtime_api.h>
#include <cusolverDn.h>
#include <math.h>
#include <stdint.h>
#include <string.h>

enum { DIGIT = 128, TIMED_RUNS = 2 };

#define LOWER CUBLAS_FILL_MODE_LOWER
#define REAL CUDA_R_64F

typedef struct {
    cublasHandle_t blas;
    cusolverDnHandle_t solver;
    cusolverDnParams_t params;
    int n;
    double *a, *copy, *b, *x, *small; /* on the GPU, as are the next three */
    int64_t *pivots;
    int *info;
    void *work, *host_work;
    size_t work_bytes, host_work_bytes;
    double *staged; /* on the host, the size of `small` */
} Peer;

static const double zero = 0, half = 0.5, one = 1, minus_one = -1;

static void *on_gpu(size_t bytes)
{
    void *memory = NULL;
    MUST(cudaMalloc(&memory, bytes));
    return memory;
}

static size_t larger(size_t a, size_t b)
{
    return a > b ? a : b;
}

static void reserve_work(Peer *peer)
{
    size_t bytes[4];
    MUST(cusolverDnXpotrf_bufferSize(peer->solver, peer->params, LOWER, peer->n, REAL, peer->a,
                                     peer->n, REAL, &bytes[0], &bytes[1]));
    MUST(cusolverDnXgetrf_bufferSize(peer->solver, peer->params, peer->n, peer->n, REAL, peer->a,
                                     peer->n, REAL, &bytes[2], &bytes[3]));
    peer->work_bytes = larger(bytes[0], bytes[2]);
    peer->host_work_bytes = larger(bytes[1], bytes[3]);
    peer->work = on_gpu(peer->work_bytes + 1);
    peer->host_work = allocate(peer->host_work_bytes + 1);
}

static Peer peer_open(size_t n)
{
    size_t widest = larger(DIGIT, n / DIGIT), small = larger(n, widest * widest) * sizeof(double);
    Peer peer = {.n = (int)n,
                 .a = on_gpu(n * n * sizeof(double)),
                 .copy = on_gpu(n * n * sizeof(double)),
                 .b = on_gpu(n * sizeof(double)),
                 .x = on_gpu(n * sizeof(double)),
                 .small = on_gpu(small),
                 .pivots = on_gpu(n * sizeof(int64_t)),
                 .info = on_gpu(2 * sizeof(int)),
                 .staged = allocate(small)};
    MUST(cublasCreate(&peer.blas));
    MUST(cusolverDnCreate(&peer.solver));
    MUST(cusolverDnCreateParams(&peer.params));
    reserve_work(&peer);
    return peer;
}

static void upload_signs(const Peer *peer, int64_t seed, double *to)
{
    const int64_t prime = 1000003;
    for (int64_t i = 1; i <= peer->n; i++)
        peer->staged[i - 1] = i * i % prime * (i + 7919 * seed) % prime % 2 ? -1 : 1;
    MUST(cublasSetVector(peer->n, sizeof(double), peer->staged, 1, to, 1));
}

static void exchange(Peer *peer)
{
    double *held = peer->a;
    peer->a = peer->copy;
    peer->copy = held;
}

static void flip_signs(Peer *peer, cublasSideMode_t side, int seed)
{
    int n = peer->n;
    upload_signs(peer, seed, peer->small);
    MUST(cublasDdgmm(peer->blas, side, n, n, peer->a, n, peer->small, 1, peer->copy, n));
    exchange(peer);
}

static void transform_digit(Peer *peer, int order)
{
    for (int i = 0; i < order * order; i++) {
        double angle = 2 * M_PI / order * (i / order * (i % order) % order);
        peer->staged[i] = (cos(angle) + sin(angle)) / sqrt(order);
    }
    MUST(cublasSetVector(order * order, sizeof(double), peer->staged, 1, peer->small, 1));
    int rest = peer->n / order * peer->n;
    MUST(cublasDgemm(peer->blas, CUBLAS_OP_T, CUBLAS_OP_N, rest, order, order, &one, peer->a, order,
                     peer->small, order, &zero, peer->copy, rest));
    exchange(peer);
}

static void make_system(Peer *peer, bool definite, double condition)
{
    int n = peer->n;
    for (int i = 0; i < n; i++)
        peer->staged[i] = pow(condition, -(double)i / (n - 1));
    MUST(cudaMemset(peer->a, 0, sizeof(double) * n * n));
    MUST(cublasSetVector(n, sizeof(double), peer->staged, 1, peer->a, n + 1));
    for (int pass = 1; pass <= 3; pass++) {
        flip_signs(peer, CUBLAS_SIDE_LEFT, pass);
        flip_signs(peer, CUBLAS_SIDE_RIGHT, definite ? pass : pass + 3);
        for (int digit = 0; digit < 4; digit++)
            transform_digit(peer, digit % 2 ? n / DIGIT : DIGIT);
    }
    if (definite) {
        MUST(cublasDgeam(peer->blas, CUBLAS_OP_N, CUBLAS_OP_T, n, n, &half, peer->a, n, &half,
                         peer->a, n, peer->copy, n));
        exchange(peer);
    }
    upload_signs(peer, 7, peer->b);
}

static void solve(const Peer *peer, bool definite)
{
    int n = peer->n;
    if (definite) {
        MUST(cusolverDnXpotrf(peer->solver, peer->params, LOWER, n, REAL, peer->copy, n, REAL,
                              peer->work, peer->work_bytes, peer->host_work, peer->host_work_bytes,
                              peer->info));
        MUST(cusolverDnXpotrs(peer->solver, peer->params, LOWER, n, 1, REAL, peer->copy, n, REAL,
                              peer->x, n, peer->info + 1));
    } else {
        MUST(cusolverDnXgetrf(peer->solver, peer->params, n, n, REAL, peer->copy, n, peer->pivots,
                              REAL, peer->work, peer->work_bytes, peer->host_work,
                              peer->host_work_bytes, peer->info));
        MUST(cusolverDnXgetrs(peer->solver, peer->params, CUBLAS_OP_N, n, 1, REAL, peer->copy, n,
                              peer->pivots, REAL, peer->x, n, peer->info + 1));
    }
    MUST(cudaDeviceSynchronize());
}

static double best_time(const Peer *peer, bool definite)
{
    size_t column = peer->n * sizeof(double);
    double best = INFINITY;
    for (int run = 0; run < TIMED_RUNS; run++) {
        MUST(cudaMemcpy(peer->copy, peer->a, column * peer->n, cudaMemcpyDeviceToDevice));
        MUST(cudaMemcpy(peer->x, peer->b, column, cudaMemcpyDeviceToDevice));
        MUST(cudaDeviceSynchronize());
        double start = now();
        solve(peer, definite);
        best = fmin(best, now() - start);
    }
    int infos[2];
    MUST(cudaMemcpy(infos, peer->info, sizeof infos, cudaMemcpyDeviceToHost));
    require(infos[0] == 0 && infos[1] == 0, "the factorization broke down");
    return best;
}

/* The 2-norm of A is 1, so the residual is the normwise backward error. */
static void report(const Peer *peer, double seconds)
{
    int n = peer->n;
    double x_norm = 0, r_norm = 0;
    MUST(cublasDgemv(peer->blas, CUBLAS_OP_N, n, n, &minus_one, peer->a, n, peer->x, 1, &one,
                     peer->b, 1));
    MUST(cublasDnrm2(peer->blas, n, peer->x, 1, &x_norm));
    MUST(cublasDnrm2(peer->blas, n, peer->b, 1, &r_norm));
    require(r_norm <= 1e-11 * x_norm, "the solution is wrong");
    printf("%.6g %.3g %.15g\n", seconds, r_norm / x_norm, x_norm);
}

int main(int argc, char **argv)
{
    require(argc >= 2 && argc % 2 == 0, "usage: peer_solve ORDER [definite|general CONDITION]...");
    size_t order = size_argument(argv[1]);
    require(order % DIGIT == 0, "the order is a multiple of 128");
    Peer peer = peer_open(order);
    for (int i = 2; i < argc; i += 2) {
        bool definite = strcmp(argv[i], "definite") == 0;
        make_system(&peer, definite, strtod(argv[i + 1], NULL));
        report(&peer, best_time(&peer, definite));
    }
    free(peer.host_work);
    free(peer.staged);
    return 0;
}
