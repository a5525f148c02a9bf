/* gpu/cuda/panel/solve.cu: a triangular solve in one launch.
 *
 * A tile subtracts the products of the tiles to its left as they become final, then substitutes. */
#include "gpu/cuda/panel/kernel.cuh"

namespace panel
{

template <class T, int Rows>
__device__ __noinline__ void solve_tile(const PanelSolve &job, int strip, int first)
{
    auto &shared = Shared<T, Rows>::get();
    auto b = Matrix<T>::of(job.b).from(strip * Rows, 0);
    auto lower = Matrix<T>::of(job.lower).from(first, 0);
    shared.triangle.start_fetch(lower.from(0, first));
    Sums<T, Rows> sums;
    sums.load(b.from(0, first));
    if (job.alpha != 1)
        sums.scale(T(job.alpha));
    bool safe = shared.triangle.finish_fetch(lower.rows, job.unit);
    for (int done = 0; done < first;) {
        int ready = await_columns(job.board, strip, strip, done);
        for_each_group(shared.pipe, b.from(0, done), lower.from(0, done), ready - done,
                       [&](auto *own, auto *other) { sums.subtract(own, other); });
        done = ready;
    }
    __syncthreads();
    substitute(sums, shared.triangle, safe, shared.solved, b.from(0, first));
    announce_columns(job.board, strip, first + tile);
}

template <class T, int Rows>
__global__ void __launch_bounds__(threads, Rows == tile ? 3 : 2)
    solve(const __grid_constant__ PanelSolve job)
{
    if constexpr (PANEL_IS_BUILT) {
        int strips = (job.b.rows + Rows - 1) / Rows;
        int steps = (job.b.cols + tile - 1) / tile;
        for (;;) {
            int ticket = draw_ticket(job.board);
            if (ticket >= strips * steps)
                break;
            int first_strip = ticket / (job.span * steps) * job.span;
            int span = min(job.span, strips - first_strip);
            int place = ticket - first_strip * steps;
            solve_tile<T, Rows>(job, first_strip + place % span, place / span * tile);
        }
        depart(job.board, strips);
    }
}

template <class T, int Rows>
constexpr Kernel<PanelSolve> solver = {solve<T, Rows>, sizeof(Shared<T, Rows>)};

} // namespace panel

bool panel_solve_prepare(void)
{
    using namespace panel;
    return solver<float, tile>.prepare() && solver<double, tile>.prepare() &&
           solver<double, 2 * tile>.prepare();
}

cudaError_t launch_panel_solve(cudaStream_t stream, const PanelSolve *job)
{
    using namespace panel;
    if (job->type == ELEM_F32)
        return solver<float, tile>.launch(stream, job);
    return (job->tall ? solver<double, 2 * tile> : solver<double, tile>).launch(stream, job);
}
