/* vm/exec/quick.h: the common cases of instructions, for the dispatch loop alone.
 *
 * Each either does the whole instruction and returns true, or changes nothing. None raises. */
#ifndef GLAME_VM_EXEC_QUICK_H
#define GLAME_VM_EXEC_QUICK_H

#include <string.h>
#ifdef __x86_64__
#include <emmintrin.h>
#endif

#include "vm/container.h"
#include "vm/exec/exec.h"
#include "vm/ops/scalar.h"

#define QUICK static inline __attribute__((always_inline))

/* In two halves, as values are written: one wide load of two fresh stores would stall. */
QUICK void copy_value(Value *to, const Value *from)
{
    uint64_t head;
    uint64_t payload;
    memcpy(&head, from, sizeof head);
    memcpy(&payload, &from->number, sizeof payload);
    __asm__("" : "+r"(head), "+r"(payload));
    memcpy(to, &head, sizeof head);
    memcpy(&to->number, &payload, sizeof payload);
}

QUICK void set_number(Value *to, Tag tag, double number)
{
    Value head = {.tag = tag};
    memcpy(to, &head, sizeof(uint64_t));
    to->number = number;
}

/* Whether writing to it releases nothing. */
QUICK bool is_overwritable(const Value *v)
{
    return v->tag < TAG_ARRAY;
}

QUICK bool is_number(const Value *v)
{
    return v->tag - TAG_DOUBLE <= TAG_BOOL - TAG_DOUBLE;
}

/* One value: set, and neither a comma list nor a box. */
QUICK bool is_ordinary(const Value *v)
{
    return v->tag - TAG_DOUBLE < TAG_LIST - TAG_DOUBLE;
}

/* Something out of range if the number is too large, or NaN. */
QUICK int64_t truncated(double number)
{
#ifdef __x86_64__
    return _mm_cvttsd_si64(_mm_set_sd(number));
#else
    return fabs(number) < 0x1p62 ? (int64_t)number : INT64_MIN;
#endif
}

QUICK bool is_subscript(const Value *v, size_t length, size_t *offset)
{
    if (v->tag != TAG_DOUBLE)
        return false;
    int64_t whole = truncated(v->number);
    *offset = (size_t)whole - 1;
    return *offset < length && (double)whole == v->number;
}

QUICK bool are_subscripts(const Array *array, const Value *i, const Value *j, size_t *offset)
{
    size_t row;
    size_t col;
    if (!is_subscript(i, array->dims[0], &row) || !is_subscript(j, array->dims[1], &col))
        return false;
    *offset = row + col * array->dims[0];
    return true;
}

QUICK void drop_temp_base(Glame *G, const Instr *instr, Value *base)
{
    if (UNLIKELY(instr->flags & FLAG_TEMP_BASE)) {
        base->tag = TAG_UNDEFINED;
        heap_release(G, base->heap);
    }
}

QUICK bool read_element(const Array *array, size_t offset, Value *to)
{
    if (LIKELY(array->type == TYPE_DOUBLE))
        set_number(to, TAG_DOUBLE, ((const double *)array->data)[offset]);
    else if (array->type == TYPE_LOGICAL)
        set_number(to, TAG_BOOL, ((const uint8_t *)array->data)[offset]);
    else
        return false;
    return true;
}

QUICK bool write_element(Array *array, size_t offset, const Value *v)
{
    if (LIKELY(array->type == TYPE_DOUBLE && is_number(v)))
        ((double *)array->data)[offset] = v->number;
    else if (array->type == TYPE_LOGICAL && is_number(v) && (v->number == 0 || v->number == 1))
        ((uint8_t *)array->data)[offset] = v->number != 0;
    else
        return false;
    array->flags = 0;
    return true;
}

QUICK bool is_writable_array(const Value *v)
{
    return v->tag == TAG_ARRAY && array_is_unique(v->array);
}

/* x(end + 1) = v on a row that has room. */
QUICK bool append_element(Array *array, const Value *subscript, const Value *v)
{
    size_t count = array->count;
    if (subscript->tag != TAG_DOUBLE || subscript->number != (double)(int64_t)(count + 1) ||
        array->type != TYPE_DOUBLE || array->ndims != 2 || array->dims[0] != 1 ||
        (count + 1) * sizeof(double) > array->capacity || !write_element(array, count, v))
        return false;
    array->count = array->dims[1] = count + 1;
    return true;
}

QUICK void copy_retained(Value *to, const Value *from)
{
    copy_value(to, from);
    if (from->tag >= TAG_ARRAY)
        heap_retain(from->heap);
}

/* The slot of the field that an instruction names, in one element of a struct, or NULL. */
QUICK Value *field_slot(const Proto *proto, const Instr *instr, const Array *array, size_t element)
{
    const Fields *fields = array->fields;
    const Symbol *name = proto->symbols.items[instr->c];
    size_t position = (uint32_t)instr->d;
    if (UNLIKELY(position >= fields->count || fields->names[position] != name)) {
        position = fields_find(fields, name);
        if (position == NO_FIELD)
            return NULL;
        ((Instr *)instr)->d = (int32_t)position;
    }
    return (Value *)array->data + element * fields->count + position;
}

QUICK bool is_scalar_struct(const Value *v)
{
    return v->tag == TAG_ARRAY && v->array->type == TYPE_STRUCT && v->array->count == 1;
}

/* What a register calls, if that is known without a search. */
QUICK Function *known_callee(const Glame *G, const Proto *proto, Reg reg, const Value *base)
{
    if (base->tag == TAG_UNDEFINED) {
        const Variable *variable = proto_variable(proto, reg);
        return variable->epoch == G->epoch ? variable->callee : NULL;
    }
    if (base->tag != TAG_HANDLE || reg >= proto->first_temp)
        return NULL;
    const Handle *handle = base->handle;
    return handle->shared || value_is_defined(handle->receiver) ? NULL : handle->function;
}

/* An intrinsic borrows its arguments, so it cannot be left to free a temp. */
QUICK bool needs_no_release(const Proto *proto, Reg reg, const Value *v)
{
    return is_overwritable(v) || reg < proto->first_temp;
}

QUICK void pass_argument(const Proto *caller, Reg reg, Value *from, Value *to)
{
    copy_value(to, from);
    if (from->tag < TAG_ARRAY)
        return;
    if (reg >= caller->first_temp)
        from->tag = TAG_UNDEFINED;
    else
        heap_retain(from->heap);
}

/* Pushes the frame of a plain function or lambda that is asked for no more than one output. */
QUICK Frame *enter_plain(Glame *G, Frame *caller, const Instr *instr, const Function *function,
                         const Reg *args, int count)
{
    Proto *proto = function->proto;
    int nargout = instr->mode == DELIVER_ONE;
    if (!proto || !proto->is_plain || count > proto->param_count ||
        (size_t)nargout > proto->outputs.count || !frame_fits(G, caller, proto))
        return NULL;
    Value *regs = caller->regs;
    for (int i = 0; i < count; i++)
        if (!is_ordinary(reg_at(regs, args[i])))
            return NULL;

    caller->pc = instr;
    Frame *frame = frame_push_unchecked(G, caller, proto);
    frame->nargin = count;
    frame->nargout = nargout;
    for (int i = 0; i < count; i++)
        pass_argument(caller->proto, args[i], reg_at(regs, args[i]), &frame->regs[i]);
    if (proto->kind == PROTO_LAMBDA) {
        Handle *closure = reg_at(regs, instr->b)->handle;
        frame->closure = closure;
        heap_retain(&closure->heap);
        for (size_t i = 0; i < closure->capture_count; i++)
            copy_retained(&frame->regs[(size_t)proto->param_count + i], &closure->captures[i]);
    }
    return frame;
}

/* Returns one ordinary value to an instruction that asked for one, and pops the frame. */
QUICK bool leave_plain(Glame *G, Frame *frame)
{
    const Proto *proto = frame->proto;
    if (frame->c_outputs || frame->extras || frame->shared || proto->outputs.count == 0)
        return false;
    Frame *caller = frame->caller;
    const Instr *site = caller->pc;
    Value *result = reg_at(frame->regs, proto->outputs.items[0]);
    if (site->mode != DELIVER_ONE || !is_ordinary(result))
        return false;
    Value *to = reg_at(caller->regs, site->a);
    if (UNLIKELY(!is_overwritable(to))) {
        if (to->tag == TAG_BOX)
            return false;
        heap_release(G, to->heap);
    }
    copy_value(to, result);
    result->tag = TAG_UNDEFINED;
    for (const Value *reg = frame->regs, *end = reg + proto->register_count; reg < end; reg++)
        if (UNLIKELY(reg->tag >= TAG_ARRAY))
            heap_release(G, reg->heap);
    G->frame = caller;
    if (frame->closure)
        heap_release(G, &frame->closure->heap);
    return true;
}

/* Whole numbers of moderate size, where the count of a range needs no tolerance. */
QUICK bool is_small_whole(const Value *v)
{
    int64_t whole = truncated(v->number);
    return v->tag == TAG_DOUBLE && (double)whole == v->number && whole == (int32_t)whole;
}

/* A loop over first:limit that runs at least once. */
QUICK bool start_unit_range(Value *state, Value *variable)
{
    if (!is_small_whole(&state[LOOP_FIRST]) || !is_small_whole(&state[LOOP_LAST]) ||
        state[LOOP_STEP].tag != TAG_DOUBLE || state[LOOP_STEP].number != 1 ||
        state[LOOP_LAST].number < state[LOOP_FIRST].number || !is_overwritable(variable) ||
        !is_overwritable(&state[LOOP_INDEX]) || !is_overwritable(&state[LOOP_COUNT]))
        return false;
    set_number(&state[LOOP_INDEX], TAG_DOUBLE, 0);
    set_number(&state[LOOP_COUNT], TAG_DOUBLE,
               state[LOOP_LAST].number - state[LOOP_FIRST].number + 1);
    set_number(variable, TAG_DOUBLE, state[LOOP_FIRST].number);
    return true;
}

#endif
