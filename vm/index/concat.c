/* vm/index/concat.c: concatenation. Every item is copied once, straight to its final place.
 *
 * Shapes are settled first, and nothing raises once the result is being filled. */
#include "vm/concat.h"

#include <math.h>
#include <string.h>

#include "vm/error.h"
#include "vm/index/fields.h"
#include "vm/index/messages.h"
#include "vm/index/move.h"
#include "vm/memory.h"
#include "vm/temp.h"
#include "vm/window.h"

enum { LOCAL_PIECES = 16 };

/* One item, seen as elements in memory. */
typedef struct {
    const void *data;
    Type type;
    size_t rows, cols, ld, count;
    const Array *array; /* NULL unless the item is a whole array */
    size_t row, col;    /* its place in the result */
} Piece;

typedef struct {
    Type type;
    uint16_t flags;
    const Array *model; /* the struct whose fields the result has */
    bool all_text;
    bool is_padded;
    Piece *pieces;
    size_t count;
    Piece local[LOCAL_PIECES];
} Plan;

static _Noreturn void raise_classes(Glame *G, const char *left, const char *right)
{
    error_raise(G, "glame:concat:class",
                "concatenation operator not implemented for '%s' by '%s' operations", left, right);
}

/* The class that wins: cell, struct, char, the first integer, single, double, logical. */
static Type joined_type(Type so_far, Type next)
{
    if (so_far == next || so_far == TYPE_LOGICAL)
        return next;
    if (so_far == TYPE_CELL || next == TYPE_CELL)
        return TYPE_CELL;
    if (so_far >= TYPE_CHAR || next >= TYPE_CHAR)
        return so_far > next ? so_far : next;
    if (type_is_integer(so_far) || next == TYPE_LOGICAL)
        return so_far;
    return type_is_integer(next) ? next : type_common_float(so_far, next);
}

static void survey(Plan *plan, Value item)
{
    Type type = item.tag == TAG_DOUBLE ? TYPE_DOUBLE : value_type(item);
    plan->type = joined_type(plan->type, type);
    plan->all_text &= type == TYPE_CHAR;
    if (type == TYPE_CHAR && item.tag == TAG_ARRAY)
        plan->flags &= item.array->flags;
    if (type == TYPE_STRUCT &&
        (!plan->model || (plan->model->count == 0 && plan->model->fields->count == 0)))
        plan->model = item.array;
}

static Piece array_piece(const Array *array)
{
    return (Piece){.data = array->data,
                   .type = array->type,
                   .rows = array_rows(array),
                   .cols = array_cols(array),
                   .ld = array_rows(array),
                   .count = array->count,
                   .array = array};
}

static Piece element_piece(const void *data, Type type)
{
    return (Piece){.data = data, .type = type, .rows = 1, .cols = 1, .ld = 1, .count = 1};
}

static bool is_empty_array(Value v)
{
    return type_is_plain(value_type(v)) && value_count(v) == 0;
}

/* Beside a cell, another value counts as a cell that holds it, unless it is an empty array. */
static Piece cell_piece(const Value *item)
{
    if (value_type(*item) == TYPE_CELL)
        return array_piece(item->array);
    return is_empty_array(*item) ? (Piece){0} : element_piece(item, TYPE_CELL);
}

static Piece struct_piece(Glame *G, const Plan *plan, Value item)
{
    if (is_empty_array(item))
        return (Piece){0};
    if (value_type(item) != TYPE_STRUCT)
        raise_classes(G, "struct", index_kind_name(G, item));
    const Array *array = item.array;
    if (array->count > 0 || array->fields->count > 0)
        array = struct_aligned(G, array, plan->model->fields);
    if (!array)
        error_raise(G, "glame:concat:fields", "cat: field names mismatch in concatenating structs");
    return array_piece(array);
}

static void check_convertible(Glame *G, const Plan *plan, Value item)
{
    Type type = value_type(item);
    if (type_is_complex(type))
        raise_classes(G, type_info[plan->type].class_name, index_kind_name(G, item));
    if (plan->type != TYPE_CHAR || !type_is_float(type))
        return;
    const Array *array = value_to_array(G, item);
    for (size_t i = 0; i < array->count; i++)
        if (isnan(array_number(array, i)))
            error_raise(G, "glame:index:nan", "invalid conversion from NaN to character");
}

static Piece plain_piece(Glame *G, const Plan *plan, const Value *item)
{
    if (!type_is_float(plan->type))
        check_convertible(G, plan, *item);
    if (value_is_number(*item))
        return element_piece(&item->number, TYPE_DOUBLE);
    if (item->tag != TAG_WINDOW)
        return array_piece(value_to_array(G, *item));
    Strided block = item->window->block;
    return (Piece){.data = strided_data(block),
                   .type = block.base->type,
                   .rows = block.rows,
                   .cols = block.cols,
                   .ld = block.ld,
                   .count = block.rows * block.cols};
}

/* Leaves the pieces unmade if the type is TYPE_COUNT: handles and objects make no arrays. */
static void plan_start(Glame *G, Plan *plan, const ConcatRow *rows, size_t row_count)
{
    plan->type = TYPE_LOGICAL;
    plan->flags = ARRAY_DOUBLE_QUOTED;
    plan->model = NULL;
    plan->all_text = true;
    plan->is_padded = false;
    plan->count = 0;
    for (size_t r = 0; r < row_count; r++) {
        for (size_t i = 0; i < rows[r].count; i++)
            survey(plan, rows[r].items[i]);
        plan->count += rows[r].count;
    }
    if (plan->count == 0)
        plan->type = TYPE_DOUBLE;
    if (plan->type == TYPE_COUNT)
        return;
    plan->pieces =
        plan->count <= LOCAL_PIECES ? plan->local : temp_scratch(G, plan->count, sizeof(Piece));
    Piece *next = plan->pieces;
    for (size_t r = 0; r < row_count; r++) {
        for (size_t i = 0; i < rows[r].count; i++) {
            const Value *item = &rows[r].items[i];
            if (type_is_plain(plan->type))
                *next++ = plain_piece(G, plan, item);
            else
                *next++ = plan->type == TYPE_CELL ? cell_piece(item) : struct_piece(G, plan, *item);
        }
    }
}

/* The one handle or object among items that are otherwise empty. */
static Value lone_item(Glame *G, const ConcatRow *rows, size_t row_count)
{
    Value found = undefined_value();
    for (size_t r = 0; r < row_count; r++) {
        for (size_t i = 0; i < rows[r].count; i++) {
            Value item = rows[r].items[i];
            if (is_empty_array(item))
                continue;
            if (value_is_defined(found))
                raise_classes(G, index_kind_name(G, found), index_kind_name(G, item));
            found = item;
        }
    }
    return found;
}

static void piece_shape(const Piece *piece, Shape *shape)
{
    shape->ndims = piece->array ? piece->array->ndims : 2;
    shape->dims[0] = piece->rows;
    shape->dims[1] = piece->cols;
    for (int dim = 2; dim < shape->ndims; dim++)
        shape->dims[dim] = piece->array->dims[dim];
}

/* A whole Shape is large, and mostly unused. */
static void copy_shape(Shape *to, const Shape *from)
{
    to->ndims = from->ndims;
    for (int dim = 0; dim < from->ndims; dim++)
        to->dims[dim] = from->dims[dim];
}

static bool is_nothing(const Shape *shape)
{
    return shape->ndims == 2 && shape->dims[0] == 0 && shape->dims[1] == 0;
}

static bool is_empty_vector(const Shape *shape)
{
    return shape->ndims == 2 && shape->dims[0] + shape->dims[1] == 1;
}

static bool agree_except(const Shape *a, const Shape *b, int except)
{
    for (int dim = 0; dim < a->ndims || dim < b->ndims; dim++)
        if (dim != except && shape_dim(a, dim) != shape_dim(b, dim))
            return false;
    return true;
}

/* Adds 'next' to 'total' along 'dim'. Where they do not agree, a 0 by 0 is passed over, and if
 * 'lenient' so is a 1 by 0 or a 0 by 1. */
static bool join_shapes(Glame *G, Shape *total, const Shape *next, int dim, bool lenient)
{
    if (agree_except(total, next, dim)) {
        size_t length = shape_dim(total, dim) + shape_dim(next, dim);
        if (length > (size_t)PTRDIFF_MAX)
            mem_exhausted(G);
        shape_set_dim(G, total, dim, length);
        return true;
    }
    if (is_nothing(next))
        return true;
    lenient &= total->ndims == 2 && next->ndims == 2;
    if (lenient && is_empty_vector(next) && !is_nothing(total)) {
        if (is_empty_vector(total))
            total->dims[0] = total->dims[1] = 0;
        return true;
    }
    if (!is_nothing(total) && !(lenient && is_empty_vector(total)))
        return false;
    copy_shape(total, next);
    return true;
}

static _Noreturn void raise_mismatch(Glame *G, int dim, const Shape *total, const Shape *next)
{
    error_raise(G, "glame:concat:dimensions", "%s dimensions mismatch (%s vs %s)",
                dim == 0 ? "vertical" : "horizontal", shape_text(G, total), shape_text(G, next));
}

/* Sets the pieces side by side, starting at row 'top'. */
static void lay_row(Glame *G, Piece *pieces, size_t count, size_t top, Shape *shape)
{
    shape->ndims = 2;
    shape->dims[0] = shape->dims[1] = 0;
    size_t left = 0;
    for (size_t i = 0; i < count; i++) {
        Shape next;
        piece_shape(&pieces[i], i == 0 ? shape : &next);
        if (i > 0 && !join_shapes(G, shape, &next, 1, true))
            raise_mismatch(G, 1, shape, &next);
        pieces[i].row = top;
        pieces[i].col = left;
        left += pieces[i].count ? pieces[i].cols : 0;
    }
}

static bool has_elements(const Shape *shape)
{
    for (int dim = 0; dim < shape->ndims; dim++)
        if (shape->dims[dim] == 0)
            return false;
    return true;
}

/* Rows of text may differ in length: as in Octave, blanks fill the short ones. */
static bool join_text_rows(Plan *plan, Shape *total, const Shape *next)
{
    if (!plan->all_text || total->ndims != 2 || next->ndims != 2)
        return false;
    plan->is_padded = true;
    total->dims[0] += next->dims[0];
    if (next->dims[1] > total->dims[1])
        total->dims[1] = next->dims[1];
    return true;
}

static void lay_rows(Glame *G, Plan *plan, const ConcatRow *rows, size_t row_count, Shape *shape)
{
    lay_row(G, plan->pieces, row_count ? rows[0].count : 0, 0, shape);
    Piece *pieces = plan->pieces;
    for (size_t r = 1; r < row_count; r++) {
        pieces += rows[r - 1].count;
        Shape next;
        lay_row(G, pieces, rows[r].count, 0, &next);
        if (!join_shapes(G, shape, &next, 0, true) && !join_text_rows(plan, shape, &next))
            raise_mismatch(G, 0, shape, &next);
        for (size_t i = 0; i < rows[r].count && has_elements(&next); i++)
            pieces[i].row = shape->dims[0] - next.dims[0];
    }
}

static void copy_block(char *to, size_t to_ld, Type type, const char *from, const Piece *piece,
                       size_t bytes)
{
    if (piece->type == type) {
        move_block(to, to_ld, from, piece->ld, piece->rows, piece->cols, bytes);
    } else if (to_ld == piece->rows && piece->ld == piece->rows) {
        convert_elements(to, type, from, piece->type, piece->rows * piece->cols);
    } else {
        size_t from_bytes = type_info[piece->type].bytes;
        for (size_t j = 0; j < piece->cols; j++)
            convert_elements(to + j * to_ld * bytes, type, from + j * piece->ld * from_bytes,
                             piece->type, piece->rows);
    }
}

/* Copies each page of the piece to its row and column in that page of a matrix of this size. */
static void place(Array *result, size_t rows, size_t cols, const Piece *piece, size_t bytes)
{
    char *to = (char *)result->data + (piece->row + piece->col * rows) * bytes;
    if (piece->count == 1 && piece->type == TYPE_DOUBLE && result->type == TYPE_DOUBLE) {
        memcpy(to, piece->data, sizeof(double));
        return;
    }
    size_t from_bytes = piece->type == result->type ? bytes : type_info[piece->type].bytes;
    size_t page = piece->rows * piece->cols;
    for (size_t done = 0, k = 0; done < piece->count; done += page, k++)
        copy_block(to + k * rows * cols * bytes, rows, result->type,
                   (const char *)piece->data + done * from_bytes, piece, bytes);
}

/* Builds the result, seen as pages of 'rows' by 'cols'. */
static Value assemble(Glame *G, const Plan *plan, const Shape *shape, size_t rows, size_t cols)
{
    Array *result;
    if (type_is_plain(plan->type))
        result = array_new(G, plan->type, shape);
    else
        result = array_blank(G, plan->type == TYPE_STRUCT ? plan->model : cell_new(G, 0, 0), shape);
    if (plan->type == TYPE_CHAR)
        result->flags = plan->flags;
    if (plan->is_padded)
        memset(result->data, ' ', result->count);
    size_t bytes = array_elem_bytes(result);
    for (size_t i = 0; i < plan->count; i++)
        if (plan->pieces[i].count > 0)
            place(result, rows, cols, &plan->pieces[i], bytes);
    if (!type_is_plain(plan->type))
        array_adopt(G, result);
    return value_narrow(G, array_value(result));
}

Value concat_matrix(Glame *G, const ConcatRow *rows, size_t row_count)
{
    Plan plan;
    plan_start(G, &plan, rows, row_count);
    if (plan.type == TYPE_COUNT)
        return lone_item(G, rows, row_count);
    Shape shape;
    lay_rows(G, &plan, rows, row_count, &shape);
    return assemble(G, &plan, &shape, shape.dims[0], shape.dims[1]);
}

Value concat_cell(Glame *G, const ConcatRow *rows, size_t row_count)
{
    size_t height = 0, width = 0;
    for (size_t r = 0; r < row_count; r++) {
        if (rows[r].count == 0)
            continue;
        if (height++ > 0 && rows[r].count != width)
            error_raise(G, "glame:concat:dimensions", "number of columns must match");
        width = rows[r].count;
    }
    Array *cell = cell_new(G, height, width);
    for (size_t r = 0, row = 0; r < row_count; r++) {
        for (size_t i = 0; i < rows[r].count; i++)
            cell_set(G, cell, row + i * height, rows[r].items[i]);
        row += rows[r].count > 0;
    }
    return array_value(cell);
}

static void shape_along(Glame *G, const Plan *plan, int dim, const char *name, Shape *shape)
{
    bool lenient = strcmp(name, "cat") != 0;
    bool any_shaped = false;
    for (size_t i = 0; i < plan->count; i++) {
        Shape next;
        piece_shape(&plan->pieces[i], &next);
        /* Leading 0 by 0s would otherwise pile up along a later dimension. */
        if (i == 0 || (!any_shaped && !is_nothing(&next)))
            copy_shape(shape, &next);
        else if (!join_shapes(G, shape, &next, dim, lenient))
            error_raise(G, "glame:concat:dimensions", "%s: dimension mismatch (%s vs %s)", name,
                        shape_text(G, shape), shape_text(G, &next));
        any_shaped |= !is_nothing(&next);
    }
}

Value concat_along(Glame *G, int dim, const Value *items, size_t count, const char *name)
{
    ConcatRow row = {items, count};
    Plan plan;
    plan_start(G, &plan, &row, 1);
    if (plan.type == TYPE_COUNT)
        return lone_item(G, &row, 1);
    Shape shape = shape_matrix(0, 0);
    shape_along(G, &plan, dim, name, &shape);

    /* Past the first dimension, those before 'dim' fold into the rows and 'dim' is the columns. */
    size_t rows = shape.dims[0];
    for (int before = 1; before < dim; before++)
        rows *= shape_dim(&shape, before);
    size_t next = 0;
    for (size_t i = 0; i < count; i++) {
        Piece *piece = &plan.pieces[i];
        if (piece->count == 0)
            continue;
        if (dim > 1) {
            if (piece->ld != piece->rows)
                *piece = array_piece(value_to_array(G, items[i]));
            piece->rows = piece->ld = rows;
            piece->cols = piece->array ? array_dim(piece->array, dim) : 1;
        }
        piece->row = dim == 0 ? next : 0;
        piece->col = dim == 0 ? 0 : next;
        next += dim == 0 ? piece->rows : piece->cols;
    }
    return assemble(G, &plan, &shape, rows, shape_dim(&shape, dim == 0 ? 1 : dim));
}

static bool appears_again(const Array *array, const ConcatRow *rows, size_t row_count)
{
    for (size_t r = 0; r < row_count; r++)
        for (size_t i = r == 0 ? 1 : 0; i < rows[r].count; i++)
            if (rows[r].items[i].tag == TAG_ARRAY && rows[r].items[i].array == array)
                return true;
    return false;
}

bool concat_append(Glame *G, Value *slot, const ConcatRow *rows, size_t row_count)
{
    if (slot->tag != TAG_ARRAY)
        return false;
    Array *array = slot->array;
    if (!array_is_unique(array) || array->count == 0 || array->ndims != 2 ||
        (array->flags & ARRAY_KEEP_COMPLEX) || (row_count > 1 && array_cols(array) != 1) ||
        appears_again(array, rows, row_count))
        return false;
    Plan plan;
    plan_start(G, &plan, rows, row_count);
    if (plan.type != array->type)
        return false;
    Shape shape;
    lay_rows(G, &plan, rows, row_count, &shape);
    if (plan.is_padded || (row_count > 1 && shape.dims[1] != 1))
        return false;

    size_t bytes = array_elem_bytes(array);
    size_t old_bytes = array->count * bytes;
    size_t new_bytes = mem_multiply(G, shape_count(G, &shape), bytes);
    array_reserve(G, array, new_bytes);
    array_set_shape(G, array, &shape);
    for (size_t i = 1; i < plan.count; i++)
        if (plan.pieces[i].count > 0)
            place(array, shape.dims[0], shape.dims[1], &plan.pieces[i], bytes);
    if (!type_is_plain(array->type))
        for (size_t i = old_bytes / sizeof(Value); i < new_bytes / sizeof(Value); i++)
            value_retain(((Value *)array->data)[i]);
    array->flags = array->type == TYPE_CHAR ? plan.flags : 0;
    return true;
}
