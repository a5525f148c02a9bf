/* gpu/cuda/panel/panel.h: Cholesky, triangular solves and products by the panel kernels.
 *
 * Each is one launch, or a few, because beside a long product every launch waits for room. */
#ifndef GLAME_GPU_CUDA_PANEL_PANEL_H
#define GLAME_GPU_CUDA_PANEL_PANEL_H

#include "gpu/cuda/device.h"

/* Whether the kernels can run this task, of any of their kinds. */
bool cuda_panel_takes(Device *base, const Task *task);

/* As the back end's `chol_block`. */
size_t cuda_panel_chol_block(Device *base, const Task *task);

/* Whether the kernels can do this GEMM or SYRK task, and are the fastest way to. */
bool cuda_panel_takes_update(Device *base, const Task *task);

/* As the back end's `updates_whole`. */
bool cuda_panel_updates_whole(Device *base, const Task *task);

TaskRun cuda_panel_chol, cuda_panel_update, cuda_panel_trsm;

#endif
