/* builtins/system/graphics_handle.h: what plot calls return while nothing is drawn. */
#ifndef GLAME_BUILTINS_SYSTEM_GRAPHICS_HANDLE_H
#define GLAME_BUILTINS_SYSTEM_GRAPHICS_HANDLE_H

#include "vm/value.h"

/* The numbers that empty axes have under this name, in any case; otherwise a handle. */
Value graphics_property(Glame *G, const char *name);

/* Whether v is a handle, or the numbers that handles become in an array. */
bool graphics_is_handle(Value v);

#endif
