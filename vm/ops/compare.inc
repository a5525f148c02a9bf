/* vm/ops/compare.inc: kernels for the comparisons, compiled once per float type T. */

#if IS_COMPLEX

/* In (-pi, pi], so that the sign of a zero imaginary part does not matter. */
static REAL TYPED(ordering_angle)(T z)
{
    REAL angle = carg(z);
    return angle == (REAL)-M_PI ? (REAL)M_PI : angle;
}

/* Complex numbers are ordered by magnitude, then by angle. */
static bool TYPED(precedes)(T x, T y, bool or_equal)
{
    REAL a = fabs(x), b = fabs(y);
    if (a == b) {
        a = TYPED(ordering_angle)(x);
        b = TYPED(ordering_angle)(y);
    }
    return or_equal ? a <= b : a < b;
}

PAIR_KERNEL(TYPED(less), uint8_t, T, T, TYPED(precedes)(x, y, false))
PAIR_KERNEL(TYPED(less_equal), uint8_t, T, T, TYPED(precedes)(x, y, true))
PAIR_KERNEL(TYPED(equal), uint8_t, T, T, x == y)
PAIR_KERNEL(TYPED(unequal), uint8_t, T, T, x != y)

#else

PAIR_VECTOR_KERNEL(TYPED(less), uint8_t, T, x < y)
PAIR_VECTOR_KERNEL(TYPED(less_equal), uint8_t, T, x <= y)
PAIR_VECTOR_KERNEL(TYPED(equal), uint8_t, T, x == y)
PAIR_VECTOR_KERNEL(TYPED(unequal), uint8_t, T, x != y)
PAIR_KERNEL(TYPED(magnitude), T, T, T, copysign(x, y))

#endif
