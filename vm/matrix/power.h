/* vm/matrix/power.h: whole powers of a square matrix that is not empty, in any place. */
#ifndef GLAME_VM_MATRIX_POWER_H
#define GLAME_VM_MATRIX_POWER_H

#include "vm/matrix/place.h"

/* Whether a scalar on the host is a whole number that power_whole takes; if so, which. */
bool power_is_whole(Glame *G, Value scalar, double *exponent);

Matrix power_whole(Glame *G, View a, double exponent);

#endif
