/* gpu/ooc/change.c: the beginning and the end of a change to a file.
 *
 * The end is a job behind the change's writes, so a change that was halted is never settled. */
#include "gpu/ooc/store.h"

#include <stdlib.h>

typedef struct {
    Job job;
    OocFile *file;
    TileState state;
    bool durable;
    const DevOrigin *origin;
    DiskSpan *span;
} Settling;

DevStatus change_check(OocFile *file)
{
    const char *obstacle = NULL;
    if (!file->disk.writable)
        obstacle = "it is open for reading only";
    else if (file->fill_change)
        obstacle = "it is being filled";
    if (obstacle)
        return dev_fail(&file->store->gpu->report, DEV_FILE, "cannot write '%.400s': %s",
                        file->disk.path, obstacle);
    return store_check(file->store);
}

DevStatus change_begin(OocFile *file)
{
    DEV_TRY(change_check(file));
    change_close_edits(file->store);
    return DEV_OK;
}

static size_t settle(Job *job)
{
    Settling *settling = (Settling *)job;
    OocFile *file = settling->file;
    if (file->store->is_halted) {
        free(settling->state.pivots);
        return 0;
    }
    disk_span_start(settling->span);
    int fault = tile_file_settle(&file->disk, settling->state, settling->durable);
    if (fault) {
        DevReport report;
        DevStatus status = disk_fail(&report, "write", file->disk.path, fault);
        report.origin = settling->origin;
        store_halt(file->store, status, &report);
    }
    return 0;
}

static void end_settling(Job *job)
{
    disk_span_end(((Settling *)job)->span);
}

void change_settle(OocFile *file, TileState state, bool durable, const DevOrigin *origin)
{
    static const JobKind kind = {.begin = settle, .end = end_settling, .is_barrier = true};
    Squad *squad = &file->store->writing.squad;
    Settling settling = {.file = file, .state = state, .durable = durable, .origin = origin};
    TileRect whole = {0, 0, file->disk.layout.rows, file->disk.layout.cols};
    settling.span = store_span(file, whole, true, durable ? "checkpoint" : "end of change", origin);
    Settling *detached = malloc(sizeof *detached);
    if (detached) {
        *detached = settling;
        detached->job.is_detached = true;
        squad_submit(squad, &detached->job, &kind);
    } else {
        squad_submit(squad, &settling.job, &kind);
        squad_wait(squad, &settling.job);
    }
    file->change++;
    file->is_touched = false;
    file->store->gpu->is_writing = true;
}

void change_undo(OocFile *file)
{
    Store *store = file->store;
    file->dropped = file->change++;
    file->is_touched = false;
    squad_wait_all(&store->writing.squad);
    shelf_forget(&store->slots, file);
    shelf_forget(&store->frames, file);
    tile_file_roll_back(&file->disk);
}

DevStatus change_end(const OocCall *call, OocFile *file, DevStatus status)
{
    if (status == DEV_OK) {
        if (file && file->is_touched)
            change_settle(file, (TileState){0}, false, call->origin);
        return DEV_OK;
    }
    if (!file)
        return status;
    change_undo(file);
    DEV_TRY(store_check(file->store));
    return status;
}

void change_close_edits(Store *store)
{
    if (store->edited_bytes == 0)
        return;
    store->edited_bytes = 0;
    for (Copy *frame; (frame = store->frames.dirty.oldest);)
        move_write(frame, frame->file->edit_origin);
    for (OocFile *file = store->files; file; file = file->next)
        if (file->is_touched && !file->fill_change)
            change_settle(file, (TileState){0}, false, file->edit_origin);
}
