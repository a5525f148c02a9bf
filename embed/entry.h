/* embed/entry.h: the boundary between a host and the interpreter, which no jump may cross. */
#ifndef GLAME_EMBED_ENTRY_H
#define GLAME_EMBED_ENTRY_H

#include "embed/glame.h"
#include "vm/state.h"

struct glame_value {
    Value value;
    Value lent; /* what glame_data or glame_to_string pointed the host at */
    glame_value *next, **link;
};

/* The last error, copied out of the interpreter, where cleanup functions may raise another. */
typedef struct {
    const char *id, *message, *report;
    const glame_place *places;
    size_t place_count;
    Value storage; /* a cell of the arrays that all those point into */
    glame_status status;
} Failure;

typedef struct HostFunction HostFunction;

typedef struct Host {
    Failure failure;
    glame_value *values, *spare_values;
    HostFunction *functions;
} Host;

/* Makes G->host. False if memory is short. */
bool entry_open(Glame *G);

/* glame_close, returning what leaked as vm_close does. */
size_t entry_close(Glame *G);

/* Runs body(G, data), frees its temps, and turns a raise into a status and a Failure. */
glame_status entry_run(Glame *G, void (*body)(Glame *G, void *data), void *data);

/* failure.c: notes the interpreter's last error, or that memory ran out, and returns the status. */
glame_status failure_record(Glame *G);
glame_status failure_out_of_memory(Glame *G);

/* The status for a call that was given NULL for a value. */
glame_status failure_passed_on(Glame *G);

/* value.c: a new value for the host. The first gives NULL if memory is short; the second raises. */
glame_value *host_value_try(Glame *G, Value v);
glame_value *host_value_new(Glame *G, Value v);
void host_values_free(Glame *G);

/* item.c: raises unless M code could spell the name. */
Symbol *host_name(Glame *G, const char *name);

/* call.c */
void host_functions_free(Glame *G);

#endif
