/* builtins/elementwise/bits.inc: the bitwise kernels, compiled once per integer type T. */

static T TYPED(shift_integer)(T x, double places, int width)
{
    uint64_t mask = width < 64 ? (UINT64_C(1) << width) - 1 : UINT64_MAX;
    if (!(fabs(places) < 8 * sizeof(T)))
        return places < 0 && x != 0 && !(x > 0) ? (T)mask : 0;
    uint64_t shifted = places < 0 ? (uint64_t)(x >> (int)-places) : (uint64_t)x << (int)places;
    return (T)(shifted & mask);
}

PAIR_KERNEL(TYPED(bit_and), T, T, T, (x & y))
PAIR_KERNEL(TYPED(bit_or), T, T, T, (x | y))
PAIR_KERNEL(TYPED(bit_xor), T, T, T, (x ^ y))
PAIR_KERNEL(TYPED(bit_shift), T, T, double, TYPED(shift_integer)(x, y, run->plan->detail))
