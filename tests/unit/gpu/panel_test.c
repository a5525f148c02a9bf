/* tests/unit/gpu/panel_test.c: real Cholesky and triangular solves of many tiles.
 *
 * Results are judged by their backward error, entry by entry, which substitution keeps small
 * whatever the condition and the scaling. With an argument, only the small sizes run. */
#include "tests/unit/gpu/rig.h"

#include <float.h>

enum { BORDER = 4 };

/* A matrix inside a larger one, whose other entries are NaN. */
typedef struct {
    View whole, inner;
} Framed;

typedef struct {
    Gpu *gpu;
    ElemType type;
    size_t order, lines; /* lines are right-hand sides */
    bool aligned;
    DevSide side;
    DevUplo uplo;
    DevTrans trans;
    DevDiag diag;
    double condition; /* of the triangle, roughly, before grading */
    double grading;   /* the ratio of its last row's scale to its first's */
} Case;

static double uniform(void)
{
    return (double)random_below(1 << 24) * 0x1p-23 - 1;
}

static double real_at(View host, size_t row, size_t col)
{
    size_t index = row + col * host.ld;
    return host.type == ELEM_F32 ? ((float *)host.data)[index] : ((double *)host.data)[index];
}

static Framed framed(const Case *c, size_t rows, size_t cols)
{
    size_t top = c->aligned ? BORDER : 1;
    View whole = view_host(c->type, NULL, top + rows + BORDER, cols + 2);
    size_t bytes = view_count(whole) * elem_size(c->type);
    whole.data = malloc(bytes);
    if (!whole.data)
        exit(1);
    memset(whole.data, 0xff, bytes); /* NaN in both types */
    return (Framed){whole, view_block(whole, top, 1, rows, cols)};
}

/* The same place in a copy of the larger matrix. */
static View inner_of(const Case *c, View copy, Framed original)
{
    return view_block(copy, c->aligned ? BORDER : 1, 1, original.inner.rows, original.inner.cols);
}

/* Downloads and releases a device's copy. */
static Framed take_back(const Case *c, View copy, Framed original)
{
    Framed result = framed(c, original.inner.rows, original.inner.cols);
    CHECK_OK(c->gpu, dev_download(c->gpu, copy, result.whole));
    buffer_release(copy.base);
    return result;
}

static bool same_bits(Framed a, Framed b)
{
    return memcmp(a.whole.data, b.whole.data, view_count(a.whole) * elem_size(a.whole.type)) == 0;
}

/* Entries that must be left alone start as NaN, so this sees both a write and a use. */
static bool nan_in_same_places(Framed a, Framed b)
{
    for (size_t col = 0; col < a.whole.cols; col++)
        for (size_t row = 0; row < a.whole.rows; row++)
            if (!isnan(real_at(a.whole, row, col)) != !isnan(real_at(b.whole, row, col)))
                return false;
    return true;
}

/* Entry (i, j) of the lower triangle, or its mirror image in the upper one. */
static View entry_of(const Case *c, View triangle, size_t i, size_t j)
{
    return c->uplo == DEV_LOWER ? view_block(triangle, i, j, 1, 1)
                                : view_block(triangle, j, i, 1, 1);
}

static double lower_at(const Case *c, View triangle, size_t i, size_t j)
{
    return real_at(entry_of(c, triangle, i, j), 0, 0);
}

static void set_lower(const Case *c, View triangle, size_t i, size_t j, double value)
{
    put(entry_of(c, triangle, i, j), 0, 0, value);
}

static double grade(const Case *c, size_t i)
{
    return c->grading == 1 ? 1 : pow(c->grading, (double)i / (double)c->order);
}

static void judge(const Case *c, const char *what, bool holds)
{
    if (!CHECK(holds))
        fprintf(stderr, "  %s: %s, order %zu, %zu lines, modes %d%d%d%d, aligned %d, %g, %g\n",
                what, elem_name(c->type), c->order, c->lines, c->side, c->uplo, c->trans, c->diag,
                c->aligned, c->condition, c->grading);
}

/* Whether a residual is as small as rounding leaves it, given the sum of its terms' sizes. */
static bool is_rounding(const Case *c, long double residual, long double size)
{
    double epsilon = c->type == ELEM_F32 ? FLT_EPSILON : DBL_EPSILON;
    return fabsl(residual) <= (4 + sqrt((double)c->order)) * epsilon * size;
}

/* Every one of a few, and a sample of many that has the last. */
static size_t next_sample(size_t i, size_t count)
{
    size_t next = i + 1 + (count > 300 ? random_below(count / 16) : 0);
    return next >= count && i + 1 < count ? count - 1 : next;
}

/* ---- Solves ---- */

/* The ill condition comes from a run of entries next to the diagonal, so no scaling removes it. */
static Framed triangle(const Case *c)
{
    enum { RUN = 24 };
    Framed a = framed(c, c->order, c->order);
    double growth = pow(c->condition, 1.0 / RUN);
    for (size_t i = 0; i < c->order; i++) {
        double pivot = c->diag == DEV_UNIT ? 1 : (1.5 + uniform() / 2) * grade(c, i);
        for (size_t j = 0; j < i; j++) {
            double entry = j + 1 == i && i <= RUN ? -growth : uniform() / (double)c->order;
            set_lower(c, a.inner, i, j, entry * pivot);
        }
        set_lower(c, a.inner, i, i, c->diag == DEV_UNIT ? NAN : pivot);
    }
    return a;
}

static View unknown_of(const Case *c, View b, size_t line, size_t i)
{
    return c->side == DEV_LEFT ? view_block(b, i, line, 1, 1) : view_block(b, line, i, 1, 1);
}

static double unknown_at(const Case *c, View b, size_t line, size_t i)
{
    return real_at(unknown_of(c, b, line, i), 0, 0);
}

/* Whether equation i has the unknowns up to i, rather than those from i on. */
static bool is_forward(const Case *c)
{
    return (c->uplo == DEV_LOWER) == ((c->side == DEV_LEFT) == (c->trans == DEV_NO_TRANS));
}

/* The left side of equation i, and in `size` the sum of its terms' sizes. */
static long double equation(const Case *c, View a, View x, size_t line, size_t i, long double *size)
{
    bool forward = is_forward(c);
    long double sum = *size = 0;
    for (size_t j = forward ? 0 : i; j < (forward ? i + 1 : c->order); j++) {
        long double factor = forward ? lower_at(c, a, i, j) : lower_at(c, a, j, i);
        long double term = (i == j && c->diag == DEV_UNIT ? 1 : factor) * unknown_at(c, x, line, j);
        sum += term;
        *size += fabsl(term);
    }
    return sum;
}

static Framed random_sides(const Case *c)
{
    Framed b = c->side == DEV_LEFT ? framed(c, c->order, c->lines) : framed(c, c->lines, c->order);
    for (size_t col = 0; col < b.inner.cols; col++)
        for (size_t row = 0; row < b.inner.rows; row++)
            put(b.inner, row, col, uniform());
    return b;
}

/* The first line gets a solution of ordinary size, on which an inverse's error would show. */
static Framed right_sides(const Case *c, Framed a)
{
    Framed b = random_sides(c);
    Case one_line = *c;
    one_line.lines = 1;
    Framed x = random_sides(&one_line);
    long double size = 0;
    for (size_t i = 0; i < c->order; i++)
        put(unknown_of(c, b.inner, 0, i), 0, 0, (double)equation(c, a.inner, x.inner, 0, i, &size));
    free(x.whole.data);
    return b;
}

static Framed solved(const Case *c, double alpha, Framed a, Framed b)
{
    View a_copy = device_copy(c->gpu, a.whole);
    View b_copy = device_copy(c->gpu, b.whole);
    CHECK_OK(c->gpu, dev_trsm(c->gpu, c->side, c->uplo, c->trans, c->diag, dev_real(alpha),
                              inner_of(c, a_copy, a), inner_of(c, b_copy, b)));
    buffer_release(a_copy.base);
    return take_back(c, b_copy, b);
}

static void test_solve(const Case *c)
{
    const double alpha = -0.75;
    Framed a = triangle(c);
    Framed b = right_sides(c, a);
    Framed x = solved(c, alpha, a, b);
    Framed again = solved(c, alpha, a, b);
    bool small = true;
    for (size_t line = 0; line < c->lines; line = next_sample(line, c->lines)) {
        for (size_t i = 0; i < c->order; i = next_sample(i, c->order)) {
            long double size = 0;
            long double sum = equation(c, a.inner, x.inner, line, i, &size);
            small = small && is_rounding(c, sum - alpha * unknown_at(c, b.inner, line, i), size);
        }
    }
    judge(c, "backward error of a solve", small);
    judge(c, "entries around a solve", nan_in_same_places(b, x));
    judge(c, "repeated solve", same_bits(x, again));
    free(a.whole.data);
    free(b.whole.data);
    free(x.whole.data);
    free(again.whole.data);
}

/* A zero pivot spoils its unknown and the later ones; a NaN or an Inf does so in its line alone. */
static void test_solve_spoils_only_what_follows(const Case *c)
{
    size_t zero = is_forward(c) ? c->order - 10 : 10;
    size_t middle = c->order / 2;
    Framed a = triangle(c);
    Framed b = random_sides(c);
    set_lower(c, a.inner, zero, zero, 0);
    put(unknown_of(c, b.inner, 1, middle), 0, 0, NAN);
    put(unknown_of(c, b.inner, 2, middle), 0, 0, INFINITY);
    Framed x = solved(c, 1, a, b);
    /* In single, some of OpenBLAS's kernels give NaN for these two. */
    bool right = c->type == ELEM_F32 || (isinf(unknown_at(c, x.inner, 0, zero)) &&
                                         isinf(unknown_at(c, x.inner, 2, middle)));
    for (size_t line = 0; line < c->lines; line++) {
        size_t first = line == 1 || line == 2 ? middle : zero;
        for (size_t i = 0; i < c->order; i++) {
            bool precedes = is_forward(c) ? i < first : i > first;
            right = right && (bool)isfinite(unknown_at(c, x.inner, line, i)) == precedes;
        }
    }
    judge(c, "spread of Inf and NaN", right);
    free(a.whole.data);
    free(b.whole.data);
    free(x.whole.data);
}

static void in_every_form(Case c, void (*test)(const Case *c))
{
    for (int form = 0; form < 8; form++) {
        c.side = form & 1 ? DEV_LEFT : DEV_RIGHT;
        c.uplo = form & 2 ? DEV_UPPER : DEV_LOWER;
        c.trans = form & 4 ? DEV_NO_TRANS : DEV_TRANS;
        test(&c);
    }
}

/* ---- Cholesky ---- */

/* Dominant, but for a leading pair of rows that are nearly alike; then graded on both sides. */
static Framed definite(const Case *c)
{
    Framed a = framed(c, c->order, c->order);
    for (size_t i = 0; i < c->order; i++) {
        double shared = uniform() / (double)c->order;
        for (size_t j = 0; j <= i; j++) {
            double entry = j < 2 ? shared : uniform() / (double)c->order;
            if (i == j || i == 1)
                entry = i == j ? 1 : 1 - 2 / c->condition;
            set_lower(c, a.inner, i, j, entry * grade(c, i) * grade(c, j));
        }
    }
    return a;
}

static Framed factored(const Case *c, Framed a, size_t *minor)
{
    View copy = device_copy(c->gpu, a.whole);
    CHECK_OK(c->gpu, dev_chol_info(c->gpu, c->uplo, inner_of(c, copy, a), minor));
    return take_back(c, copy, a);
}

static bool leading_rows_are_factored(const Case *c, View a, View factor, size_t rows)
{
    bool small = true;
    for (size_t i = 0; i < rows; i = next_sample(i, rows)) {
        for (size_t j = 0; j <= i; j = next_sample(j, i + 1)) {
            long double residual = lower_at(c, a, i, j);
            long double size = 0;
            for (size_t k = 0; k <= j; k++) {
                long double term =
                    (long double)lower_at(c, factor, i, k) * lower_at(c, factor, j, k);
                residual -= term;
                size += fabsl(term);
            }
            small = small && is_rounding(c, residual, size);
        }
    }
    return small;
}

static void test_chol(const Case *c)
{
    size_t minor = 0;
    Framed a = definite(c);
    Framed factor = factored(c, a, &minor);
    judge(c, "verdict", minor == 0);
    judge(c, "backward error", leading_rows_are_factored(c, a.inner, factor.inner, c->order));
    judge(c, "entries around the factor", nan_in_same_places(a, factor));
    Framed again = factored(c, a, &minor);
    judge(c, "repeated factor", same_bits(factor, again));
    free(a.whole.data);
    free(factor.whole.data);
    free(again.whole.data);
}

/* The last pivot is bad too, and must not be the one reported. */
static void test_chol_finds_first_bad_pivot(const Case *c)
{
    static const double faults[] = {-1, 0, NAN, -INFINITY};
    const size_t places[] = {0, 7, 63, 64, 65, c->order - 2};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        size_t bad = places[i];
        size_t minor = 0;
        Framed a = definite(c);
        set_lower(c, a.inner, c->order - 1, c->order - 1, -1);
        set_lower(c, a.inner, bad, bad, faults[i % COUNT_OF(faults)]);
        Framed factor = factored(c, a, &minor);
        judge(c, "first bad pivot", minor == bad + 1);
        judge(c, "rows above it", leading_rows_are_factored(c, a.inner, factor.inner, bad));
        free(a.whole.data);
        free(factor.whole.data);
    }
}

static void test_chol_of_extreme_pivots(const Case *c)
{
    int half = c->type == ELEM_F32 ? FLT_MAX_EXP / 2 : DBL_MAX_EXP / 2;
    const double roots[] = {3, ldexp(1, -half - 4), ldexp(1.5, half - 1), 7};
    Framed a = framed(c, c->order, c->order);
    for (size_t i = 0; i < c->order; i++)
        for (size_t j = 0; j <= i; j++)
            set_lower(c, a.inner, i, j, i == j ? roots[i % 4] * roots[i % 4] : 0);
    size_t minor = 0;
    Framed factor = factored(c, a, &minor);
    bool exact = minor == 0;
    for (size_t i = 0; i < c->order; i++)
        for (size_t j = 0; j <= i; j++)
            exact = exact && lower_at(c, factor.inner, i, j) == (i == j ? roots[i % 4] : 0);
    judge(c, "subnormal and huge pivots", exact);
    free(a.whole.data);
    free(factor.whole.data);
}

static void in_both_triangles(Case c, void (*test)(const Case *c))
{
    for (c.uplo = DEV_LOWER; c.uplo <= DEV_UPPER; c.uplo++)
        test(&c);
}

/* ---- Cases ---- */

static Case sized(Case c, size_t order, size_t lines)
{
    c.order = order;
    c.lines = lines;
    return c;
}

static void test_shapes(Case c)
{
    static const size_t sizes[][2] = {{1, 70}, {9, 1}, {64, 17}, {65, 66}, {139, 5}};
    for (size_t i = 0; i < 2 * COUNT_OF(sizes); i++) {
        c = sized(c, sizes[i / 2][0], sizes[i / 2][1]);
        c.aligned = i % 2;
        c.diag = i % 3 ? DEV_NONUNIT : DEV_UNIT;
        in_every_form(c, test_solve);
        in_both_triangles(c, test_chol);
    }
}

static void test_conditions(Case c)
{
    bool single = c.type == ELEM_F32;
    for (int digits = 1; digits <= 15; digits += 2) {
        c.condition = pow(10, digits);
        c.grading = digits % 4 == 1 ? 1 : single ? 1e-12 : 1e-100;
        in_every_form(c, test_solve);
        if (!single || digits < 7)
            in_both_triangles(c, test_chol);
    }
}

/* The verdict counts from the start of the matrix, though it comes from a later block. */
static void test_cut_chol_finds_first_bad_pivot(const Case *c)
{
    const size_t places[] = {5, c->order / 3, c->order - 2};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        View a = device_zeros(c->gpu, c->type, c->order, c->order);
        size_t minor = 0;
        CHECK_OK(c->gpu, dev_set(c->gpu, dev_real(4), view_diagonal(a)));
        CHECK_OK(c->gpu, dev_set(c->gpu, dev_real(-1), view_block(a, places[i], places[i], 1, 1)));
        CHECK_OK(c->gpu, dev_chol_info(c->gpu, c->uplo, a, &minor));
        judge(c, "first bad pivot of many blocks", minor == places[i] + 1);
        buffer_release(a.base);
    }
}

/* Sizes that reach the tall tiles, several launches for many lines, the halving and the cutting. */
static void test_large(Case c)
{
    Case many_lines = sized(c, 9, 70001);
    Case two_spans = sized(c, 1030, 9001);
    test_solve(&many_lines);
    for (int aligned = 0; aligned < 2; aligned++) {
        c.aligned = aligned;
        in_every_form(sized(c, 130, 7001), test_solve);
        in_both_triangles(sized(c, 1000, 0), test_chol);
    }
    GpuMath math = gpu_set_math(c.gpu, GPU_MATH_SPLIT); /* single is halved only then */
    in_every_form(sized(c, 2100, c.type == ELEM_F32 ? 2001 : 1030), test_solve);
    gpu_set_math(c.gpu, math);
    test_solve(&two_spans);
    c.uplo = c.type == ELEM_F32 ? DEV_UPPER : DEV_LOWER;
    c.order = 5200;
    test_chol(&c);
    in_both_triangles(sized(c, 7300, 0), test_cut_chol_finds_first_bad_pivot);
}

int main(int argc, char **argv)
{
    (void)argv;
    Gpu *gpu = rig_open();
    GpuInfo info;
    CHECK_OK(gpu, gpu_info(gpu, &info));
    for (ElemType type = ELEM_F32; type <= ELEM_F64; type++) {
        Case c = {.gpu = gpu, .type = type, .condition = 10, .grading = 1};
        test_shapes(c);
        test_conditions(sized(c, 70, 3));
        in_every_form(sized(c, 150, 4), test_solve_spoils_only_what_follows);
        in_both_triangles(sized(c, 131, 0), test_chol_finds_first_bad_pivot);
        in_both_triangles(sized(c, 70, 0), test_chol_of_extreme_pivots);
        in_both_triangles(sized(c, 140, 0), test_cut_chol_finds_first_bad_pivot);
        if (argc == 1 && strcmp(info.device, "cuda") == 0)
            test_large(c);
    }
    rig_close(gpu);
    return check_summary();
}
