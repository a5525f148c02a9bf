/* cli/bytes.h: the whole contents of a stream or a file. */
#ifndef GLAME_CLI_BYTES_H
#define GLAME_CLI_BYTES_H

#include <stdio.h>

/* The owner frees 'bytes', which has a NUL after 'length' bytes, or is NULL after a failure. */
typedef struct {
    char *bytes;
    size_t length;
} Bytes;

Bytes read_whole_stream(FILE *stream);
Bytes read_whole_file(const char *path);

#endif
