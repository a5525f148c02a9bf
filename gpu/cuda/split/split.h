/* gpu/cuda/split/split.h: large products on tensor cores, for the math modes other than IEEE. */
#ifndef GLAME_GPU_CUDA_SPLIT_SPLIT_H
#define GLAME_GPU_CUDA_SPLIT_SPLIT_H

#include "gpu/cuda/device.h"

/* Whether a task would go to our tensor-core kernels, given room for their workspace. */
bool cuda_split_takes(const Device *device, const Task *task);

/* Queues a BLAS task whose factors are numbers, if its math mode allows tensor cores and they pay.
 * Otherwise it queues nothing and leaves `*taken` false. The stream's `workspace` is not used. */
DevStatus cuda_try_tensor_cores(CudaStream *stream, const Task *task, bool *taken);

#endif
