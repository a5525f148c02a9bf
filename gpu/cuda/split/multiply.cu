/* gpu/cuda/split/multiply.cu: multiplies packed factors on Hopper's tensor cores.
 *
 * A block computes one tile and ends, so urgent kernels on other streams never wait long. Two
 * blocks share a multiprocessor: one feeds the tensor cores while the other adds up or writes to C.
 * Tensor cores round toward zero, so a split product lets them sum only a few terms at a time. */
#include "gpu/cuda/split/hopper.cuh"
#include "gpu/cuda/split/trust.cuh"

namespace
{

/* Tiles are taken across a band of this many tile columns, whose factor then stays in the cache. */
constexpr int BAND = 16;
constexpr int MMA_SLICES = 2; /* that one instruction takes */

/* The tile's upper and lower 64 rows. */
struct Sums {
    Fragment half[2];
};

/* The ring of stages through which a tile's steps pass. */
struct Feed {
    const char *rows, *cols;
    int step_count;
    Shared &shared;

    __device__ uint32_t barrier(int step) const
    {
        return shared_address(&shared.filled[unsigned(step) % STAGES]);
    }

    __device__ Stage &stage(int step) const
    {
        return shared.stages[unsigned(step) % STAGES];
    }

    __device__ void request(int step) const
    {
        if (threadIdx.x != 0 || step >= step_count)
            return;
        barrier_announce(barrier(step), sizeof(Stage));
        bulk_copy(shared_address(stage(step).rows), rows + step * STEP_BYTES, STEP_BYTES,
                  barrier(step));
        bulk_copy(shared_address(stage(step).cols), cols + step * STEP_BYTES, STEP_BYTES,
                  barrier(step));
    }

    __device__ void await(int step) const
    {
        barrier_wait(barrier(step), unsigned(step) / STAGES % 2);
    }

    /* Each warp calls this once its own products of the step are done. */
    __device__ void release(int step) const
    {
        __syncthreads();
        request(step + STAGES);
    }
};

__device__ Feed start_feed(const Slab &slab, const Tile &tile, Shared &shared)
{
    size_t tile_bytes = size_t(slab.step_count) * STEP_BYTES;
    Feed feed = {slab.rows.steps + tile.row / TILE * tile_bytes,
                 slab.cols.steps + tile.col / TILE * tile_bytes, slab.step_count, shared};
    for (int step = 0; step < STAGES && threadIdx.x == 0; step++) {
        barrier_open(feed.barrier(step));
        feed.request(step);
    }
    return feed;
}

__device__ void start_slices(Fragment &sums, const Stage &stage, int half, int row_slice,
                             int col_slice, bool add)
{
    constexpr int unit = 16; /* of the address in an operand's description */
    int rows = row_slice * SLICE_BYTES + half * Fragment::ROWS * SLICE_LINE_BYTES;
    int cols = STEP_BYTES + col_slice * SLICE_BYTES;
    uint64_t first = mma_operand(shared_address(&stage), SLICE_BYTES);
    mma_start(sums, first + rows / unit, first + cols / unit, add);
}

/* The small products go first, so that rounding in the large ones is all that counts. */
__device__ void start_split_step(Fragment &part, const Stage &stage, int half)
{
    constexpr int low = STEP_SLICES / 2;
    mma_begin_batch();
#pragma unroll
    for (int high = 0; high < low; high += MMA_SLICES) {
        start_slices(part, stage, half, low + high, high, high > 0);
        start_slices(part, stage, half, high, low + high, true);
    }
#pragma unroll
    for (int high = 0; high < low; high += MMA_SLICES)
        start_slices(part, stage, half, high, high, true);
    mma_end_batch();
}

__device__ void add_when_done(Fragment &sums, Fragment &part)
{
    mma_wait_until_left<0>();
    mma_pin(part);
#pragma unroll
    for (int i = 0; i < Fragment::COUNT; i++)
        sums.at[i] += part.at[i];
}

/* There are registers for the partial sums of one half only, so the halves take turns. */
__device__ void sum_split(Sums &sums, const Feed &feed)
{
    Fragment part = {};
    for (int step = 0; step < feed.step_count; step++) {
        feed.await(step);
        start_split_step(part, feed.stage(step), 0);
        if (step > 0)
            feed.release(step - 1);
        add_when_done(sums.half[0], part);
        start_split_step(part, feed.stage(step), 1);
        add_when_done(sums.half[1], part);
    }
}

__device__ void sum_rough(Sums &sums, const Feed &feed)
{
    mma_pin(sums.half[0]);
    mma_pin(sums.half[1]);
    for (int step = 0; step < feed.step_count; step++) {
        feed.await(step);
        mma_begin_batch();
#pragma unroll
        for (int slice = 0; slice < STEP_SLICES; slice += MMA_SLICES) {
            start_slices(sums.half[0], feed.stage(step), 0, slice, slice, true);
            start_slices(sums.half[1], feed.stage(step), 1, slice, slice, true);
        }
        mma_end_batch();
        mma_wait_until_left<0>();
        feed.release(step);
    }
    mma_pin(sums.half[0]);
    mma_pin(sums.half[1]);
}

template <bool UNSCALE> __device__ void share_sums(const Sums &sums, Shared &shared)
{
    const LineFacts *__restrict__ rows = shared.row_facts;
    const LineFacts *__restrict__ cols = shared.col_facts;
#pragma unroll
    for (int i = 0; i < Fragment::COUNT; i++) {
#pragma unroll
        for (int half = 0; half < 2; half++) {
            int row = half * Fragment::ROWS + Fragment::row(i);
            int col = Fragment::col(i);
            float unscale = UNSCALE ? rows[row].unscale * cols[col].unscale : 1;
            shared.sums[col][row] = sums.half[half].at[i] * unscale;
        }
    }
    __syncthreads();
}

__device__ float *tile_corner(const TensorProduct &product, const Tile &tile)
{
    return product.c + tile.row + tile.col * product.ld;
}

__device__ void prefetch_c(const TensorProduct &product, const Tile &tile)
{
    constexpr int cache_line = 128 / sizeof(float);
    if (product.beta == 0 || int(threadIdx.x) >= tile.cols)
        return;
    const float *column = tile_corner(product, tile) + threadIdx.x * product.ld;
    for (int i = 0; i < tile.rows; i += cache_line)
        prefetch_to_l2(column + i);
}

__device__ float updated(const TensorProduct &product, float sum, float old)
{
    return fmaf(product.alpha, sum, product.beta * old);
}

/* Each thread takes four rows of every fourth column, and has all its loads in flight at once. */
__device__ void update_aligned(const TensorProduct &product, const Tile &tile, const Shared &shared)
{
    constexpr int warps = THREADS / WARP, count = TILE / warps;
    int row = threadIdx.x % WARP * 4;
    int col = threadIdx.x / WARP;
    float4 *c = reinterpret_cast<float4 *>(tile_corner(product, tile) + row + col * product.ld);
    size_t stride = warps * product.ld / 4;
    float4 old[count] = {};
    if (product.beta != 0) {
#pragma unroll
        for (int i = 0; i < count; i++)
            old[i] = __ldcs(c + i * stride);
    }
#pragma unroll
    for (int i = 0; i < count; i++) {
        float4 sum = reinterpret_cast<const float4 &>(shared.sums[col + i * warps][row]);
        __stcs(c + i * stride,
               {updated(product, sum.x, old[i].x), updated(product, sum.y, old[i].y),
                updated(product, sum.z, old[i].z), updated(product, sum.w, old[i].w)});
    }
}

__device__ void update_any(const TensorProduct &product, const Tile &tile, const Shared &shared)
{
    constexpr int batch = 32;
    int row = threadIdx.x;
    float *c = tile_corner(product, tile) + row;
    for (int first = 0; first < tile.cols; first += batch) {
        float old[batch];
#pragma unroll
        for (int j = 0; j < batch; j++)
            old[j] =
                product.beta != 0 && tile.has(row, first + j) ? c[(first + j) * product.ld] : 0;
#pragma unroll
        for (int j = 0; j < batch; j++)
            if (tile.has(row, first + j))
                c[(first + j) * product.ld] = updated(product, shared.sums[first + j][row], old[j]);
    }
}

/* Blocks in the band that starts at this tile column. A triangle is numbered as a lower one, whose
 * bands start at the diagonal. */
__host__ __device__ int band_blocks(const TensorProduct &product, int first)
{
    int height = int(tile_count(product.rows.count)) - (product.shape == SHAPE_FULL ? 0 : first);
    return height * min(BAND, int(tile_count(product.cols.count)) - first);
}

/* False for the few blocks of a band that lie beyond the diagonal. */
__device__ bool find_tile(const TensorProduct &product, Tile &tile)
{
    int index = blockIdx.x;
    int first = 0;
    for (; index >= band_blocks(product, first); first += BAND)
        index -= band_blocks(product, first);
    int width = min(BAND, int(tile_count(product.cols.count)) - first);
    int down = index / width + (product.shape == SHAPE_FULL ? 0 : first);
    int across = index % width + first;
    tile.row = (product.shape == SHAPE_UPPER ? across : down) * TILE;
    tile.col = (product.shape == SHAPE_UPPER ? down : across) * TILE;
    tile.rows = min(TILE, int(product.rows.count) - tile.row);
    tile.cols = min(TILE, int(product.cols.count) - tile.col);
    tile.shape = down == across ? product.shape : SHAPE_FULL;
    return product.shape == SHAPE_FULL || down >= across;
}

template <bool ROUGH>
__global__ void __launch_bounds__(THREADS, 2) multiply(const __grid_constant__ Slab slab)
{
    extern __shared__ __align__(128) char memory[];
    Shared &shared = *reinterpret_cast<Shared *>(memory);
    const TensorProduct &product = slab.product;
    Tile tile;
    if (!find_tile(product, tile))
        return;
    Feed feed = start_feed(slab, tile, shared);
    LineFacts row = shared.row_facts[threadIdx.x] = slab.rows.facts[tile.row + threadIdx.x];
    LineFacts col = shared.col_facts[threadIdx.x] = slab.cols.facts[tile.col + threadIdx.x];
    bool all_stand = __syncthreads_and(is_well_scaled<ROUGH>(row) && is_well_scaled<ROUGH>(col));
    prefetch_c(product, tile);

    Sums sums = {};
    if (ROUGH)
        sum_rough(sums, feed);
    else
        sum_split(sums, feed);
    __syncthreads(); /* the sums take the place of the stages */
    if (all_stand) {
        share_sums<true>(sums, shared);
    } else {
        share_sums<false>(sums, shared);
        review_sums<ROUGH>(product, tile, shared);
    }

    if (tile.is_whole() && uintptr_t(product.c) % sizeof(float4) == 0 && product.ld % 4 == 0)
        update_aligned(product, tile, shared);
    else
        update_any(product, tile, shared);
}

} // namespace

cudaError_t launch_multiply(cudaStream_t stream, const Slab *slab)
{
    const TensorProduct &product = slab->product;
    auto kernel = product.rough ? multiply<true> : multiply<false>;
    cudaError_t error =
        cudaFuncSetAttribute(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, sizeof(Shared));
    if (error != cudaSuccess)
        return error;
    int blocks = 0;
    for (int first = 0; first < int(tile_count(product.cols.count)); first += BAND)
        blocks += band_blocks(product, first);
    kernel<<<blocks, THREADS, sizeof(Shared), stream>>>(*slab);
    return cudaGetLastError();
}
