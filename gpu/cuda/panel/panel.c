/* gpu/cuda/panel/panel.c: turns tasks into jobs for the panel kernels, and sizes their launches. */
#include "gpu/cuda/panel/panel.h"

enum {
    MOST_CHOL_ORDER = 8192,
    MOST_LINES = PANEL_MOST_STRIPS * PANEL_TILE, /* right-hand sides in one launch */
    BLOCKS_PER_PROCESSOR = 2
};

/* Only Hopper was measured, and most later cards are far slower in double than in single. */
static int count_usable_processors(int ordinal)
{
    int major = 0;
    int count = 0;
    bool usable =
        cudaDeviceGetAttribute(&major, cudaDevAttrComputeCapabilityMajor, ordinal) == cudaSuccess &&
        cudaDeviceGetAttribute(&count, cudaDevAttrMultiProcessorCount, ordinal) == cudaSuccess &&
        major == 9 && panel_chol_prepare() && panel_solve_prepare();
    if (!usable)
        cudaGetLastError(); /* or cuBLAS would take it for its own */
    return usable ? count : -1;
}

bool cuda_panel_takes(DevStream *stream, const Task *task)
{
    bool suits = task->kind == TASK_CHOL ? task->view[0].rows <= MOST_CHOL_ORDER
                                         : task->kind == TASK_TRSM && !task->alpha_at;
    if (!suits || elem_is_complex(task->view[0].type))
        return false;
    CudaDevice *device = cuda_device(stream);
    if (device->panel_processors == 0)
        device->panel_processors = count_usable_processors(device->ordinal);
    return device->panel_processors > 0;
}

static int least(int a, int b)
{
    return a < b ? a : b;
}

static int tiles_in(int length, int tile)
{
    return (length + tile - 1) / tile;
}

static int most_blocks(const DevStream *stream)
{
    return BLOCKS_PER_PROCESSOR * cuda_device(stream)->panel_processors;
}

static PanelMatrix matrix_of(View view, bool transposed)
{
    ptrdiff_t ld = (ptrdiff_t)view.ld;
    if (transposed)
        return (PanelMatrix){view.data, ld, 1, (int)view.cols, (int)view.rows};
    return (PanelMatrix){view.data, 1, ld, (int)view.rows, (int)view.cols};
}

DevStatus cuda_panel_chol(DevStream *base, const Task *task)
{
    CudaStream *stream = cuda_stream(base);
    PanelChol job = {.type = task->view[0].type,
                     .a = matrix_of(task->view[0], task->uplo == DEV_UPPER),
                     .board = &stream->cells->board,
                     .verdict = task->verdict};
    /* Enough to keep up with the chain of pivots; more would only wait, in a product's place. */
    int strips = tiles_in(job.a.rows, PANEL_TILE);
    job.blocks = least(most_blocks(base), 2 * strips - 1 + strips * strips / 16);
    return cuda_check(base->report, launch_panel_chol(stream->stream, &job));
}

/* ---- Every solve is seen as X * T' = alpha * B, where a row of X is a line. ---- */

static size_t order_of(const Task *task)
{
    return task->view[1].rows;
}

static size_t lines_of(const Task *task)
{
    return task->side == DEV_LEFT ? task->view[0].cols : task->view[0].rows;
}

static bool t_is_transpose(const Task *task)
{
    return (task->side == DEV_LEFT) == (task->trans != DEV_NO_TRANS);
}

static bool t_is_upper(const Task *task)
{
    return (task->uplo == DEV_UPPER) != t_is_transpose(task);
}

/* The block at (row, col) of a view or of its transpose. */
static View block_of(View view, bool transposed, size_t row, size_t col, size_t rows, size_t cols)
{
    // NOLINTNEXTLINE(readability-suspicious-call-argument): the swap is the point
    return transposed ? view_block(view, col, row, cols, rows)
                      : view_block(view, row, col, rows, cols);
}

static void reverse_columns(PanelMatrix *matrix, ElemType type)
{
    ptrdiff_t last = (matrix->cols - 1) * matrix->across;
    matrix->data = (char *)matrix->data + last * (ptrdiff_t)elem_size(type);
    matrix->across = -matrix->across;
}

static void reverse_rows(PanelMatrix *matrix, ElemType type)
{
    ptrdiff_t last = (matrix->rows - 1) * matrix->down;
    matrix->data = (char *)matrix->data + last * (ptrdiff_t)elem_size(type);
    matrix->down = -matrix->down;
}

static void size_solve(PanelSolve *job, int most)
{
    int steps = tiles_in(job->b.cols, PANEL_TILE);
    int at_once = least(steps, 2 + steps / 8); /* tiles of one strip that can make progress */
    job->tall = tiles_in(job->b.rows, 2 * PANEL_TILE) * at_once >= most;
    int strips = tiles_in(job->b.rows, job->tall ? 2 * PANEL_TILE : PANEL_TILE);
    job->blocks = least(most, strips * at_once);
}

static DevStatus solve_lines(CudaStream *stream, const Task *task, size_t first, size_t count)
{
    bool left = task->side == DEV_LEFT;
    View lines = block_of(task->view[0], left, first, 0, count, order_of(task));
    PanelSolve job = {.type = lines.type,
                      .b = matrix_of(lines, left),
                      .lower = matrix_of(task->view[1], t_is_transpose(task)),
                      .alpha = task->alpha.re,
                      .unit = task->diag == DEV_UNIT,
                      .board = &stream->cells->board};
    if (t_is_upper(task)) { /* which is lower when the unknowns are taken from the last */
        reverse_columns(&job.b, job.type);
        reverse_columns(&job.lower, job.type);
        reverse_rows(&job.lower, job.type);
    }
    size_solve(&job, most_blocks(&stream->base));
    return cuda_check(stream->base.report, launch_panel_solve(stream->stream, &job));
}

static DevStatus solve_whole(CudaStream *stream, const Task *task)
{
    size_t lines = lines_of(task);
    for (size_t first = 0; first < lines; first += MOST_LINES) {
        size_t count = lines - first < MOST_LINES ? lines - first : MOST_LINES;
        DEV_TRY(solve_lines(stream, task, first, count));
    }
    return DEV_OK;
}

typedef struct {
    size_t first, count;
} Unknowns;

/* The solve for these unknowns alone. */
static Task part_of(const Task *task, Unknowns range)
{
    Task part = *task;
    part.view[0] = block_of(task->view[0], task->side == DEV_LEFT, 0, range.first, lines_of(task),
                            range.count);
    part.view[1] = view_block(task->view[1], range.first, range.first, range.count, range.count);
    return part;
}

/* Takes the `known` unknowns out of the equations for the rest, and scales those by alpha. */
static Task elimination(const Task *task, Unknowns known, Unknowns rest)
{
    bool left = task->side == DEV_LEFT;
    View solved = part_of(task, known).view[0];
    View coupling = block_of(task->view[1], t_is_transpose(task), rest.first, known.first,
                             rest.count, known.count);
    Task product = task_new(TASK_GEMM);
    product.math = task->math;
    product.alpha = dev_real(-1).number;
    product.beta = task->alpha;
    product.trans = left ? task->trans : DEV_NO_TRANS;
    product.trans_b = left ? DEV_NO_TRANS : task->trans;
    task_add(&product, "C", part_of(task, rest).view[0], TASK_UPDATES);
    task_add(&product, "A", left ? coupling : solved, TASK_READS);
    task_add(&product, "B", left ? solved : coupling, TASK_READS);
    return product;
}

/* A product is faster than the kernel, once it is large enough to repay two more launches. */
static bool gains_by_halving(const Task *task)
{
    return order_of(task) > 2048 && lines_of(task) >= 1024;
}

DevStatus cuda_panel_trsm(DevStream *stream, const Task *task)
{
    if (!gains_by_halving(task))
        return solve_whole(cuda_stream(stream), task);
    enum { ALIGNMENT = 256 };
    size_t half = (order_of(task) / 2 + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    Unknowns head = {0, half};
    Unknowns tail = {half, order_of(task) - half};
    Unknowns known = t_is_upper(task) ? tail : head;
    Unknowns rest = t_is_upper(task) ? head : tail;
    Task first = part_of(task, known);
    Task product = elimination(task, known, rest);
    Task second = part_of(task, rest);
    second.alpha = dev_real(1).number;
    DEV_TRY(cuda_panel_trsm(stream, &first));
    DEV_TRY(cuda_run_blas(stream, &product));
    return cuda_panel_trsm(stream, &second);
}
