/* builtins/gpuarray/narrow.h: complex arrays whose imaginary parts have vanished. */
#ifndef GLAME_BUILTINS_GPUARRAY_NARROW_H
#define GLAME_BUILTINS_GPUARRAY_NARROW_H

#include "builtins/gpuarray/array.h"

/* Whether v is a complex GPU array that the host would hold as a real one. It may wait. */
bool gpu_would_narrow(Glame *G, Value v);

/* Whether this is max or min, which order real numbers by value but complex ones by magnitude. */
bool gpu_orders_elements(const char *name);

/* Puts the real part in place of each argument that would narrow. */
void gpu_narrow_arguments(Glame *G, Call *call);

#endif
