/* gpu/pipeline/crew.h: the host's own work on a result, done by threads beside the pipeline: the
 * CPU's share, the page faults of fresh memory, and copies of the tiles that no step touches. */
#ifndef GLAME_GPU_PIPELINE_CREW_H
#define GLAME_GPU_PIPELINE_CREW_H

#include "gpu/pipeline/cache.h"
#include "gpu/pipeline/share.h"

#include <pthread.h>
#include <stdatomic.h>

enum { CREW_THREADS = 4 };

typedef struct {
    const Cache *cache;
    const Share *share;
    Pipeline watch; /* the cache's, but also stopped by a failure */
    atomic_bool is_abandoned;
    size_t strip_count, job_count;
    atomic_size_t next_job;
    DevStatus share_status;
    DevReport share_report;
    int thread_count;
    pthread_t threads[CREW_THREADS];
} Crew;

/* The cache has been rehearsed. */
void crew_start(Crew *crew, const Cache *cache, const Share *share);

/* Takes the pipeline's status. Helps with what is left unless that is a failure, and waits. */
DevStatus crew_finish(Crew *crew, DevStatus status);

#endif
