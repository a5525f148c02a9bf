/* gpu/lapack/blocked.c: the blocked Cholesky and LU factorizations. */
#include "gpu/lapack/blocked.h"

#include <string.h>

#include "gpu/blas.h"
#include "gpu/core.h"
#include "gpu/offsets.h"

/* Tensor cores need long sums to outrun memory. The host is content with far less. */
enum { GPU_BLOCK = 1024, HOST_BLOCK = 128 };

bool blocked_runs_on_gpu(View a)
{
    return a.base && strcmp(a.base->device->backend->name, "cuda") == 0;
}

static size_t block_width(View a, size_t columns_left)
{
    size_t width = blocked_runs_on_gpu(a) ? GPU_BLOCK : HOST_BLOCK;
    return columns_left < width ? columns_left : width;
}

DevStatus blocked_cholesky(Gpu *gpu, View a)
{
    while (a.rows > 0) {
        size_t width = block_width(a, a.cols), rest = a.rows - width;
        View a11 = view_block(a, 0, 0, width, width), a21 = view_block(a, width, 0, rest, width);
        DEV_TRY(dev_chol(gpu, DEV_LOWER, a11, NULL));
        if (rest == 0)
            break;
        a = view_block(a, width, width, rest, rest);
        DEV_TRY(dev_trsm(gpu, DEV_RIGHT, DEV_LOWER, DEV_CONJ_TRANS, DEV_NONUNIT, dev_real(1), a11,
                         a21));
        DEV_TRY(dev_herk(gpu, DEV_LOWER, DEV_NO_TRANS, dev_real(-1), a21, dev_real(1), a));
    }
    return DEV_OK;
}

/* Brings the columns to the right of a factored panel up to date. */
static DevStatus eliminate(Gpu *gpu, View panel, View offsets, View right)
{
    size_t width = panel.cols, below = panel.rows - width;
    View a11 = view_block(panel, 0, 0, width, width);
    View a12 = view_block(right, 0, 0, width, right.cols);
    DEV_TRY(offsets_swap_rows(gpu, offsets, right));
    DEV_TRY(dev_trsm(gpu, DEV_LEFT, DEV_LOWER, DEV_NO_TRANS, DEV_UNIT, dev_real(1), a11, a12));
    return dev_gemm(gpu, DEV_NO_TRANS, DEV_NO_TRANS, dev_real(-1),
                    view_block(panel, width, 0, below, width), a12, dev_real(1),
                    view_block(right, width, 0, below, right.cols));
}

DevStatus blocked_lu(Gpu *gpu, View a, View offsets)
{
    for (size_t done = 0, width = 0; done < offsets.rows; done += width) {
        width = block_width(a, offsets.rows - done);
        size_t rows = a.rows - done, next = done + width;
        View panel = view_block(a, done, done, rows, width);
        View swaps = view_block(offsets, done, 0, width, 1);
        DEV_TRY(offsets_factor_panel(gpu, panel, swaps));
        DEV_TRY(offsets_swap_rows(gpu, swaps, view_block(a, done, 0, rows, done)));
        if (next < a.cols)
            DEV_TRY(eliminate(gpu, panel, swaps, view_block(a, done, next, rows, a.cols - next)));
    }
    return DEV_OK;
}
