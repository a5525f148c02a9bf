/* bench/gpu/peer_cholesky.c: the Cholesky factorization as a C programmer would call it.
 *
 *     peer_cholesky loop|potrf|pageable|pinned single|double ORDER BLOCK
 *
 * `loop` is the report's Figure 6 on a matrix already on the GPU, and `potrf` is cuSOLVER alone.
 * The other two time the loop from a host matrix and back, in that kind of memory. No allocation,
 * first touch or wait for a status is timed. Prints the median time and the residual. */
#include "bench/gpu/problem.h"

#include <cublas_v2.h>
#include <cuda_runtime_api.h>
#include <cusolverDn.h>
#include <string.h>

#define LOWER CUBLAS_FILL_MODE_LOWER

typedef struct {
    cudaStream_t stream;
    cublasHandle_t blas;
    cusolverDnHandle_t solver;
    cusolverDnParams_t params;
    bool single;
    cudaDataType type;
    int size, order, block, steps;
    void *matrix, *infos; /* on the GPU, with an int for each step */
    void *work, *host_work;
    size_t work_bytes, host_work_bytes;
} Peer;

static void *at(const Peer *peer, size_t row, size_t col)
{
    return (char *)peer->matrix + (row + col * peer->order) * peer->size;
}

static Peer peer_open(Square a, size_t block)
{
    Peer peer = {.single = a.single, .order = a.order, .block = block < a.order ? block : a.order};
    peer.type = a.single ? CUDA_R_32F : CUDA_R_64F;
    peer.size = a.single ? sizeof(float) : sizeof(double);
    peer.steps = (peer.order + peer.block - 1) / peer.block;
    MUST(cudaStreamCreate(&peer.stream));
    MUST(cublasCreate(&peer.blas));
    MUST(cublasSetStream(peer.blas, peer.stream));
    MUST(cusolverDnCreate(&peer.solver));
    MUST(cusolverDnSetStream(peer.solver, peer.stream));
    MUST(cusolverDnCreateParams(&peer.params));
    MUST(cudaMalloc(&peer.matrix, square_bytes(a)));
    MUST(cudaMalloc(&peer.infos, peer.steps * sizeof(int)));
    MUST(cusolverDnXpotrf_bufferSize(peer.solver, peer.params, LOWER, peer.block, peer.type,
                                     peer.matrix, peer.order, peer.type, &peer.work_bytes,
                                     &peer.host_work_bytes));
    MUST(cudaMalloc(&peer.work, peer.work_bytes + 1));
    peer.host_work = allocate(peer.host_work_bytes + 1);
    return peer;
}

/* Solves for the `rest` rows below the diagonal block at j, and updates the matrix beyond it. */
static void update(const Peer *peer, int j, int width, int rest)
{
    void *a11 = at(peer, j, j);
    void *a21 = at(peer, j + width, j);
    void *a22 = at(peer, j + width, j + width);
    int ld = peer->order;
    if (peer->single) {
        const float one = 1;
        const float minus_one = -1;
        MUST(cublasStrsm(peer->blas, CUBLAS_SIDE_RIGHT, LOWER, CUBLAS_OP_T, CUBLAS_DIAG_NON_UNIT,
                         rest, width, &one, a11, ld, a21, ld));
        MUST(cublasSsyrk(peer->blas, LOWER, CUBLAS_OP_N, rest, width, &minus_one, a21, ld, &one,
                         a22, ld));
    } else {
        const double one = 1;
        const double minus_one = -1;
        MUST(cublasDtrsm(peer->blas, CUBLAS_SIDE_RIGHT, LOWER, CUBLAS_OP_T, CUBLAS_DIAG_NON_UNIT,
                         rest, width, &one, a11, ld, a21, ld));
        MUST(cublasDsyrk(peer->blas, LOWER, CUBLAS_OP_N, rest, width, &minus_one, a21, ld, &one,
                         a22, ld));
    }
}

static void factor(const Peer *peer)
{
    for (int step = 0; step < peer->steps; step++) {
        int j = step * peer->block;
        int width = peer->order - j < peer->block ? peer->order - j : peer->block;
        MUST(cusolverDnXpotrf(peer->solver, peer->params, LOWER, width, peer->type, at(peer, j, j),
                              peer->order, peer->type, peer->work, peer->work_bytes,
                              peer->host_work, peer->host_work_bytes, (int *)peer->infos + step));
        if (j + width < peer->order)
            update(peer, j, width, peer->order - j - width);
    }
    MUST(cudaStreamSynchronize(peer->stream));
}

static void check_infos(const Peer *peer)
{
    int *infos = allocate(peer->steps * sizeof *infos);
    MUST(cudaMemcpy(infos, peer->infos, peer->steps * sizeof *infos, cudaMemcpyDeviceToHost));
    for (int step = 0; step < peer->steps; step++)
        require(infos[step] == 0, "the matrix is not positive definite");
    free(infos);
}

static void upload(const Peer *peer, Square a)
{
    int n = peer->order;
    MUST(cublasSetMatrix(n, n, peer->size, a.data, n, peer->matrix, n));
}

static void download(const Peer *peer, Square result)
{
    int n = peer->order;
    MUST(cublasGetMatrix(n, n, peer->size, peer->matrix, n, result.data, n));
}

static double time_from_host(const Peer *peer, Square a, Square result)
{
    double times[RUNS + 1];
    for (int run = 0; run <= RUNS; run++) {
        double start = now();
        upload(peer, a);
        factor(peer);
        download(peer, result);
        times[run] = now() - start;
    }
    return warm_median(times);
}

static double time_on_gpu(const Peer *peer, Square a, Square result)
{
    void *original = NULL;
    MUST(cudaMalloc(&original, square_bytes(a)));
    MUST(cudaMemcpy(original, a.data, square_bytes(a), cudaMemcpyHostToDevice));
    double times[RUNS + 1];
    for (int run = 0; run <= RUNS; run++) {
        MUST(cudaMemcpy(peer->matrix, original, square_bytes(a), cudaMemcpyDeviceToDevice));
        MUST(cudaDeviceSynchronize());
        double start = now();
        factor(peer);
        times[run] = now() - start;
    }
    download(peer, result);
    MUST(cudaFree(original));
    return warm_median(times);
}

static Square square_new(size_t order, bool single, bool pinned)
{
    Square square = {NULL, order, single};
    if (pinned)
        MUST(cudaMallocHost(&square.data, square_bytes(square)));
    else
        square.data = allocate(square_bytes(square));
    return square;
}

int main(int argc, char **argv)
{
    static const char usage[] =
        "usage: peer_cholesky loop|potrf|pageable|pinned single|double ORDER BLOCK";
    require(argc == 5, usage);
    bool whole = strcmp(argv[1], "potrf") == 0;
    bool pinned = strcmp(argv[1], "pinned") == 0;
    bool from_host = pinned || strcmp(argv[1], "pageable") == 0;
    bool single = strcmp(argv[2], "single") == 0;
    require(whole || from_host || strcmp(argv[1], "loop") == 0, usage);
    require(single || strcmp(argv[2], "double") == 0, usage);
    size_t order = size_argument(argv[3]);

    Square a = square_new(order, single, pinned);
    Square result = square_new(order, single, pinned);
    fill_definite(a);
    Peer peer = peer_open(a, whole ? order : size_argument(argv[4]));
    double seconds = (from_host ? time_from_host : time_on_gpu)(&peer, a, result);
    check_infos(&peer);
    printf("seconds %.6g\nresidual %.3g\n", seconds, checked_residual(a, result));
    printf("gflops %.6g\n", pow((double)order, 3) / 3e9 / seconds);
    return 0;
}
