/* builtins/numeric/fourier_library.h: unscaled transforms through FFTW, opened on first use. */
#ifndef GLAME_BUILTINS_NUMERIC_FOURIER_LIBRARY_H
#define GLAME_BUILTINS_NUMERIC_FOURIER_LIBRARY_H

#include "builtins/builtin.h"

/* Input and output have one shape. The two real kinds use only the half of the complex array
 * whose index along the first transformed dimension is at most length / 2. */
typedef enum {
    FOURIER_FORWARD,
    FOURIER_BACKWARD,
    FOURIER_FROM_REAL, /* forward */
    FOURIER_TO_REAL,   /* backward; it destroys its input */
} FourierKind;

/* An array seen as 'slabs' blocks, each holding 'stride' interleaved transforms. */
typedef struct {
    size_t stride, slabs;
    size_t points; /* the product of the lengths */
    int rank;
    size_t lengths[SHAPE_MAX_DIMS];
} FourierLayout;

/* 'in' and 'out' are distinct, not empty, and of one precision. */
void fourier_execute(Glame *G, const Call *call, FourierKind kind, const FourierLayout *layout,
                     const Array *in, Array *out);

#endif
