/* builtins/data/trial.h: tries reading a file in a child process, where a crash does no harm. */
#ifndef GLAME_BUILTINS_DATA_TRIAL_H
#define GLAME_BUILTINS_DATA_TRIAL_H

#include "builtins/data/file.h"

/* Runs body(G, data) in a copy of the process, and raises here if it raised, crashed or never
 * ended there. The body must not use a device or the console. It does nothing if the system
 * allows no child. */
void trial_run(const DataFile *file, void (*body)(Glame *G, void *data), void *data);

#endif
