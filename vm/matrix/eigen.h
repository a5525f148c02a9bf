/* vm/matrix/eigen.h: eigenvalues and eigenvectors, by the method that the matrices allow. */
#ifndef GLAME_VM_MATRIX_EIGEN_H
#define GLAME_VM_MATRIX_EIGEN_H

#include "vm/matrix/place.h"

typedef struct {
    bool right, left; /* which vectors are wanted */
    bool balance;     /* of a standard problem */
    bool cholesky;    /* whether a Hermitian definite pencil is treated as one */
} EigenOptions;

/* Vectors that were not asked for are empty. Values and vectors may be real or complex. */
typedef struct {
    Array *values;      /* a column, on the host */
    Matrix right, left; /* beside the matrix, unless the host had to join conjugate pairs */
    bool hermitian;
} Eigen;

/* For square matrices of one type, order and place. They raise on Inf and NaN. */
Eigen eigen_of(Glame *G, View a, EigenOptions options);
Eigen eigen_of_pencil(Glame *G, View a, View b, EigenOptions options);

#endif
