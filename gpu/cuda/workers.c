/* gpu/cuda/workers.c: a job has seats, which threads take as they find them. */
#include "gpu/cuda/workers.h"

#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
#include <time.h>

/* Tiles follow each other closely, and a core that has gone to sleep is slow to wake. */
enum { ALERT_NANOSECONDS = 500000 };

struct Workers {
    pthread_mutex_t lock; /* for sleeping alone */
    pthread_cond_t has_news;
    WorkersJob *job;
    void *argument;
    atomic_size_t seats;    /* the free ones have the indices from 1 to this */
    atomic_size_t finished; /* of those that were taken */
    atomic_bool is_closing;
    size_t thread_count;
    pthread_t threads[WORKERS_MAX];
};

Workers *workers_new(void)
{
    Workers *workers = malloc(sizeof *workers);
    if (workers)
        *workers =
            (Workers){.lock = PTHREAD_MUTEX_INITIALIZER, .has_news = PTHREAD_COND_INITIALIZER};
    return workers;
}

static void wake_all(Workers *workers)
{
    pthread_mutex_lock(&workers->lock); /* or one might be between its look and its sleep */
    pthread_mutex_unlock(&workers->lock);
    pthread_cond_broadcast(&workers->has_news);
}

void workers_delete(Workers *workers)
{
    if (!workers)
        return;
    atomic_store(&workers->is_closing, true);
    wake_all(workers);
    for (size_t i = 0; i < workers->thread_count; i++)
        pthread_join(workers->threads[i], NULL);
    free(workers);
}

static long long nanoseconds(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * 1000000000LL + time.tv_nsec;
}

static bool has_news(Workers *workers)
{
    return atomic_load(&workers->seats) > 0 || atomic_load(&workers->is_closing);
}

static void wait_for_news(Workers *workers)
{
    for (long long end = nanoseconds() + ALERT_NANOSECONDS; nanoseconds() < end; sched_yield())
        if (has_news(workers))
            return;
    pthread_mutex_lock(&workers->lock);
    while (!has_news(workers))
        pthread_cond_wait(&workers->has_news, &workers->lock);
    pthread_mutex_unlock(&workers->lock);
}

static void *serve(void *argument)
{
    Workers *workers = argument;
    while (!atomic_load(&workers->is_closing)) {
        size_t seat = atomic_load(&workers->seats);
        if (seat == 0) {
            wait_for_news(workers);
        } else if (atomic_compare_exchange_weak(&workers->seats, &seat, seat - 1)) {
            workers->job(workers->argument, seat);
            atomic_fetch_add(&workers->finished, 1);
        }
    }
    return NULL;
}

/* They block signals, which are meant for the host program's own threads. */
static void start_threads(Workers *workers, size_t wanted)
{
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    while (workers->thread_count < wanted &&
           pthread_create(&workers->threads[workers->thread_count], NULL, serve, workers) == 0)
        workers->thread_count++;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}

void workers_run(Workers *workers, size_t count, WorkersJob *job, void *argument)
{
    if (count <= 1) {
        job(argument, 0);
        return;
    }
    if (workers->thread_count < count - 1)
        start_threads(workers, count - 1);
    workers->job = job;
    workers->argument = argument;
    atomic_store(&workers->finished, 0);
    atomic_store(&workers->seats, count - 1);
    wake_all(workers);

    job(argument, 0);

    size_t taken = count - 1 - atomic_exchange(&workers->seats, 0);
    while (atomic_load(&workers->finished) < taken)
        sched_yield();
}
