/* glame.h: the public interface of the glame interpreter.
 *
 * An interpreter is used by one thread at a time; separate interpreters share nothing. The library
 * never exits, aborts or installs a signal handler, and prints only through the callbacks below. */
#ifndef GLAME_H
#define GLAME_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

#define GLAME_API __attribute__((visibility("default")))

typedef struct Glame Glame;

typedef enum {
    GLAME_OK,
    GLAME_ERROR,       /* see glame_error_message */
    GLAME_NO_MEMORY,   /* an error too: host memory ran out */
    GLAME_INTERRUPTED, /* by glame_interrupt */
    GLAME_EXIT         /* the script called exit; see glame_exit_status */
} glame_status;

enum { GLAME_STDOUT = 1, GLAME_STDERR = 2 };

/* Start from GLAME_OPTIONS_INIT. Later versions only add members at the end. */
typedef struct {
    size_t size;             /* of this struct, as the host was compiled */
    const char *device;      /* "auto", "cuda" or "cpu"; NULL for $GLAME_DEVICE, or else "auto" */
    const char *cuda_module; /* where to look for the CUDA module first; may be NULL */

    /* Without 'write', output is dropped. Without 'read_line', input is at its end. */
    void (*write)(void *user, int stream, const char *bytes, size_t length);
    void (*flush)(void *user);
    /* A line without its end, valid until the next call, or NULL at the end of input. */
    const char *(*read_line)(void *user, const char *prompt);
    void *user;
} glame_options;

#define GLAME_OPTIONS_INIT                                        \
    {                                                             \
        sizeof(glame_options), NULL, NULL, NULL, NULL, NULL, NULL \
    }

/* Such as "0.1.0". */
GLAME_API const char *glame_version(void);

/* Loads no GPU library. On failure it returns NULL and, unless 'why' is NULL, points *why at a
 * constant sentence. 'options' may be NULL. */
GLAME_API Glame *glame_open(const glame_options *options, const char **why);

/* Runs the onCleanup functions that are left, then frees everything. Accepts NULL. */
GLAME_API void glame_close(Glame *G);

/* Run M code in the base workspace, and wait for device work that may still fail. A file's own
 * folder joins the path; a function file's function is called with no arguments. */
GLAME_API glame_status glame_eval(Glame *G, const char *code);
GLAME_API glame_status glame_eval_bytes(Glame *G, const char *code, size_t length);
GLAME_API glame_status glame_run_file(Glame *G, const char *path);

/* 0 if 'code' is the start of a statement that more lines could complete, as at a prompt. */
GLAME_API int glame_is_complete(Glame *G, const char *code);

/* Adds a folder to the end of the search path. */
GLAME_API glame_status glame_add_path(Glame *G, const char *folder);

/* Makes the next call look again for function files, so that edits are seen. */
GLAME_API void glame_refresh(Glame *G);

/* What argv() returns. */
GLAME_API glame_status glame_set_arguments(Glame *G, int count, const char *const *arguments);

/* Copies a column-major matrix into a variable of the base workspace. */
GLAME_API glame_status glame_set_matrix(Glame *G, const char *name, const double *data, size_t rows,
                                        size_t cols);

/* A real matrix variable, as doubles that stay valid until the next call on G. */
GLAME_API glame_status glame_get_matrix(Glame *G, const char *name, const double **data,
                                        size_t *rows, size_t *cols);

/* Opens the device, and writes a description of it and of the libraries to GLAME_STDOUT. */
GLAME_API glame_status glame_print_info(Glame *G);

/* Stops the running code soon. It may be called from a signal handler or another thread. */
GLAME_API void glame_interrupt(Glame *G);

/* About the last call that failed; valid until the next call on G. The report is what a user
 * should see: the message, the source line with a caret, and the call stack. */
GLAME_API const char *glame_error_message(const Glame *G);
GLAME_API const char *glame_error_id(const Glame *G);
GLAME_API const char *glame_error_report(const Glame *G);

GLAME_API int glame_exit_status(const Glame *G);

#ifdef __cplusplus
}
#endif

#endif
