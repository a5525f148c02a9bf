/* gpu/ooc/products.c: copies, products and triangular solves as steps.
 *
 * A chunk of the output stays on the device while the inputs stream past it. Each block gets its
 * terms in one order, so the size of the cache changes no result. */
#include "gpu/ooc/cuts.h"
#include "gpu/ooc/run.h"

/* Positions along two cuts. */
typedef struct {
    size_t top, bottom, left, right;
} Chunk;

/* The output, over which a chunk moves down and then across. */
typedef struct {
    Cuts rows, cols;
    size_t height, width; /* of a chunk, in spans */
} Board;

static void size_chunks(Board *board, size_t capacity)
{
    size_t side = run_square_side(capacity);
    size_t height = cuts_count(&board->rows, side);
    /* A flat output can be wider than a square, but then a longer row of inputs must stay too. */
    size_t widest = run_room(capacity, 0) / (height + 1);
    board->width = cuts_count(&board->cols, widest > side ? widest : side);
    board->height = run_room(capacity, board->width) / (board->width > 0 ? board->width : 1);
    if (board->height == 0)
        board->height = 1;
}

/* Moves on from a chunk, which is all zeros at first. False after the last. */
static bool next_chunk(const Board *board, Chunk *chunk)
{
    chunk->top = chunk->bottom;
    if (chunk->right == 0 || chunk->top == board->rows.first.length) {
        chunk->top = 0;
        chunk->left = chunk->right;
        chunk->right = cuts_advance(&board->cols, chunk->left, board->width);
    }
    chunk->bottom = cuts_advance(&board->rows, chunk->top, board->height);
    return chunk->left < chunk->right && chunk->top < chunk->bottom;
}

static size_t least_capacity(const Run *run, const Step *step)
{
    size_t capacity = SIZE_MAX;
    for (int i = 0; i < step->count; i++)
        capacity = size_min(capacity, run_capacity(run, step->operand[i]));
    return capacity;
}

static Extent op_rows(DevTrans trans, OocMatrix a)
{
    return trans == DEV_NO_TRANS ? extent_of_rows(a) : extent_of_cols(a);
}

static Extent op_cols(DevTrans trans, OocMatrix a)
{
    return trans == DEV_NO_TRANS ? extent_of_cols(a) : extent_of_rows(a);
}

DevStatus run_copy(Run *run, OocMatrix from, OocMatrix to)
{
    Cuts rows = {extent_of_rows(to), extent_of_rows(from), false};
    Cuts cols = {extent_of_cols(to), extent_of_cols(from), false};
    Step step = {.kind = STEP_COPY, .count = 2, .overwrites = true, .finishes = true};
    for (size_t j = 0; j < to.rect.cols; j = cuts_advance(&cols, j, 1)) {
        for (size_t i = 0; i < to.rect.rows; i = cuts_advance(&rows, i, 1)) {
            Span down = cuts_span(&rows, i), across = cuts_span(&cols, j);
            step.operand[0] = ooc_block_of(DEV_NO_TRANS, to, down, across);
            step.operand[1] = ooc_block_of(DEV_NO_TRANS, from, down, across);
            DEV_TRY(run_add(run, &step));
        }
    }
    return DEV_OK;
}

/* ---- Products. `whole` is a STEP_GEMM, or a STEP_SYRK that also has the operands of one. ---- */

static DevStatus add_term(Run *run, const Step *whole, Span rows, Span cols, Span terms,
                          bool is_last)
{
    Step step = *whole;
    if (whole->kind == STEP_SYRK && rows.start != cols.start) {
        if ((rows.start > cols.start) != (whole->uplo == DEV_LOWER))
            return DEV_OK;
        step.kind = STEP_GEMM;
    }
    step.count = step.kind == STEP_GEMM ? 3 : 2;
    step.operand[0] = ooc_block_of(DEV_NO_TRANS, whole->operand[0], rows, cols);
    step.operand[1] = ooc_block_of(whole->trans, whole->operand[1], rows, terms);
    step.operand[2] = ooc_block_of(whole->trans_b, whole->operand[2], terms, cols);
    if (terms.start > 0)
        step.beta = dev_real(1).number;
    step.overwrites = step.kind == STEP_GEMM && step.beta.re == 0 && step.beta.im == 0;
    step.finishes = is_last;
    return run_add(run, &step);
}

static DevStatus multiply_chunk(Run *run, const Step *whole, const Board *board, const Cuts *depth,
                                Chunk chunk)
{
    size_t k = 0;
    do {
        Span terms = cuts_span(depth, k);
        k += terms.length;
        for (size_t i = chunk.top; i < chunk.bottom; i = cuts_advance(&board->rows, i, 1))
            for (size_t j = chunk.left; j < chunk.right; j = cuts_advance(&board->cols, j, 1))
                DEV_TRY(add_term(run, whole, cuts_span(&board->rows, i), cuts_span(&board->cols, j),
                                 terms, k == depth->first.length));
    } while (k < depth->first.length);
    return DEV_OK;
}

DevStatus run_product(Run *run, const Step *whole)
{
    OocMatrix c = whole->operand[0], a = whole->operand[1], b = whole->operand[2];
    Board board = {.rows = {extent_of_rows(c), op_rows(whole->trans, a), false},
                   .cols = {extent_of_cols(c), op_cols(whole->trans_b, b), false}};
    Cuts depth = {op_cols(whole->trans, a), op_rows(whole->trans_b, b), false};
    if (whole->alpha.re == 0 && whole->alpha.im == 0)
        depth.first.length = 0;
    size_chunks(&board, least_capacity(run, whole));
    for (Chunk chunk = {0}; next_chunk(&board, &chunk);)
        DEV_TRY(multiply_chunk(run, whole, &board, &depth, chunk));
    return DEV_OK;
}

/* ---- Triangular solves. The board's rows are the unknowns, and its columns the systems. ---- */

static OocMatrix block_of_b(const Step *whole, Span unknowns, Span systems)
{
    DevTrans as_left = whole->side == DEV_LEFT ? DEV_NO_TRANS : DEV_TRANS;
    return ooc_block_of(as_left, whole->operand[0], unknowns, systems);
}

static DevStatus add_solve(Run *run, const Step *whole, Span unknowns, Span systems, bool is_first)
{
    Step step = *whole;
    step.operand[0] = block_of_b(whole, unknowns, systems);
    step.operand[1] = ooc_block_of(DEV_NO_TRANS, whole->operand[1], unknowns, unknowns);
    step.alpha = is_first ? whole->alpha : dev_real(1).number;
    step.finishes = true;
    return run_add(run, &step);
}

static DevStatus add_elimination(Run *run, const Step *whole, Span unknowns, Span known,
                                 Span systems, bool is_first)
{
    Step step = {.kind = STEP_GEMM, .count = 3, .alpha = dev_real(-1).number};
    step.beta = is_first ? whole->alpha : dev_real(1).number;
    step.operand[0] = block_of_b(whole, unknowns, systems);
    if (whole->side == DEV_LEFT) {
        step.trans = whole->trans;
        step.operand[1] = ooc_block_of(whole->trans, whole->operand[1], unknowns, known);
        step.operand[2] = block_of_b(whole, known, systems);
    } else {
        step.trans_b = whole->trans;
        step.operand[1] = block_of_b(whole, known, systems);
        step.operand[2] = ooc_block_of(whole->trans, whole->operand[1], known, unknowns);
    }
    return run_add(run, &step);
}

static DevStatus solve_chunk(Run *run, const Step *whole, const Board *board, Chunk chunk)
{
    const Cuts *rows = &board->rows, *cols = &board->cols;
    for (size_t k = 0; k < chunk.bottom; k = cuts_advance(rows, k, 1)) {
        Span known = cuts_span(rows, k);
        for (size_t i = k > chunk.top ? k : chunk.top; i < chunk.bottom;
             i = cuts_advance(rows, i, 1)) {
            for (size_t j = chunk.left; j < chunk.right; j = cuts_advance(cols, j, 1)) {
                Span unknowns = cuts_span(rows, i), systems = cuts_span(cols, j);
                DEV_TRY(i == k ? add_solve(run, whole, known, systems, k == 0)
                               : add_elimination(run, whole, unknowns, known, systems, k == 0));
            }
        }
    }
    return DEV_OK;
}

DevStatus run_trsm(Run *run, const Step *modes, OocMatrix a, OocMatrix b)
{
    Step whole = *modes;
    whole.kind = STEP_TRSM;
    whole.count = 2;
    whole.operand[0] = b;
    whole.operand[1] = a;
    DevTrans as_left = whole.side == DEV_LEFT ? DEV_NO_TRANS : DEV_TRANS;
    bool op_is_lower = (whole.uplo == DEV_LOWER) == (whole.trans == DEV_NO_TRANS);
    bool backward = op_is_lower != (whole.side == DEV_LEFT);
    Board board = {.rows = {op_rows(as_left, b), extent_of_rows(a), backward},
                   .cols = {op_cols(as_left, b), op_cols(as_left, b), false}};
    size_chunks(&board, least_capacity(run, &whole));
    for (Chunk chunk = {0}; next_chunk(&board, &chunk);)
        DEV_TRY(solve_chunk(run, &whole, &board, chunk));
    return DEV_OK;
}
