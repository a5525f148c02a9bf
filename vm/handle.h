/* vm/handle.h: function handles, named and anonymous. */
#ifndef GLAME_VM_HANDLE_H
#define GLAME_VM_HANDLE_H

#include "vm/symbol.h"

typedef struct Unit Unit;

struct Handle {
    Heap heap;
    Symbol *name;       /* NULL for an anonymous function */
    Function *function; /* NULL while the name has not been found */
    Unit *unit;         /* keeps an anonymous function's code alive */
    Value receiver;     /* the object that a method call passes first, or undefined */
    size_t capture_count;
    Value captures[]; /* values for an anonymous function, boxes for a nested one */
};

static inline Value handle_value(Handle *handle)
{
    return (Value){.tag = TAG_HANDLE, .handle = handle};
}

/* @name, as seen from the running code. */
Value handle_named(Glame *G, const char *name);

/* As func2str gives it: "sin" or "@(x) x + 1". */
const char *handle_text(const Handle *handle);

bool handle_equal(const Handle *a, const Handle *b);

#endif
