/* cli/golden.h: what a golden-output script is expected to print. */
#ifndef GLAME_CLI_GOLDEN_H
#define GLAME_CLI_GOLDEN_H

#include <stdbool.h>
#include <stddef.h>

/* The owner frees 'bytes', which has a NUL after 'length' bytes, or is NULL after a failure. */
typedef struct {
    char *bytes;
    size_t length;
} Bytes;

typedef struct {
    Bytes output;
    char error_id[128]; /* that the script ends with; empty for none */
    bool is_test;       /* otherwise the script is a helper */
    bool is_inline;     /* the output comes from comments, not a .out file */
} Expectation;

Bytes read_whole_file(const char *path);

Expectation golden_read(const char *script);

/* Makes 'output' the expectation. Returns what went wrong, or NULL. */
const char *golden_update(const char *script, const Expectation *old, Bytes output);

#endif
