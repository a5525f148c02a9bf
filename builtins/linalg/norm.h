/* builtins/linalg/norm.h: which norm a call of norm asks for. */
#ifndef GLAME_BUILTINS_LINALG_NORM_H
#define GLAME_BUILTINS_LINALG_NORM_H

#include "builtins/builtin.h"

typedef enum { OF_WHOLE, OF_ROWS, OF_COLUMNS } NormExtent;

typedef struct {
    double p;
    bool frobenius;
    NormExtent extent;
} NormKind;

NormKind norm_request(Glame *G, const Call *call);

#endif
