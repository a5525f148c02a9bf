/* embed/matrix.c: matrices between a host and the base workspace. */
#include <string.h>

#include "embed/entry.h"
#include "vm/error.h"
#include "vm/function.h"
#include "vm/workspace.h"

typedef struct {
    const char *name;
    const double *data;
    size_t rows, cols;
} Matrix;

static void set_matrix(Glame *G, void *data)
{
    const Matrix *matrix = data;
    Array *array = array_matrix(G, TYPE_DOUBLE, matrix->rows, matrix->cols);
    if (array->count > 0)
        memcpy(array->data, matrix->data, array->count * sizeof(double));
    workspace_set(G, workspace_base(G), symbol_of(G, matrix->name), array_value(array));
}

glame_status glame_set_matrix(Glame *G, const char *name, const double *data, size_t rows,
                              size_t cols)
{
    return entry_run(G, set_matrix, &(Matrix){name, data, rows, cols});
}

static void get_matrix(Glame *G, void *data)
{
    Matrix *matrix = data;
    Symbol *name = symbol_of(G, matrix->name);
    Value v = workspace_get(workspace_base(G), name);
    if (!value_is_defined(v))
        function_missing(G, name);
    const Array *array = value_to_array(G, v);
    if (array->ndims != 2 || !type_is_plain(array->type) || type_is_complex(array->type))
        error_raise(G, "glame:arg:type", "'%s' is not a real matrix", matrix->name);
    array = array_convert(G, array, TYPE_DOUBLE);
    entry_keep(G, (Value){.tag = TAG_ARRAY, .array = (Array *)array});
    *matrix = (Matrix){matrix->name, array->data, array_rows(array), array_cols(array)};
}

glame_status glame_get_matrix(Glame *G, const char *name, const double **data, size_t *rows,
                              size_t *cols)
{
    Matrix matrix = {.name = name};
    glame_status status = entry_run(G, get_matrix, &matrix);
    *data = matrix.data;
    *rows = matrix.rows;
    *cols = matrix.cols;
    return status;
}
