/* vm/index/fields.c: lining up the fields of two structs. */
#include "vm/index/fields.h"

const Array *struct_aligned(Glame *G, const Array *array, const Fields *fields)
{
    const Fields *own = array->fields;
    if (own == fields)
        return array;
    if (own->count != fields->count)
        return NULL;
    bool in_order = true;
    for (size_t i = 0; i < own->count; i++) {
        if (own->names[i] == fields->names[i])
            continue;
        if (fields_find(fields, own->names[i]) == NO_FIELD)
            return NULL;
        in_order = false;
    }
    return in_order ? array : struct_with_fields(G, array, fields->names, fields->count);
}
