/* bench/gpu/cholesky_loop.h: the report's Figure 6, as a C programmer would write it: potrf, trsm
 * and syrk on one stream. With one block as large as the matrix it is cuSOLVER's potrf alone. */
#ifndef GLAME_BENCH_GPU_CHOLESKY_LOOP_H
#define GLAME_BENCH_GPU_CHOLESKY_LOOP_H

#include "bench/gpu/problem.h"

#include <cublas_v2.h>
#include <cuda_runtime_api.h>
#include <cusolverDn.h>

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

static inline void *at(const Peer *peer, size_t row, size_t col)
{
    return (char *)peer->matrix + (row + col * peer->order) * peer->size;
}

static inline Peer peer_open(Square a)
{
    Peer peer = {.single = a.single, .order = a.order};
    peer.type = a.single ? CUDA_R_32F : CUDA_R_64F;
    peer.size = a.single ? sizeof(float) : sizeof(double);
    MUST(cudaStreamCreate(&peer.stream));
    MUST(cublasCreate(&peer.blas));
    MUST(cublasSetStream(peer.blas, peer.stream));
    MUST(cusolverDnCreate(&peer.solver));
    MUST(cusolverDnSetStream(peer.solver, peer.stream));
    MUST(cusolverDnCreateParams(&peer.params));
    MUST(cudaMalloc(&peer.matrix, square_bytes(a)));
    MUST(cudaMalloc(&peer.infos, peer.order * sizeof(int)));
    return peer;
}

static inline void peer_set_block(Peer *peer, size_t block)
{
    peer->block = block < (size_t)peer->order ? (int)block : peer->order;
    peer->steps = (peer->order + peer->block - 1) / peer->block;
    MUST(cusolverDnXpotrf_bufferSize(peer->solver, peer->params, LOWER, peer->block, peer->type,
                                     peer->matrix, peer->order, peer->type, &peer->work_bytes,
                                     &peer->host_work_bytes));
    MUST(cudaFree(peer->work));
    free(peer->host_work);
    MUST(cudaMalloc(&peer->work, peer->work_bytes + 1));
    peer->host_work = allocate(peer->host_work_bytes + 1);
}

/* Solves for the `rest` rows below the diagonal block at j, and updates the matrix beyond it. */
static inline void update(const Peer *peer, int j, int width, int rest)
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

static inline void factor(const Peer *peer)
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

static inline void check_infos(const Peer *peer)
{
    int *infos = allocate(peer->steps * sizeof *infos);
    MUST(cudaMemcpy(infos, peer->infos, peer->steps * sizeof *infos, cudaMemcpyDeviceToHost));
    for (int step = 0; step < peer->steps; step++)
        require(infos[step] == 0, "the matrix is not positive definite");
    free(infos);
}

#endif
