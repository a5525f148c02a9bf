/* builtins/data/mat_library.c: loads matio on first use, since it brings HDF5 and much else.
 *
 * matio's logger belongs to the whole process, and HDF5 may be built without threads, so one lock
 * covers every use. The library is never unloaded. */
#include "builtins/data/mat.h"

#include <dlfcn.h>
#include <pthread.h>

enum { FAULT_BYTES = 200 };

const MatType mat_types[TYPE_LOGICAL] = {
    [TYPE_SINGLE] = {MAT_C_SINGLE, MAT_T_SINGLE}, [TYPE_DOUBLE] = {MAT_C_DOUBLE, MAT_T_DOUBLE},
    [TYPE_INT8] = {MAT_C_INT8, MAT_T_INT8},       [TYPE_UINT8] = {MAT_C_UINT8, MAT_T_UINT8},
    [TYPE_INT16] = {MAT_C_INT16, MAT_T_INT16},    [TYPE_UINT16] = {MAT_C_UINT16, MAT_T_UINT16},
    [TYPE_INT32] = {MAT_C_INT32, MAT_T_INT32},    [TYPE_UINT32] = {MAT_C_UINT32, MAT_T_UINT32},
    [TYPE_INT64] = {MAT_C_INT64, MAT_T_INT64},    [TYPE_UINT64] = {MAT_C_UINT64, MAT_T_UINT64},
};

static pthread_mutex_t matio_lock = PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP;
static Matio functions;
static bool is_loaded;
static char fault[FAULT_BYTES];
static bool has_fault;

static void log_message(int level, char *message)
{
    if (has_fault || level > (MATIO_LOG_LEVEL_CRITICAL))
        return;
    snprintf(fault, sizeof fault, "%.*s", (int)strcspn(message, "\n"), message);
    has_fault = true;
}

const char *matio_take_fault(void)
{
    bool had_fault = has_fault;
    has_fault = false;
    return had_fault ? fault : NULL;
}

/* 'slot' is the address of a function pointer, which C cannot assign from dlsym's result. */
static bool find_function(void *handle, const char *name, void *slot)
{
    void *address = dlsym(handle, name);
    memcpy(slot, &address, sizeof address);
    return address != NULL;
}

#define FIND(name) found &= find_function(handle, #name, &functions.name);

static bool load_from(const char *library)
{
    void *handle = dlopen(library, RTLD_LAZY | RTLD_LOCAL | RTLD_NODELETE);
    if (!handle)
        return false;
    bool found = true;
    MATIO_FUNCTIONS(FIND)
    FIND(Mat_VarCreateStruct)
    dlclose(handle);
    return found;
}

static void unlock(void *lock)
{
    pthread_mutex_unlock(lock);
}

const Matio *matio_acquire(const DataFile *file)
{
    Guard *guard = temp_guard(file->G, unlock);
    pthread_mutex_lock(&matio_lock);
    guard->ptr = &matio_lock;
    if (!is_loaded)
        is_loaded = load_from(GLAME_MATIO_LIBRARY);
    if (!is_loaded)
        data_error(file, 0, "glame:data:library",
                   "MAT files need %s; install matio (on Debian and Ubuntu, the package "
                   "libmatio-dev)",
                   GLAME_MATIO_LIBRARY);
    /* The default logger prints and aborts. HDF5 keeps its handler for each thread. */
    functions.Mat_LogInitFunc("glame", log_message);
    has_fault = false;
    return &functions;
}

static void close_file(void *mat)
{
    functions.Mat_Close(mat);
}

static void free_variable(void *variable)
{
    functions.Mat_VarFree(variable);
}

Guard *matio_file_guard(Glame *G)
{
    return temp_guard(G, close_file);
}

Guard *matio_variable_guard(Glame *G)
{
    return temp_guard(G, free_variable);
}
