/* vm/ops/compare.inc: kernels for the comparisons, compiled once per float type T. */

#if IS_COMPLEX

PAIR_KERNEL(TYPED(less), uint8_t, T, T, TYPED(complex_precedes)(x, y, false))
PAIR_KERNEL(TYPED(less_equal), uint8_t, T, T, TYPED(complex_precedes)(x, y, true))
PAIR_KERNEL(TYPED(equal), uint8_t, T, T, x == y)
PAIR_KERNEL(TYPED(unequal), uint8_t, T, T, x != y)

#else

PAIR_VECTOR_KERNEL(TYPED(less), uint8_t, T, x < y)
PAIR_VECTOR_KERNEL(TYPED(less_equal), uint8_t, T, x <= y)
PAIR_VECTOR_KERNEL(TYPED(equal), uint8_t, T, x == y)
PAIR_VECTOR_KERNEL(TYPED(unequal), uint8_t, T, x != y)
PAIR_KERNEL(TYPED(magnitude), T, T, T, copysign(x, y))

#endif
