/* cli/signals.c: Ctrl-C in a script, and the limit on file sizes. */
#include "cli/signals.h"

#include <signal.h>
#include <stddef.h>

/* A signal handler takes no arguments, so these cannot be passed to it. */
static Glame *interpreter;
static volatile sig_atomic_t interrupted;
static struct sigaction inherited;

static void on_interrupt(int signal_number)
{
    (void)signal_number;
    interrupted = 1;
    glame_interrupt(interpreter);
}

/* Unlike SIG_IGN, this is not handed on to child processes. */
static void do_nothing(int signal_number)
{
    (void)signal_number;
}

void signals_catch(Glame *G)
{
    interpreter = G;
    sigaction(SIGXFSZ, &(struct sigaction){.sa_handler = do_nothing}, NULL);
    sigaction(SIGINT, NULL, &inherited);
    if (inherited.sa_handler != SIG_IGN) /* as a shell leaves it for a job in the background */
        sigaction(SIGINT, &(struct sigaction){.sa_handler = on_interrupt, .sa_flags = SA_RESETHAND},
                  NULL);
}

void signals_release(void)
{
    sigaction(SIGINT, &inherited, NULL);
}

void signals_pass_on(void)
{
    if (interrupted)
        raise(SIGINT);
}
