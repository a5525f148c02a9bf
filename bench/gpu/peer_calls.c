/* bench/gpu/peer_calls.c: what one small cuBLAS call costs a C program, in microseconds.
 *
 * Operands are 32 by 32 doubles. `NAME_us` is the time per call of a long loop and its final wait.
 * `NAME_issue_us` is the host's share: a burst too short to fill the GPU's queue, without the wait.
 */
#include "bench/gpu/measure.h"

#include <cublas_v2.h>
#include <cuda_runtime_api.h>

enum { ORDER = 32, COUNT = ORDER * ORDER, LONG_LOOP = 20000, BURST = 400 };

typedef struct {
    cudaStream_t stream;
    cublasHandle_t blas;
    void *ones, *sums;
} Peer;

typedef void SmallCall(const Peer *peer);

static void axpy(const Peer *peer)
{
    const double one = 1;
    MUST(cublasDaxpy(peer->blas, COUNT, &one, peer->ones, 1, peer->sums, 1));
}

static void gemm(const Peer *peer)
{
    const double share = 1.0 / ORDER;
    const double one = 1;
    MUST(cublasDgemm(peer->blas, CUBLAS_OP_N, CUBLAS_OP_N, ORDER, ORDER, ORDER, &share, peer->ones,
                     ORDER, peer->ones, ORDER, &one, peer->sums, ORDER));
}

/* Each call adds 1 to every sum. */
static double microseconds(const Peer *peer, SmallCall *call, int calls, bool with_wait)
{
    double times[RUNS + 1];
    double sums[COUNT];
    MUST(cudaMemset(peer->sums, 0, sizeof sums));
    for (int run = 0; run <= RUNS; run++) {
        double start = now();
        for (int i = 0; i < calls; i++)
            call(peer);
        double issued = now();
        MUST(cudaStreamSynchronize(peer->stream));
        times[run] = (with_wait ? now() : issued) - start;
    }
    MUST(cudaMemcpy(sums, peer->sums, sizeof sums, cudaMemcpyDeviceToHost));
    for (int i = 0; i < COUNT; i++)
        require(sums[i] == (RUNS + 1.0) * calls, "the sums are wrong");
    return 1e6 * warm_median(times) / calls;
}

int main(void)
{
    Peer peer;
    double ones[COUNT];
    for (int i = 0; i < COUNT; i++)
        ones[i] = 1;
    MUST(cudaStreamCreate(&peer.stream));
    MUST(cublasCreate(&peer.blas));
    MUST(cublasSetStream(peer.blas, peer.stream));
    MUST(cudaMalloc(&peer.ones, sizeof ones));
    MUST(cudaMalloc(&peer.sums, sizeof ones));
    MUST(cudaMemcpy(peer.ones, ones, sizeof ones, cudaMemcpyHostToDevice));

    printf("axpy_us %.3f\n", microseconds(&peer, axpy, LONG_LOOP, true));
    printf("axpy_issue_us %.3f\n", microseconds(&peer, axpy, BURST, false));
    printf("gemm_us %.3f\n", microseconds(&peer, gemm, LONG_LOOP, true));
    printf("gemm_issue_us %.3f\n", microseconds(&peer, gemm, BURST, false));
    return 0;
}
