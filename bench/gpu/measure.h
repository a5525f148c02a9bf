/* bench/gpu/measure.h: the clock, the median, and leaving when something is wrong. */
#ifndef GLAME_BENCH_GPU_MEASURE_H
#define GLAME_BENCH_GPU_MEASURE_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { RUNS = 7 }; /* timed, after one that warms up */

/* Success is 0 in CUDA, cuBLAS, cuSOLVER and glame alike. */
#define MUST(call) require((int)(call) == 0, #call)

static inline void require(bool holds, const char *what)
{
    if (!holds) {
        fprintf(stderr, "failed: %s\n", what);
        exit(1);
    }
}

static inline double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

static inline int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* The median of all but the first of RUNS + 1 times. */
static inline double warm_median(double times[RUNS + 1])
{
    qsort(times + 1, RUNS, sizeof *times, compare_times);
    return times[1 + RUNS / 2];
}

static inline void *allocate(size_t bytes)
{
    void *memory = calloc(bytes, 1);
    require(memory != NULL, "out of memory");
    return memory;
}

static inline size_t size_argument(const char *text)
{
    char *end = NULL;
    long value = strtol(text, &end, 10);
    require(value > 0 && *end == '\0', "sizes are positive whole numbers");
    return (size_t)value;
}

#endif
