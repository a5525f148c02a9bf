/* gpu/host/checking.c: the host device in its checking mode, which is as unforgiving as a GPU.
 *
 * Buffers start full of NaN and fault unless the running task names them, for writing if it writes.
 * Tasks wait in a bounded queue, and run in a seeded random order that their rectangles allow. */
#include "gpu/host/host.h"
#include "gpu/host/immediate.h"

#include <limits.h>
#include <string.h>
#include <sys/mman.h>

enum {
    QUEUE_SIZE = 32,
    SLACK_BYTES = 256 /* OpenBLAS kernels load a little past the last element */
};

typedef uint32_t SlotSet; /* a bit for each slot of the queue */

typedef struct {
    Device device;
    uint64_t random;
    SlotSet queued;
    SlotSet after[QUEUE_SIZE]; /* the queued tasks that must run before each one */
    Task tasks[QUEUE_SIZE];
    DevStatus status; /* of the first queued task to fail, until a sync reports it */
    DevReport report; /* likewise */
    int verdicts[DEVICE_VERDICT_COUNT];
} Checker;

static SlotSet slot_bit(int slot)
{
    return (SlotSet)1 << slot;
}

static int random_below(Checker *checker, int limit)
{
    checker->random = checker->random * 6364136223846793005U + 1442695040888963407U;
    return (int)((checker->random >> 33) % (uint64_t)limit);
}

/* Protects the buffers of the operands that have any of the bits of `access`. */
static bool protect(const Task *task, TaskAccess access, int protection)
{
    bool done = true;
    for (int i = 0; i < task->count; i++) {
        const Buffer *base = task->view[i].base;
        if (base && task->access[i] & access && !view_is_empty(task->view[i]))
            done &= mprotect(base->data, base->bytes + SLACK_BYTES, protection) == 0;
    }
    return done;
}

static DevStatus execute(Checker *checker, const Task *task, DevReport *report)
{
    DevStream stream = {.device = &checker->device, .report = report};
    bool open =
        protect(task, TASK_READS, PROT_READ) && protect(task, TASK_WRITES, PROT_READ | PROT_WRITE);
    DevStatus status = open ? host_execute(&stream, task)
                            : dev_fail(report, DEV_FAILED, "cannot unprotect a buffer");
    protect(task, TASK_UPDATES, PROT_NONE);
    return status;
}

static void run_any_ready_task(Checker *checker)
{
    int ready[QUEUE_SIZE];
    int count = 0;
    for (int slot = 0; slot < QUEUE_SIZE; slot++)
        if (checker->queued & slot_bit(slot) && checker->after[slot] == 0)
            ready[count++] = slot;
    int chosen = ready[random_below(checker, count)];

    DevReport report;
    DevStatus status = execute(checker, &checker->tasks[chosen], &report);
    if (status != DEV_OK && checker->status == DEV_OK) {
        checker->status = status;
        checker->report = report;
    }
    checker->queued &= ~slot_bit(chosen);
    for (int slot = 0; slot < QUEUE_SIZE; slot++)
        checker->after[slot] &= ~slot_bit(chosen);
}

static void run_until_done(Checker *checker, SlotSet slots)
{
    while (checker->queued & slots)
        run_any_ready_task(checker);
}

static bool tasks_conflict(const Task *a, const Task *b)
{
    for (int i = 0; i < a->count; i++)
        for (int j = 0; j < b->count; j++)
            if ((a->access[i] | b->access[j]) & TASK_WRITES &&
                view_overlaps(&a->view[i], &b->view[j]))
                return true;
    return false;
}

static bool uses_host_memory(const Task *task)
{
    for (int i = 0; i < task->count; i++)
        if (!task->view[i].base)
            return true;
    return task->args != NULL;
}

static DevStatus checking_run(DevStream *stream, const Task *task)
{
    Checker *checker = (Checker *)stream->device;
    if (checker->queued == UINT32_MAX)
        run_any_ready_task(checker);
    SlotSet after = 0;
    for (int slot = 0; slot < QUEUE_SIZE; slot++)
        if (checker->queued & slot_bit(slot) && tasks_conflict(&checker->tasks[slot], task))
            after |= slot_bit(slot);

    if (uses_host_memory(task)) {
        run_until_done(checker, after);
        return execute(checker, task, stream->report);
    }
    int slot = __builtin_ctz(~checker->queued);
    checker->tasks[slot] = *task;
    /* A buffer with no memory can go without a release, so the queue must not point to it. */
    for (int i = 0; i < task->count; i++)
        if (view_is_empty(task->view[i]))
            checker->tasks[slot].view[i].base = NULL;
    checker->after[slot] = after;
    checker->queued |= slot_bit(slot);
    return DEV_OK;
}

static DevStatus checking_alloc(DevStream *stream, size_t bytes, bool zeroed, void **memory)
{
    (void)stream;
    size_t length = bytes + SLACK_BYTES;
    *memory = mmap(NULL, length, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (*memory == MAP_FAILED)
        return DEV_NO_MEMORY;
    if (!zeroed)
        memset(*memory, 0xff, bytes);
    if (mprotect(*memory, length, PROT_NONE) == 0)
        return DEV_OK;
    munmap(*memory, length);
    return DEV_NO_MEMORY;
}

static bool uses_memory(const Task *task, const void *memory)
{
    for (int i = 0; i < task->count; i++)
        if (task->view[i].base && task->view[i].base->data == memory)
            return true;
    return false;
}

static void checking_release(DevStream *stream, void *memory, size_t bytes)
{
    Checker *checker = (Checker *)stream->device;
    for (int slot = 0; slot < QUEUE_SIZE; slot++)
        if (checker->queued & slot_bit(slot) && uses_memory(&checker->tasks[slot], memory))
            run_until_done(checker, slot_bit(slot));
    munmap(memory, bytes + SLACK_BYTES);
}

static DevStatus checking_sync(Device *device, DevEvent *event)
{
    (void)event;
    Checker *checker = (Checker *)device;
    run_until_done(checker, checker->queued);
    DevStatus status = checker->status;
    if (status != DEV_OK)
        *device->report = checker->report;
    checker->status = DEV_OK;
    return status;
}

static void checking_stream_close(DevStream *stream)
{
    run_until_done((Checker *)stream->device, UINT32_MAX);
    immediate_stream_close(stream);
}

static const Backend checking_backend = {
    .name = "check",
    .max_extent = INT_MAX,
    .close = immediate_close,
    .stream_open = immediate_stream_open,
    .stream_close = checking_stream_close,
    .alloc = checking_alloc,
    .release = checking_release,
    .event_open = immediate_event_open,
    .event_close = immediate_event_close,
    .record = immediate_order,
    .wait = immediate_order,
    .sync = checking_sync,
    .run =
        {
#define TASK_KIND(NAME, name) checking_run,
#include "gpu/task_kinds.def"
#undef TASK_KIND
        },
};

DevStatus host_open_checking(DevReport *report, uint64_t seed, Device **device)
{
    Checker *checker = calloc(1, sizeof *checker);
    if (!checker)
        return dev_fail(report, DEV_NO_MEMORY, "out of memory");
    checker->device = (Device){&checking_backend, report, checker->verdicts};
    checker->random = seed;
    *device = &checker->device;
    return DEV_OK;
}
