/* vm/ops/complex_order.inc: the order of complex numbers, compiled once per float type T. */

#if IS_COMPLEX

static inline REAL TYPED(ordering_length)(T z)
{
    return IS_SINGLE ? cabsf((float _Complex)z) : cabs(z);
}

/* In (-pi, pi], so that the sign of a zero imaginary part does not matter. */
static inline REAL TYPED(ordering_angle)(T z)
{
    REAL angle = IS_SINGLE ? cargf((float _Complex)z) : carg(z);
    return angle == (REAL)-M_PI ? (REAL)M_PI : angle;
}

/* Complex numbers are ordered by magnitude, then by angle. */
static inline bool TYPED(complex_precedes)(T x, T y, bool or_equal)
{
    REAL a = TYPED(ordering_length)(x), b = TYPED(ordering_length)(y);
    if (a == b) {
        a = TYPED(ordering_angle)(x);
        b = TYPED(ordering_angle)(y);
    }
    return or_equal ? a <= b : a < b;
}

#endif
