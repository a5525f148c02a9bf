/* bench/host/embed/timing.h: the clock and the check that the embedding benchmarks share. */
#ifndef GLAME_BENCH_HOST_EMBED_TIMING_H
#define GLAME_BENCH_HOST_EMBED_TIMING_H

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static inline double nanoseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

static inline void require(int condition, const char *what)
{
    if (!condition) {
        fprintf(stderr, "failed: %s\n", what);
        exit(EXIT_FAILURE);
    }
}

#endif
