/* gpu/cuda/svd.c: the SVD through cuSOLVER. The matrix arrives finite and safely scaled.
 *
 * The polar method is many times faster than QR iteration, but it perturbs a matrix that is close
 * to singular. It says so, and QR iteration then starts again from the original. */
#include "gpu/cuda/solver.h"

enum { POLAR_MIN_ORDER = 128 }; /* below this, both methods spend their time on launches */

/* A = U * diag(values) * Vt, for an A that is not wide. U and Vt have no data if unwanted. */
typedef struct {
    View a, values, u, vt;
} Problem;

static DevStatus by_iteration(Solver *solver, Problem p, int *verdict)
{
    signed char square_job = p.u.data ? 'A' : 'N';
    signed char left_job = p.u.data && p.u.cols < p.a.rows ? 'S' : square_job;
#define PROBLEM                                                                           \
    SOLVER_HANDLES(solver), left_job, square_job, p.a.rows, p.a.cols, SOLVER_MATRIX(p.a), \
        SOLVER_VECTOR(p.values), SOLVER_MATRIX(p.u), SOLVER_MATRIX(p.vt), solver_type(p.a)
    DEV_TRY(solver_reserve(solver, cusolverDnXgesvd_bufferSize(PROBLEM, SOLVER_SIZES(solver))));
    DEV_TRY(solver_check(solver, cusolverDnXgesvd(PROBLEM, SOLVER_WORK(solver))));
#undef PROBLEM
    return solver_fetch_info(solver, verdict);
}

/* Leaves A as it was. The results count only if `accurate` is set. */
static DevStatus by_polar(Solver *solver, Problem p, bool *accurate)
{
    View a, v, u = p.u;
    DEV_TRY(solver_take_matrix(solver, p.a.type, p.a.rows, p.a.cols, &a));
    DEV_TRY(solver_take_matrix(solver, a.type, a.cols, a.cols, &v));
    if (!u.data)
        DEV_TRY(solver_take_matrix(solver, a.type, a.rows, a.cols, &u));
    DEV_TRY(solver_flip(solver, p.a, DEV_NO_TRANS, a));
    cusolverEigMode_t mode = p.u.data ? CUSOLVER_EIG_MODE_VECTOR : CUSOLVER_EIG_MODE_NOVECTOR;
    double perturbation = 0;
    int info = 0;
#define PROBLEM                                                                       \
    SOLVER_HANDLES(solver), mode, u.cols == a.cols, a.rows, a.cols, SOLVER_MATRIX(a), \
        SOLVER_VECTOR(p.values), SOLVER_MATRIX(u), SOLVER_MATRIX(v), solver_type(a)
    DEV_TRY(solver_reserve(solver, cusolverDnXgesvdp_bufferSize(PROBLEM, SOLVER_SIZES(solver))));
    DEV_TRY(solver_check(solver, cusolverDnXgesvdp(PROBLEM, SOLVER_WORK(solver), &perturbation)));
#undef PROBLEM
    DEV_TRY(solver_fetch_info(solver, &info));
    *accurate = info == 0 && perturbation == 0;
    return *accurate && p.vt.data ? solver_flip(solver, v, DEV_CONJ_TRANS, p.vt) : DEV_OK;
}

static DevStatus decompose_tall(Solver *solver, Problem p, int *verdict)
{
    bool done = false;
    if (!p.u.data) {
        p.u = view_host(p.a.type, NULL, p.a.rows, 0);
        p.vt = view_host(p.a.type, NULL, p.a.cols, 0);
    }
    if (p.a.cols >= POLAR_MIN_ORDER)
        DEV_TRY(by_polar(solver, p, &done));
    return done ? DEV_OK : by_iteration(solver, p, verdict);
}

/* The factors of A' are those of A, exchanged. */
static DevStatus decompose_wide(Solver *solver, Problem p, int *verdict)
{
    Problem turned = {.values = p.values};
    ElemType type = p.a.type;
    DEV_TRY(solver_take_matrix(solver, type, p.a.cols, p.a.rows, &turned.a));
    DEV_TRY(solver_flip(solver, p.a, DEV_CONJ_TRANS, turned.a));
    if (!p.u.data)
        return decompose_tall(solver, turned, verdict);
    DEV_TRY(solver_take_matrix(solver, type, p.vt.cols, p.vt.rows, &turned.u));
    DEV_TRY(solver_take_matrix(solver, type, p.u.cols, p.u.rows, &turned.vt));
    DEV_TRY(decompose_tall(solver, turned, verdict));
    DEV_TRY(solver_flip(solver, turned.u, DEV_CONJ_TRANS, p.vt));
    return solver_flip(solver, turned.vt, DEV_CONJ_TRANS, p.u);
}

static DevStatus decompose(Solver *solver, const Task *task)
{
    const LapackArgs *args = task->args;
    Problem p = {.a = task->view[0], .values = task->view[1]};
    if (args->left_at) {
        p.u = task->view[args->left_at];
        p.vt = task->view[args->right_at];
    }
    return p.a.rows >= p.a.cols ? decompose_tall(solver, p, task->verdict)
                                : decompose_wide(solver, p, task->verdict);
}

DevStatus cuda_run_svd(DevStream *stream, const Task *task)
{
    return solver_run(stream, task, decompose);
}
