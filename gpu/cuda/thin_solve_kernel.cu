/* gpu/cuda/thin_solve_kernel.cu: a rough triangular solve for a few columns, in one kernel.
 *
 * Indices run in the order of solving, so every case is a lower triangle with strides of its own.
 * A block takes a band of rows and inverts its diagonal tile. It then consumes the solutions of
 * earlier bands as they are posted, and posts its own. Bands go out in the order in which blocks
 * start, so a block only ever waits for one that is running. */
#include "gpu/cuda/mixed_kernels.h"
#include "gpu/cuda/typed.cuh"

#include <cstdint>

namespace
{

constexpr int lanes = 32, band = 128, threads = band * THIN_COLUMNS;
constexpr int groups = 8, terms = band / groups; /* threads that share a row, and what each takes */
constexpr size_t ticket_bytes = 256;             /* at the start of the mail */

struct alignas(16) Quad {
    float of[THIN_COLUMNS];
};

struct Shared {
    float tile[band][band]; /* on the diagonal, by columns; later its inverse */
    Quad vectors[2][band];
    float sums[groups][THIN_COLUMNS][band + 1];
    int ticket;
};

/* Mail that has not come has every bit set, which makes a NaN that is never posted. */
__device__ void post(volatile float *slot, float value)
{
    *slot = isnan(value) ? NAN : value;
}

__device__ float receive(const volatile float *slot)
{
    float value = *slot;
    while (__float_as_uint(value) == ~0U)
        value = *slot;
    return value;
}

struct Triangle {
    const float *first;
    ptrdiff_t down, across;
    int order;

    __device__ explicit Triangle(const ThinSolveJob &job) : order(job.a.rows)
    {
        ptrdiff_t sign = job.forward ? 1 : -1, ld = job.a.ld;
        down = sign * (job.transposed ? ld : 1);
        across = sign * (job.transposed ? 1 : ld);
        first = static_cast<const float *>(job.a.data) + (job.forward ? 0 : order - 1) * (ld + 1);
    }

    /* Rows past the last repeat it. */
    __device__ const float *at(int row, int col) const
    {
        return first + min(row, order - 1) * down + col * across;
    }
};

/* A thread's two rows of a tile, and its first column. Neighbours read neighbouring memory. */
struct Seat {
    int row, group;

    __device__ explicit Seat(bool transposed)
        : row(transposed ? threadIdx.x / groups : threadIdx.x % (band / 2)),
          group(transposed ? threadIdx.x % groups : threadIdx.x / (band / 2))
    {
    }

    /* Of the thread's entry i, from 0 to 2 * terms. */
    __device__ int row_of(int i) const
    {
        return row + i % 2 * (band / 2);
    }

    __device__ int col_of(int i) const
    {
        return group + i / 2 * groups;
    }
};

/* The diagonal is stored as reciprocals. Past the matrix, the tile is the identity. */
__device__ void load_diagonal_tile(const Triangle &a, Seat seat, int top, bool unit, Shared &shared)
{
#pragma unroll 8
    for (int i = 0; i < 2 * terms; i++) {
        int row = seat.row_of(i), col = seat.col_of(i);
        bool is_stored = top + row < a.order && (unit ? col < row : col <= row);
        shared.tile[col][row] = is_stored ? *a.at(top + row, top + col) : float(row == col);
    }
    __syncthreads();
    if (threadIdx.x < band)
        shared.tile[threadIdx.x][threadIdx.x] = 1 / shared.tile[threadIdx.x][threadIdx.x];
    __syncthreads();
}

/* A warp substitutes in a few columns of the identity, of which each lane has every 32nd entry. */
__device__ void invert_tile(Shared &shared)
{
    constexpr int parts = band / lanes, width = band / (threads / lanes);
    int lane = threadIdx.x % lanes, left = threadIdx.x / lanes * width;
    float x[parts][width];
#pragma unroll
    for (int i = 0; i < parts * width; i++)
        x[i / width][i % width] = i / width * lanes + lane == left + i % width;
#pragma unroll
    for (int part = 0; part < parts; part++) {
        for (int step = max(left, part * lanes); step < (part + 1) * lanes; step++) {
            const float *column = shared.tile[step];
#pragma unroll
            for (int k = 0; k < width; k++) {
                float solved = __shfl_sync(~0U, x[part][k], step % lanes) * column[step];
#pragma unroll
                for (int later = part; later < parts; later++)
                    x[later][k] = fmaf(-column[later * lanes + lane], solved, x[later][k]);
                if (lane == step % lanes)
                    x[part][k] = solved;
            }
        }
    }
    __syncthreads();
#pragma unroll
    for (int i = 0; i < parts * width; i++)
        shared.tile[left + i % width][i / width * lanes + lane] = x[i / width][i % width];
}

/* A thread's share of the product of a band and the columns. */
struct Product {
    Quad sums[2] = {};

    /* Each thread brings one entry of the vectors: row `threadIdx.x % band` of its column. */
    __device__ void add(Seat seat, const float *entries, float brought, Quad *vectors)
    {
        vectors[threadIdx.x % band].of[threadIdx.x / band] = brought;
        __syncthreads();
#pragma unroll
        for (int i = 0; i < 2 * terms; i++) {
            Quad x = vectors[seat.col_of(i)];
#pragma unroll
            for (int k = 0; k < THIN_COLUMNS; k++)
                sums[i % 2].of[k] = fmaf(entries[i], x.of[k], sums[i % 2].of[k]);
        }
    }

    /* Each thread gets one entry, in the same way. */
    __device__ float total(Seat seat, Shared &shared) const
    {
#pragma unroll
        for (int i = 0; i < 2 * THIN_COLUMNS; i++)
            shared.sums[seat.group][i / 2][seat.row_of(i)] = sums[i % 2].of[i / 2];
        __syncthreads();
        float sum = 0;
#pragma unroll
        for (int group = 0; group < groups; group++)
            sum += shared.sums[group][threadIdx.x / band][threadIdx.x % band];
        return sum;
    }
};

__device__ float times_earlier_bands(const Triangle &a, Seat seat, int top, const float *mail,
                                     Shared &shared)
{
    Product product;
    const float *next[2] = {a.at(top + seat.row_of(0), seat.group),
                            a.at(top + seat.row_of(1), seat.group)};
    for (int left = 0; left < top; left += band) {
        float entries[2 * terms];
#pragma unroll
        for (int i = 0; i < 2 * terms; i++) {
            entries[i] = __ldg(next[i % 2]);
            next[i % 2] += groups * a.across;
        }
        float solved = receive(mail + left * THIN_COLUMNS + threadIdx.x);
        product.add(seat, entries, solved, shared.vectors[left / band % 2]);
    }
    return product.total(seat, shared);
}

__device__ float times_inverse(float value, Shared &shared)
{
    const Seat seat(false);
    float entries[2 * terms];
#pragma unroll
    for (int i = 0; i < 2 * terms; i++)
        entries[i] = shared.tile[seat.col_of(i)][seat.row_of(i)];
    Product product;
    product.add(seat, entries, value, shared.vectors[0]);
    return product.total(seat, shared);
}

__global__ __launch_bounds__(threads, 2) void solve(const ThinSolveJob job)
{
    extern __shared__ __align__(16) char memory[];
    Shared &shared = *reinterpret_cast<Shared *>(memory);
    float *mail = static_cast<float *>(job.mail) + ticket_bytes / sizeof(float);
    const Triangle a(job);
    const Seat seat(job.transposed);
    if (threadIdx.x == 0)
        shared.ticket = atomicAdd(static_cast<int *>(job.mail), 1) + 1;
    __syncthreads();
    int top = shared.ticket * band, index = top + threadIdx.x % band, col = threadIdx.x / band;
    int row = job.forward ? index : a.order - 1 - index;
    bool is_inside = index < a.order && col < job.x.cols;
    load_diagonal_tile(a, seat, top, job.unit, shared);
    invert_tile(shared);
    float value = is_inside ? entry<float>(job.x, row, col) : 0;
    value -= times_earlier_bands(a, seat, top, mail, shared);
    value = times_inverse(value, shared);
    post(mail + top * THIN_COLUMNS + threadIdx.x, value);
    if (is_inside)
        entry<float>(job.x, row, col) = value;
}

} // namespace

size_t thin_solve_bytes(View a)
{
    return ticket_bytes + size_t(blocks_for(a.rows, band, INT32_MAX)) * threads * sizeof(float);
}

size_t thin_solve_shared_bytes(void)
{
    return sizeof(Shared);
}

cudaError_t launch_thin_solve(cudaStream_t stream, const ThinSolveJob *job)
{
    void *arguments[] = {const_cast<ThinSolveJob *>(job)};
    cudaError_t error =
        cudaFuncSetAttribute(solve, cudaFuncAttributeMaxDynamicSharedMemorySize, sizeof(Shared));
    if (error == cudaSuccess)
        error = cudaMemsetAsync(job->mail, 0xff, thin_solve_bytes(job->a), stream);
    if (error != cudaSuccess)
        return error;
    return cudaLaunchKernel((const void *)solve, blocks_for(job->a.rows, band, INT32_MAX), threads,
                            arguments, sizeof(Shared), stream);
}
