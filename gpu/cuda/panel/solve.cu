/* gpu/cuda/panel/solve.cu: a triangular solve in one launch.
 *
 * A tile subtracts the products of the tiles to its left as they become final, then substitutes. */
#include "gpu/cuda/panel/kernel.cuh"

namespace panel
{

template <class T, int Rows>
__device__ inline void solve_tile(const PanelSolve &job, int strip, int first)
{
    auto &shared = Shared<T, Rows>::get();
    auto b = Matrix<T>::of(job.b).from(strip * Rows, 0);
    auto lower = Matrix<T>::of(job.lower).from(first, 0);
    shared.triangle.start_fetch(lower.from(0, first));
    Sums<T, Rows> sums;
    sums.load(b.from(0, first), T(job.alpha));
    bool safe = shared.triangle.finish_fetch(lower.rows, job.unit);
    for (int done = 0; done < first;) {
        int ready = await_columns(job.board, strip, strip, done);
        subtract_columns(sums, shared.pipe, b, lower, done, ready);
        done = ready;
    }
    __syncthreads();
    substitute(sums, shared.triangle, safe, shared.pipe.a[0], b.from(0, first));
    announce_columns(job.board, strip, first + tile);
}

template <class T, int Rows>
__global__ void __launch_bounds__(threads, 2) solve(const __grid_constant__ PanelSolve job)
{
    if constexpr (PANEL_IS_BUILT) {
        int strips = (job.b.rows + Rows - 1) / Rows;
        for (;;) {
            int ticket = draw_ticket(job.board);
            int first = ticket / strips * tile;
            if (first >= job.b.cols)
                break;
            solve_tile<T, Rows>(job, ticket % strips, first);
        }
        depart(job.board, strips);
    }
}

template <class T, int Rows>
constexpr Kernel<PanelSolve> solver = {solve<T, Rows>, sizeof(Shared<T, Rows>)};

/* By type, and then by height. */
static const Kernel<PanelSolve> solvers[2][2] = {{solver<float, tile>, solver<float, 2 * tile>},
                                                 {solver<double, tile>, solver<double, 2 * tile>}};

} // namespace panel

bool panel_solve_prepare(void)
{
    for (const auto &of_type : panel::solvers)
        for (const auto &kernel : of_type)
            if (!kernel.prepare())
                return false;
    return true;
}

cudaError_t launch_panel_solve(cudaStream_t stream, const PanelSolve *job)
{
    return panel::solvers[job->type][job->tall].launch(stream, job);
}
