/* gpu/cuda/lu_leaf.cu: the kernels of one leaf of an LU panel.
 *
 * Each thread keeps two rows in registers. For each column every block posts its best row, and
 * reads the others', so one trip through the cache both finds the pivot and spreads its row. Each
 * word of mail carries the step's number, which spares a fence. Two steps' mail alternates: no
 * block can be further ahead of another than that. */
#include "gpu/cuda/lu_kernels.h"
#include "gpu/cuda/typed.cuh"

#include <climits>

namespace
{

constexpr unsigned all_lanes = ~0U;
constexpr int lanes = 32, rows_per_thread = 2;
constexpr int leaf_threads = LEAF_BLOCK_ROWS / rows_per_thread, leaf_warps = leaf_threads / lanes;
constexpr int row_words = LEAF_ROW_BYTES / sizeof(unsigned);
constexpr int step_bits = 12, step_mask = (1 << step_bits) - 1;
constexpr unsigned nowhere = UINT_MAX >> step_bits;
constexpr int columns_per_block = 8; /* of the kernels that give each a warp */

template <class E> constexpr int leaf_width = LEAF_ROW_BYTES / sizeof(E);

/* a - b * c. */
template <class E> __device__ auto less_product(E a, Parts<typename E::Real> b, E c)
{
    auto result = a.load(), factor = c.load();
    result.re = fma(-b.re, factor.re, result.re);
    if (E::paired) {
        result.re = fma(b.im, factor.im, result.re);
        result.im = fma(-b.re, factor.im, fma(-b.im, factor.re, result.im));
    }
    return result;
}

/* A row on offer as the pivot. Its size is not a multiple of 32 words, to spread the banks. */
template <class E> struct alignas(16) Offer {
    E entries[leaf_width<E>];
    unsigned place;  /* where the swaps so far have taken the row; `nowhere` for no offer */
    unsigned origin; /* where it lies in memory */

    __device__ unsigned &word(int i)
    {
        return reinterpret_cast<unsigned *>(entries)[i];
    }
};

/* Magnitudes are ordered as their bits are, with NaN last. The earlier place wins a tie. */
struct Rank {
    unsigned high, low, place;

    __device__ bool beats(Rank other) const
    {
        if (high != other.high)
            return high > other.high;
        return low != other.low ? low > other.low : place < other.place;
    }
};

__device__ Rank rank_of(float size, unsigned place)
{
    return {__float_as_uint(size) & INT_MAX, 0, place};
}

__device__ Rank rank_of(double size, unsigned place)
{
    return {unsigned(__double2hiint(size)) & INT_MAX, unsigned(__double2loint(size)), place};
}

template <class E> __device__ Rank rank_of(const E &leading, unsigned place)
{
    auto value = leading.load();
    Rank rank = rank_of(E::paired ? fabs(value.re) + fabs(value.im) : value.re, place);
    return place == nowhere ? Rank{0, 0, nowhere} : rank;
}

__device__ unsigned largest_of_lanes(unsigned value)
{
#if __CUDA_ARCH__ >= 800
    return __reduce_max_sync(all_lanes, value);
#else
    for (int distance = lanes / 2; distance > 0; distance /= 2)
        value = max(value, __shfl_xor_sync(all_lanes, value, distance));
    return value;
#endif
}

/* Of the lanes with the best rank, the tag of the one with the earliest place. Tags have
 * `step_bits` bits. */
template <class E> __device__ unsigned best_of_lanes(Rank rank, unsigned tag)
{
    bool leads = rank.high == largest_of_lanes(rank.high);
    if (sizeof(typename E::Real) == sizeof(double))
        leads &= rank.low == largest_of_lanes(leads ? rank.low : 0);
    return ~largest_of_lanes(leads ? ~(rank.place << step_bits | tag) : 0) & step_mask;
}

/* Every lane of the warp learns the index of the best offer. */
template <class E> __device__ unsigned best_offer(const Offer<E> *offers, unsigned count)
{
    Rank best = {0, 0, nowhere};
    unsigned index = 0;
    for (unsigned i = threadIdx.x % lanes; i < count; i += lanes) {
        Rank rank = rank_of(offers[i].entries[0], offers[i].place);
        if (rank.beats(best)) {
            best = rank;
            index = i;
        }
    }
    return best_of_lanes<E>(best, index);
}

/* A thread's row. Entries move down one place at each step, so that no index varies. */
template <class E> struct Row {
    E entries[leaf_width<E>];
    unsigned place, origin;

    __device__ void load(const View &leaf, unsigned row)
    {
        origin = row;
        place = row < leaf.rows ? row : nowhere;
#pragma unroll
        for (int col = 0; col < leaf_width<E>; col++)
            entries[col] = row < leaf.rows && col < leaf.cols ? entry<E>(leaf, row, col) : E{};
    }

    __device__ void offer(Offer<E> &to) const
    {
#pragma unroll
        for (int col = 0; col < leaf_width<E>; col++)
            to.entries[col] = entries[col];
        to.place = place;
        to.origin = origin;
    }

    /* Under a zero pivot the column is zero, and stays as it is. */
    __device__ auto find_multiplier(const Offer<E> &pivot, const View &leaf, unsigned step)
    {
        place = place == pivot.place ? nowhere : place == step ? pivot.place : place;
        auto factor = entries[0].load(), divisor = pivot.entries[0].load();
        if (!equals(divisor, 0) && place != nowhere)
            factor = quotient(factor, divisor);
        if (place != nowhere)
            entry<E>(leaf, origin, step).store(factor);
        return factor;
    }
};

template <class E>
__device__ void eliminate(Row<E> *rows, const Offer<E> &pivot, const View &leaf, unsigned step)
{
    auto first = rows[0].find_multiplier(pivot, leaf, step);
    auto second = rows[1].find_multiplier(pivot, leaf, step);
#pragma unroll
    for (int col = 1; col < leaf_width<E>; col++) {
        E above = pivot.entries[col];
        rows[0].entries[col - 1].store(less_product(rows[0].entries[col], first, above));
        rows[1].entries[col - 1].store(less_product(rows[1].entries[col], second, above));
    }
}

template <class E> __device__ void offer_best_row(const Row<E> *rows, Offer<E> &offer)
{
    Rank first = rank_of(rows[0].entries[0], rows[0].place);
    Rank second = rank_of(rows[1].entries[0], rows[1].place);
    bool takes_second = second.beats(first);
    unsigned lane = threadIdx.x % lanes;
    if (best_of_lanes<E>(takes_second ? second : first, lane) != lane)
        return;
    if (takes_second)
        rows[1].offer(offer);
    else
        rows[0].offer(offer);
}

using Letter = unsigned long long; /* a word of the row; then its place and the step */

template <class E> __device__ void post(volatile Letter *mail, Offer<E> &offer, unsigned stamp)
{
    unsigned lane = threadIdx.x;
    mail[blockIdx.x * row_words + lane] =
        Letter(offer.place << step_bits | stamp) << 32 | offer.word(lane);
}

/* A warp waits for two blocks at a time. */
template <class E> __device__ void collect(volatile Letter *mail, Offer<E> *offers, unsigned stamp)
{
    unsigned lane = threadIdx.x % lanes;
    for (unsigned block = threadIdx.x / lanes; block < gridDim.x; block += 2 * leaf_warps) {
        unsigned other = block + leaf_warps < gridDim.x ? block + leaf_warps : block;
        Letter first, second;
        do {
            first = mail[block * row_words + lane];
            second = mail[other * row_words + lane];
        } while ((first >> 32 & step_mask) != stamp || (second >> 32 & step_mask) != stamp);
        offers[block].word(lane) = unsigned(first);
        offers[other].word(lane) = unsigned(second);
        if (lane == 0) {
            offers[block].place = unsigned(first >> (32 + step_bits));
            offers[other].place = unsigned(second >> (32 + step_bits));
        }
    }
}

__device__ View leaf_of(const LeafJob &job, size_t element_bytes)
{
    View leaf = job.panel;
    leaf.data = static_cast<char *>(leaf.data) + job.first * (leaf.ld + 1) * element_bytes;
    leaf.rows -= job.first;
    leaf.cols = job.width;
    return leaf;
}

template <class E> __global__ __launch_bounds__(leaf_threads, 1) void factor_leaf(const LeafJob job)
{
    __shared__ Offer<E> of_warps[leaf_warps], of_blocks[LEAF_MOST_BLOCKS];
    const View leaf = leaf_of(job, sizeof(E));
    Row<E> rows[rows_per_thread];
    rows[0].load(leaf, blockIdx.x * LEAF_BLOCK_ROWS + threadIdx.x);
    rows[1].load(leaf, blockIdx.x * LEAF_BLOCK_ROWS + leaf_threads + threadIdx.x);
    for (unsigned step = 0; step < job.width; step++) {
        unsigned stamp = (job.first + step) & step_mask, origin = 0;
        Letter *mail = static_cast<Letter *>(job.mail) + stamp % 2 * LEAF_MOST_BLOCKS * row_words;
        offer_best_row(rows, of_warps[threadIdx.x / lanes]);
        __syncthreads();
        if (threadIdx.x < lanes) {
            Offer<E> &best = of_warps[best_offer(of_warps, leaf_warps)];
            post(mail, best, stamp);
            origin = best.origin;
        }
        collect(mail, of_blocks, stamp);
        __syncthreads();
        unsigned winner = best_offer(of_blocks, gridDim.x);
        const Offer<E> &pivot = of_blocks[winner];
        if (winner == blockIdx.x && step + threadIdx.x < job.width) {
            entry<E>(leaf, origin, step + threadIdx.x) = pivot.entries[threadIdx.x];
            if (threadIdx.x == 0)
                job.offsets[job.first + step] = pivot.place - step;
        }
        eliminate(rows, pivot, leaf, step);
    }
}

/* Each lane fills the two rows of one swap, having followed them back through all the swaps. */
template <class E> __global__ void swap_leaf(const LeafJob job)
{
    int lane = threadIdx.x, col = blockIdx.x * columns_per_block + threadIdx.y;
    bool has_swap = lane < job.width && col < job.panel.cols;
    int partner = lane + (has_swap ? int(job.offsets[job.first + lane]) : 0);
    int sources[2] = {lane, partner};
#pragma unroll
    for (int step = leaf_width<E> - 1; step >= 0; step--) {
        int other = __shfl_sync(all_lanes, partner, step);
        for (int &row : sources)
            row = row == step ? other : row == other ? step : row;
    }
    E *column = &entry<E>(job.panel, job.first, has_swap ? col : 0);
    E upper = has_swap ? column[sources[0]] : E{}, lower = has_swap ? column[sources[1]] : E{};
    __syncwarp();
    if (has_swap) {
        column[lane] = upper;
        column[partner] = lower;
    }
}

template <class R> __device__ Parts<R> from_lane(Parts<R> value, int lane, bool paired)
{
    return {__shfl_sync(all_lanes, value.re, lane),
            paired ? __shfl_sync(all_lanes, value.im, lane) : R(0)};
}

/* A column has had the updates of the columns before the bits that it shares with the leaf. */
template <class E> __global__ void finish_leaf_rows(const LeafJob job)
{
    constexpr int width = leaf_width<E>;
    int col = job.first + width + blockIdx.x * columns_per_block + threadIdx.y;
    if (col >= job.panel.cols)
        return;
    int own = threadIdx.x % width, row = job.first + own;
    int differing = 32 - __clz(col ^ job.first);
    E value = entry<E>(job.panel, row, col), factors[width];
    for (int left = job.first >> differing << differing;; left += width) {
#pragma unroll
        for (int k = 0; k < width; k++)
            factors[k] = entry<E>(job.panel, row, left + k);
        if (left == job.first)
            break;
        auto above = entry<E>(job.panel, left + own, col).load();
#pragma unroll
        for (int k = 0; k < width; k++)
            value.store(less_product(value, from_lane(above, k, E::paired), factors[k]));
    }
#pragma unroll
    for (int k = 0; k < width; k++) {
        auto solved = from_lane(value.load(), k, E::paired);
        if (own > k)
            value.store(less_product(value, solved, factors[k]));
    }
    if (threadIdx.x < width)
        entry<E>(job.panel, row, col) = value;
}

cudaError_t launch_by_column(const void *kernel, size_t cols, const LeafJob *job,
                             cudaStream_t stream)
{
    void *arguments[] = {const_cast<LeafJob *>(job)};
    return cudaLaunchKernel(kernel, blocks_for(cols, columns_per_block, INT_MAX),
                            dim3(lanes, columns_per_block), arguments, 0, stream);
}

} // namespace

cudaError_t launch_leaf(cudaStream_t stream, const LeafJob *job)
{
    void *arguments[] = {const_cast<LeafJob *>(job)};
    unsigned blocks = blocks_for(job->panel.rows - job->first, LEAF_BLOCK_ROWS, INT_MAX);
    return cudaLaunchCooperativeKernel(INSTANCE(factor_leaf, job->panel.type), blocks, leaf_threads,
                                       arguments, 0, stream);
}

cudaError_t launch_leaf_swaps(cudaStream_t stream, const LeafJob *job)
{
    return launch_by_column(INSTANCE(swap_leaf, job->panel.type), job->panel.cols, job, stream);
}

cudaError_t launch_leaf_rows(cudaStream_t stream, const LeafJob *job)
{
    return launch_by_column(INSTANCE(finish_leaf_rows, job->panel.type),
                            job->panel.cols - job->first - job->width, job, stream);
}
