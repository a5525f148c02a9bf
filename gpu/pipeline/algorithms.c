/* gpu/pipeline/algorithms.c: level 3 and Cholesky, each as the term k of the result's tile (i, j).
 *
 * One sweep serves them all. Whatever the size of its blocks, a tile meets its terms in the order
 * of k, and term (i, j, k) comes after those with no larger i, j and k. */
#include "gpu/pipeline/algorithms.h"

enum { OUTPUT, OPERAND_A, OPERAND_B };

typedef struct {
    size_t i, j, k;
} Place;

typedef void Term(Cache *cache, Place at);

/* A tile, as one of the two factors of a product. */
typedef struct {
    Tile tile;
    DevTrans trans;
} Factor;

static const DevNumber one = {1, 0};

/* Tile (row, col) of op(operand). */
static Factor factor_at(int operand, DevTrans trans, size_t row, size_t col)
{
    Tile tile = trans == DEV_NO_TRANS ? (Tile){operand, row, col} : (Tile){operand, col, row};
    return (Factor){tile, trans};
}

static DevTrans flip_of(const Task *task)
{
    return task->hermitian ? DEV_CONJ_TRANS : DEV_TRANS;
}

static DevNumber beta_of(const Plan *plan, Place at)
{
    return at.k == 0 ? plan->task.beta : one;
}

static void multiply(Cache *cache, DevNumber alpha, Factor a, Factor b, DevNumber beta, Tile c)
{
    Task task = task_new(TASK_GEMM);
    task.trans = a.trans;
    task.trans_b = b.trans;
    task.alpha = alpha;
    task.beta = beta;
    cache_step(cache, &task, (Tile[]){c, a.tile, b.tile}, 3);
}

static void gemm_term(Cache *cache, Place at)
{
    const Task *task = &cache->plan->task;
    multiply(cache, task->alpha, factor_at(OPERAND_A, task->trans, at.i, at.k),
             factor_at(OPERAND_B, task->trans_b, at.k, at.j), beta_of(cache->plan, at),
             (Tile){OUTPUT, at.i, at.j});
}

/* ---- A square A on either side. On the right, every tile's two indices change places. ---- */

static Tile sided(const Task *task, int operand, size_t i, size_t j)
{
    return task->side == DEV_LEFT ? (Tile){operand, i, j} : (Tile){operand, j, i};
}

/* output(i, j) = alpha * op(A)(i, k) * b(k, j) + beta * output(i, j), or its mirror image. */
static void multiply_sided(Cache *cache, Place at, DevNumber alpha, DevTrans trans, int b,
                           DevNumber beta)
{
    const Task *task = &cache->plan->task;
    Tile place = sided(task, OPERAND_A, at.i, at.k);
    Factor square = factor_at(OPERAND_A, trans, place.row, place.col);
    Factor other = {sided(task, b, at.k, at.j), DEV_NO_TRANS};
    bool left = task->side == DEV_LEFT;
    multiply(cache, alpha, left ? square : other, left ? other : square, beta,
             sided(task, OUTPUT, at.i, at.j));
}

static void symm_term(Cache *cache, Place at)
{
    Task task = algorithm_task(cache->plan, TASK_SYMM);
    task.beta = beta_of(cache->plan, at);
    Tile a = sided(&task, OPERAND_A, at.i, at.k);
    if (at.i == at.k) {
        Tile tiles[] = {sided(&task, OUTPUT, at.i, at.j), a, sided(&task, OPERAND_B, at.k, at.j)};
        cache_step(cache, &task, tiles, 3);
        return;
    }
    bool is_stored = (a.row > a.col) == (task.uplo == DEV_LOWER);
    multiply_sided(cache, at, task.alpha, is_stored ? DEV_NO_TRANS : flip_of(&task), OPERAND_B,
                   task.beta);
}

/* Whether part i of the result depends on the parts before it, rather than on those after it. */
static bool acts_as_lower(const Task *task)
{
    return (task->uplo == DEV_LOWER) ^ (task->trans != DEV_NO_TRANS) ^ (task->side == DEV_RIGHT);
}

static Place from_the_end(const Plan *plan, Place at)
{
    size_t last = plan->cut[AXIS_I].count - 1;
    return (Place){last - at.i, at.j, last - at.k};
}

static void apply_diagonal(Cache *cache, Place at, DevNumber alpha)
{
    Task task = algorithm_task(cache->plan, cache->plan->task.kind);
    task.alpha = alpha;
    Tile tiles[] = {sided(&task, OUTPUT, at.i, at.j), {OPERAND_A, at.i, at.i}};
    cache_step(cache, &task, tiles, 2);
}

/* In the order that leaves a part of B as it was until all the others have read it. */
static void trmm_term(Cache *cache, Place at)
{
    const Task *task = &cache->plan->task;
    if (at.k < at.i)
        return;
    if (acts_as_lower(task))
        at = from_the_end(cache->plan, at);
    if (at.i == at.k)
        apply_diagonal(cache, at, task->alpha);
    else
        multiply_sided(cache, at, task->alpha, task->trans, OUTPUT, one);
}

static void trsm_term(Cache *cache, Place at)
{
    const Task *task = &cache->plan->task;
    DevNumber scale = at.k == 0 ? task->alpha : one;
    if (at.k > at.i)
        return;
    if (!acts_as_lower(task))
        at = from_the_end(cache->plan, at);
    if (at.i == at.k)
        apply_diagonal(cache, at, scale);
    else
        multiply_sided(cache, at, dev_real(-1).number, task->trans, OUTPUT, scale);
}

/* ---- One triangle of the result, with j <= i. For the upper one the indices change places. ----
 */

static Tile in_triangle(const Task *task, size_t i, size_t j)
{
    return task->uplo == DEV_LOWER ? (Tile){OUTPUT, i, j} : (Tile){OUTPUT, j, i};
}

/* Adds alpha * op(a) * op(b)' to a tile off the diagonal. */
static void add_outer_product(Cache *cache, Place at, DevNumber alpha, int a, int b, DevNumber beta)
{
    const Task *task = &cache->plan->task;
    Tile c = in_triangle(task, at.i, at.j);
    DevTrans flipped = task->trans == DEV_NO_TRANS ? flip_of(task) : DEV_NO_TRANS;
    multiply(cache, alpha, factor_at(a, task->trans, c.row, at.k),
             factor_at(b, flipped, at.k, c.col), beta, c);
}

static void update_by(Cache *cache, Place at, int a)
{
    Task task = algorithm_task(cache->plan, TASK_SYRK);
    task.beta = beta_of(cache->plan, at);
    Tile tiles[] = {{OUTPUT, at.i, at.i}, factor_at(a, task.trans, at.i, at.k).tile};
    if (at.i == at.j)
        cache_step(cache, &task, tiles, 2);
    else
        add_outer_product(cache, at, task.alpha, a, a, task.beta);
}

static void syrk_term(Cache *cache, Place at)
{
    if (at.j <= at.i)
        update_by(cache, at, OPERAND_A);
}

static void syr2k_term(Cache *cache, Place at)
{
    Task task = algorithm_task(cache->plan, TASK_SYR2K);
    task.beta = beta_of(cache->plan, at);
    if (at.j == at.i) {
        Tile tiles[] = {{OUTPUT, at.i, at.i},
                        factor_at(OPERAND_A, task.trans, at.i, at.k).tile,
                        factor_at(OPERAND_B, task.trans, at.i, at.k).tile};
        cache_step(cache, &task, tiles, 3);
    } else if (at.j < at.i) {
        DevNumber second = {task.alpha.re, task.hermitian ? -task.alpha.im : task.alpha.im};
        add_outer_product(cache, at, task.alpha, OPERAND_A, OPERAND_B, task.beta);
        add_outer_product(cache, at, second, OPERAND_B, OPERAND_A, one);
    }
}

static void chol_term(Cache *cache, Place at)
{
    const Task *whole = &cache->plan->task;
    if (at.j > at.i || at.k > at.j)
        return;
    if (at.k < at.j) {
        update_by(cache, at, OUTPUT);
        return;
    }
    Task task = task_new(at.i == at.j ? TASK_CHOL : TASK_TRSM);
    task.uplo = whole->uplo;
    if (task.kind == TASK_TRSM) {
        task.side = task.uplo == DEV_LOWER ? DEV_RIGHT : DEV_LEFT;
        task.trans = flip_of(whole);
    }
    Tile tiles[] = {in_triangle(whole, at.i, at.j), {OUTPUT, at.j, at.j}};
    cache_step(cache, &task, tiles, task.kind == TASK_TRSM ? 2 : 1);
}

/* ---- The sweep. ---- */

typedef struct {
    Term *term; /* NULL for a kind that streams */
    Axis j, k;
} Sweep;

static const Sweep sweeps[TASK_KIND_COUNT] = {
    [TASK_GEMM] = {gemm_term, AXIS_J, AXIS_K},   [TASK_SYMM] = {symm_term, AXIS_J, AXIS_I},
    [TASK_TRMM] = {trmm_term, AXIS_J, AXIS_I},   [TASK_TRSM] = {trsm_term, AXIS_J, AXIS_I},
    [TASK_SYRK] = {syrk_term, AXIS_I, AXIS_K},   [TASK_CHOL] = {chol_term, AXIS_I, AXIS_I},
    [TASK_SYR2K] = {syr2k_term, AXIS_I, AXIS_K},
};

/* The block stays on the device while the inputs of each term pass by. */
static void sweep_block(Cache *cache, const Sweep *sweep, size_t first_i, size_t first_j)
{
    const Plan *plan = cache->plan;
    size_t end_i = size_min(first_i + plan->block, plan->cut[AXIS_I].count);
    size_t end_j = size_min(first_j + plan->block, plan->cut[sweep->j].count);
    for (size_t k = 0; k < plan->cut[sweep->k].count && cache_goes_on(cache); k++)
        for (size_t j = first_j; j < end_j; j++)
            for (size_t i = first_i; i < end_i; i++)
                sweep->term(cache, (Place){i, j, k});
}

void algorithm_run(Cache *cache)
{
    const Plan *plan = cache->plan;
    const Sweep *sweep = &sweeps[plan->task.kind];
    if (!sweep->term) {
        algorithm_stream(cache);
        return;
    }
    for (size_t j = 0; j < plan->cut[sweep->j].count; j += plan->block)
        for (size_t i = 0; i < plan->cut[AXIS_I].count; i += plan->block)
            sweep_block(cache, sweep, i, j);
}
