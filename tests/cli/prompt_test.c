/* tests/cli/prompt_test.c: the prompt, driven through a pseudo-terminal. */
#include <poll.h>
#include <pty.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/unit/check.h"

enum { PATIENCE_MS = 20000 };

static int terminal;
static char unread[1 << 16];

static void type(const char *keys)
{
    CHECK(write(terminal, keys, strlen(keys)) == (ssize_t)strlen(keys));
}

/* Reads up to and including 'text'. */
static bool shows(const char *text)
{
    const char *found;
    while (!(found = strstr(unread, text))) {
        size_t length = strlen(unread);
        struct pollfd input = {terminal, POLLIN, 0};
        ssize_t got = poll(&input, 1, PATIENCE_MS) == 1
                          ? read(terminal, unread + length, sizeof unread - length - 1)
                          : 0;
        if (got <= 0) {
            fprintf(stderr, "waited for \"%s\" and saw:\n%s\n", text, unread);
            return false;
        }
        unread[length + (size_t)got] = '\0';
    }
    found += strlen(text);
    memmove(unread, found, strlen(found) + 1);
    return true;
}

static bool answers(const char *keys, const char *reply)
{
    type(keys);
    return shows(reply) && shows(">> ");
}

static void converse(void)
{
    CHECK(shows(">> "));
    CHECK(answers("x = 6 * 7\n", "x = 42"));
    CHECK(answers("x -2\n", "ans = 40"));

    type("function r = twice(v)\n");
    CHECK(shows(".. "));
    type("r = 2 * v;\n");
    CHECK(shows(".. "));
    CHECK(answers("end\n", "end"));
    CHECK(answers("twice(x)\n", "ans = 84"));

    CHECK(answers("no_such_name\n", "undefined"));
    CHECK(answers("1 +* 2\n", "parse error"));

    type("disp(x + 1); while true, end\n");
    CHECK(shows("43"));
    CHECK(answers("\003", ""));
    CHECK(answers("x + 2\n", "ans = 44"));
    CHECK(answers("\020\n", "ans = 44")); /* Ctrl-P recalls the last line */
    type("exit(5)\n");
}

int main(int argc, char **argv)
{
    if (argc != 2)
        return EXIT_FAILURE;
    pid_t child = forkpty(&terminal, NULL, NULL, NULL);
    if (child == 0) {
        setenv("TERM", "dumb", 1);
        setenv("INPUTRC", "/dev/null", 1);
        execl(argv[1], argv[1], (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    if (!CHECK(child > 0))
        return check_summary();
    converse();
    if (checks_failed)
        kill(child, SIGKILL);
    int status;
    CHECK(waitpid(child, &status, 0) == child && WIFEXITED(status) && WEXITSTATUS(status) == 5);
    return check_summary();
}
