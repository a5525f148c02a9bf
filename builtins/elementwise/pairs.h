/* builtins/elementwise/pairs.h: what the element-wise functions of two arguments share. */
#ifndef GLAME_BUILTINS_ELEMENTWISE_PAIRS_H
#define GLAME_BUILTINS_ELEMENTWISE_PAIRS_H

#include "builtins/builtin.h"
#include "vm/ops/pairwise.h"

/* The integer type with the larger maximum if there is one, otherwise the common float type. */
Type pairs_common_type(Type a, Type b);

/* The same for the first two arguments. It raises for complex ones, and for two integer classes. */
Type pairs_real_type(Glame *G, const Call *call);

/* Runs the plan on the first two arguments. */
Value pairs_apply(Glame *G, const Call *call, const PairPlan *plan);

/* max(left, right) or min(left, right) of plain values. */
Value pairs_extreme(Glame *G, bool is_max, Value left, Value right, unsigned spare);

#endif
