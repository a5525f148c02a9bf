/* vm/compile/nested.c: which variables nested functions share with the functions round them.
 *
 * A shared variable lives in a box. A running function holds the boxes of all the functions that
 * enclose it, outermost first, and then its own, so a box has the same number in each of them. */
#include "vm/compile/compiler.h"

enum { WILL_SHARE = NOT_SHARED - 1 };

/* The outermost variable that this one is the same as, or NULL. */
static Variable *outer_variable(const Proto *proto, const Variable *variable)
{
    Variable *found = NULL;
    for (proto = proto->parent; proto && !variable->is_own; proto = proto->parent) {
        int index = proto_find_variable(proto, variable->name);
        if (index >= 0) {
            found = &proto->variables.items[index];
            variable = found;
        }
    }
    return found;
}

static void mark_shared(const Proto *proto)
{
    for (size_t i = 0; i < proto->variables.count; i++) {
        const Variable *variable = &proto->variables.items[i];
        Variable *outer = outer_variable(proto, variable);
        if (outer && (outer->assigned || variable->assigned))
            outer->shared = WILL_SHARE;
    }
}

static void number_shared(Proto *proto)
{
    proto->shared_count = proto->parent ? proto->parent->shared_count : 0;
    for (size_t i = 0; i < proto->variables.count; i++) {
        Variable *variable = &proto->variables.items[i];
        const Variable *outer = outer_variable(proto, variable);
        if (outer)
            variable->shared = outer->shared;
        else if (variable->shared == WILL_SHARE)
            variable->shared = (int64_t)proto->shared_count++;
    }
}

/* A unit lists each function before those nested in it. */
void share_nested_variables(const Unit *unit)
{
    for (size_t i = 0; i < unit->protos.count; i++)
        if (unit->protos.items[i]->parent)
            mark_shared(unit->protos.items[i]);
    for (size_t i = 0; i < unit->protos.count; i++)
        if (unit->protos.items[i]->parent || unit->protos.items[i]->has_nested)
            number_shared(unit->protos.items[i]);
}
