/* gpu/cuda/split/product.h: a single-precision product as the tensor-core kernels see it.
 *
 * Each entry of C is the dot product of two lines, one from each factor. A line is scaled by a
 * power of two and packed as halves: `high + low` for a split product, `high` alone for a rough
 * one. C++ reads this file too. Pointers are to device memory, and launchers only queue their work.
 */
#ifndef GLAME_GPU_CUDA_SPLIT_PRODUCT_H
#define GLAME_GPU_CUDA_SPLIT_PRODUCT_H

#include <cuda_runtime_api.h>
#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The rows of op(A), or the columns of op(B). One of the two steps is 1. */
typedef struct {
    const float *data;
    size_t count;
    size_t line_step, term_step;
} Lines;

typedef enum { SHAPE_FULL, SHAPE_LOWER, SHAPE_UPPER } Shape;

/* C = alpha * rows * cols' + beta * C, within `shape`. A triangle is square. */
typedef struct {
    Lines rows, cols;
    size_t depth; /* terms in a line */
    float alpha, beta;
    float *c;
    size_t ld;
    Shape shape;
    bool rough;
} TensorProduct;

/* gpu/cuda/split/slabs.c: products of any size, for compute capability 9.0 alone. */
size_t tensor_product_workspace(const TensorProduct *product);
cudaError_t launch_tensor_product(cudaStream_t stream, const TensorProduct *product,
                                  void *workspace);

#ifdef __cplusplus
}
#endif

#endif
