/* gpu/schedule/trace.h: the timeline that gpu_trace_start asks for, as the scheduler feeds it. */
#ifndef GLAME_GPU_SCHEDULE_TRACE_H
#define GLAME_GPU_SCHEDULE_TRACE_H

#include "gpu/schedule/schedule.h"

/* Seconds since the timeline began. */
double trace_now(const Trace *trace);

/* Calls `run`, and records the time that the task takes on its lane and on the calling thread. */
DevStatus trace_run(Trace *trace, const Lane *lane, TaskRun *run, const Task *task);

/* The same for a task on borrowed memory. */
DevStatus trace_run_on_host(Trace *trace, DevStream *stream, TaskRun *run, const Task *task);

/* Records that the host has waited for the device since `start`. */
void trace_wait(Trace *trace, double start);

#endif
