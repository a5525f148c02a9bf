/* builtins/elementwise/batch.c: vector sin, cos and exp that agree with the C library bit for bit.
 *
 * Vector libraries are off by up to 3 ulp, which would make sin(x)(i) differ from sin(x(i)). Here
 * each value is estimated in two doubles. Where the estimate is far enough from halfway between
 * two doubles, any nearly correct library must round it the same way; the rest, about a tenth,
 * are left to the library. */
#include "builtins/elementwise/batch.h"

#if defined(__x86_64__) && defined(__GLIBC__)

#include <math.h>
#include <string.h>

#include "vm/ops/vectorize.h"

#define WITH_FMA __attribute__((target("avx2,fma")))

#ifdef __clang__
#define UNROLLED _Pragma("clang loop unroll(full)")
#else
#define UNROLLED _Pragma("GCC unroll 16")
#endif

enum { CHUNK = 256, SHORTEST_BATCH = 16 };

/* Adding this rounds to an integer, and leaves that integer in the low bits. */
static const double shifter = 0x1.8p52;

/* In ulps: how far past a half the library's error may go, plus our own fixed error. */
static const double exp_margin = 0.02, sine_margin = 0.06;

/* Taylor coefficients, highest first: of exp from the cube, of sin and cos from the third term. */
static const double exp_terms[] = {1 / 87178291200., 1 / 6227020800., 1 / 479001600., 1 / 39916800.,
                                   1 / 3628800.,     1 / 362880.,     1 / 40320.,     1 / 5040.,
                                   1 / 720.,         1 / 120.,        1 / 24.,        1 / 6.};
static const double sine_terms[] = {
    -1 / 121645100408832000., 1 / 355687428096000., -1 / 1307674368000., 1 / 6227020800.,
    -1 / 39916800.,           1 / 362880.,          -1 / 5040.,          1 / 120.};
static const double cosine_terms[] = {
    -1 / 6402373705728000., 1 / 20922789888000., -1 / 87178291200., 1 / 479001600.,
    -1 / 3628800.,          1 / 40320.,          -1 / 720.,         1 / 24.};

LANE_INLINE uint64_t bits_of(double x)
{
    uint64_t bits;
    memcpy(&bits, &x, sizeof bits);
    return bits;
}

LANE_INLINE double from_bits(uint64_t bits)
{
    double x;
    memcpy(&x, &bits, sizeof x);
    return x;
}

/* An even count of terms, taken in pairs to halve the chain of steps that wait on each other. */
LANE_INLINE double polynomial(const double *terms, int count, double x)
{
    double sum = fma(terms[0], x, terms[1]);
    UNROLLED
    for (int k = 2; k < count; k += 2)
        sum = fma(sum, x * x, fma(terms[k], x, terms[k + 1]));
    return sum;
}

/* high + low rounded, or NaN if that is in doubt. 'tail' is the part that had only one double. */
LANE_INLINE double round_if_certain(double high, double low, double tail, double margin)
{
    double ulp = from_bits(bits_of(high + low) & bits_of(INFINITY)) * 0x1p-52;
    double doubt = fma(fabs(tail), 0x1p-51, margin * ulp);
    double above = high + (low + doubt), below = high + (low - doubt);
    return above == below ? above : NAN;
}

LANE_INLINE double estimate_exp(double x)
{
    double shifted = fma(x, M_LOG2E, shifter), k = shifted - shifter;
    double r = fma(-k, M_LN2, x), r_low = -k * 0x1.abc9e3b39803fp-56;

    double half = r / 2, second = half * r, second_low = fma(half, r, -second);
    double tail = 2 * second * r * polynomial(exp_terms, COUNT_OF(exp_terms), r);
    double linear = 1 + r, high = linear + second;
    double low = (1 - linear + r) + (linear - high + second) + second_low + tail;
    low = fma(r_low, high + low, low);

    double scale = from_bits((bits_of(shifted) + 1023) << 52);
    return fabs(x) < 700 ? round_if_certain(high, low, tail, exp_margin) * scale : NAN;
}

/* sin or cos of r + r_low, which is within pi/4 of zero. Both are lead * (1 + z * slope). */
LANE_INLINE double estimate_reduced(double r, double r_low, bool is_cosine)
{
    double z = r * r, z_low = fma(r, r, -z);
    double sine_rest = polynomial(sine_terms, COUNT_OF(sine_terms), z);
    double cosine_rest = polynomial(cosine_terms, COUNT_OF(cosine_terms), z);
    double rest = is_cosine ? cosine_rest : sine_rest, lead = is_cosine ? 1 : r;
    double second = is_cosine ? -0.5 : -1 / 6., second_low = is_cosine ? 0 : -0x1.5555555555555p-57;

    double slope = fma(z, rest, second), slope_low = fma(z, rest, second - slope) + second_low;
    double drop = z * slope, drop_low = fma(z, slope, -drop) + fma(z, slope_low, z_low * slope);
    double change = lead * drop, change_low = fma(lead, drop_low, fma(lead, drop, -change));
    double derivative = is_cosine ? r * fma(z, 1 / 6., -1) : fma(z, fma(z, 1 / 24., -0.5), 1);

    double high = lead + change;
    double low = (lead - high + change) + fma(r_low, derivative, change_low);
    return round_if_certain(high, low, lead * z * z * rest, sine_margin);
}

/* sin(x + quarters * pi/2). */
LANE_INLINE double estimate_sine(double x, uint64_t quarters)
{
    double shifted = fma(x, M_2_PI, shifter), k = shifted - shifter;
    double first = fma(-k, M_PI_2, x), second = -k * 0x1.1a62633145c07p-54;
    double r = first + second, r_low = first - r + second;

    /* Away from the zeros, 'second' is too small for its own rounding to matter. */
    bool is_safe = fabs(x) < 0x1p20 && fabs(r) > 0x1p-20;
    uint64_t quadrant = bits_of(shifted) + quarters;
    double y = estimate_reduced(r, r_low, from_bits(quadrant << 63 | bits_of(1)) < 0);
    return is_safe ? from_bits(bits_of(y) ^ (quadrant >> 1 << 63)) : NAN;
}

WITH_FMA static void estimate_chunk(MapName name, double *to, const double *from, size_t count)
{
    if (name == MAP_exp) {
        EACH_LANE
        for (size_t i = 0; i < count; i++)
            to[i] = estimate_exp(from[i]);
    } else {
        uint64_t quarters = name == MAP_cos;
        EACH_LANE
        for (size_t i = 0; i < count; i++)
            to[i] = estimate_sine(from[i], quarters);
    }
}

static void apply_chunk(MapName name, double *to, const double *from, size_t count)
{
    double results[CHUNK];
    estimate_chunk(name, results, from, count);

    /* Listed first and without a branch, since which ones are in doubt is unpredictable. */
    uint16_t doubtful[CHUNK];
    size_t doubts = 0;
    for (size_t i = 0; i < count; i++) {
        doubtful[doubts] = (uint16_t)i;
        doubts += isnan(results[i]) != 0;
    }
    double (*exact)(double) = name == MAP_exp ? exp : name == MAP_sin ? sin : cos;
    for (size_t k = 0; k < doubts; k++)
        results[doubtful[k]] = exact(from[doubtful[k]]);
    memcpy(to, results, count * sizeof *to);
}

bool batch_apply(MapName name, double *to, const double *from, size_t count)
{
    if (count < SHORTEST_BATCH || (name != MAP_exp && name != MAP_sin && name != MAP_cos))
        return false;
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("fma"))
        return false;
    for (size_t done = 0; done < count; done += CHUNK)
        apply_chunk(name, to + done, from + done, count - done < CHUNK ? count - done : CHUNK);
    return true;
}

#else

bool batch_apply(MapName name, double *to, const double *from, size_t count)
{
    (void)name, (void)to, (void)from, (void)count;
    return false;
}

#endif
