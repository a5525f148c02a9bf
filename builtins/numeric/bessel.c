/* builtins/numeric/bessel.c: the Bessel functions that the C library has: whole orders, real X. */
#include <math.h>
#include <string.h>

#include "builtins/builtin.h"

enum { MOST_ORDER = 1000000 }; /* the library's recurrence takes a step for each */

static double bessel_at(Glame *G, const Call *call, bool is_first_kind, double order, double x)
{
    if (!(fabs(order) <= MOST_ORDER) || order != trunc(order))
        call_error(G, call, "glame:bessel:order", "only whole orders up to %d are supported",
                   MOST_ORDER);
    if (!is_first_kind && x < 0)
        call_error(G, call, "glame:bessel:domain", "only X >= 0 is supported");
    error_poll_interrupt(G);
    return is_first_kind ? jn((int)order, x) : yn((int)order, x);
}

BUILTIN(besselj, ARGS(2, 2), OUTS(1), "J = besselj(N, X)\nY = bessely(N, X)",
        "Bessel functions of the first and second kinds, for whole orders N and real X. A row of\n"
        "orders with a column of X gives a table.")
{
    const Array *orders = arg_doubles(G, call, 0), *x = arg_doubles(G, call, 1);
    bool is_table = array_is_vector(orders) && array_rows(orders) == 1 && array_is_vector(x) &&
                    array_cols(x) == 1;
    if (!is_table && orders->count != 1 && x->count != 1 && !array_same_shape(orders, x))
        call_error(G, call, "Octave:nonconformant-args", "the sizes of N and X do not conform");
    Array *y = is_table ? array_matrix(G, TYPE_DOUBLE, x->count, orders->count)
                        : array_like(G, x->count == 1 ? orders : x);
    bool is_first_kind = strcmp(call->name, "besselj") == 0;
    for (size_t i = 0; i < y->count; i++) {
        double order = array_number(orders, is_table ? i / x->count : i % orders->count);
        ((double *)y->data)[i] =
            bessel_at(G, call, is_first_kind, order, array_number(x, i % x->count));
    }
    Type type = type_common_float(value_type(call->arg[0]), value_type(call->arg[1]));
    call->out[0] = array_value(array_convert(G, y, type));
}
ALIAS(besselj, "bessely");
