/* builtins/language/variables.h: the rule for the names of variables. */
#ifndef GLAME_BUILTINS_LANGUAGE_VARIABLES_H
#define GLAME_BUILTINS_LANGUAGE_VARIABLES_H

#include <stdbool.h>

/* Letters, digits and underscores, not starting with a digit, and not a keyword. */
bool name_is_variable_name(const char *name);

#endif
