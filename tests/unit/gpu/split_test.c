/* tests/unit/gpu/split_test.c: split and rough products, against IEEE and double-precision ones.
 *
 * Only large products reach the tensor cores, so the GPU gets larger sizes than other devices. */
#include "tests/unit/gpu/rig.h"

#include <float.h>

typedef struct {
    size_t rows, cols, depth;
    bool is_syrk; /* then `cols` is `rows`, and `trans_b` is not used */
    DevUplo uplo;
    DevTrans trans_a, trans_b;
    double alpha, beta;
    size_t offset;   /* of each operand within its buffer, in rows */
    bool by_library; /* a factor on the device keeps the product from our own kernels */
} Form;

/* Gives term `term` of a row of op(A), or of a column of op(B). */
typedef float Entry(size_t line, size_t term);

typedef struct {
    Form form;
    View a, b, c; /* on the host */
} Problem;

static Gpu *gpu;
static Form usual;
static bool has_tensor_cores;

static float positive(size_t line, size_t term)
{
    (void)line;
    (void)term;
    return (float)(random_below(1U << 30) + 1) * 0x1p-30F;
}

static float either_sign(size_t line, size_t term)
{
    return (random_below(2) ? 1.0F : -1.0F) * positive(line, term);
}

static float not_a_number(size_t line, size_t term)
{
    return positive(line, term) * NAN;
}

static View host_lines(Entry *entry, size_t lines, size_t depth, bool are_rows)
{
    float *data = malloc(lines * depth * sizeof *data);
    if (!data)
        exit(1);
    View host = view_host(ELEM_F32, data, are_rows ? lines : depth, are_rows ? depth : lines);
    for (size_t col = 0; col < host.cols; col++)
        for (size_t row = 0; row < host.rows; row++)
            data[row + col * host.ld] = are_rows ? entry(row, col) : entry(col, row);
    return host;
}

static Problem problem_new(Form form, Entry *a, Entry *b)
{
    return (Problem){
        form,
        host_lines(a, form.rows, form.depth, form.trans_a == DEV_NO_TRANS),
        host_lines(b, form.cols, form.depth, form.trans_b != DEV_NO_TRANS),
        host_lines(form.beta == 0 ? not_a_number : either_sign, form.rows, form.cols, true),
    };
}

static void problem_free(Problem *problem)
{
    free(problem->a.data);
    free(problem->b.data);
    free(problem->c.data);
}

/* With an offset, neither the address nor the leading dimension is aligned. */
static View place(View host, ElemType type, size_t offset)
{
    View whole = device_zeros(gpu, type, host.rows + 2 * offset + 1, host.cols);
    View view = view_block(whole, offset, 0, host.rows, host.cols);
    view.ld -= offset > 0;
    CHECK_OK(gpu, dev_upload(gpu, host, view));
    return view;
}

/* The new C, in host memory to be freed. */
static void *compute(const Problem *problem, ElemType type, GpuMath math)
{
    Form form = problem->form;
    View a = place(problem->a, type, form.offset);
    View b = place(problem->b, type, form.offset);
    View c = place(problem->c, type, form.offset);
    View cell = device_zeros(gpu, type, 1, 1);
    CHECK_OK(gpu, dev_set(gpu, dev_real(form.alpha), cell));
    DevScalar alpha = form.by_library ? dev_scalar_in(&cell) : dev_real(form.alpha);
    DevScalar beta = dev_real(form.beta);
    gpu_set_math(gpu, math);
    CHECK_OK(gpu, form.is_syrk ? dev_syrk(gpu, form.uplo, form.trans_a, alpha, a, beta, c)
                               : dev_gemm(gpu, form.trans_a, form.trans_b, alpha, a, b, beta, c));
    void *result = malloc(view_count(c) * elem_size(type));
    if (!result || !CHECK_OK(gpu, dev_download(gpu, c, view_host(type, result, c.rows, c.cols))))
        exit(1);
    buffer_release(a.base);
    buffer_release(b.base);
    buffer_release(c.base);
    buffer_release(cell.base);
    return result;
}

static bool is_computed(Form form, size_t index)
{
    size_t row = index % form.rows;
    size_t col = index / form.rows;
    return !form.is_syrk || (form.uplo == DEV_LOWER ? row >= col : row <= col);
}

static bool same_bits(const void *x, const void *y, size_t count)
{
    return memcmp(x, y, count * sizeof(float)) == 0;
}

static double distance(const float *got, const double *exact, size_t count)
{
    double squares = 0;
    for (size_t i = 0; i < count; i++)
        squares += (got[i] - exact[i]) * (got[i] - exact[i]);
    return sqrt(squares);
}

static void check_error_against_ieee(Form form, Entry *entry)
{
    size_t count = form.rows * form.cols;
    Problem problem = problem_new(form, entry, entry);
    double *exact = compute(&problem, ELEM_F64, GPU_MATH_IEEE);
    float *ieee = compute(&problem, ELEM_F32, GPU_MATH_IEEE);
    float *split = compute(&problem, ELEM_F32, GPU_MATH_SPLIT);
    float *again = compute(&problem, ELEM_F32, GPU_MATH_SPLIT);
    problem.form.by_library = true;
    float *sgemm = compute(&problem, ELEM_F32, GPU_MATH_IEEE);
    CHECK(distance(split, exact, count) <= 8 * distance(sgemm, exact, count));
    free(sgemm);
    CHECK(same_bits(split, again, count));
    CHECK(same_bits(split, ieee, count) == !has_tensor_cores);
    free(exact);
    free(ieee);
    free(split);
    free(again);
    problem_free(&problem);
}

static void test_error_is_near_ieee_at_every_depth(void)
{
    static const size_t depths[] = {100, 512, 4200};
    for (size_t i = 0; i < COUNT_OF(depths); i++) {
        Form form = usual;
        form.depth = depths[i];
        check_error_against_ieee(form, either_sign);
        check_error_against_ieee(form, positive);
    }
}

static void drop_signs(View host)
{
    float *data = host.data;
    for (size_t i = 0; i < view_count(host); i++)
        data[i] = fabsf(data[i]);
}

/* |alpha| |A| |B| + |beta| |C|, which an error is measured against. It spoils the problem. */
static double *compute_sizes(Problem *problem)
{
    drop_signs(problem->a);
    drop_signs(problem->b);
    drop_signs(problem->c);
    problem->form.alpha = fabs(problem->form.alpha);
    problem->form.beta = fabs(problem->form.beta);
    return compute(problem, ELEM_F64, GPU_MATH_IEEE);
}

static bool agrees(float got, float ieee, double allowed)
{
    if (isfinite(ieee))
        return fabs((double)got - ieee) <= allowed;
    return isnan(ieee) ? isnan(got) : got == ieee;
}

/* Every entry is what the default gives, to rounding, and the other triangle keeps its bits. */
static void check_each_entry(Form form, Entry *a, Entry *b, GpuMath math)
{
    double tolerance = math == GPU_MATH_ROUGH ? 0x1p-9 : 0x1p-18;
    double underflow = (double)form.depth * FLT_TRUE_MIN;
    Problem problem = problem_new(form, a, b);
    float *ieee = compute(&problem, ELEM_F32, GPU_MATH_IEEE);
    float *got = compute(&problem, ELEM_F32, math);
    size_t count = form.rows * form.cols;
    size_t wrong = 0;
    for (size_t i = 0; i < count && form.is_syrk; i++)
        wrong += !is_computed(form, i) && !same_bits(got + i, (float *)problem.c.data + i, 1);
    double *sizes = compute_sizes(&problem);
    for (size_t i = 0; i < count; i++)
        wrong += !agrees(got[i], ieee[i], tolerance * sizes[i] + underflow);
    CHECK(wrong == 0);
    free(ieee);
    free(got);
    free(sizes);
    problem_free(&problem);
}

static void test_every_form(void)
{
    static const double betas[] = {0, 1, -0.5};
    for (size_t i = 0; i < 12; i++) {
        Form form = usual;
        form.trans_a = i & 1 ? DEV_TRANS : DEV_NO_TRANS;
        form.trans_b = i & 2 ? DEV_TRANS : DEV_NO_TRANS;
        form.uplo = i & 2 ? DEV_UPPER : DEV_LOWER;
        form.is_syrk = i & 4;
        form.cols = form.is_syrk ? form.rows : form.cols;
        form.depth += random_below(64);
        form.alpha = -1.5;
        form.beta = betas[i % 3];
        form.offset = random_below(2);
        check_each_entry(form, either_sign, either_sign, i < 8 ? GPU_MATH_SPLIT : GPU_MATH_ROUGH);
        if (i == 4 || i == 7)
            check_each_entry(form, either_sign, either_sign, GPU_MATH_ROUGH);
    }
}

static float graded_lines(size_t line, size_t term)
{
    return ldexpf(either_sign(line, term), (int)(line % 101) - 50);
}

static float rising_terms(size_t line, size_t term)
{
    return ldexpf(either_sign(line, term), (int)(term % 41) - 20);
}

static float falling_terms(size_t line, size_t term)
{
    return ldexpf(either_sign(line, term), 20 - (int)(term % 41));
}

/* A few lines have one huge term, which `selector` passes over in all but a few sums. */
static float outliers(size_t line, size_t term)
{
    return line % 50 == 7 && term == 3 ? 1e12F : either_sign(line, term);
}

static float selector(size_t line, size_t term)
{
    return (float)(term == line % usual.depth);
}

static float rare_gaps(size_t line, size_t term)
{
    return line % 40 == 1 && term == 3 ? 0 : either_sign(line, term);
}

static float triangular(size_t line, size_t term)
{
    return term > line % usual.depth ? 0 : powf(either_sign(line, term), 5);
}

static float specials(size_t line, size_t term)
{
    static const float values[] = {INFINITY, -INFINITY, NAN, 0};
    if (line % 29 == 0 && term == line % 5)
        return values[line % COUNT_OF(values)];
    return line % 31 == 0 ? 0 : either_sign(line, term);
}

static float near_underflow(size_t line, size_t term)
{
    return ldexpf(either_sign(line, term), -100 - (int)(line % 50));
}

/* Times `positive`, the sums lie near 1.5 times a power of two, on both sides of the limit. */
static float near_overflow(size_t line, size_t term)
{
    return ldexpf(positive(line, term), 127 - (int)(line % 50));
}

static void test_awkward_data(void)
{
    static Entry *const pairs[][2] = {
        {graded_lines, graded_lines},
        {rising_terms, falling_terms},
        {rising_terms, selector},
        {outliers, rare_gaps},
        {selector, outliers},
        {triangular, triangular},
        {specials, specials},
        {near_underflow, either_sign},
        {graded_lines, near_underflow},
        {near_overflow, positive},
        {near_underflow, near_overflow},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        Form form = usual;
        form.trans_a = random_below(2) ? DEV_TRANS : DEV_NO_TRANS;
        form.trans_b = random_below(2) ? DEV_TRANS : DEV_NO_TRANS;
        check_each_entry(form, pairs[i][0], pairs[i][1], GPU_MATH_SPLIT);
    }
    Form update = usual;
    update.is_syrk = true;
    update.cols = update.rows;
    update.beta = 1;
    check_each_entry(update, specials, specials, GPU_MATH_SPLIT);
    check_each_entry(update, triangular, triangular, GPU_MATH_SPLIT);
    check_each_entry(update, specials, specials, GPU_MATH_ROUGH);
    check_each_entry(usual, rising_terms, falling_terms, GPU_MATH_ROUGH);
}

int main(void)
{
    gpu = rig_open();
    GpuInfo info;
    CHECK_OK(gpu, gpu_info(gpu, &info));
    has_tensor_cores = strstr(info.gpu_name, "H100") || strstr(info.gpu_name, "H200");
    usual = (Form){.rows = 70, .cols = 50, .depth = 384, .alpha = 1};
    if (strcmp(info.device, "cuda") == 0) {
        usual.rows = 2203;
        usual.cols = 1301;
    }
    test_error_is_near_ieee_at_every_depth();
    test_every_form();
    test_awkward_data();
    rig_close(gpu);
    return check_summary();
}
