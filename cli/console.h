/* cli/console.h: the interpreter's input and output, on the standard streams. */
#ifndef GLAME_CLI_CONSOLE_H
#define GLAME_CLI_CONSOLE_H

#include "glame.h"

enum { EXIT_USAGE = 2, EXIT_INTERRUPTED = 130 };

typedef struct {
    char *line; /* the last one read; the owner frees it */
    size_t capacity;
} ConsoleInput;

void console_connect(glame_options *options, ConsoleInput *input);

/* Shows a failure on stderr, and returns the exit status that goes with 'status'. */
int console_report(const Glame *G, glame_status status);

#endif
