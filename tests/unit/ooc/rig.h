/* tests/unit/ooc/rig.h: interpreters in a scratch folder, with what they write to stderr. */
#ifndef GLAME_TESTS_OOC_RIG_H
#define GLAME_TESTS_OOC_RIG_H

#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/unit/embed/host.h"

enum { KIB = 1024, MIB = 1024 * KIB };

static char rig_folder[] = "/tmp/glame-ooc-XXXXXX";
static char rig_errors[4096]; /* since the last rig_open */

static inline void rig_listen(void *user, int stream, const char *bytes, size_t length)
{
    (void)user;
    size_t used = strlen(rig_errors);
    if (stream == GLAME_STDERR)
        snprintf(rig_errors + used, sizeof rig_errors - used, "%.*s", (int)length, bytes);
}

static inline Glame *rig_open_with(glame_options options)
{
    options.write = rig_listen;
    rig_errors[0] = '\0';
    Glame *G = glame_open(&options, NULL);
    CHECK(runs(G, "whole = @(A) FLAOOC_object_to_matrix(rows(A), columns(A), A, 1, 1);"));
    return G;
}

/* On the CPU, since a process that has started CUDA cannot fork. A cap of 0 is none. */
static inline Glame *rig_open(size_t device_memory)
{
    glame_options options = GLAME_OPTIONS_INIT;
    options.device = "cpu";
    options.gpu_memory = device_memory;
    return rig_open_with(options);
}

static inline bool rig_runs(const char *code)
{
    Glame *G = rig_open(0);
    bool ran = runs(G, code);
    glame_close(G);
    return ran;
}

/* Whether the code raises this error, with a message that holds the file's name and the text. */
static inline bool raises(Glame *G, const char *code, const char *id, const char *file,
                          const char *text)
{
    bool failed = glame_eval(G, code) == GLAME_ERROR;
    const char *message = failed ? glame_error_message(G) : "no error";
    if (failed && failed_with(G, id) && strstr(message, file) && strstr(message, text))
        return true;
    fprintf(stderr, "%s\n  gave: %s\n", code, message);
    return false;
}

static inline void copy_file(const char *from, const char *to)
{
    static char bytes[4 * MIB];
    unlink(to); /* truncating it would make ext4 flush the copy */
    int source = open(from, O_RDONLY), target = open(to, O_WRONLY | O_CREAT | O_EXCL, 0666);
    ssize_t length = read(source, bytes, sizeof bytes);
    if (length < 0 || length == sizeof bytes || write(target, bytes, length) != length)
        CHECK(!"the file was copied");
    close(source);
    close(target);
}

/* Runs `body` in a child process, and returns its status as waitpid gives it: 0 if its checks
 * passed. No interpreter here may have a file open, since the child would lack its threads. */
static inline int in_child(void (*body)(void))
{
    fflush(NULL);
    pid_t child = fork();
    if (child == 0) {
        checks_failed = 0;
        body();
        _exit(checks_failed > 0);
    }
    int status = -1;
    waitpid(child, &status, 0);
    return status;
}

static inline bool rig_enter(void)
{
    return CHECK(mkdtemp(rig_folder) && chdir(rig_folder) == 0);
}

static inline int rig_leave(void)
{
    CHECK(rig_runs("cellfun(@delete, glob('*'));"));
    CHECK(rmdir(rig_folder) == 0);
    return check_summary();
}

#endif
