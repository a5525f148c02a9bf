/* vm/ops/range.inc: the count and elements of a range, compiled once per real float type T. */

#define TOLERANCE (3 * (IS_SINGLE ? (T)FLT_EPSILON : (T)DBL_EPSILON))

static bool TYPED(nearly_equal)(T x, T y)
{
    return fabs(x - y) < fmax(fabs(x), fabs(y)) * TOLERANCE;
}

/* For two or more elements. A limit that a step misses only by rounding counts as reached. */
static T TYPED(range_count)(T first, T step, T limit)
{
    T exact = (limit - first + step) / step;
    T count = floor(exact);
    if (count != exact && count + 1 - exact <= fmin(TOLERANCE * (count + 1), (T)0.5))
        count++;
    if (TYPED(nearly_equal)(first + (count - 1) * step, limit))
        return count;
    if (TYPED(nearly_equal)(first + (count - 2) * step, limit))
        return count - 1;
    return TYPED(nearly_equal)(first + count * step, limit) ? count + 1 : count;
}

/* GPU kernels include this file, and their compiler has no compound literals. */
static Range TYPED(range_of)(T first, T step, T last, T count)
{
    const Range range = {first, step, last, count};
    return range;
}

static Range TYPED(range_make)(T first, T step, T limit)
{
    const Range undefined = {NAN, NAN, NAN, 1};
    if (isnan(first) || isnan(step) || isnan(limit))
        return undefined;
    if (step == 0 || (step > 0 ? first > limit : first < limit))
        return TYPED(range_of)(first, step, first, 0);
    if (isnan((limit - first) / step))
        return undefined;
    if (step > 0 ? first + step > limit : first + step < limit)
        return TYPED(range_of)(first, step, first, 1);
    if (isinf(limit) || isinf(first))
        return TYPED(range_of)(first, step, limit, (T)INFINITY);

    T count = TYPED(range_count)(first, step, limit);
    T last = first + (count - 1) * step;
    bool overshoots = step > 0 ? last > limit : last < limit;
    bool is_whole = floor(first) == first && floor(step) == step;
    return TYPED(range_of)(first, step, overshoots && !is_whole ? limit : last, count);
}

/* The ends are set apart: 0 * step would lose the sign of -0, and is NaN for an infinite step. */
static void TYPED(range_fill)(T *out, Range range, size_t count)
{
    T first = (T)range.first, step = (T)range.step;
    if (count == 0)
        return;
    for (int64_t i = 1; i < (int64_t)count; i++)
        out[i] = first + (T)i * step;
    out[count - 1] = (T)range.last;
    out[0] = first;
}

#undef TOLERANCE
