/* builtins/text/build.c: making char arrays from codes and from other strings. */
#include "builtins/text/strings.h"

/* An empty value stands for one empty string, unless it is a char array with rows of its own. */
static size_t empty_row_count(Value v)
{
    size_t rows = value_shape(v).dims[0];
    return value_type(v) == TYPE_CHAR && rows > 1 ? rows : 1;
}

/* Appends a Slice to 'rows' for each row of v. */
static void gather_rows(Glame *G, const Call *call, Text *rows, Value v, bool keeps_empty,
                        int depth)
{
    if (value_count(v) == 0) {
        size_t count = keeps_empty ? empty_row_count(v) : 0;
        Slice *blanks = temp_scratch_zeroed(G, count + 1, sizeof *blanks);
        text_append(G, rows, blanks, count * sizeof *blanks);
    } else if (value_type(v) == TYPE_CELL) {
        check_cell_depth(G, call, depth);
        for (size_t i = 0; i < v.array->count; i++)
            gather_rows(G, call, rows, cell_items(v.array)[i], keeps_empty, depth + 1);
    } else {
        const Array *chars = value_as_chars(G, call, v);
        for (size_t i = 0; i < array_rows(chars); i++) {
            Slice row = char_row(G, chars, i);
            text_append(G, rows, &row, sizeof row);
        }
    }
}

static Value stack_rows(Glame *G, const Call *call, bool keeps_empty)
{
    if (keeps_empty && call->nargin == 1 && value_type(call->arg[0]) != TYPE_CELL)
        return array_value(value_as_chars(G, call, call->arg[0]));
    if (call->nargin == 1 && value_count(call->arg[0]) == 0)
        return string_value(G, "");
    Text *rows = text_new(G);
    for (int i = 0; i < call->nargin; i++)
        gather_rows(G, call, rows, call->arg[i], keeps_empty, 0);
    return array_value(char_matrix(G, (const Slice *)rows->bytes, rows->length / sizeof(Slice)));
}

BUILTIN(char, ARGS(1, MANY), OUTS(1), "S = char(CODES)\nS = char(A, B, ...)\nS = char(CELL)",
        "Characters from their codes, or a matrix with a blank-padded row for each string.")
{
    call->out[0] = stack_rows(G, call, true);
}

BUILTIN(strvcat, ARGS(0, MANY), OUTS(1), "S = strvcat(A, B, ...)",
        "Like char, but empty strings give no row.")
{
    call->out[0] = stack_rows(G, call, false);
}

BUILTIN(blanks, ARGS(1, 1), OUTS(1), "S = blanks(N)", "A row of N blanks.")
{
    size_t count = arg_count(G, call, 0);
    Array *row = array_matrix(G, TYPE_CHAR, count > 0, count);
    memset(row->data, ' ', count);
    call->out[0] = array_value(row);
}

/* An argument of strcat: a cell, or a char array that holds a string a row. */
static size_t string_count(const Array *operand)
{
    if (operand->type == TYPE_CELL)
        return operand->count;
    return array_rows(operand) > 1 ? array_rows(operand) : 1;
}

static Slice operand_string(Glame *G, const Call *call, const Array *operand, size_t i)
{
    size_t which = string_count(operand) == 1 ? 0 : i;
    if (operand->type == TYPE_CELL)
        return array_slice(value_as_chars(G, call, cell_items(operand)[which]));
    Slice row = operand->count ? char_row(G, operand, which) : slice_of("");
    while (row.length > 0 && row.bytes[row.length - 1] == ' ')
        row.length--;
    return row;
}

/* A cell with the shape that the operands of strcat expand to. */
static Array *joined_cell(Glame *G, const Call *call, const Array *const *operands)
{
    const Array *model = operands[0];
    for (int k = 1; k < call->nargin; k++) {
        const Array *operand = operands[k];
        if (string_count(operand) == 1)
            continue;
        bool both_cells = model->type == TYPE_CELL && operand->type == TYPE_CELL;
        if (string_count(model) != 1 && (string_count(model) != string_count(operand) ||
                                         (both_cells && !array_same_shape(model, operand))))
            call_error(G, call, "Octave:nonconformant-args",
                       "arguments must be the same size, or be scalars");
        if (string_count(model) == 1 || operand->type == TYPE_CELL)
            model = operand;
    }
    return model->type == TYPE_CELL ? array_like(G, model) : cell_new(G, string_count(model), 1);
}

BUILTIN(strcat, ARGS(0, MANY), OUTS(1), "S = strcat(A, B, ...)",
        "Joins strings side by side, row by row or cell by cell. Char arguments lose their "
        "trailing blanks, and strings in cells do not.")
{
    if (call->nargin == 0) {
        call->out[0] = string_value(G, "");
        return;
    }
    const Array **operands = temp_scratch(G, call->nargin, sizeof(const Array *));
    bool has_cell = false;
    for (int k = 0; k < call->nargin; k++) {
        bool is_cell = value_type(call->arg[k]) == TYPE_CELL;
        operands[k] = is_cell ? call->arg[k].array : value_as_chars(G, call, call->arg[k]);
        has_cell = has_cell || is_cell;
    }
    Array *joined = joined_cell(G, call, operands);
    Slice *rows = temp_scratch(G, joined->count + 1, sizeof *rows);
    Text *text = text_new(G);
    for (size_t i = 0; i < joined->count; i++) {
        text_truncate(text, 0);
        for (int k = 0; k < call->nargin; k++) {
            Slice part = operand_string(G, call, operands[k], i);
            text_append(G, text, part.bytes, part.length);
        }
        cell_set(G, joined, i, slice_value(G, text_slice(text)));
        rows[i] = array_slice(cell_items(joined)[i].array);
    }
    call->out[0] = array_value(has_cell ? joined : char_matrix(G, rows, joined->count));
}
