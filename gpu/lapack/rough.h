/* gpu/lapack/rough.h: the factors of a double matrix in single precision, as a preconditioner. */
#ifndef GLAME_GPU_LAPACK_ROUGH_H
#define GLAME_GPU_LAPACK_ROUGH_H

#include "gpu/lapack/mixed.h"

typedef struct {
    View a; /* borrowed */
    Survey survey;
    double scale;          /* a power of two: the factors are those of scale * A */
    View factors, offsets; /* Cholesky's if A looks definite, otherwise LU of its transpose */
    View panel;            /* workspace of LU */
    View columns;          /* in single, for each solve */
} RoughFactors;

/* Makes the single copy and factors it, for solves with that many columns. `sound` is false if the
 * entries do not fit, or Cholesky broke down. Whatever happens, `rough` needs rough_free. */
DevStatus rough_factor(Gpu *gpu, View a, size_t columns, RoughFactors *rough, bool *sound);

/* X is about A \ B, for double matrices. `size` is roughly that of B's largest entries. */
DevStatus rough_solve(Gpu *gpu, const RoughFactors *rough, View b, double size, View x);

void rough_free(RoughFactors *rough);

#endif
