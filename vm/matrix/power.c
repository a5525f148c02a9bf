/* vm/matrix/power.c: the operator ^, by repeated squaring or through the eigenvectors. */
#include <math.h>

#include "vm/error.h"
#include "vm/matrix/eigen.h"
#include "vm/matrix/factors.h"
#include "vm/matrix/multiply.h"
#include "vm/operator.h"
#include "vm/temp.h"

static Array *checked_inverse(Glame *G, View a)
{
    double rcond = 0;
    Array *inverse = matrix_inverse(G, a, &rcond);
    warn_if_singular(G, (Type)a.type, rcond);
    return inverse;
}

/* *target = factor * *target. The product goes to *spare, and the two change places. */
static void multiply_in_turn(Glame *G, Array **target, View factor, Array **spare)
{
    Array *product = *spare ? *spare : array_like(G, *target);
    multiply_into(G, factor, FLIP_NONE, array_view(*target), FLIP_NONE, array_view(product));
    *spare = *target;
    *target = product;
    error_poll_interrupt(G);
}

static Array *whole_power(Glame *G, View a, double exponent)
{
    if (exponent == 0)
        return operand_identity(G, (Type)a.type, a.rows);
    if (exponent < 0)
        a = array_view(checked_inverse(G, a));
    if (fabs(exponent) == 2)
        return multiply_views(G, a, FLIP_NONE, a, FLIP_NONE);
    Array *result = operand_copy(G, a, FLIP_NONE), *square = operand_copy(G, a, FLIP_NONE);
    Array *spare = NULL;
    for (uint64_t rest = (uint64_t)fabs(exponent) - 1; rest > 0; rest >>= 1) {
        if (rest & 1)
            multiply_in_turn(G, &result, array_view(square), &spare);
        if (rest > 1)
            multiply_in_turn(G, &square, array_view(square), &spare);
    }
    return result;
}

/* V * diag(values) / V. */
static Array *recompose(Glame *G, const Eigen *eigen, Value values)
{
    Type type = type_common_float(eigen->right->type, value_type(values));
    View vectors = operand_convert(G, array_view(eigen->right), type);
    View factors = operand_view(G, values, type);
    View scaled = array_view(array_matrix(G, type, vectors.rows, vectors.cols));
    for (size_t j = 0; j < vectors.cols; j++)
        for (size_t i = 0; i < vectors.rows; i++)
            dense_set(scaled, i, j, dense_get(vectors, i, j) * dense_get(factors, j, 0));
    if (eigen->hermitian)
        return multiply_views(G, scaled, FLIP_NONE, vectors, FLIP_CTRANSPOSE);
    return multiply_views(G, scaled, FLIP_NONE, array_view(checked_inverse(G, vectors)), FLIP_NONE);
}

static const Array *spectral_power(Glame *G, View a, Value scalar, bool scalar_is_base)
{
    Eigen eigen = eigen_of(G, a, (EigenOptions){.right = true, .balance = true});
    Value values = value_narrow(G, array_value(eigen.values));
    Value powers = scalar_is_base ? op_binary(G, BINARY_POWER, scalar, values, 0)
                                  : op_binary(G, BINARY_POWER, values, scalar, 0);
    const Array *result = recompose(G, &eigen, powers);
    bool all_real = !elem_is_complex(a.type) && !type_is_complex(value_type(scalar));
    if (scalar_is_base && all_real && array_number(value_to_array(G, scalar), 0) > 0)
        return array_convert(G, result, (Type)a.type); /* any imaginary part is rounding */
    return result;
}

Value matrix_power(Glame *G, Value base, Value exponent)
{
    Type type = operand_common_type(G, BINARY_MPOWER, base, exponent);
    bool scalar_is_base = value_count(base) == 1;
    if (scalar_is_base && value_count(exponent) == 1)
        return op_binary(G, BINARY_POWER, base, exponent, 0);
    Value matrix = scalar_is_base ? exponent : base, scalar = scalar_is_base ? base : exponent;
    Shape shape = value_shape(matrix);
    if (value_count(scalar) == 1 && value_count(matrix) == 0)
        return operand_result(G, array_matrix(G, type, 0, 0), base, exponent);
    if (value_count(scalar) != 1 || shape.ndims > 2 || shape.dims[0] != shape.dims[1])
        error_raise(G, "glame:linalg:square",
                    "for x^y, only square matrix arguments are permitted and one argument must be "
                    "scalar.  Use .^ for elementwise power.");
    View a = operand_view_keeping_real(G, matrix, type);
    if (!type_is_float(value_type(scalar)))
        scalar = double_value(array_number(value_to_array(G, scalar), 0));
    double complex number = dense_get(array_view(value_to_array(G, scalar)), 0, 0);
    bool is_whole = number == trunc(creal(number)) && fabs(creal(number)) < 0x1p63;
    const Array *result = is_whole && !scalar_is_base
                              ? whole_power(G, a, creal(number))
                              : spectral_power(G, a, scalar, scalar_is_base);
    return operand_result(G, result, base, exponent);
}
