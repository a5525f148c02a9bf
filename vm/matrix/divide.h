/* vm/matrix/divide.h: solving linear systems on views of one type, whose sizes conform. */
#ifndef GLAME_VM_MATRIX_DIVIDE_H
#define GLAME_VM_MATRIX_DIVIDE_H

#include "vm/matrix/factors.h"

/* flip(A) \ B, with the operator's warnings. */
Array *divide_views(Glame *G, View a, Flip flip, View b);

/* The least-squares solution of least norm; `tolerance` is as for dev_least_squares. */
Array *divide_least_squares(Glame *G, View a, Flip flip, View b, double tolerance);

/* Overwrites B with the solution, for factors that are not singular. */
void divide_by_factors(Glame *G, const Factors *factors, View b);

#endif
