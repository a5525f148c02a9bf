/* builtins/system/graphics_handle.c: a handle to nothing, which takes whatever a script does to it.
 *
 * Scripts use a handle both as a number, in h(k) = plot(...), and as an object, in h.Color = 'r'.
 */
#include "builtins/system/graphics_handle.h"

#include <strings.h>

#include "vm/array.h"
#include "vm/memory.h"
#include "vm/object.h"
#include "vm/symbol.h"
#include "vm/temp.h"

static void destroy_handle(Glame *G, Heap *block)
{
    mem_free(G, block, sizeof(Object));
}

static void describe_handle(Glame *G, const Object *self, Text *out)
{
    (void)self;
    text_add(G, out, "<graphics handle>\n");
}

static Value index_handle(Glame *G, Object *self, const Step *step)
{
    return step->kind == STEP_FIELD ? graphics_property(G, step->field->name) : object_value(self);
}

static void ignore_assignment(Glame *G, Object *self, const Step *step, Value v)
{
    (void)G;
    (void)self;
    (void)step;
    (void)v;
}

static const Array *handle_number(Glame *G, Object *self)
{
    (void)self;
    return value_to_array(G, double_value(1));
}

/* One handle stands for any number of them, since it takes any subscript. */
static Value join_handles(Glame *G, const Object *self, const Object *other)
{
    (void)G;
    (void)other;
    return object_value((Object *)self);
}

static const ObjectClass handle_class = {
    .heap = {destroy_handle},
    .name = "graphics_handle",
    .describe = describe_handle,
    .index = index_handle,
    .assign = ignore_assignment,
    .to_array = handle_number,
    .join = join_handles,
};

bool graphics_is_handle(Value v)
{
    return value_type(v) == TYPE_DOUBLE || value_as_object(v, &handle_class);
}

enum { COLOUR_COUNT = 7, MOST_COLUMNS = 4 };

typedef struct {
    const char *name;
    size_t rows, cols;
    double row[MOST_COLUMNS];
} Property;

static const Property properties[] = {
    {"axis", 1, 4, {0, 1, 0, 1}},
    {"xlim", 1, 2, {0, 1}},
    {"ylim", 1, 2, {0, 1}},
    {"zlim", 1, 2, {0, 1}},
    {"clim", 1, 2, {0, 1}},
    {"caxis", 1, 2, {0, 1}},
    {"xtick", 1, 2, {0, 1}},
    {"ytick", 1, 2, {0, 1}},
    {"ztick", 1, 2, {0, 1}},
    {"xticks", 1, 2, {0, 1}},
    {"yticks", 1, 2, {0, 1}},
    {"position", 1, 4, {0, 0, 1, 1}},
    {"outerposition", 1, 4, {0, 0, 1, 1}},
    {"paperposition", 1, 4, {0, 0, 1, 1}},
    {"tightinset", 1, 4, {0}},
    {"screensize", 1, 4, {0, 0, 1, 1}},
    {"papersize", 1, 2, {1, 1}},
    {"fontsize", 1, 1, {10}},
    {"linewidth", 1, 1, {1}},
    {"markersize", 1, 1, {6}},
    {"number", 1, 1, {1}},
    {"color", 1, 3, {0}},
    {"colororder", COLOUR_COUNT, 3, {0}},
    {"defaultaxescolororder", COLOUR_COUNT, 3, {0}},
};

static Value numbers_of(Glame *G, const Property *property)
{
    Array *numbers = array_matrix(G, TYPE_DOUBLE, property->rows, property->cols);
    for (size_t i = 0; i < numbers->count; i++)
        ((double *)numbers->data)[i] = property->row[i / property->rows];
    return array_value(numbers);
}

Value graphics_property(Glame *G, const char *name)
{
    for (size_t i = 0; i < COUNT_OF(properties); i++)
        if (strcasecmp(name, properties[i].name) == 0)
            return numbers_of(G, &properties[i]);
    return object_value(temp_block(G, &handle_class.heap, sizeof(Object)));
}
