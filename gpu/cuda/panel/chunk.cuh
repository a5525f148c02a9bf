/* gpu/cuda/panel/chunk.cuh: moves chunks of 16 columns from a matrix to shared memory.
 *
 * Copies run in the background. Whatever lies outside the matrix arrives as zeros. */
#ifndef GLAME_GPU_CUDA_PANEL_CHUNK_CUH
#define GLAME_GPU_CUDA_PANEL_CHUNK_CUH

#include "gpu/cuda/panel/launch.h"

#include <stdint.h>

namespace panel
{

constexpr int threads = 128;
constexpr int tile = PANEL_TILE;
constexpr int chunk = 16;

template <class T> struct Matrix {
    T *data;
    ptrdiff_t down, across;
    int rows, cols;

    __device__ static Matrix of(const PanelMatrix &plain)
    {
        return {static_cast<T *>(plain.data), plain.down, plain.across, plain.rows, plain.cols};
    }

    __device__ T *at(int row, int col) const
    {
        return data + row * down + col * across;
    }

    /* Everything from that entry on. */
    __device__ Matrix from(int row, int col) const
    {
        return {at(row, col), down, across, rows - row, cols - col};
    }

    __device__ bool has_aligned_columns() const
    {
        return down == 1 && (uintptr_t(data) | uintptr_t(across) * sizeof(T)) % 16 == 0;
    }
};

/* A column in shared memory. The padding spreads the operands of a product over all banks. */
template <class T, int Rows> struct alignas(16) Column {
    T row[Rows + 32 / sizeof(T)];
};

/* Reads `present` bytes, and fills up with zeros. */
template <int Bytes> __device__ inline void start_copy(void *to, const void *from, int present)
{
    unsigned address = unsigned(__cvta_generic_to_shared(to));
    if constexpr (Bytes == 16)
        asm volatile("cp.async.cg.shared.global [%0], [%1], 16, %2;"
                     :
                     : "r"(address), "l"(from), "r"(present)
                     : "memory");
    else
        asm volatile("cp.async.ca.shared.global [%0], [%1], %2, %3;"
                     :
                     : "r"(address), "l"(from), "n"(Bytes), "r"(present)
                     : "memory");
}

__device__ inline void end_batch()
{
    asm volatile("cp.async.commit_group;" ::: "memory");
}

/* Waits for all of this thread's batches but the latest few. */
template <int Latest> __device__ inline void await_batches()
{
    asm volatile("cp.async.wait_group %0;" : : "n"(Latest) : "memory");
}

/* Neighbouring threads go down a column, with `Width` entries each. */
template <int Width, class T, int Rows>
__device__ inline void fetch_down(Column<T, Rows> *to, const Matrix<T> &from)
{
    constexpr int per_column = Rows / Width;
    constexpr int stride = threads / per_column;
    int row = threadIdx.x % per_column * Width;
    int first = threadIdx.x / per_column;
    int present = max(0, min(Width, from.rows - row)) * int(sizeof(T));
    const T *source = from.at(row, first);
#pragma unroll
    for (int step = 0; step < chunk; step += stride) {
        int col = first + step;
        start_copy<Width * sizeof(T)>(&to[col].row[row], source, col < from.cols ? present : 0);
        source += stride * from.across;
    }
}

/* Neighbouring threads go along a row, which transposes. */
template <class T, int Rows>
__device__ inline void fetch_across(Column<T, Rows> *to, const Matrix<T> &from)
{
    constexpr int per_row = chunk / 2;
    constexpr int stride = threads / per_row;
    int col = threadIdx.x % per_row;
    int first = threadIdx.x / per_row;
    int left = col < from.cols ? sizeof(T) : 0;
    int right = col + per_row < from.cols ? sizeof(T) : 0;
    const T *source = from.at(first, col);
#pragma unroll
    for (int step = 0; step < Rows; step += stride) {
        int row = first + step;
        bool inside = row < from.rows;
        start_copy<sizeof(T)>(&to[col].row[row], source, inside ? left : 0);
        start_copy<sizeof(T)>(&to[col + per_row].row[row], source + per_row * from.across,
                              inside ? right : 0);
        source += stride * from.down;
    }
}

template <class T, int Rows>
__device__ inline void fetch_chunk(Column<T, Rows> *to, const Matrix<T> &from)
{
    if (from.has_aligned_columns())
        fetch_down<16 / sizeof(T)>(to, from);
    else if (from.down == 1 || from.down == -1)
        fetch_down<1>(to, from);
    else
        fetch_across(to, from);
}

} // namespace panel

#endif
