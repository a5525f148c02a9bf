/* gpu/cuda/lu_swaps.cu: row swaps given as offsets.
 *
 * Swaps must be made in turn, but the net effect of a batch of them is a list of moves that can all
 * be made at once. One kernel plans the moves, and another makes them in each column. */
#include "gpu/cuda/lu_kernels.h"
#include "gpu/cuda/typed.cuh"

#include <climits>

namespace
{

constexpr int batch_swaps = 1024, batch_moves = 2 * batch_swaps;
constexpr int plan_threads = 128, move_threads = 256, moves_per_thread = batch_moves / move_threads;

struct Move {
    int to, from; /* equal for no move */
};

struct Plan {
    alignas(8) Move moves[batch_moves];
    int misfit;
};

__host__ __device__ int batch_count(int swaps)
{
    return (swaps - 1) / batch_swaps + 1;
}

/* Returns whether an offset of the batch is unfit. */
__device__ bool find_partners(const SwapJob &job, int first, int count, int *partners)
{
    bool misfit = false;
    for (int i = threadIdx.x; i < count; i += plan_threads) {
        int row = first + i;
        double offset = job.offsets[row * job.offset_stride];
        bool fits = offset >= 0 && offset < double(job.b.rows - row) && offset == floor(offset);
        partners[i] = row + (fits ? int(offset) : 0);
        misfit |= !fits;
    }
    return __syncthreads_or(misfit);
}

/* A thread for each row of each swap. It follows that row back to where its entry comes from. */
__global__ void plan_moves(const SwapJob job)
{
    __shared__ int partners[batch_swaps];
    int first = blockIdx.x * batch_swaps, count = min(batch_swaps, job.swaps - first);
    bool misfit = find_partners(job, first, count, partners);
    Plan &plan = static_cast<Plan *>(job.plan)[blockIdx.x];
    int index = blockIdx.y * plan_threads + threadIdx.x;
    if (index == 0)
        plan.misfit = misfit;
    if (index == 0 && misfit && job.verdict)
        *job.verdict = 1;
    int target = index < count ? first + index : index < 2 * count ? partners[index - count] : -1;
    if (index >= count && target < first + count)
        target = -1; /* it has a move already, as the upper row of a swap */
    int row = target;
#pragma unroll 8
    for (int i = 0; i < count; i++) {
        int step = job.forward ? count - 1 - i : i, other = partners[step];
        row = row == first + step ? other : row == other ? first + step : row;
    }
    plan.moves[index] = {target, row};
}

template <class E> __device__ void move_entries(const Plan &plan, E *column)
{
    Move moves[moves_per_thread];
    E held[moves_per_thread];
#pragma unroll
    for (int i = 0; i < moves_per_thread; i++)
        moves[i] = plan.moves[i * move_threads + threadIdx.x];
#pragma unroll
    for (int i = 0; i < moves_per_thread; i++)
        held[i] = moves[i].to != moves[i].from ? column[moves[i].from] : E{};
    __syncthreads();
#pragma unroll
    for (int i = 0; i < moves_per_thread; i++)
        if (moves[i].to != moves[i].from)
            column[moves[i].to] = held[i];
    __syncthreads();
}

template <class E> __global__ void make_moves(const SwapJob job)
{
    const Plan *plans = static_cast<const Plan *>(job.plan);
    int batches = batch_count(job.swaps);
    bool misfit = false;
    for (int i = threadIdx.x; i < batches; i += move_threads)
        misfit |= plans[i].misfit != 0;
    if (__syncthreads_or(misfit))
        return;
    for (size_t col = blockIdx.x; col < job.b.cols; col += gridDim.x)
        for (int i = 0; i < batches; i++)
            move_entries(plans[job.forward ? i : batches - 1 - i], &entry<E>(job.b, 0, col));
}

} // namespace

size_t swap_plan_bytes(int swaps)
{
    return batch_count(swaps) * sizeof(Plan);
}

cudaError_t launch_swaps(cudaStream_t stream, const SwapJob *job)
{
    void *arguments[] = {const_cast<SwapJob *>(job)};
    dim3 grid(batch_count(job->swaps), batch_moves / plan_threads);
    cudaError_t error =
        cudaLaunchKernel((const void *)plan_moves, grid, plan_threads, arguments, 0, stream);
    if (error != cudaSuccess)
        return error;
    return cudaLaunchKernel(INSTANCE(make_moves, job->b.type), blocks_for(job->b.cols, 1, 1 << 20),
                            move_threads, arguments, 0, stream);
}
