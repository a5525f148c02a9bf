/* gpu/cuda/panel/chol.cu: a Cholesky factorization in one launch.
 *
 * A tile subtracts the products of the tiles to its left as they become final. Then it is factored
 * if it lies on the diagonal, or else divided by the factor above it. After a bad pivot the work
 * goes on, with NaN that reaches only the rows from there down. */
#include "gpu/cuda/panel/factor.cuh"
#include "gpu/cuda/panel/kernel.cuh"

namespace panel
{

template <class T> __device__ inline void chol_tile(const PanelChol &job, int strip, int pivots)
{
    auto &shared = Shared<T, tile>::get();
    int first = pivots * tile;
    auto own = Matrix<T>::of(job.a).from(strip * tile, 0);
    auto above = Matrix<T>::of(job.a).from(first, 0);
    Sums<T, tile> sums;
    sums.load(own.from(0, first), 1);
    for (int done = 0; done < first;) {
        int ready = min(first, await_columns(job.board, strip, pivots, done));
        subtract_columns(sums, shared.pipe, own, above, done, ready);
        done = ready;
    }
    if (strip == pivots) {
        int bad = factor(sums, shared.triangle.column, own.from(0, first));
        /* Diagonal tiles follow one another, so the first to fail has the first bad pivot. */
        if (threadIdx.x == 0 && bad && atomicExch(&job.board->failed, 1) == 0)
            *job.verdict = first + bad;
    } else {
        await_columns(job.board, pivots, pivots, first);
        shared.triangle.start_fetch(above.from(0, first));
        bool safe = shared.triangle.finish_fetch(tile, false);
        substitute(sums, shared.triangle, safe, shared.pipe.a[0], own.from(0, first));
    }
    announce_columns(job.board, strip, first + tile);
}

template <class T>
__global__ void __launch_bounds__(threads, 2) chol(const __grid_constant__ PanelChol job)
{
    if constexpr (PANEL_IS_BUILT) {
        int strips = (job.a.rows + tile - 1) / tile;
        int pivots = 0;  /* the column of tiles that tickets have reached */
        int earlier = 0; /* tiles to the left of it */
        for (;;) {
            int ticket = draw_ticket(job.board);
            for (; pivots < strips && ticket - earlier >= strips - pivots; pivots++)
                earlier += strips - pivots;
            if (pivots == strips)
                break;
            chol_tile<T>(job, pivots + ticket - earlier, pivots);
        }
        depart(job.board, strips);
    }
}

static const Kernel<PanelChol> factorers[] = {{chol<float>, sizeof(Shared<float, tile>)},
                                              {chol<double>, sizeof(Shared<double, tile>)}};

} // namespace panel

bool panel_chol_prepare(void)
{
    return panel::factorers[ELEM_F32].prepare() && panel::factorers[ELEM_F64].prepare();
}

cudaError_t launch_panel_chol(cudaStream_t stream, const PanelChol *job)
{
    return panel::factorers[job->type].launch(stream, job);
}
