/* gpu/cuda/panel/store.cuh: writes results to a matrix, and nothing outside it. */
#ifndef GLAME_GPU_CUDA_PANEL_STORE_CUH
#define GLAME_GPU_CUDA_PANEL_STORE_CUH

#include "gpu/cuda/panel/layout.cuh"

namespace panel
{

/* Writes `count` entries, or all 8, along a row. */
template <class T>
__device__ inline void store_row(T *entry, int across, const T (&x)[group], int count)
{
#pragma unroll
    for (int k = 0; k < group; k++)
        if (k < count)
            *stepped(entry, k, across * int(sizeof(T))) = x[k];
}

/* For aligned columns that have room for all of the tile. */
template <class T, int Rows>
__device__ inline void store_whole(const Column<T, Rows> *from, const Matrix<T> &to)
{
    constexpr int width = 16 / sizeof(T);
    constexpr int per_column = Rows / width;
    int row = threadIdx.x % per_column * width;
    int first = threadIdx.x / per_column;
    T *entry = to.at(row, first);
#pragma unroll
    for (int col = 0; col < tile; col += threads / per_column)
        *reinterpret_cast<int4 *>(stepped(entry, col, to.across * int(sizeof(T)))) =
            *reinterpret_cast<const int4 *>(&from[first + col].row[row]);
}

/* A thread takes every 8th column of a row, and its neighbours the next in memory. */
template <class T, int Rows>
__device__ inline void store_any(const Column<T, Rows> *from, const Matrix<T> &to)
{
    constexpr int row_step = threads / group;
    int first_row = to.is_by_columns() ? threadIdx.x % row_step : threadIdx.x / group;
    int first_col = to.is_by_columns() ? threadIdx.x / row_step : threadIdx.x % group;
#pragma unroll 2
    for (int row = first_row; row < Rows; row += row_step) {
        T x[group];
#pragma unroll
        for (int k = 0; k < group; k++)
            x[k] = from[first_col + k * group].row[row];
        int count = row < to.rows ? (to.cols - first_col + group - 1) / group : 0;
        store_row(to.at(row, first_col), group * to.across, x, count);
    }
}

/* The whole block calls this, after a barrier. */
template <class T, int Rows>
__device__ inline void store_tile(const Column<T, Rows> *from, const Matrix<T> &to)
{
    if (to.has_aligned_columns() && to.rows >= Rows && to.cols >= tile)
        store_whole(from, to);
    else
        store_any(from, to);
}

} // namespace panel

#endif
