/* vm/ops/scalar.inc: the scalar rules, compiled once per real float type T. */

#if IS_SINGLE
#define MATH(name) name##f
#define EPSILON FLT_EPSILON
#else
#define MATH(name) name
#define EPSILON DBL_EPSILON
#endif

/* Half away from zero. Adding the number just below a half is exact enough, and vectorises. */
LANE_INLINE T TYPED(scalar_round)(T x)
{
    return MATH(trunc)(x + MATH(copysign)((T)0.5 - EPSILON / 4, x));
}

/* Whether a quotient by a fraction misses a whole number only by rounding, as 0.3 / 0.1 does. */
LANE_INLINE bool TYPED(scalar_divides)(T divisor, T quotient)
{
    if (MATH(floor)(divisor) == divisor)
        return false;
    T nearest = TYPED(scalar_round)(quotient);
    return MATH(fabs)((quotient - nearest) / nearest) < EPSILON;
}

LANE_INLINE T TYPED(scalar_mod)(T x, T y)
{
    if (y == 0)
        return x;
    T quotient = x / y;
    T rest = TYPED(scalar_divides)(y, quotient) ? 0 : x - y * MATH(floor)(quotient);
    return x == y ? rest : MATH(copysign)(rest, y);
}

LANE_INLINE T TYPED(scalar_rem)(T x, T y)
{
    if (y == 0)
        return NAN;
    T quotient = x / y;
    T rest = TYPED(scalar_divides)(y, quotient) ? 0 : x - y * MATH(trunc)(quotient);
    return x == y ? rest : MATH(copysign)(rest, x);
}

LANE_INLINE bool TYPED(scalar_power_is_complex)(T x, T y)
{
    return x < 0 && MATH(floor)(y) != y;
}

LANE_INLINE T TYPED(scalar_power)(T x, T y)
{
    if (y == 2)
        return x * x;
    return y == -1 ? 1 / x : MATH(pow)(x, y);
}

/* max and min pass over a NaN. */
LANE_INLINE T TYPED(scalar_max)(T x, T y)
{
    return x >= y || y != y ? x : y;
}

LANE_INLINE T TYPED(scalar_min)(T x, T y)
{
    return x <= y || y != y ? x : y;
}

LANE_INLINE T TYPED(scalar_sign)(T x)
{
    return x != x ? x : (T)(x > 0) - (T)(x < 0);
}

#undef MATH
#undef EPSILON
