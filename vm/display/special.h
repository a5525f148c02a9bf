/* vm/display/special.h: how the numbers that have no digits are spelt. */
#ifndef GLAME_VM_DISPLAY_SPECIAL_H
#define GLAME_VM_DISPLAY_SPECIAL_H

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* The high word of the NaN that marks a missing value. It survives a trip through single. */
enum { NA_HIGH_WORD = 0x7FF840F4 };

static inline bool number_is_na(double x)
{
    uint64_t bits;
    memcpy(&bits, &x, sizeof bits);
    return bits >> 32 == NA_HIGH_WORD;
}

/* x is not finite. */
static inline const char *special_name(double x)
{
    if (isinf(x))
        return x < 0 ? "-Inf" : "Inf";
    return number_is_na(x) ? "NA" : "NaN";
}

#endif
