/* builtins/data/writer.h: writing a data file completely or not at all.
 *
 * Until writer_commit returns, releasing the writer, as any error does, puts the old file back. */
#ifndef GLAME_BUILTINS_DATA_WRITER_H
#define GLAME_BUILTINS_DATA_WRITER_H

#include <sys/types.h>

#include "builtins/data/file.h"

typedef struct {
    DataFile file;
    Text *text;         /* bytes that wait for writer_spill */
    const char *target; /* the file's name, with links followed */
    const char *draft;  /* the file that will replace it; NULL when it is written in place */
    off_t old_size;     /* of a file that is being appended to, otherwise -1 */
    int descriptor;
} Writer;

/* A temp. It first waits for device tasks that may fail. */
Writer *writer_open(const DataFile *file, bool appending);

/* Ends the last line of a file that is appended to, or two rows would run together. */
void writer_start_line(Writer *writer);

/* Writes the waiting text, if there is much of it. */
void writer_spill(Writer *writer);

/* Raises unless the draft could grow to this size. */
void writer_check_room(Writer *writer, size_t bytes);

void writer_commit(Writer *writer);

#endif
