/* gpu/ooc/squad.c: the threads behind disk jobs. The lock is never held while a job's code runs. */
#include "gpu/ooc/squad.h"

#include <signal.h>
#include <stdlib.h>

static void leave_queue(Squad *squad)
{
    squad->first = squad->first->next;
    if (squad->first)
        pthread_cond_signal(&squad->work);
}

static void end_job(Squad *squad, Job *job)
{
    if (job->kind->end) {
        pthread_mutex_unlock(&squad->lock);
        job->kind->end(job);
        pthread_mutex_lock(&squad->lock);
    }
    job->is_queued = false;
    if (job->is_detached)
        free(job);
    squad->running--;
    squad->unended--;
    pthread_cond_broadcast(&squad->ended);
}

static void begin_job(Squad *squad, Job *job)
{
    job->is_beginning = true;
    squad->running++;
    pthread_mutex_unlock(&squad->lock);
    size_t pieces = job->kind->begin(job);
    pthread_mutex_lock(&squad->lock);
    job->pieces = pieces;
    job->is_beginning = false;
    job->has_begun = true;
    if (pieces > 1)
        pthread_cond_broadcast(&squad->work);
    if (pieces == 0) {
        leave_queue(squad);
        end_job(squad, job);
    }
}

static void run_piece(Squad *squad, Job *job, int worker)
{
    size_t index = job->claimed++;
    if (job->claimed == job->pieces)
        leave_queue(squad);
    pthread_mutex_unlock(&squad->lock);
    job->kind->piece(job, index, worker);
    pthread_mutex_lock(&squad->lock);
    if (++job->finished == job->pieces)
        end_job(squad, job);
}

/* False if there is nothing that can be done now. */
static bool do_some_work(Squad *squad, int worker)
{
    Job *job = squad->first;
    if (!job || job->is_beginning || (job->kind->is_barrier && squad->running > 0))
        return false;
    if (job->has_begun)
        run_piece(squad, job, worker);
    else
        begin_job(squad, job);
    return true;
}

static void *work(void *argument)
{
    const Worker *worker = argument;
    Squad *squad = worker->squad;
    pthread_mutex_lock(&squad->lock);
    while (!squad->stopping)
        if (!do_some_work(squad, worker->number))
            pthread_cond_wait(&squad->work, &squad->lock);
    pthread_mutex_unlock(&squad->lock);
    return NULL;
}

void squad_start(Squad *squad, int threads)
{
    *squad = (Squad){0};
    pthread_mutex_init(&squad->lock, NULL);
    pthread_cond_init(&squad->work, NULL);
    pthread_cond_init(&squad->ended, NULL);
    /* Signals are the host's business, and a file-size limit must come back as an error. */
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    for (; squad->count < threads; squad->count++) {
        Worker *worker = &squad->workers[squad->count];
        *worker = (Worker){.squad = squad, .number = squad->count};
        if (pthread_create(&worker->thread, NULL, work, worker) != 0)
            break;
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}

void squad_stop(Squad *squad)
{
    squad_wait_all(squad);
    pthread_mutex_lock(&squad->lock);
    squad->stopping = true;
    pthread_cond_broadcast(&squad->work);
    pthread_mutex_unlock(&squad->lock);
    for (int i = 0; i < squad->count; i++)
        pthread_join(squad->workers[i].thread, NULL);
    pthread_cond_destroy(&squad->work);
    pthread_cond_destroy(&squad->ended);
    pthread_mutex_destroy(&squad->lock);
}

void squad_submit(Squad *squad, Job *job, const JobKind *kind)
{
    pthread_mutex_lock(&squad->lock);
    *job = (Job){.kind = kind, .is_detached = job->is_detached, .is_queued = true};
    if (squad->first)
        squad->last->next = job;
    else
        squad->first = job;
    squad->last = job;
    squad->unended++;
    pthread_cond_signal(&squad->work);
    while (squad->count == 0 && do_some_work(squad, 0))
        continue;
    pthread_mutex_unlock(&squad->lock);
}

void squad_wait(Squad *squad, const Job *job)
{
    pthread_mutex_lock(&squad->lock);
    while (job->is_queued)
        pthread_cond_wait(&squad->ended, &squad->lock);
    pthread_mutex_unlock(&squad->lock);
}

void squad_wait_all(Squad *squad)
{
    pthread_mutex_lock(&squad->lock);
    while (squad->unended > 0)
        pthread_cond_wait(&squad->ended, &squad->lock);
    pthread_mutex_unlock(&squad->lock);
}
