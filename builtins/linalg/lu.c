/* builtins/linalg/lu.c: the LU factorization. */
#include "builtins/linalg/linalg.h"

static Array *unit_lower(Glame *G, View packed)
{
    size_t count = dense_diagonal_length(packed);
    Array *lower = operand_copy(G, view_block(packed, 0, 0, packed.rows, count), FLIP_NONE);
    dense_keep_triangle(array_view(lower), DEV_LOWER, 0);
    for (size_t i = 0; i < count; i++)
        dense_set(array_view(lower), i, i, 1);
    return lower;
}

static bool wants_vector(Glame *G, const Call *call)
{
    static const char *const words[] = {"matrix", "vector", NULL};
    bool vector = false;
    for (int i = 1; i < call->nargin; i++) {
        /* A number is a pivoting threshold, which partial pivoting always meets. */
        if (!type_is_numeric(value_type(call->arg[i])))
            vector = arg_choice(G, call, i, words) == 1;
    }
    return vector;
}

static Value order_value(Glame *G, const int *order, size_t length, bool as_vector)
{
    return linalg_permutation(G, order, length,
                              as_vector ? PERMUTATION_COLUMN : PERMUTATION_OF_ROWS);
}

BUILTIN(lu, ARGS(1, 3), OUTS(4),
        "[L, U, P] = lu(A)\n[L, U, p] = lu(A, 'vector')\n[L, U] = lu(A)\nY = lu(A)\n"
        "[L, U, P, Q] = lu(...)",
        "Factors P * A = L * U, or A(p, :) = L * U, with partial pivoting. Without P, L holds the "
        "permutation. Y has U on and above its diagonal and L below. Q is the identity.")
{
    bool as_vector = wants_vector(G, call);
    View a = linalg_matrix(G, call, 0);
    if (view_is_empty(a))
        a.rows = a.cols = 0;
    Array *factors = linalg_writable(G, call, 0, a);
    View packed = array_view(factors);
    size_t count = dense_diagonal_length(a), zero_pivot = 0;
    int *pivots = temp_scratch(G, count, sizeof *pivots);
    device_check(G, call->name, dev_lu(device_gpu(G), packed, pivots, &zero_pivot));
    if (call->nargout < 2) {
        call->out[0] = array_value(factors);
        return;
    }
    const int *order = linalg_order_after_swaps(G, pivots, count, a.rows);
    Array *lower = unit_lower(G, packed);
    if (call->nargout == 2)
        lower = linalg_scatter_rows(G, array_view(lower), order);
    call->out[0] = array_value(lower);
    call->out[1] = linalg_upper_triangle(G, factors, count);
    if (call->nargout > 2)
        call->out[2] = order_value(G, order, a.rows, as_vector);
    if (call->nargout > 3)
        call->out[3] =
            order_value(G, linalg_order_after_swaps(G, NULL, 0, a.cols), a.cols, as_vector);
}
