/* builtins/elementwise/batch.h: sin, cos and exp of many doubles, faster than one at a time. */
#ifndef GLAME_BUILTINS_ELEMENTWISE_BATCH_H
#define GLAME_BUILTINS_ELEMENTWISE_BATCH_H

#include "builtins/elementwise/map.h"

/* Gives the C library's results. 'to' may be 'from'. Returns false, having done nothing, if the
 * function, the count or the CPU offers no gain. */
bool batch_apply(MapName name, double *to, const double *from, size_t count);

#endif
