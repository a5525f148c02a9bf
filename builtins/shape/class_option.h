/* builtins/shape/class_option.h: the class that ends the arguments of zeros and its relatives. */
#ifndef GLAME_BUILTINS_SHAPE_CLASS_OPTION_H
#define GLAME_BUILTINS_SHAPE_CLASS_OPTION_H

#include "builtins/builtin.h"

/* The numeric or logical type that a final CLASS or "like", X asks for, or else double. 'end' gets
 * the number of arguments before it. */
Type class_option(Glame *G, const Call *call, int *end);

#endif
