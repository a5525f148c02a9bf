/* gpu/ooc/raw.c: importing and exporting raw column-major files, a tile at a time. */
#include "gpu/ooc/frames.h"
#include "gpu/ooc/store.h"

#include <stdlib.h>
#include <unistd.h>

typedef struct {
    DevReport *report;
    const char *path;
    int fd;
    size_t rows;
    bool is_export;
} RawFile;

static DevStatus move_part(void *user, View part, size_t row, size_t col)
{
    const RawFile *raw = user;
    size_t size = elem_size(part.type);
    bool is_contiguous = part.rows == raw->rows && part.ld == part.rows;
    size_t run = is_contiguous ? part.cols : 1;
    for (size_t j = 0; j < part.cols; j += run) {
        size_t offset = (row + (col + j) * raw->rows) * size, length = part.rows * run * size;
        int fault = raw->is_export ? disk_write(raw->fd, view_at(part, 0, j), length, offset)
                                   : disk_read(raw->fd, view_at(part, 0, j), length, offset);
        if (fault)
            return disk_fail(raw->report, raw->is_export ? "write" : "read", raw->path, fault);
    }
    return DEV_OK;
}

static DevStatus import_open(const OocCall *call, RawFile *raw, OocMatrix a)
{
    size_t expected = a.rect.rows * a.rect.cols * elem_size(a.type);
    off_t length = lseek(raw->fd, 0, SEEK_END);
    if (length != (off_t)expected)
        return dev_fail(raw->report, DEV_BAD_SIZE,
                        "'%.350s' has %lld bytes, but a %zux%zu %s matrix has %zu", raw->path,
                        (long long)length, a.rect.rows, a.rect.cols, elem_name(a.type), expected);
    DEV_TRY(change_begin(a.file));
    DevStatus status = frames_stream(call, a, (FramePass){TASK_WRITES, move_part, raw});
    if (status == DEV_OK && a.file->is_touched)
        change_settle(a.file, (TileState){0}, true, call->origin);
    return change_end(call, a.file, status);
}

DevStatus ooc_import(const OocCall *call, const char *path, OocMatrix a)
{
    RawFile raw = {.report = &call->gpu->report, .path = path, .rows = a.rect.rows};
    int fault = disk_open(path, false, &raw.fd);
    if (fault)
        return disk_fail(raw.report, "open", path, fault);
    DevStatus status = import_open(call, &raw, a);
    close(raw.fd);
    return status;
}

DevStatus ooc_export(const OocCall *call, OocMatrix a, const char *path, bool overwrite)
{
    DevReport *report = &call->gpu->report;
    NewFile file;
    DEV_TRY(gpu_wait(call->gpu));
    DEV_TRY(new_file_start(&file, path, overwrite, report));
    RawFile raw = {report, path, file.fd, a.rect.rows, true};
    DevStatus status = frames_stream(call, a, (FramePass){TASK_READS, move_part, &raw});
    if (status != DEV_OK) {
        new_file_abandon(&file);
        return status;
    }
    DEV_TRY(new_file_finish(&file, report));
    close(file.fd);
    free(file.path);
    return DEV_OK;
}
