/* embed/entry.h: the boundary between a host and the interpreter, which no jump may cross. */
#ifndef GLAME_EMBED_ENTRY_H
#define GLAME_EMBED_ENTRY_H

#include "embed/glame.h"
#include "vm/value.h"

/* Runs body(G, data), frees its temps, and turns a raise into a status and a report. */
glame_status entry_run(Glame *G, void (*body)(Glame *G, void *data), void *data);

/* Keeps a value alive for the host, in place of the one that was kept before. */
void entry_keep(Glame *G, Value v);

/* Makes the state that the calls above need, so that they work when memory is short. */
void entry_prepare(Glame *G, void *unused);

/* glame_close, returning what leaked as vm_close does. */
size_t entry_close(Glame *G);

#endif
