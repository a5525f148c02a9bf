/* vm/ops/complex_power.inc: one complex power, compiled once per complex type T. GPU kernels
 * include it too. */

/* By squaring, so that 1i^2 is exactly -1. */
static T TYPED(whole_power)(T x, int exponent)
{
    unsigned bits = exponent < 0 ? -(unsigned)exponent : (unsigned)exponent;
    T product = bits & 1 ? x : 1;
    while (bits >>= 1) {
        x *= x;
        if (bits & 1)
            product *= x;
    }
    return exponent < 0 ? (T)1 / product : product;
}

static T TYPED(from_polar)(REAL length, REAL angle)
{
    return __builtin_complex(length * cos(angle), length * sin(angle));
}

static T TYPED(complex_power)(T x, T y)
{
    bool base_is_positive = cimag(x) == 0 && creal(x) > 0;
    REAL exponent = creal(y);
    if (cimag(y) != 0) {
        if (base_is_positive)
            return TYPED(from_polar)(pow(creal(x), exponent), cimag(y) * log(creal(x)));
        return pow(x, y);
    }
    if (base_is_positive || x == 0)
        return pow(creal(x), exponent);
    if (floor(exponent) == exponent && fabs(exponent) < (REAL)INT_MAX)
        return TYPED(whole_power)(x, (int)exponent);
    T logarithm = log(x);
    return TYPED(from_polar)(exp(exponent * creal(logarithm)), exponent * cimag(logarithm));
}
