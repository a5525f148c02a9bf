/* gpu/ooc/factor.c: the state of a factored file, and panels of whole columns. */
#include "gpu/ooc/factor.h"

enum {
    STREAMED_TILES = 8,
    MOST_PADDING = 128 /* bytes in a column */
};

DevStatus factor_refuse(OocFile *file, const TileProgress *progress, const char *action)
{
    static const char *const names[] = {
        [TILE_CHOL_LOWER] = "a lower Cholesky factor",
        [TILE_CHOL_UPPER] = "an upper Cholesky factor",
        [TILE_LU] = "LU factors",
    };
    DevReport *report = &file->store->gpu->report;
    if (progress->method == TILE_PLAIN)
        return dev_fail(report, DEV_BAD_OPTION, "cannot %s '%.400s': it has not been factored",
                        action, file->disk.path);
    bool is_finished = tile_progress_is_finished(progress, &file->disk.layout);
    return dev_fail(report, DEV_BAD_OPTION, "cannot %s '%.400s': it %s %s", action, file->disk.path,
                    is_finished ? "holds" : "is partly factored, on the way to",
                    names[progress->method]);
}

DevStatus factor_state(OocFile *file, TileMethod method, OocInfo *info)
{
    DEV_TRY(gpu_wait(file->store->gpu));
    DEV_TRY(ooc_info(file, info));
    if (info->progress.method != TILE_PLAIN && info->progress.method != method)
        return factor_refuse(file, &info->progress, "factor");
    return DEV_OK;
}

static size_t column_bytes(OocMatrix a)
{
    return a.rect.rows * elem_size(a.type) + MOST_PADDING;
}

size_t factor_columns_that_fit(const Run *run, OocMatrix a)
{
    size_t room = slots_limit(run->store), tile = ooc_layout(a.file)->slot_bytes;
    size_t streamed = size_min(STREAMED_TILES * tile, room / 4);
    if (streamed < tile)
        streamed = tile;
    return room > streamed ? (room - streamed) / column_bytes(a) : 0;
}

DevStatus factor_panel_new(Run *run, OocMatrix a, size_t columns, size_t workspace_columns,
                           View *panel)
{
    run->store->set_aside = workspace_columns * column_bytes(a);
    return buffer_new(run->gpu, a.type, a.rect.rows, columns, BUFFER_PADDED, panel);
}
