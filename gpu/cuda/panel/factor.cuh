/* gpu/cuda/panel/factor.cuh: the Cholesky factorization of one tile, 8 columns at a time.
 *
 * The chain of pivots is the critical path of the whole factorization. So each thread with a row
 * factors the 8 by 8 corner for itself, in registers, and no pivot waits for another thread. */
#ifndef GLAME_GPU_CUDA_PANEL_FACTOR_CUH
#define GLAME_GPU_CUDA_PANEL_FACTOR_CUH

#include "gpu/cuda/panel/substitute.cuh"

namespace panel
{

/* These two are good to the last bit or so, for positive normal numbers alone. */
__device__ inline float inverse_root(float x)
{
    float guess;
    asm("rsqrt.approx.ftz.f32 %0, %1;" : "=f"(guess) : "f"(x));
    float root = __fmul_rn(x, guess);
    float error = fmaf(-fmaf(x, guess, -root), guess, fmaf(-root, guess, 1));
    return fmaf(0.5F * guess, error, guess);
}

__device__ inline double inverse_root(double x)
{
    double guess;
    asm("rsqrt.approx.ftz.f64 %0, %1;" : "=d"(guess) : "d"(x));
    double error = fma(-x * guess, guess, 1.0);
    return fma(guess * error, fma(0.375, error, 0.5), guess);
}

template <class T> __device__ inline T root_from_inverse(T x, T inverse)
{
    T root = x * inverse;
    return fma(fma(-root, root, x), T(0.5) * inverse, root);
}

/* Gives `x` one row of the factor's 8 columns whose diagonal starts in row `first`. Returns a bit
 * for each pivot that is not positive, or, unless `Careful`, that is not normal. */
template <bool Careful, class T>
__device__ inline unsigned factor_group(T (&x)[group], const Column<T, tile> *sums, int first,
                                        int row)
{
    T corner[group][group];
#pragma unroll
    for (int k = 0; k < group; k++) {
        x[k] = sums[k].row[row];
#pragma unroll
        for (int i = k; i < group; i++)
            corner[k][i] = sums[k].row[first + i];
    }
    unsigned faults = 0;
#pragma unroll
    for (int k = 0; k < group; k++) {
        T pivot = corner[k][k];
        T inverse = Careful ? 1 / sqrt(pivot) : inverse_root(pivot);
        T root = Careful ? sqrt(pivot) : root_from_inverse(pivot, inverse);
        faults |= (Careful ? pivot > 0 : is_positive_normal(pivot)) ? 0 : 1U << k;
        x[k] = row == first + k ? root : x[k] * inverse;
#pragma unroll
        for (int i = k + 1; i < group; i++) {
            corner[k][i] *= inverse;
            x[i] = fma(-x[k], corner[k][i], x[i]);
#pragma unroll
            for (int j = k + 1; j <= i; j++)
                corner[j][i] = fma(-corner[k][i], corner[k][j], corner[j][i]);
        }
    }
    return faults;
}

/* One thread's row, from `sums` to both `done` and `out`. Returns a bit for each bad pivot. */
template <class T>
__device__ inline unsigned factor_row(const Column<T, tile> *sums, Column<T, tile> *done, int row,
                                      const Matrix<T> &out, int first)
{
    T x[group];
    unsigned present = (1U << min(group, out.cols - first)) - 1;
    unsigned faults = factor_group<false>(x, sums, first, row) & present;
    if (faults)
        faults = factor_group<true>(x, sums, first, row) & present;
    T *entry = out.at(row, first);
#pragma unroll
    for (int k = 0; k < group; k++) {
        done[k].row[row] = x[k];
        if (row < out.rows && first + k <= row)
            *entry = x[k];
        entry += out.across;
    }
    return faults;
}

/* The lower triangle of `out` becomes the factor of `sums`. `work` has room for 16 columns.
 * The first thread gets the position, from 1, of the first bad pivot, or 0. */
template <class T>
__device__ inline int factor(Sums<T, tile> &sums, Column<T, tile> *work, const Matrix<T> &out)
{
    Column<T, tile> *done = work + group;
    int count = min(groups, (out.cols + group - 1) / group);
    int bad = 0;
#pragma unroll 1
    for (int g = 0; g < count; g++) {
        int first = g * group;
        sums.store_first_group(work);
        __syncthreads();
        if (threadIdx.x < tile) {
            unsigned faults = factor_row(work, done, threadIdx.x, out, first);
            if (faults && !bad)
                bad = first + __ffs(faults);
        }
        __syncthreads();
        sums.template subtract<1>(done, done, first + group);
    }
    return bad;
}

} // namespace panel

#endif
