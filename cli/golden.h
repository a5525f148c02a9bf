/* cli/golden.h: what a golden-output script is expected to print. */
#ifndef GLAME_CLI_GOLDEN_H
#define GLAME_CLI_GOLDEN_H

#include <stdbool.h>

#include "cli/bytes.h"

typedef struct {
    Bytes output;
    char error_id[128]; /* that the script ends with; empty for none */
    bool is_test;       /* otherwise the script is a helper */
    bool is_inline;     /* the output comes from comments, not a .out file */
} Expectation;

Expectation golden_read(const char *script);

/* Makes 'output' the expectation. Returns what went wrong, or NULL. */
const char *golden_update(const char *script, const Expectation *old, Bytes output);

#endif
