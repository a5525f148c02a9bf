/* vm/index/store.h: the last step of an assignment, made on the value in an owning slot.
 *
 * Each call does everything that can raise before its first visible change. */
#ifndef GLAME_VM_INDEX_STORE_H
#define GLAME_VM_INDEX_STORE_H

#include "vm/object.h"

/* slot(step) = v. The slot may be undefined, but holds no object. */
void store_paren(Glame *G, Value *slot, const Step *step, Value v, const char *name);

/* [slot{step}] = values, where the slot holds a cell. */
void store_items(Glame *G, Value *slot, const Step *step, const Value *values, size_t count,
                 const char *name);

/* [slot(step).field] = values, where the slot holds a struct. A NULL step takes every element. */
void store_field(Glame *G, Value *slot, const Step *step, const Symbol *field, const Value *values,
                 size_t count, const char *name);

/* slot(step) = [], where the slot holds an array. */
void store_delete(Glame *G, Value *slot, const Step *step, const char *name);

#endif
