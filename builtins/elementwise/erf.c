/* builtins/elementwise/erf.c: erfcx, and the inverses of erf and erfc by Halley's iteration. */
#include "builtins/elementwise/erf.h"

#include <math.h>

enum { FRACTION_DEPTH = 16, HALLEY_STEPS = 3 };

double erf_scaled_complement(double x)
{
    if (x < -27)
        return INFINITY;
    if (x < 10) {
        /* exp magnifies the rounding of the square, so put back what was lost. */
        double square = x * x;
        return exp(square) * (1 + fma(x, x, -square)) * erfc(x);
    }
    double fraction = x; /* Laplace's continued fraction */
    for (int k = FRACTION_DEPTH; k > 0; k--)
        fraction = x + 0.5 * k / fraction;
    return M_2_SQRTPI / 2 / fraction;
}

/* For |y| <= 0.5, starting from two terms of the series. */
static double invert_near_zero(double y)
{
    double x = y / M_2_SQRTPI * (1 + M_PI / 12 * y * y);
    for (int i = 0; i < HALLEY_STEPS; i++) {
        double newton = (erf(x) - y) / (M_2_SQRTPI * exp(-x * x));
        x -= newton / (1 + x * newton);
    }
    return x;
}

/* Solves erfc(x) = y for 0 <= y < 0.5, in logarithms since erfc underflows. */
static double invert_tail(double y)
{
    if (y == 0)
        return INFINITY;
    double target = log(y);
    double x = sqrt(-target - 0.5 * log(1 - M_PI * target) + 0.1);
    for (int i = 0; i < HALLEY_STEPS; i++) {
        double scaled = erf_scaled_complement(x), slope = M_2_SQRTPI / scaled;
        double excess = y > 1e-300 ? log(erfc(x) / y) : log(scaled) - x * x - target;
        double newton = excess / slope;
        x += newton / (1 + newton * (slope / 2 - x));
    }
    return x;
}

double erf_inverse(double y)
{
    if (!(fabs(y) <= 1))
        return NAN;
    return fabs(y) <= 0.5 ? invert_near_zero(y) : copysign(invert_tail(1 - fabs(y)), y);
}

double erf_complement_inverse(double y)
{
    if (!(y >= 0 && y <= 2))
        return NAN;
    return y < 0.5 ? invert_tail(y) : erf_inverse(1 - y);
}
