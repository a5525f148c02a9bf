/* bench/gpu/problem.h: a positive definite matrix in host memory, and a check of its factor. */
#ifndef GLAME_BENCH_GPU_PROBLEM_H
#define GLAME_BENCH_GPU_PROBLEM_H

#include "bench/gpu/measure.h"

#include <math.h>
#include <stdint.h>

typedef struct {
    void *data;
    size_t order;
    bool single;
} Square;

static inline size_t square_bytes(Square a)
{
    return a.order * a.order * (a.single ? sizeof(float) : sizeof(double));
}

static inline double square_entry(Square a, size_t row, size_t col)
{
    size_t index = row + col * a.order;
    return a.single ? ((const float *)a.data)[index] : ((const double *)a.data)[index];
}

/* In (-1, 1), and the same for (i, j) as for (j, i). */
static inline double scatter(uint64_t i, uint64_t j)
{
    uint64_t bits = (i < j ? i << 32 | j : j << 32 | i) * 0x9e3779b97f4a7c15U;
    bits = (bits ^ bits >> 32) * 0x9e3779b97f4a7c15U;
    return (double)(int64_t)bits * 0x1p-63;
}

/* The random part has eigenvalues within about 1.2 sqrt(order) of 0; the diagonal lifts them. */
static inline void fill_definite(Square a)
{
    double lift = 2 * sqrt((double)a.order) + 2;
    for (size_t col = 0; col < a.order; col++) {
        for (size_t row = 0; row < a.order; row++) {
            double value = row == col ? lift : scatter(row, col);
            if (a.single)
                ((float *)a.data)[row + col * a.order] = (float)value;
            else
                ((double *)a.data)[row + col * a.order] = value;
        }
    }
}

/* |A x - L L' x| / |A x| for a random x, with L the lower triangle of `factor`. Leaves the program
 * unless that is as small as the factor's precision allows. */
static inline double checked_residual(Square a, Square factor)
{
    size_t n = a.order;
    double *x = allocate(3 * n * sizeof *x);
    double *wanted = x + n;
    double *got = x + 2 * n;
    for (size_t i = 0; i < n; i++)
        x[i] = scatter(i, n);
    for (size_t col = 0; col < n; col++) {
        double along = 0;
        for (size_t row = 0; row < n; row++)
            wanted[row] += square_entry(a, row, col) * x[col];
        for (size_t row = col; row < n; row++)
            along += square_entry(factor, row, col) * x[row];
        for (size_t row = col; row < n; row++)
            got[row] += square_entry(factor, row, col) * along;
    }
    double error = 0;
    double size = 0;
    for (size_t i = 0; i < n; i++) {
        error = hypot(error, got[i] - wanted[i]);
        size = hypot(size, wanted[i]);
    }
    free(x);
    require(error <= (factor.single ? 1e-5 : 1e-13) * size, "the factor is wrong");
    return error / size;
}

#endif
