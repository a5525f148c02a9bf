/* tests/unit/gpu/panel_solve_test.c: real triangular solves of many tiles, in every form. */
#include "tests/unit/gpu/framed.h"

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
    return c->side == DEV_LEFT ? random_framed(c, c->order, c->lines)
                               : random_framed(c, c->lines, c->order);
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

static void in_every_form(Case c, CaseTest *test)
{
    for (int form = 0; form < 8; form++) {
        c.side = form & 1 ? DEV_LEFT : DEV_RIGHT;
        c.uplo = form & 2 ? DEV_UPPER : DEV_LOWER;
        c.trans = form & 4 ? DEV_NO_TRANS : DEV_TRANS;
        test(&c);
    }
}

static void solve_every_form(Case c)
{
    in_every_form(c, test_solve);
}

static void few(Case c)
{
    c.aligned = true;
    in_every_form(sized(c, 152, 4), test_solve_spoils_only_what_follows);
    c = sized(c, 66, 6700); /* tall tiles */
    test_solve(&c);
}

static void many(Case c)
{
    static const size_t sizes[][2] = {{1, 70}, {9, 1}, {64, 17}, {65, 66}, {139, 5}};
    at_every_condition(sized(c, 70, 3), 15, solve_every_form);
    for (size_t i = 0; i < 2 * COUNT_OF(sizes); i++) {
        c.aligned = i % 2;
        c.diag = i % 3 ? DEV_NONUNIT : DEV_UNIT;
        solve_every_form(sized(c, sizes[i / 2][0], sizes[i / 2][1]));
    }
}

static void large(Case c)
{
    Case several_launches = sized(c, 9, 70001);
    Case several_spans = sized(c, 1030, 9001);
    test_solve(&several_launches);
    test_solve(&several_spans);
    for (int aligned = 0; aligned < 2; aligned++) {
        c.aligned = aligned;
        solve_every_form(sized(c, 130, 7001));
    }
    GpuMath math = gpu_set_math(c.gpu, GPU_MATH_SPLIT); /* single is halved only then */
    solve_every_form(sized(c, 2100, c.type == ELEM_F32 ? 2001 : 1030));
    gpu_set_math(c.gpu, math);
}

int main(int argc, char **argv)
{
    (void)argv;
    return run_suites((Suites){few, many, large}, argc);
}
