/* gpu/cuda/panel/substitute.cuh: divides a tile by the transpose of a lower triangle.
 *
 * This is plain substitution, 8 columns at a time, so the triangle's condition does not enter the
 * backward error. What lies above the diagonal is fetched, and never used. */
#ifndef GLAME_GPU_CUDA_PANEL_SUBSTITUTE_CUH
#define GLAME_GPU_CUDA_PANEL_SUBSTITUTE_CUH

#include "gpu/cuda/panel/sums.cuh"

#include <float.h>

namespace panel
{

__device__ inline bool is_positive_normal(float x)
{
    return x >= FLT_MIN && x <= FLT_MAX;
}

__device__ inline bool is_positive_normal(double x)
{
    return unsigned(__double2hiint(x)) - 0x00100000U < 0x7fe00000U; /* spares the double pipe */
}

template <class T> struct Triangle {
    Column<T, tile> column[tile];
    alignas(16) T reciprocal[tile];

    __device__ void start_fetch(const Matrix<T> &from)
    {
#pragma unroll 1
        for (int col = 0; col < tile; col += chunk)
            fetch_chunk(column + col, from.from(0, col));
        end_batch();
    }

    /* Says whether multiplying by the reciprocals is as good as dividing. */
    __device__ bool finish_fetch(int order, bool unit)
    {
        await_batches<0>();
        __syncthreads();
        bool safe = true;
        if (threadIdx.x < tile) {
            int i = threadIdx.x;
            T inverse = unit || i >= order ? 1 : 1 / column[i].row[i];
            reciprocal[i] = inverse;
            safe = is_positive_normal(fabs(inverse));
        }
        return __syncthreads_and(safe);
    }
};

template <bool Divides, class T>
__device__ inline void substitute_group(T (&x)[group], const Triangle<T> &lower, int first)
{
#pragma unroll
    for (int k = 0; k < group; k++) {
        const T *column = &lower.column[first + k].row[first];
        x[k] = Divides ? x[k] / column[k] : x[k] * lower.reciprocal[first + k];
#pragma unroll
        for (int i = k + 1; i < group; i++)
            x[i] = fma(-x[k], column[i], x[i]);
    }
}

/* One thread's row of the 8 columns in `work`, which are those of `out` from `first` on. */
template <class T, int Rows>
__device__ inline void substitute_row(Column<T, Rows> *work, int row, const Triangle<T> &lower,
                                      bool safe, const Matrix<T> &out, int first)
{
    T x[group];
#pragma unroll
    for (int k = 0; k < group; k++)
        x[k] = work[k].row[row];
    if (safe)
        substitute_group<false>(x, lower, first);
    else
        substitute_group<true>(x, lower, first);
    T *entry = out.at(row, first);
#pragma unroll
    for (int k = 0; k < group; k++) {
        work[k].row[row] = x[k];
        if (row < out.rows && first + k < out.cols)
            *entry = x[k];
        entry += out.across;
    }
}

/* out = sums / lower'. `work` has room for 8 columns. */
template <class T, int Rows>
__device__ inline void substitute(Sums<T, Rows> &sums, const Triangle<T> &lower, bool safe,
                                  Column<T, Rows> *work, const Matrix<T> &out)
{
    constexpr int warp_rows = Sums<T, Rows>::warp_rows;
    int lane = threadIdx.x % 32;
    int count = min(groups, (out.cols + group - 1) / group);
#pragma unroll 1
    for (int g = 0; g < count; g++) {
        int first = g * group;
        sums.store_first_group(work);
        __syncwarp();
        if (lane < warp_rows)
            substitute_row(work, threadIdx.x / 32 * warp_rows + lane, lower, safe, out, first);
        __syncwarp();
        sums.template subtract<1>(work, lower.column + first, first + group);
        __syncwarp();
    }
}

} // namespace panel

#endif
