/* cli/signals.h: the signals that would end a script without closing what it has open. */
#ifndef GLAME_CLI_SIGNALS_H
#define GLAME_CLI_SIGNALS_H

#include "glame.h"

/* The first Ctrl-C stops the running code, and a second ends the process. A write past the limit on
 * file sizes becomes an error. */
void signals_catch(Glame *G);

/* Must come before that interpreter is closed. */
void signals_release(void);

/* Ends the process by SIGINT if one was caught, so that a shell's loop round it stops too. */
void signals_pass_on(void);

#endif
