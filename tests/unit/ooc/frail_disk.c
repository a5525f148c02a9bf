/* tests/unit/ooc/frail_disk.c: the wrappers behind the frail disk. One write runs at a time. */
#include "tests/unit/ooc/frail_disk.h"

#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

/* What a write that is not yet synced has replaced. */
typedef struct Replaced {
    struct Replaced *older;
    int fd;
    off_t offset;
    size_t length;
    char bytes[];
} Replaced;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static Mishap planned;
static long planned_at, writes;
static Glame *interpreter;
static Replaced *unsynced;

void frail_disk_plan(Mishap mishap, long at, Glame *G)
{
    pthread_mutex_lock(&lock);
    planned = mishap;
    planned_at = at;
    interpreter = G;
    writes = 0;
    pthread_mutex_unlock(&lock);
}

long frail_disk_writes(void)
{
    return writes;
}

static ssize_t really_write(int fd, const void *bytes, size_t length, off_t offset)
{
    return syscall(SYS_pwrite64, fd, bytes, length, offset);
}

static void remember(int fd, size_t length, off_t offset)
{
    Replaced *replaced = calloc(1, sizeof *replaced + length);
    if (!replaced)
        abort();
    *replaced = (Replaced){unsynced, fd, offset, length};
    unsynced = replaced;
    if (pread(fd, replaced->bytes, length, offset) < 0)
        abort();
}

static void lose_some_writes(unsigned *seed)
{
    for (const Replaced *replaced = unsynced; replaced; replaced = replaced->older)
        if (rand_r(seed) % 2)
            really_write(replaced->fd, replaced->bytes, replaced->length, replaced->offset);
}

static void strike(int fd, const void *bytes, size_t length, off_t offset)
{
    unsigned seed = (unsigned)planned_at;
    really_write(fd, bytes, (size_t)rand_r(&seed) % (length + 1), offset);
    if (planned == MISHAP_POWER_CUT)
        lose_some_writes(&seed);
    if (planned != MISHAP_FULL)
        raise(SIGKILL);
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names
ssize_t __wrap_pwrite(int fd, const void *bytes, size_t length, off_t offset)
{
    pthread_mutex_lock(&lock);
    long number = writes++;
    if (planned == MISHAP_POWER_CUT)
        remember(fd, length, offset);
    if (number == planned_at && planned == MISHAP_INTERRUPT)
        glame_interrupt(interpreter);
    else if (number == planned_at && planned != MISHAP_NONE)
        strike(fd, bytes, length, offset);
    ssize_t written = -1;
    if (planned == MISHAP_FULL && number >= planned_at)
        errno = ENOSPC;
    else
        written = really_write(fd, bytes, length, offset);
    pthread_mutex_unlock(&lock);
    return written;
}

ssize_t __wrap_pwrite64(int fd, const void *bytes, size_t length, off_t offset)
{
    return __wrap_pwrite(fd, bytes, length, offset);
}

int __wrap_fdatasync(int fd)
{
    (void)fd;
    pthread_mutex_lock(&lock);
    while (unsynced) {
        Replaced *older = unsynced->older;
        free(unsynced);
        unsynced = older;
    }
    pthread_mutex_unlock(&lock);
    return 0;
}
// NOLINTEND(bugprone-reserved-identifier)
