/* vm/ops/arithmetic.inc: kernels for + - .* and ./, compiled once per float type T. */

#if IS_COMPLEX
/* A real operand stays real: as a complex number, its zero would turn Inf * (1 + 2i) into NaN. */
#define ARITHMETIC_KERNELS(name, expression)                     \
    PAIR_KERNEL(TYPED(name), T, T, T, expression)                \
    PAIR_KERNEL(TYPED(name##_real_left), T, REAL, T, expression) \
    PAIR_KERNEL(TYPED(name##_real_right), T, T, REAL, expression)
#else
#define ARITHMETIC_KERNELS(name, expression) PAIR_VECTOR_KERNEL(TYPED(name), T, T, expression)
#endif

ARITHMETIC_KERNELS(add, (x + y))
ARITHMETIC_KERNELS(subtract, (x - y))
ARITHMETIC_KERNELS(multiply, (x * y))
ARITHMETIC_KERNELS(divide, (x / y))

#undef ARITHMETIC_KERNELS
