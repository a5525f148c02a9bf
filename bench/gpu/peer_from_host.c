/* bench/gpu/peer_from_host.c: the blocked Cholesky loop in C, from a host matrix and back.
 *
 *     peer_from_host pageable|pinned single|double ORDER BLOCK
 *
 * No allocation, first touch or wait for a status is timed. Prints the median time and the
 * residual. */
#include "bench/gpu/cholesky_loop.h"

#include <string.h>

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
    static const char usage[] = "usage: peer_from_host pageable|pinned single|double ORDER BLOCK";
    require(argc == 5, usage);
    bool pinned = strcmp(argv[1], "pinned") == 0;
    bool single = strcmp(argv[2], "single") == 0;
    require(pinned || strcmp(argv[1], "pageable") == 0, usage);
    require(single || strcmp(argv[2], "double") == 0, usage);
    size_t order = size_argument(argv[3]);

    Square a = square_new(order, single, pinned);
    Square result = square_new(order, single, pinned);
    fill_definite(a);
    Peer peer = peer_open(a);
    peer_set_block(&peer, size_argument(argv[4]));
    double seconds = time_from_host(&peer, a, result);
    check_infos(&peer);
    printf("seconds %.6g\nresidual %.3g\n", seconds, checked_residual(a, result));
    return 0;
}
