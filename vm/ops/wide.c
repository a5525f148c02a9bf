/* vm/ops/wide.c: exact arithmetic and comparison for int64 and uint64, in 128 bits.
 *
 * A kernel reads each operand as int64, uint64 or double, and finds its operator in the plan. */
#include <math.h>

#include "vm/ops/ops.h"

__extension__ typedef __int128 Wide;
__extension__ typedef unsigned __int128 Magnitude;

/* Far outside every integer class, yet safe to add to. Results beyond it are clipped to it. */
#define HUGE_BITS 100
#define WIDE_HUGE ((Wide)1 << HUGE_BITS)

static Wide load_integer(const void *data, Type type, size_t i)
{
    if (type == TYPE_INT64)
        return ((const int64_t *)data)[i];
    return ((const uint64_t *)data)[i];
}

static Wide from_double(double x)
{
    if (fabs(x) < 0x1p62)
        return llround(x);
    if (isnan(x))
        return 0;
    if (fabs(x) >= (double)WIDE_HUGE)
        return x < 0 ? -WIDE_HUGE : WIDE_HUGE;
    return (Wide)x;
}

static Magnitude magnitude(Wide x)
{
    return x < 0 ? -(Magnitude)x : (Magnitude)x;
}

static Wide with_sign(Magnitude size, bool is_negative)
{
    Wide clipped = size > (Magnitude)WIDE_HUGE ? WIDE_HUGE : (Wide)size;
    return is_negative ? -clipped : clipped;
}

static Wide multiply(Wide x, Wide y)
{
    Magnitude product;
    if (__builtin_mul_overflow(magnitude(x), magnitude(y), &product))
        product = WIDE_HUGE;
    return with_sign(product, (x < 0) != (y < 0));
}

/* Rounds half away from zero. */
static Wide divide(Wide x, Wide y)
{
    if (y == 0)
        return x == 0 ? 0 : with_sign(WIDE_HUGE, x < 0);
    return with_sign((magnitude(x) + magnitude(y) / 2) / magnitude(y), (x < 0) != (y < 0));
}

static Wide power(Wide x, Wide y)
{
    if (y < 0 && magnitude(x) != 1)
        return 0;
    Wide product = 1;
    for (Magnitude bits = magnitude(y); bits; bits >>= 1) {
        if (bits & 1)
            product = multiply(product, x);
        x = multiply(x, x);
    }
    return product;
}

/* The exact product, rounded once: y is a 53-bit integer times a power of two. */
static Wide scale(Wide x, double y)
{
    if (!isfinite(y))
        return from_double((double)x * y);
    if (floor(y) == y)
        return multiply(x, from_double(y));
    int exponent;
    uint64_t mantissa = (uint64_t)ldexp(frexp(fabs(y), &exponent), 53);
    int shift = 53 - exponent;
    if (shift > 120)
        return 0;
    Magnitude half = (Magnitude)1 << (shift - 1);
    return with_sign((magnitude(x) * mantissa + half) >> shift, (x < 0) != (y < 0));
}

static Wide integer_with_integer(BinaryOp op, Wide x, Wide y)
{
    switch (op) {
    case BINARY_ADD:
        return x + y;
    case BINARY_SUB:
        return x - y;
    case BINARY_TIMES:
        return multiply(x, y);
    case BINARY_RDIVIDE:
        return divide(x, y);
    default:
        return power(x, y);
    }
}

static Wide integer_with_double(BinaryOp op, Wide x, double y)
{
    bool is_whole = floor(y) == y;
    if (op == BINARY_TIMES)
        return scale(x, y);
    if (op == BINARY_RDIVIDE && (!is_whole || y == 0))
        return scale(x, 1 / y);
    if (op == BINARY_POWER && !(is_whole && y >= 0 && y < 64))
        return from_double(pow((double)x, y));
    return isnan(y) ? 0 : integer_with_integer(op, x, from_double(y));
}

static Wide double_with_integer(BinaryOp op, double x, Wide y)
{
    if (op == BINARY_RDIVIDE)
        return from_double(x / (double)y);
    if (op == BINARY_POWER)
        return from_double(pow(x, (double)y));
    Wide swapped = integer_with_double(op, y, x);
    return op == BINARY_SUB ? -swapped : swapped;
}

static void wide_arithmetic(const PairRun *run)
{
    const PairPlan *plan = run->plan;
    const double *left = run->left, *right = run->right;
    const Wide least = type_info[plan->out].min, most = type_info[plan->out].max;
    BinaryOp op = plan->detail;
    uint64_t *out = run->out;
    for (size_t i = 0; i < run->count; i++) {
        size_t l = i * run->left_step, r = i * run->right_step;
        Wide z;
        if (plan->left == TYPE_DOUBLE)
            z = double_with_integer(op, left[l], load_integer(right, plan->right, r));
        else if (plan->right == TYPE_DOUBLE)
            z = integer_with_double(op, load_integer(left, plan->left, l), right[r]);
        else
            z = integer_with_integer(op, load_integer(left, plan->left, l),
                                     load_integer(right, plan->right, r));
        out[i] = (uint64_t)(z < least ? least : z > most ? most : z);
    }
}

/* A number with the sign of x - y, or NaN. Rounding x can only make the two look equal. */
static double excess_over_double(Wide x, double y)
{
    double rounded = (double)x;
    return rounded != y ? rounded - y : (double)(x - from_double(y));
}

static bool excess_satisfies(BinaryOp op, double excess)
{
    switch (op) {
    case BINARY_LT:
        return excess < 0;
    case BINARY_LE:
        return excess <= 0;
    case BINARY_GT:
        return excess > 0;
    case BINARY_GE:
        return excess >= 0;
    case BINARY_EQ:
        return excess == 0;
    default:
        return excess != 0;
    }
}

static void wide_compare(const PairRun *run)
{
    const PairPlan *plan = run->plan;
    const double *left = run->left, *right = run->right;
    uint8_t *out = run->out;
    for (size_t i = 0; i < run->count; i++) {
        size_t l = i * run->left_step, r = i * run->right_step;
        double excess;
        if (plan->left == TYPE_DOUBLE)
            excess = -excess_over_double(load_integer(right, plan->right, r), left[l]);
        else if (plan->right == TYPE_DOUBLE)
            excess = excess_over_double(load_integer(left, plan->left, l), right[r]);
        else
            excess =
                (double)(load_integer(left, plan->left, l) - load_integer(right, plan->right, r));
        out[i] = excess_satisfies(plan->detail, excess);
    }
}

PairPlan wide_plan(BinaryOp op, Type left, Type right)
{
    bool is_comparison = op >= BINARY_LT;
    Type result = is_comparison ? TYPE_LOGICAL : type_is_wide(left) ? left : right;
    return (PairPlan){.kernel = is_comparison ? wide_compare : wide_arithmetic,
                      .left = type_is_wide(left) ? left : TYPE_DOUBLE,
                      .right = type_is_wide(right) ? right : TYPE_DOUBLE,
                      .out = result,
                      .result = result,
                      .name = op_size_error_names[op],
                      .detail = op};
}
