/* vm/ops/power.inc: kernels for .^, compiled once per float type T. */

#if IS_COMPLEX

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

PAIR_KERNEL(TYPED(power), T, T, T, TYPED(complex_power)(x, y))

#else

PAIR_KERNEL(TYPED(general_power), T, T, T, TYPED(scalar_power)(x, y))
PAIR_KERNEL(TYPED(turns_complex), uint8_t, T, T, TYPED(scalar_power_is_complex)(x, y))

LANE_INLINE void TYPED(common_power)(T *out, const T *x, size_t count, int exponent)
{
    EACH_LANE
    for (size_t i = 0; i < count; i++)
        out[i] = exponent == 2 ? x[i] * x[i] : exponent == 3 ? x[i] * x[i] * x[i] : 1 / x[i];
}

/* Like Octave, it cubes an array by products and a scalar by pow. */
VECTORIZED static void TYPED(power)(const PairRun *run)
{
    PAIR_OPERANDS(T, T, T);
    const T exponent = left_step == 1 && right_step == 0 ? *right : 0;
    if (exponent == 2)
        TYPED(common_power)(out, left, count, 2);
    else if (exponent == 3)
        TYPED(common_power)(out, left, count, 3);
    else if (exponent == -1)
        TYPED(common_power)(out, left, count, -1);
    else
        TYPED(general_power)(run);
}

#endif
