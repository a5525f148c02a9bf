/* gpu/ooc/frames.c: the cache of tiles in RAM, and passes over a matrix through it. */
#include "gpu/ooc/frames.h"

#include "gpu/ooc/store.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum {
    HUGE_PAGE = 2 << 20,
    READ_AHEAD = 8,
    TMPFS_FRAME_BYTES = 256 << 20 /* with READ_AHEAD tiles; such a file is in RAM already */
};

size_t frame_limit(const Store *store, const OocFile *file)
{
    size_t enough = TMPFS_FRAME_BYTES + READ_AHEAD * file->disk.layout.slot_bytes;
    return file->disk.in_memory ? size_min(store->host_limit, enough) : store->host_limit;
}

static Copy *add_frame(Store *store, size_t bytes)
{
    Copy *frame = copy_new(bytes);
    bool is_huge = bytes % HUGE_PAGE == 0;
    if (!frame || posix_memalign(&frame->memory, is_huge ? HUGE_PAGE : TILE_ALIGNMENT, bytes)) {
        free(frame);
        return NULL;
    }
    if (bytes >= HUGE_PAGE)
        madvise(frame->memory, bytes, MADV_HUGEPAGE);
    shelf_add(&store->frames, frame);
    return frame;
}

Copy *frame_take(Store *store, const OocFile *file)
{
    size_t bytes = file->disk.layout.slot_bytes;
    Copy *frame = shelf_reuse(&store->frames, bytes, frame_limit(store, file));
    if (!frame && store->frames.bytes + bytes <= store->host_limit)
        frame = add_frame(store, bytes);
    return frame;
}

/* The tiles that a block of a file meets, down the columns. */
typedef struct {
    const OocCall *call;
    OocMatrix a;
    FramePass pass;
    size_t first_row, first_col, down, count;
    size_t held, visited; /* those in between are held */
} Tour;

static Tour tour_of(const OocCall *call, OocMatrix a, FramePass pass)
{
    size_t tile = ooc_layout(a.file)->tile;
    Tour tour = {call, a, pass, a.rect.row / tile, a.rect.col / tile, 0, 0, 0, 0};
    if (!ooc_is_empty(a)) {
        tour.down = size_ceil_div(a.rect.row + a.rect.rows, tile) - tour.first_row;
        tour.count = tour.down * (size_ceil_div(a.rect.col + a.rect.cols, tile) - tour.first_col);
    }
    return tour;
}

static size_t tile_of(const Tour *tour, size_t index)
{
    size_t row = tour->first_row + index % tour->down, col = tour->first_col + index / tour->down;
    return row + col * ooc_layout(tour->a.file)->tiles_down;
}

static Copy *frame_of(const Tour *tour, size_t index)
{
    return shelf_find(&tour->a.file->store->frames, tour->a.file, tile_of(tour, index));
}

static TileRect part_of(const Tour *tour, size_t index)
{
    TileRect tile = tile_rect(ooc_layout(tour->a.file), tile_of(tour, index)), all = tour->a.rect;
    size_t row = tile.row > all.row ? tile.row : all.row;
    size_t col = tile.col > all.col ? tile.col : all.col;
    return (TileRect){row, col, size_min(tile.row + tile.rows, all.row + all.rows) - row,
                      size_min(tile.col + tile.cols, all.col + all.cols) - col};
}

static void start_filling(Copy *frame)
{
    OocFile *file = frame->file;
    copy_wait(shelf_find(&file->store->slots, file, frame->tile));
    TileEntry entry = tile_file_entry(&file->disk, frame->tile);
    if (entry.stored)
        move_load(frame, entry, NULL, FRAME_FILLED);
    else
        memset(frame->memory, 0, tile_bytes(&file->disk.layout, frame->tile));
}

/* False if no frame can be had. */
static bool hold_next(Tour *tour)
{
    OocFile *file = tour->a.file;
    Copy *frame = frame_of(tour, tour->held);
    if (!frame) {
        frame = frame_take(file->store, file);
        if (!frame)
            return false;
        copy_assign(frame, file, tile_of(tour, tour->held));
        TileRect part = part_of(tour, tour->held);
        size_t part_bytes = part.rows * part.cols * elem_size(tour->a.type);
        if (tour->pass.access != TASK_WRITES ||
            part_bytes < tile_bytes(&file->disk.layout, frame->tile))
            start_filling(frame);
    }
    copy_hold(frame);
    tour->held++;
    return true;
}

static DevStatus fail_for_room(const Tour *tour)
{
    const OocFile *file = tour->a.file;
    return dev_fail(&tour->call->gpu->report, DEV_NO_MEMORY,
                    "out of memory: a tile of '%.300s' takes %zu bytes, and the host's cache has "
                    "room for %zu",
                    file->disk.path, file->disk.layout.slot_bytes, file->store->host_limit);
}

static DevStatus visit(const Tour *tour, Copy *frame, size_t index)
{
    TileRect part = part_of(tour, index);
    if (tour->pass.access != TASK_READS)
        copy_wait(frame);
    return tour->pass.visit(tour->pass.user, copy_view(frame, part), part.row - tour->a.rect.row,
                            part.col - tour->a.rect.col);
}

static DevStatus report_progress(const Tour *tour)
{
    const OocCall *call = tour->call;
    double total = (double)tour->a.rect.rows * (double)tour->a.rect.cols * elem_size(tour->a.type);
    double done = total * (double)tour->visited / (double)tour->count;
    if (call->watcher && !call->watcher(call->user, done, total, OOC_BYTES))
        return dev_fail(&call->gpu->report, DEV_INTERRUPTED, "interrupted");
    return DEV_OK;
}

static DevStatus stream_next(Tour *tour)
{
    size_t ahead = tour->pass.access == TASK_WRITES ? 1 : READ_AHEAD;
    while (tour->held < size_min(tour->count, tour->visited + ahead) && hold_next(tour))
        continue;
    if (tour->held == tour->visited)
        return fail_for_room(tour);
    size_t index = tour->visited++;
    Copy *frame = frame_of(tour, index);
    DevStatus status = move_finish_load(frame);
    if (status == DEV_OK)
        status = visit(tour, frame, index);
    if (status == DEV_OK && tour->pass.access != TASK_READS)
        status = move_write(frame, tour->call->origin);
    copy_let_go(frame);
    return status == DEV_OK ? report_progress(tour) : status;
}

/* Lets go of what was read ahead, and keeps the report of the failure that ended the tour. */
static void abandon(Tour *tour)
{
    DevReport report = tour->call->gpu->report;
    for (; tour->visited < tour->held; tour->visited++) {
        Copy *frame = frame_of(tour, tour->visited);
        move_finish_load(frame);
        copy_let_go(frame);
    }
    tour->call->gpu->report = report;
}

DevStatus frames_stream(const OocCall *call, OocMatrix a, FramePass pass)
{
    Store *store = a.file->store;
    Tour tour = tour_of(call, a, pass);
    DevStatus status = DEV_OK;
    /* Edits hold at most half the cache, and that may leave no room for a larger tile. */
    if (store->edited_bytes + a.file->disk.layout.slot_bytes > store->host_limit)
        change_close_edits(store);
    while (status == DEV_OK && tour.visited < tour.count && !store->is_halted)
        status = stream_next(&tour);
    abandon(&tour);
    return status == DEV_OK ? store_check(store) : status;
}

/* Everything that can fail, before anything is changed. */
static DevStatus gather_for_edit(Tour *tour)
{
    while (tour->held < tour->count)
        if (!hold_next(tour))
            return fail_for_room(tour);
    for (size_t i = 0; i < tour->count; i++) {
        Copy *frame = frame_of(tour, i);
        DevStatus status = move_finish_load(frame);
        if (status != DEV_OK) {
            copy_let_go(frame);
            while (tour->visited < i)
                copy_let_go(frame_of(tour, tour->visited++));
            tour->visited++;
            return status;
        }
    }
    return DEV_OK;
}

static void edit_gathered(Tour *tour)
{
    OocFile *file = tour->a.file;
    for (size_t i = 0; i < tour->count; i++) {
        Copy *frame = frame_of(tour, i);
        copy_forget(shelf_find(&file->store->slots, file, frame->tile));
        visit(tour, frame, i);
        if (!frame->dirty)
            file->store->edited_bytes += frame->bytes;
        copy_set_dirty(frame, true);
    }
    file->edit_origin = tour->call->origin;
    tour->call->gpu->is_writing = true;
}

DevStatus frames_edit(const OocCall *call, OocMatrix a, FramePass pass)
{
    Store *store = a.file->store;
    Tour tour = tour_of(call, a, pass);
    size_t bytes = tour.count * a.file->disk.layout.slot_bytes;
    size_t room = frame_limit(store, a.file) / 2;
    if (bytes > room) {
        DEV_TRY(change_begin(a.file));
        return change_end(call, a.file, frames_stream(call, a, pass));
    }
    DEV_TRY(change_check(a.file));
    if (store->edited_bytes + bytes > room)
        change_close_edits(store);
    DevStatus status = gather_for_edit(&tour);
    if (status == DEV_OK && !store->is_halted)
        edit_gathered(&tour);
    abandon(&tour);
    return status == DEV_OK ? store_check(store) : status;
}
