/* builtins/gpuarray/fuse/operation.h: M's element-wise operations, as actions of a program.
 *
 * Classes follow the host's rules. What would need other code than the host's floats, such as
 * 64-bit integer arithmetic, has no plan, and is left to the host along with every type error. */
#ifndef GLAME_BUILTINS_GPUARRAY_FUSE_OPERATION_H
#define GLAME_BUILTINS_GPUARRAY_FUSE_OPERATION_H

#include "builtins/gpuarray/fuse/program.h"

typedef struct Operation Operation;

typedef struct {
    const Operation *operation;
    Type operand[2]; /* what each is converted to first; the second only if there are two */
    Type computed, result;
    bool may_leave_reals, may_meet_nan;
} OperationPlan;

/* An operand's type, and its value if that is a real host scalar known beforehand. */
typedef struct {
    Type type;
    bool is_known;
    double number;
} OperandFacts;

/* Of a GPU array or a plain host value. Chars count as doubles. */
OperandFacts operand_facts(Value v);

/* By the name of its builtin and its number of arguments; NULL if there is none. */
const Operation *operation_find(const char *name, int arity);

/* Whether it only changes the class. */
bool operation_is_conversion(const Operation *operation);

/* Whether it is complex(), whose result is complex even with no imaginary part. */
bool operation_composes(const Operation *operation);

/* False if the device cannot do it for these operands. */
bool operation_plan(const Operation *operation, const OperandFacts *operands, OperationPlan *plan);

/* Adds the actions, given a register for each operand. Returns the register of the result. */
int operation_emit(Program *program, const OperationPlan *plan, const int *operands);

/* Whether DO_CONVERT between two types is exact. */
bool operation_can_convert(Type from, Type to);

#endif
