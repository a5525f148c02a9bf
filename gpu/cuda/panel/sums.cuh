/* gpu/cuda/panel/sums.cuh: a tile in registers, from which tensor cores subtract products.
 *
 * Sums are double for both types: on Hopper that is as fast as single arithmetic, and more exact.
 * A warp holds whole rows, so it can substitute along them without the other warps. */
#ifndef GLAME_GPU_CUDA_PANEL_SUMS_CUH
#define GLAME_GPU_CUDA_PANEL_SUMS_CUH

#include "gpu/cuda/panel/chunk.cuh"

namespace panel
{

constexpr int group = 8; /* columns in one tensor instruction, and its depth */
constexpr int groups = tile / group;
constexpr int band = 16; /* rows in one */

template <class T> struct alignas(2 * sizeof(T)) Pair {
    T upper, lower;
};

/* A thread's share of 16 rows by 8 columns: two adjacent rows of two columns. */
struct Patch {
    Pair<double> left, right;
};

/* A lane is one of a quad of four, which share their rows. */
__device__ inline int quad()
{
    return threadIdx.x % 32 / 4;
}

__device__ inline int place_in_quad()
{
    return threadIdx.x % 4;
}

/* c - a * b', where `a` has the columns place_in_quad() and 4 more, as has row quad() of `b`. */
__device__ inline Patch less_product(const Patch &c, const Patch &a, double b_left, double b_right)
{
    Patch d;
    asm("mma.sync.aligned.m16n8k8.row.col.f64.f64.f64.f64 {%0, %1, %2, %3}, {%4, %5, %6, %7}, "
        "{%8, %9}, {%10, %11, %12, %13};"
        : "=d"(d.left.upper), "=d"(d.right.upper), "=d"(d.left.lower), "=d"(d.right.lower)
        : "d"(a.left.upper), "d"(a.left.lower), "d"(a.right.upper), "d"(a.right.lower),
          "d"(-b_left), "d"(-b_right), "d"(c.left.upper), "d"(c.right.upper), "d"(c.left.lower),
          "d"(c.right.lower));
    return d;
}

template <class T, int Rows> struct Sums {
    static constexpr int warp_rows = Rows / (threads / 32);
    static constexpr int bands = warp_rows / band;
    using Own = Column<T, Rows>;
    using Other = Column<T, tile>;

    Patch patch[groups][bands];

    __device__ static int first_row(int which_band)
    {
        return threadIdx.x / 32 * warp_rows + which_band * band + 2 * quad();
    }

    __device__ static Pair<double> load_pair(const Matrix<T> &from, int row, int col, double scale)
    {
        const T *entry = from.at(row, col);
        T upper = col < from.cols && row < from.rows ? entry[0] : 0;
        T lower = col < from.cols && row + 1 < from.rows ? entry[from.down] : 0;
        return {scale * upper, scale * lower};
    }

    __device__ void load(const Matrix<T> &from, double scale)
    {
#pragma unroll
        for (int g = 0; g < groups; g++) {
            int col = g * group + 2 * place_in_quad();
#pragma unroll
            for (int b = 0; b < bands; b++)
                patch[g][b] = {load_pair(from, first_row(b), col, scale),
                               load_pair(from, first_row(b), col + 1, scale)};
        }
    }

    __device__ static Patch operand(const Own *columns, int which_band)
    {
        const Own *mine = columns + place_in_quad();
        auto left = *reinterpret_cast<const Pair<T> *>(&mine[0].row[first_row(which_band)]);
        auto right = *reinterpret_cast<const Pair<T> *>(&mine[4].row[first_row(which_band)]);
        return {{left.upper, left.lower}, {right.upper, right.lower}};
    }

    /* Subtracts a * b', of 8 columns each, starting with row `first` of `b`. With a `Shift` of 1
     * the first group is dropped, and the others move up: a loop over groups can then stay rolled,
     * though registers cannot be indexed. */
    template <int Shift> __device__ void subtract(const Own *a, const Other *b, int first = 0)
    {
        Patch mine[bands];
#pragma unroll
        for (int i = 0; i < bands; i++)
            mine[i] = operand(a, i);
        const Other *theirs = b + place_in_quad();
#pragma unroll
        for (int g = 0; g < groups - Shift; g++) {
            int row = first + g * group;
            if (Shift && row >= tile)
                break;
            double left = theirs[0].row[row + quad()];
            double right = theirs[4].row[row + quad()];
#pragma unroll
            for (int i = 0; i < bands; i++)
                patch[g][i] = less_product(patch[g + Shift][i], mine[i], left, right);
        }
    }

    __device__ void store_first_group(Own *to) const
    {
        Own *mine = to + 2 * place_in_quad();
#pragma unroll
        for (int b = 0; b < bands; b++) {
            const Patch &p = patch[0][b];
            *reinterpret_cast<Pair<T> *>(&mine[0].row[first_row(b)]) = {T(p.left.upper),
                                                                        T(p.left.lower)};
            *reinterpret_cast<Pair<T> *>(&mine[1].row[first_row(b)]) = {T(p.right.upper),
                                                                        T(p.right.lower)};
        }
    }
};

/* The chunks of two operands that are on their way or in use. */
template <class T, int Rows> struct Pipeline {
    static constexpr int depth = sizeof(T) * Rows > 512 ? 3 : 4; /* so that two blocks fit an SM */
    Column<T, Rows> a[depth][chunk];
    Column<T, tile> b[depth][chunk];
};

/* Subtracts a * b' over the columns from `first` to `end`, which are whole chunks. The caller puts
 * a barrier between this and any other use of `pipe`. */
template <class T, int Rows>
__device__ inline void subtract_columns(Sums<T, Rows> &sums, Pipeline<T, Rows> &pipe,
                                        const Matrix<T> &a, const Matrix<T> &b, int first, int end)
{
    constexpr int depth = Pipeline<T, Rows>::depth;
    constexpr int lead = (depth - 1) * chunk;
    int filling = 0;
#pragma unroll 1
    for (int col = first - lead; col < end; col += chunk) {
        int next = filling + 1 == depth ? 0 : filling + 1;
        if (col >= first) {
            await_batches<depth - 2>();
            __syncthreads();
        }
        if (col + lead < end) {
            fetch_chunk(pipe.a[filling], a.from(0, col + lead));
            fetch_chunk(pipe.b[filling], b.from(0, col + lead));
        }
        end_batch();
        if (col >= first) {
            sums.template subtract<0>(pipe.a[next], pipe.b[next]);
            sums.template subtract<0>(pipe.a[next] + group, pipe.b[next] + group);
        }
        filling = next;
    }
}

} // namespace panel

#endif
