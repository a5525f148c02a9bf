/* vm/display/brief.c: a corner of a huge array, in place of pages of it at a prompt. */
#include "vm/display.h"
#include "vm/index.h"
#include "vm/operator.h"
#include "vm/output.h"
#include "vm/remote.h"
#include "vm/state.h"

enum { CORNER_ROWS = 8, CORNER_COLS = 6 };

static Value leading(Glame *G, size_t length, size_t most)
{
    double last = (double)(length < most ? length : most);
    return op_range(G, double_value(1), undefined_value(), double_value(last));
}

bool display_in_brief(Glame *G, const char *name, Value v)
{
    bool is_array = value_type(v) <= TYPE_CELL || value_remote(v);
    if (!G->brief_above || G->capture || !is_array || value_type(v) == TYPE_CHAR ||
        value_count(v) <= G->brief_above)
        return false;
    Shape shape = value_shape(v);
    Value subscripts[] = {leading(G, shape.dims[0], CORNER_ROWS),
                          leading(G, shape.dims[1], CORNER_COLS)};
    Text *corner = text_new(G);
    display_text(G, corner, index_step(G, v, &(Step){STEP_PAREN, 2, subscripts, NULL}, NULL));
    output_printf(G, "%s = %s %s, of which disp(%s) prints all:\n\n%s   ...\n\n", name,
                  shape_text(G, &shape), value_class_name(v), name, corner->bytes);
    return true;
}
