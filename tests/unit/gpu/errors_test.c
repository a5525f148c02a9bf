/* tests/unit/gpu/errors_test.c: bad operands give a clear error, and change nothing. */
#include "tests/unit/gpu/rig.h"

#define ONE dev_real(1)

static View corner(View view, size_t rows, size_t cols)
{
    return view_block(view, 0, 0, rows, cols);
}

static void test_sizes_of_level_1(Gpu *gpu, View a)
{
    double real = 0;
    DevNumber number;
    View row = corner(a, 1, 6);
    CHECK_FAILS(gpu, dev_copy(gpu, corner(a, 2, 3), corner(a, 3, 2)), DEV_BAD_SIZE,
                "x is 2x3, y is 3x2");
    CHECK_FAILS(gpu, dev_axpy(gpu, ONE, corner(a, 2, 3), row), DEV_BAD_SIZE, "y is 1x6");
    CHECK_FAILS(gpu, dev_swap(gpu, corner(a, 5, 1), row), DEV_BAD_SIZE, "x is 5x1");
    CHECK_FAILS(gpu, dev_copy(gpu, corner(a, 0, 2), corner(a, 0, 3)), DEV_BAD_SIZE, "0x3");
    CHECK_FAILS(gpu, dev_scal(gpu, dev_scalar_in(&row), a), DEV_BAD_SIZE, "alpha must be 1x1");
    CHECK_FAILS(gpu, dev_nrm2(gpu, a, &real), DEV_BAD_SIZE, "x is 6x6");
    CHECK_FAILS(gpu, dev_dot(gpu, row, corner(a, 5, 1), &number), DEV_BAD_SIZE, "y is 5x1");
}

static void test_sizes_of_level_2(Gpu *gpu, View a)
{
    View wide = corner(a, 2, 3);
    View square = corner(a, 3, 3);
    View two = corner(a, 2, 1);
    View three = corner(a, 1, 3);
    CHECK_FAILS(gpu, dev_gemv(gpu, DEV_TRANS, ONE, wide, three, ONE, two), DEV_BAD_SIZE,
                "A is 2x3, x is 1x3, y is 2x1");
    CHECK_FAILS(gpu, dev_gemv(gpu, DEV_NO_TRANS, ONE, wide, three, ONE, three), DEV_BAD_SIZE,
                "y is");
    CHECK_FAILS(gpu, dev_symv(gpu, DEV_LOWER, ONE, wide, two, ONE, two), DEV_BAD_SIZE, "square");
    CHECK_FAILS(gpu, dev_hemv(gpu, DEV_LOWER, ONE, square, three, ONE, two), DEV_BAD_SIZE, "order");
    CHECK_FAILS(gpu, dev_trsv(gpu, DEV_LOWER, DEV_TRANS, DEV_UNIT, square, two), DEV_BAD_SIZE,
                "order");
    CHECK_FAILS(gpu, dev_ger(gpu, ONE, three, three, wide), DEV_BAD_SIZE, "each row");
    CHECK_FAILS(gpu, dev_ger(gpu, ONE, two, two, wide), DEV_BAD_SIZE, "each column");
    CHECK_FAILS(gpu, dev_syr(gpu, DEV_LOWER, ONE, two, wide), DEV_BAD_SIZE, "square");
    CHECK_FAILS(gpu, dev_syr2(gpu, DEV_LOWER, ONE, three, two, square), DEV_BAD_SIZE, "y is 2x1");
}

static void test_sizes_of_level_3(Gpu *gpu, View a)
{
    View wide = corner(a, 2, 3);
    View square = corner(a, 3, 3);
    View cell = corner(a, 1, 1);
    CHECK_FAILS(gpu,
                dev_gemm(gpu, DEV_NO_TRANS, DEV_TRANS, dev_scalar_in(&cell), wide, corner(a, 4, 5),
                         ONE, corner(a, 2, 4)),
                DEV_BAD_SIZE, "C = A*B' (A is 2x3, B is 4x5, C is 2x4)");
    CHECK_FAILS(
        gpu,
        dev_gemm(gpu, DEV_NO_TRANS, DEV_NO_TRANS, dev_real(0), wide, square, dev_real(0), square),
        DEV_BAD_SIZE, "C is 3x3");
    CHECK_FAILS(gpu, dev_symm(gpu, DEV_LEFT, DEV_LOWER, ONE, square, wide, ONE, wide), DEV_BAD_SIZE,
                "rows");
    CHECK_FAILS(gpu, dev_symm(gpu, DEV_RIGHT, DEV_LOWER, ONE, square, wide, ONE, square),
                DEV_BAD_SIZE, "one size");
    CHECK_FAILS(gpu, dev_syrk(gpu, DEV_LOWER, DEV_NO_TRANS, ONE, wide, ONE, square), DEV_BAD_SIZE,
                "rows");
    CHECK_FAILS(gpu, dev_syr2k(gpu, DEV_LOWER, DEV_TRANS, ONE, wide, square, ONE, square),
                DEV_BAD_SIZE, "one size");
    CHECK_FAILS(gpu, dev_trsm(gpu, DEV_LEFT, DEV_LOWER, DEV_TRANS, DEV_UNIT, ONE, square, wide),
                DEV_BAD_SIZE, "A is 3x3, B is 2x3");
    CHECK_FAILS(gpu, dev_chol(gpu, DEV_LOWER, wide, NULL), DEV_BAD_SIZE, "A is 2x3");
}

static void test_types_and_options(Gpu *gpu, View a, View host)
{
    View z = device_zeros(gpu, ELEM_C32, 6, 6);
    View z_cell = corner(z, 1, 1);
    View z_host = host_random(ELEM_C64, 6, 6);
    DevScalar turn = dev_number(0, 1);
    CHECK_FAILS(gpu, dev_copy(gpu, z, a), DEV_BAD_TYPE, "x is single complex, but y is double");
    CHECK_FAILS(gpu, dev_scal(gpu, dev_scalar_in(&z_cell), a), DEV_BAD_TYPE,
                "alpha is single complex");
    CHECK_FAILS(gpu, dev_scal(gpu, turn, a), DEV_BAD_TYPE, "alpha is complex");
    CHECK_FAILS(gpu, dev_set(gpu, turn, a), DEV_BAD_TYPE, "value is complex");
    CHECK_FAILS(gpu, dev_her(gpu, DEV_LOWER, turn, corner(z, 6, 1), z), DEV_BAD_TYPE,
                "must be real");
    CHECK_FAILS(gpu, dev_her2k(gpu, DEV_LOWER, DEV_NO_TRANS, turn, z, z, turn, z), DEV_BAD_TYPE,
                "beta");
    CHECK_FAILS(gpu, dev_syrk(gpu, DEV_LOWER, DEV_CONJ_TRANS, ONE, z, ONE, z), DEV_BAD_OPTION,
                "symmetric");
    CHECK_FAILS(gpu, dev_herk(gpu, DEV_LOWER, DEV_TRANS, ONE, z, ONE, z), DEV_BAD_OPTION,
                "Hermitian");
    CHECK_FAILS(gpu, dev_upload(gpu, z_host, a), DEV_BAD_TYPE, "complex");
    CHECK_FAILS(gpu, dev_upload_axpy(gpu, turn.number, host, a), DEV_BAD_TYPE, "complex");
    CHECK_FAILS(gpu, dev_download(gpu, z, host), DEV_BAD_TYPE, "complex");
    CHECK_FAILS(gpu, dev_upload(gpu, corner(host, 6, 5), a), DEV_BAD_SIZE, "6x5");
    buffer_release(z.base);
    free(z_host.data);
}

static void test_places(Gpu *gpu, View a, View host)
{
    CHECK_FAILS(gpu, dev_copy(gpu, host, a), DEV_BAD_DEVICE, "x is in host memory");
    CHECK_FAILS(gpu, dev_copy(gpu, a, host), DEV_BAD_DEVICE, "y is in host memory");
    CHECK_FAILS(gpu, dev_upload(gpu, a, a), DEV_BAD_DEVICE, "host memory");

    Gpu *other = rig_open();
    CHECK_FAILS(other, dev_scal(other, ONE, a), DEV_BAD_DEVICE, "another interpreter");
    CHECK_FAILS(other, dev_download(other, a, host), DEV_BAD_DEVICE, "this interpreter");
    rig_close(other);
}

/* The sizes are refused before any memory is touched, so none is needed. */
static void test_sizes_past_the_host_library(Gpu *gpu)
{
    float cells[3] = {1, 2, 3};
    View far_apart = view_host_strided(ELEM_F32, cells, 1, 1, (size_t)1 << 32);
    View b = view_host(ELEM_F32, &cells[1], 1, 1);
    View c = view_host(ELEM_F32, &cells[2], 1, 1);
    CHECK_FAILS(gpu, dev_gemm(gpu, DEV_NO_TRANS, DEV_NO_TRANS, ONE, far_apart, b, ONE, c),
                DEV_TOO_LARGE, "4294967296");
    CHECK_OK(gpu, dev_axpy(gpu, ONE, far_apart, c));
    CHECK(cells[2] == 4);
}

int main(void)
{
    Gpu *gpu = rig_open();
    View host = host_random(ELEM_F64, 6, 6);
    View a = device_copy(gpu, host);
    test_sizes_of_level_1(gpu, a);
    test_sizes_of_level_2(gpu, a);
    test_sizes_of_level_3(gpu, a);
    test_types_and_options(gpu, a, host);
    test_places(gpu, a, host);
    test_sizes_past_the_host_library(gpu);
    CHECK(device_equals(gpu, a, host));
    buffer_release(a.base);
    free(host.data);
    rig_close(gpu);
    return check_summary();
}
