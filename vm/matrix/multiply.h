/* vm/matrix/multiply.h: the matrix product of views of one type, whose sizes conform. */
#ifndef GLAME_VM_MATRIX_MULTIPLY_H
#define GLAME_VM_MATRIX_MULTIPLY_H

#include "vm/matrix/operand.h"

void multiply_into(Glame *G, View a, Flip a_flip, View b, Flip b_flip, View product);
Array *multiply_views(Glame *G, View a, Flip a_flip, View b, Flip b_flip);

#endif
