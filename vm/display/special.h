/* vm/display/special.h: how the numbers that have no digits are spelt. */
#ifndef GLAME_VM_DISPLAY_SPECIAL_H
#define GLAME_VM_DISPLAY_SPECIAL_H

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* The NaN that marks a missing value. Its high word survives a trip through single. */
#define NA_BITS UINT64_C(0x7FF840F4F40007A2)

static inline double number_na(void)
{
    uint64_t bits = NA_BITS;
    double x;
    memcpy(&x, &bits, sizeof x);
    return x;
}

static inline bool number_is_na(double x)
{
    uint64_t bits;
    memcpy(&bits, &x, sizeof bits);
    return bits >> 32 == NA_BITS >> 32;
}

/* x is not finite. */
static inline const char *special_name(double x)
{
    if (isinf(x))
        return x < 0 ? "-Inf" : "Inf";
    return number_is_na(x) ? "NA" : "NaN";
}

#endif
