/* gpu/host/chol.c: the Cholesky factorization on the host. */
#include "gpu/host/host.h"

#include <lapack.h>
#include <math.h>

static lapack_int factor(const char *uplo, View a)
{
    lapack_int order = a.rows;
    lapack_int ld = a.ld;
    lapack_int info = 0;
    switch (a.type) {
    case ELEM_F32:
        LAPACK_spotrf(uplo, &order, a.data, &ld, &info);
        break;
    case ELEM_F64:
        LAPACK_dpotrf(uplo, &order, a.data, &ld, &info);
        break;
    case ELEM_C32:
        LAPACK_cpotrf(uplo, &order, a.data, &ld, &info);
        break;
    default:
        LAPACK_zpotrf(uplo, &order, a.data, &ld, &info);
        break;
    }
    return info;
}

static bool pivot_is_nan(View a, size_t index)
{
    const void *pivot = view_at(a, index, index);
    return elem_is_single(a.type) ? isnan(*(const float *)pivot) : isnan(*(const double *)pivot);
}

DevStatus host_run_chol(DevStream *stream, const Task *task)
{
    (void)stream;
    View a = task->view[0];
    int minor = factor(task->uplo == DEV_LOWER ? "L" : "U", a);

    /* OpenBLAS carries on past a NaN pivot, where the reference LAPACK stops. */
    int passed = minor > 0 ? minor - 1 : (int)a.rows;
    for (int i = passed - 1; i >= 0; i--)
        if (pivot_is_nan(a, i))
            minor = i + 1;
    *task->verdict = minor;
    return DEV_OK;
}
