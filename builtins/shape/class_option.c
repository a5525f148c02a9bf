/* builtins/shape/class_option.c: reading a final CLASS or "like", X. */
#include "builtins/shape/class_option.h"

Type class_option(Glame *G, const Call *call, int *end)
{
    int last = call->nargin - 1;
    Type type = TYPE_DOUBLE;
    *end = call->nargin;
    if (last >= 1 && arg_is_word(call, last - 1, "like")) {
        type = value_type(call->arg[last]);
        *end -= 2;
    } else if (last >= 0 && value_type(call->arg[last]) == TYPE_CHAR) {
        type = type_from_class(arg_string(G, call, last));
        *end -= 1;
    }
    if (!type_is_numeric(type) && type != TYPE_LOGICAL)
        call_error(G, call, "glame:shape:class", "the class must be numeric or logical");
    return type;
}
