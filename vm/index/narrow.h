/* vm/index/narrow.h: making a complex array real once a write has taken its last imaginary part.
 *
 * A complex array without ARRAY_KEEP_COMPLEX always has such a part, so only a write that removes
 * one has to look for another. Nothing here allocates. */
#ifndef GLAME_VM_INDEX_NARROW_H
#define GLAME_VM_INDEX_NARROW_H

#include "vm/index/subscript.h"

static inline bool narrow_has_imaginary(const Array *array, size_t i)
{
    if (array->type == TYPE_SINGLE_COMPLEX)
        return ((const float *)array->data)[2 * i + 1] != 0;
    return ((const double *)array->data)[2 * i + 1] != 0;
}

/* Whether any selected element of a complex array has an imaginary part. */
bool narrow_selects_imaginary(const Array *array, const Selection *selection);

/* Makes a unique complex array real if it can be. The search spreads out from element 'near', so
 * a loop that makes one element after another real stays linear. */
void narrow_in_place(Array *array, size_t near);

#endif
