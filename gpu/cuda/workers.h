/* gpu/cuda/workers.h: threads that sleep between transfers, since starting them takes as long as
 * moving a tile. One thread at a time may call these. */
#ifndef GLAME_GPU_CUDA_WORKERS_H
#define GLAME_GPU_CUDA_WORKERS_H

#include <stddef.h>

enum { WORKERS_MAX = 32 };

typedef struct Workers Workers;

/* Takes from a shared supply of work until none is left. No two threads have one `index`. */
typedef void WorkersJob(void *argument, size_t index);

/* Starts no thread yet. NULL if memory is short. */
Workers *workers_new(void);
void workers_delete(Workers *workers); /* accepts NULL */

/* Runs the job on the calling thread, with index 0, and on up to `count` - 1 others: those that
 * wake before it has finished there. Returns when it has finished on all of them. */
void workers_run(Workers *workers, size_t count, WorkersJob *job, void *argument);

#endif
