/* builtins/search/accumulate.c: the summing loop behind accumarray, sparse and histc. */
#include "builtins/builtin.h"
#include "vm/index/subscript.h"

BUILTIN(__accumulate__, ARGS(3, 3), OUTS(1), "S = __accumulate__(POSITIONS, VALUES, N)",
        "A column of N sums: each of the VALUES, or the one value, is added at its position.")
{
    const Array *given = arg_float(G, call, 1);
    Shape shape = shape_matrix(arg_count(G, call, 2), 1);
    SubscriptSite site = {NULL, 0, 1};
    Subscript positions = subscript_parse(G, call->arg[0], 0, site);
    if (positions.extent > shape.dims[0])
        subscript_out_of_bound(G, positions.extent, shape.dims[0], &shape, site);
    if (given->count != 1 && given->count != positions.count)
        arg_error(G, call, 1, "a scalar, or one value for each position");
    Type wide = type_float(false, type_is_complex(given->type));
    const double *values = array_convert(G, given, wide)->data;
    Array *result = array_zeros(G, wide, &shape);
    double *sums = result->data;
    size_t parts = type_is_complex(wide) ? 2 : 1;
    size_t step = given->count == 1 ? 0 : parts;
    for (size_t part = 0; part < parts; part++)
        for (size_t i = 0; i < positions.count; i++)
            sums[subscript_at(&positions, i) * parts + part] += values[i * step + part];
    call->out[0] = array_value(array_convert(G, result, given->type));
}
