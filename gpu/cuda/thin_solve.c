/* gpu/cuda/thin_solve.c: rough triangular solves with few columns, at the speed of memory.
 *
 * The kernel multiplies by inverses of diagonal tiles, which is less stable than substitution. So
 * it serves only GPU_MATH_ROUGH, whose results are refined. */
#include "gpu/cuda/device.h"
#include "gpu/cuda/mixed_kernels.h"
#include "gpu/factors.h"

enum { MOST_COLUMNS = 32 };

static bool has_shared_memory(const CudaStream *stream)
{
    int bytes = 0;
    cudaDeviceGetAttribute(&bytes, cudaDevAttrMaxSharedMemoryPerBlockOptin,
                           cuda_device(&stream->base)->ordinal);
    return (size_t)bytes >= thin_solve_shared_bytes();
}

bool cuda_is_thin_solve(const CudaStream *stream, const Task *task)
{
    View x = task->view[0];
    return task->math == GPU_MATH_ROUGH && task->side == DEV_LEFT && x.type == ELEM_F32 &&
           x.cols <= MOST_COLUMNS && !task->alpha_at && number_is(task->alpha, 1) &&
           has_shared_memory(stream);
}

DevStatus cuda_thin_solve(CudaStream *stream, const Task *task)
{
    View x = task->view[0], a = task->view[1];
    bool transposed = task->trans != DEV_NO_TRANS;
    DEV_TRY(cuda_need_workspace(stream, thin_solve_bytes(a)));
    for (size_t first = 0; first < x.cols; first += THIN_COLUMNS) {
        ThinSolveJob job = {.a = a,
                            .x = thin_part(x, first),
                            .transposed = transposed,
                            .forward = transposed == (task->uplo == DEV_UPPER),
                            .unit = task->diag == DEV_UNIT,
                            .mail = stream->workspace};
        DEV_TRY(cuda_check(stream->base.report, launch_thin_solve(stream->stream, &job)));
    }
    return DEV_OK;
}
