/* builtins/text/format.h: printf templates applied to M values. */
#ifndef GLAME_BUILTINS_TEXT_FORMAT_H
#define GLAME_BUILTINS_TEXT_FORMAT_H

#include "vm/text.h"

/* Appends what sprintf(template, args...) gives. Errors start with 'caller'. */
void format_values(Glame *G, Text *out, const char *caller, Value template, const Value *args,
                   size_t count);

/* Appends the bytes with each backslash escape replaced by the character that it stands for. */
void format_unescape(Glame *G, Text *out, const char *bytes, size_t length);

/* The text of a printf or scanf template: escapes are replaced unless it was double-quoted. */
const Text *format_template(Glame *G, const char *caller, Value template);

#endif
