/* tests/unit/gpu/overlap_test.c: when views overlap, and that an overlapping input is read first.
 */
#include "tests/unit/gpu/rig.h"

enum { ORDER = 6 };

typedef struct {
    size_t row, col, rows, cols;
} Block;

static Block random_block(size_t rows, size_t cols)
{
    return (Block){random_below(ORDER - rows + 1), random_below(ORDER - cols + 1), rows, cols};
}

static View cut(View view, Block block)
{
    return view_block(view, block.row, block.col, block.rows, block.cols);
}

static bool ranges_meet(size_t a, size_t a_length, size_t b, size_t b_length)
{
    return a_length > 0 && b_length > 0 && a < b + b_length && b < a + a_length;
}

static void test_overlap_is_exact_within_a_matrix(void)
{
    double entries[ORDER * ORDER] = {0};
    View whole = view_host(ELEM_F64, entries, ORDER, ORDER);
    for (int round = 0; round < 20000; round++) {
        Block a = random_block(random_below(ORDER + 1), random_below(ORDER + 1));
        Block b = random_block(random_below(ORDER + 1), random_below(ORDER + 1));
        View first = cut(whole, a);
        View second = cut(whole, b);
        bool meet =
            ranges_meet(a.row, a.rows, b.row, b.rows) && ranges_meet(a.col, a.cols, b.col, b.cols);
        CHECK(view_overlaps(&first, &second) == meet);
        if (meet && view_is_vector(first)) {
            first = view_as_row(first);
            CHECK(view_overlaps(&first, &second));
        }
    }
}

enum { COPY, AXPY, SCAL, GEMM, TRMM, SYRK, GEMV, GER, OPERATION_COUNT };

/* Inputs, factors included, are cut from `from`; the output is cut from `to`. */
static DevStatus run(Gpu *gpu, int operation, const Block blocks[3], View from, View to)
{
    View a = cut(from, blocks[0]);
    View b = cut(from, blocks[1]);
    View c = cut(to, blocks[2]);
    View cell = view_block(b, 1, 1, 1, 1);
    DevScalar alpha = dev_scalar_in(&cell);
    switch (operation) {
    case COPY:
        return dev_copy(gpu, view_block(a, 1, 0, 1, a.cols), view_block(c, 0, 1, c.rows, 1));
    case AXPY:
        return dev_axpy(gpu, alpha, a, c);
    case SCAL:
        return dev_scal(gpu, alpha, c);
    case GEMM:
        return dev_gemm(gpu, DEV_NO_TRANS, DEV_TRANS, dev_real(2), a, b, alpha, c);
    case TRMM:
        return dev_trmm(gpu, DEV_LEFT, DEV_UPPER, DEV_NO_TRANS, DEV_NONUNIT, alpha, a, c);
    case SYRK:
        return dev_syrk(gpu, DEV_LOWER, DEV_NO_TRANS, dev_real(-1), a, dev_real(0), c);
    case GEMV:
        return dev_gemv(gpu, DEV_NO_TRANS, dev_real(1), a, view_block(b, 0, 0, 1, b.cols),
                        dev_real(0), view_block(c, 0, 0, c.rows, 1));
    default:
        return dev_ger(gpu, alpha, view_block(a, 0, 0, a.rows, 1), view_block(b, 0, 0, 1, b.cols),
                       c);
    }
}

static View host_copy(Gpu *gpu, View original)
{
    View copy = host_random(original.type, original.rows, original.cols);
    CHECK_OK(gpu, dev_download(gpu, original, copy));
    return copy;
}

/* Any two blocks of order 4 in a matrix of order 6 overlap. */
static void test_inputs_are_read_first(Gpu *gpu, ElemType type, int operation)
{
    Block blocks[] = {random_block(4, 4), random_block(4, 4), random_block(4, 4)};
    View host = host_random(type, ORDER, ORDER);
    View wanted = host_copy(gpu, host);
    View device = device_copy(gpu, host);
    CHECK_OK(gpu, run(gpu, operation, blocks, host, wanted));
    CHECK_OK(gpu, run(gpu, operation, blocks, device, device));
    CHECK_OK(gpu, run(gpu, operation, blocks, host, host));
    CHECK(device_equals(gpu, device, wanted));
    CHECK(device_equals(gpu, host, wanted));
    buffer_release(device.base);
    free(host.data);
    free(wanted.data);
}

static void test_swap_reads_both_first(Gpu *gpu)
{
    double entries[] = {1, 2, 3, 4};
    double wanted[] = {2, 1, 2, 3};
    View x = device_copy(gpu, view_host(ELEM_F64, entries, 4, 1));
    CHECK_OK(gpu, dev_swap(gpu, x, x));
    CHECK_OK(gpu, dev_swap(gpu, view_block(x, 0, 0, 3, 1), view_block(x, 1, 0, 3, 1)));
    CHECK(device_equals(gpu, x, view_host(ELEM_F64, wanted, 4, 1)));
    buffer_release(x.base);
}

int main(void)
{
    Gpu *gpu = rig_open();
    test_overlap_is_exact_within_a_matrix();
    for (int round = 0; round < 10; round++)
        for (ElemType type = ELEM_F32; type <= ELEM_C64; type++)
            for (int operation = 0; operation < OPERATION_COUNT; operation++)
                test_inputs_are_read_first(gpu, type, operation);
    test_swap_reads_both_first(gpu);
    rig_close(gpu);
    return check_summary();
}
