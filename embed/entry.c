/* embed/entry.c: errors as statuses, and what the host may read after one. */
#include "embed/entry.h"

#include <stdlib.h>
#include <string.h>

#include "vm/container.h"
#include "vm/exec/exec.h"
#include "vm/module.h"
#include "vm/raise.h"
#include "vm/workspace.h"

typedef struct {
    char *id, *message, *report; /* copies, since cleanup functions may raise errors of their own */
    Value kept;
} HostState;

static void forget_error(HostState *host)
{
    free(host->id);
    free(host->message);
    free(host->report);
    host->id = host->message = host->report = NULL;
}

static void close_host(Glame *G, void *state)
{
    HostState *host = state;
    forget_error(host);
    value_release(G, host->kept);
}

static HostState *host_state(const Glame *G)
{
    static const Module module = {sizeof(HostState), close_host};
    return module_state((Glame *)G, &module);
}

void entry_prepare(Glame *G, void *unused)
{
    (void)unused;
    host_state(G);
}

void entry_keep(Glame *G, Value v)
{
    value_store(G, &host_state(G)->kept, v);
}

static Outcome protect_and_release(Glame *G, void (*body)(Glame *G, void *data), void *data)
{
    size_t mark = temp_mark(G);
    Outcome outcome = vm_protect(G, body, data);
    temp_release(G, mark);
    return outcome;
}

static void write_report(Glame *G, void *host)
{
    Text *report = text_new(G);
    error_report(G, report);
    ((HostState *)host)->report = strdup(report->bytes);
}

static glame_status record_error(Glame *G)
{
    HostState *host = host_state(G);
    bool is_memory = strcmp(error_last_id(G), "Octave:bad-alloc") == 0;
    forget_error(host);
    host->id = strdup(error_last_id(G));
    host->message = strdup(error_last_message(G));
    protect_and_release(G, write_report, host);
    return is_memory ? GLAME_NO_MEMORY : GLAME_ERROR;
}

static void attend(Glame *G, void *unused)
{
    (void)unused;
    exec_attend(G);
}

static glame_status status_of(Glame *G, Outcome outcome)
{
    if (outcome == OUTCOME_ERROR)
        return record_error(G);
    if (outcome == OUTCOME_INTERRUPT)
        return GLAME_INTERRUPTED;
    return outcome == OUTCOME_EXIT ? GLAME_EXIT : GLAME_OK;
}

glame_status entry_run(Glame *G, void (*body)(Glame *G, void *data), void *data)
{
    /* An interrupt that came while nothing was running has nothing to stop. */
    if (G->frame == G->base)
        atomic_fetch_and(&G->attention, ~(unsigned)ATTEND_INTERRUPT);
    glame_status status = status_of(G, protect_and_release(G, body, data));
    /* What failed code left pending must not be blamed on the next call. */
    if (status != GLAME_OK && gpu_may_fail(G->gpu))
        gpu_wait(G->gpu);
    if (!G->deferred)
        return status;
    Outcome cleanup = protect_and_release(G, attend, NULL);
    return status == GLAME_OK ? status_of(G, cleanup) : status;
}

static void clear_base(Glame *G, void *unused)
{
    (void)unused;
    const Array *names = workspace_names(G, G->base);
    for (size_t i = 0; i < names->count; i++)
        workspace_clear(G, G->base, symbol_of(G, value_to_string(G, cell_items(names)[i])));
    exec_attend(G);
}

size_t entry_close(Glame *G)
{
    protect_and_release(G, clear_base, NULL);
    output_flush(G);
    return vm_close(G);
}

const char *glame_error_message(const Glame *G)
{
    return host_state(G)->message ? host_state(G)->message : error_last_message(G);
}

const char *glame_error_id(const Glame *G)
{
    return host_state(G)->id ? host_state(G)->id : error_last_id(G);
}

const char *glame_error_report(const Glame *G)
{
    return host_state(G)->report ? host_state(G)->report : glame_error_message(G);
}

int glame_exit_status(const Glame *G)
{
    return G->error.exit_status;
}

void glame_interrupt(Glame *G)
{
    atomic_fetch_or(&G->attention, ATTEND_INTERRUPT);
}
