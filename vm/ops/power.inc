/* vm/ops/power.inc: kernels for .^, compiled once per float type T. */

#if IS_COMPLEX

#include "vm/ops/complex_power.inc"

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
