/* gpu/ooc/squad.h: threads that work through a queue of jobs, and share the pieces of each.
 *
 * Jobs begin one at a time, in the order of the queue, but may end in any order. */
#ifndef GLAME_GPU_OOC_SQUAD_H
#define GLAME_GPU_OOC_SQUAD_H

#include <pthread.h>
#include <stdbool.h>
#include <stddef.h>

enum { SQUAD_MOST_THREADS = 12 };

typedef struct Job Job;

typedef struct {
    size_t (*begin)(Job *job); /* returns the number of pieces */
    void (*piece)(Job *job, size_t index, int worker);
    void (*end)(Job *job); /* may be NULL */
    bool is_barrier;       /* it begins only once the jobs before it have ended */
} JobKind;

/* All zeros is a job that is not queued. */
struct Job {
    const JobKind *kind;
    Job *next;
    bool is_detached; /* it is from malloc, and the squad frees it */
    bool is_queued, is_beginning, has_begun;
    size_t pieces, claimed, finished;
};

typedef struct Squad Squad;

typedef struct {
    Squad *squad;
    int number;
    pthread_t thread;
} Worker;

struct Squad {
    pthread_mutex_t lock;
    pthread_cond_t work, ended;
    Job *first, *last; /* those with work left to claim */
    size_t unended, running;
    bool stopping;
    int count;
    Worker workers[SQUAD_MOST_THREADS];
};

/* With no thread, asked for or to be had, each job runs as worker 0 when it is submitted. */
void squad_start(Squad *squad, int threads);

/* Finishes the queue first. */
void squad_stop(Squad *squad);

void squad_submit(Squad *squad, Job *job, const JobKind *kind);
void squad_wait(Squad *squad, const Job *job);
void squad_wait_all(Squad *squad);

#endif
