/* builtins/elementwise/pairs_float.inc: functions of two arguments, once per float type T. */

#if IS_COMPLEX

/* By magnitude. As in Octave, a complex NaN is not passed over. */
PAIR_KERNEL(TYPED(pair_max), T, T, T, fabs(x) >= fabs(y) || isnan(fabs(x)) ? x : y)
PAIR_KERNEL(TYPED(pair_min), T, T, T, fabs(x) <= fabs(y) || isnan(fabs(x)) ? x : y)
PAIR_KERNEL(TYPED(pair_hypot), REAL, T, T, hypot(fabs(x), fabs(y)))

#else

PAIR_VECTOR_KERNEL(TYPED(pair_max), T, T, TYPED(scalar_max)(x, y))
PAIR_VECTOR_KERNEL(TYPED(pair_min), T, T, TYPED(scalar_min)(x, y))
PAIR_VECTOR_KERNEL(TYPED(pair_mod), T, T, TYPED(scalar_mod)(x, y))
PAIR_VECTOR_KERNEL(TYPED(pair_rem), T, T, TYPED(scalar_rem)(x, y))
PAIR_KERNEL(TYPED(pair_hypot), T, T, T, hypot(x, y))
PAIR_KERNEL(TYPED(pair_atan2), T, T, T, atan2(x, y))
PAIR_KERNEL(TYPED(pair_complex), T _Complex, T, T, __builtin_complex(x, y))

#endif
