/* vm/matrix/divide.c: the operators \ and /.
 *
 * A square matrix that is only nearly singular is still solved by its factors, with a warning. An
 * exactly singular one, like a rectangular one, gets the least-squares solution of least norm. */
#include "vm/matrix/divide.h"

#include <math.h>

#include "gpu/blas.h"
#include "gpu/lapack.h"
#include "vm/operator.h"

static const char name[] = "operator \\";

Array *divide_least_squares(Glame *G, View a, Flip flip, View b, double tolerance)
{
    Type type = (Type)a.type;
    size_t unknowns = flipped_cols(a, flip);
    if (view_is_empty(a) || view_is_empty(b) || !dense_is_finite(a)) {
        Array *x = operand_zeros(G, type, unknowns, b.cols);
        if (isnan(dense_norm_one(a)))
            dense_fill(array_view(x), NAN);
        return x;
    }
    Array *x = operand_zeros(G, type, unknowns > b.rows ? unknowns : b.rows, b.cols);
    View both = array_view(x);
    dense_copy(b, FLIP_NONE, view_block(both, 0, 0, b.rows, b.cols));
    View scratch = array_view(operand_copy(G, a, flip));
    device_check(G, name, dev_least_squares(device_gpu(G), scratch, both, tolerance));
    if (both.rows == unknowns)
        return x;
    return operand_copy(G, view_block(both, 0, 0, unknowns, b.cols), FLIP_NONE);
}

static void solve_triangle(Glame *G, DevSide side, DevUplo uplo, View a, Flip flip, View b)
{
    Gpu *gpu = device_gpu(G);
    DevTrans trans = flip_trans(flip);
    if (side == DEV_LEFT && b.cols == 1) /* trsm would first repack the whole triangle */
        device_check(G, name, dev_trsv(gpu, uplo, trans, DEV_NONUNIT, a, b));
    else if (side == DEV_RIGHT && b.rows == 1 && flip == FLIP_NONE)
        device_check(G, name, dev_trsv(gpu, uplo, DEV_TRANS, DEV_NONUNIT, a, b));
    else
        device_check(G, name, dev_trsm(gpu, side, uplo, trans, DEV_NONUNIT, dev_real(1), a, b));
}

void divide_by_factors(Glame *G, const Factors *factors, View b)
{
    Gpu *gpu = device_gpu(G);
    if (factors->form == FORM_TRIANGULAR)
        solve_triangle(G, DEV_LEFT, factors->uplo, factors->view, FLIP_NONE, b);
    else if (factors->form == FORM_DEFINITE)
        device_check(G, name, dev_chol_solve(gpu, factors->uplo, factors->view, b));
    else
        device_check(G, name, dev_lu_solve(gpu, DEV_NO_TRANS, factors->view, factors->pivots, b));
}

/* Solves from either side with no transposes made, or returns NULL if A is no triangle. */
static Array *divide_by_triangle(Glame *G, DevSide side, View a, Flip flip, View b)
{
    DevUplo uplo;
    if (view_is_empty(b) || !factors_find_triangle(a, &uplo))
        return NULL;
    warn_if_triangle_singular(G, a, uplo);
    Array *x = operand_copy(G, b, FLIP_NONE);
    solve_triangle(G, side, uplo, a, flip, array_view(x));
    return x;
}

static Array *divide_by_full(Glame *G, View a, Flip flip, View b)
{
    if (a.rows != a.cols || view_is_empty(b))
        return divide_least_squares(G, a, flip, b, -1);
    Factors factors = factors_of(G, a, flip, DEV_LOWER);
    double rcond = factors_rcond(G, &factors);
    if (factors.form == FORM_DEFINITE && rcond_is_negligible((Type)a.type, rcond)) {
        factors_redo_general(G, &factors, a, flip); /* it may be definite only by rounding */
        rcond = factors_rcond(G, &factors);
    }
    warn_if_singular(G, (Type)a.type, rcond);
    if (factors.singular)
        return divide_least_squares(G, a, flip, b, -1);
    Array *x = operand_copy(G, b, FLIP_NONE);
    divide_by_factors(G, &factors, array_view(x));
    return x;
}

Array *divide_views(Glame *G, View a, Flip flip, View b)
{
    Array *x = divide_by_triangle(G, DEV_LEFT, a, flip, b);
    return x ? x : divide_by_full(G, a, flip, b);
}

/* The parts of a complex B are twice as many real right-hand sides, so A is factored as it is. */
static Array *divide_complex_by_real(Glame *G, View a, Flip flip, View b)
{
    View parts = array_view(array_matrix(G, (Type)a.type, b.rows, 2 * b.cols));
    for (size_t j = 0; j < b.cols && b.rows > 0; j++) {
        for (size_t i = 0; i < b.rows; i++) {
            dense_set(parts, i, j, creal(dense_get(b, i, j)));
            dense_set(parts, i, b.cols + j, cimag(dense_get(b, i, j)));
        }
    }
    parts = array_view(divide_views(G, a, flip, parts));
    Array *x = array_matrix(G, (Type)b.type, parts.rows, b.cols);
    for (size_t j = 0; j < b.cols && parts.rows > 0; j++) {
        for (size_t i = 0; i < parts.rows; i++) {
            double re = creal(dense_get(parts, i, j)), im = creal(dense_get(parts, i, b.cols + j));
            dense_set(array_view(x), i, j, CMPLX(re, im));
        }
    }
    return x;
}

Value matrix_left_divide(Glame *G, Value left, Flip left_flip, Value right)
{
    Type type = operand_common_type(G, BINARY_MLDIVIDE, left, right);
    if (value_count(left) == 1)
        return op_binary(G, BINARY_LDIVIDE, operand_flipped(G, left, left_flip), right, 0);
    operand_check_flip(G, left, left_flip);
    View a = operand_view_keeping_real(G, left, type), b = operand_view(G, right, type);
    if (flipped_rows(a, left_flip) != b.rows)
        operand_mismatch(G, "\\", a, left_flip, b, FLIP_NONE);
    const Array *x = a.type == b.type ? divide_views(G, a, left_flip, b)
                                      : divide_complex_by_real(G, a, left_flip, b);
    return operand_result(G, x, left, right);
}

/* B / A is (A.' \ B.').', and B / A' is (A \ B')'. */
static Array *right_divide_by_full(Glame *G, View b, View a, Flip flip)
{
    Flip turn = flip == FLIP_NONE ? FLIP_TRANSPOSE : flip;
    View turned = array_view(operand_copy(G, b, turn));
    Array *x = divide_by_full(G, a, flip == FLIP_NONE ? FLIP_TRANSPOSE : FLIP_NONE, turned);
    return operand_copy(G, array_view(x), turn);
}

Value matrix_right_divide(Glame *G, Value left, Value right, Flip right_flip)
{
    Type type = operand_common_type(G, BINARY_MRDIVIDE, left, right);
    if (value_count(right) == 1)
        return op_binary(G, BINARY_RDIVIDE, left, operand_flipped(G, right, right_flip), 0);
    operand_check_flip(G, right, right_flip);
    View b = operand_view(G, left, type), a = operand_view(G, right, type);
    if (b.cols != flipped_cols(a, right_flip))
        operand_mismatch(G, "/", b, FLIP_NONE, a, right_flip);
    const Array *x = divide_by_triangle(G, DEV_RIGHT, a, right_flip, b);
    return operand_result(G, x ? x : right_divide_by_full(G, b, a, right_flip), left, right);
}
