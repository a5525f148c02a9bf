/* gpu/cuda/split/split.c: chooses which products go to the tensor cores.
 *
 * The choice depends on sizes alone. Whether the data suit them is decided on the device. */
#include "gpu/cuda/split/split.h"

#include "gpu/cuda/calls.h"
#include "gpu/cuda/split/packed.h"
#include "gpu/factors.h"

static Lines lines_of(View matrix, bool are_rows)
{
    return are_rows ? (Lines){matrix.data, matrix.rows, 1, matrix.ld}
                    : (Lines){matrix.data, matrix.cols, matrix.ld, 1};
}

static TensorProduct product_of(const Task *task)
{
    TensorProduct product = {
        .rows = lines_of(task->view[1], task->trans == DEV_NO_TRANS),
        .depth = task_depth(task),
        .alpha = (float)task->alpha.re,
        .beta = (float)task->beta.re,
        .c = task->view[0].data,
        .ld = task->view[0].ld,
        .rough = task->math == GPU_MATH_ROUGH,
    };
    if (task->kind == TASK_GEMM) {
        product.cols = lines_of(task->view[2], task->trans_b != DEV_NO_TRANS);
        product.shape = SHAPE_FULL;
    } else {
        product.cols = product.rows;
        product.shape = task->uplo == DEV_LOWER ? SHAPE_LOWER : SHAPE_UPPER;
    }
    return product;
}

/* Compares estimates in microseconds, from rates measured on an H100. */
static bool beats_single_precision(const TensorProduct *product)
{
    enum { LEAST_DEPTH = 96 }; /* below it, both only wait for C */
    const double single_terms_per_us = 21e6;
    const double tensor_terms_per_us = product->rough ? 170e6 : 95e6;
    const double packed_terms_per_us = 0.25e6;
    const double depth_per_us = product->rough ? 100 : 45; /* of one tile on its own */
    const double extra_start_us = 8;

    double depth = (double)product->depth;
    double share = product->shape == SHAPE_FULL ? 1 : 0.5;
    double rows = (double)product->rows.count;
    double cols = (double)product->cols.count;
    double tiles = (double)(tile_count(product->rows.count) * tile_count(product->cols.count));
    double packing = share * (rows + cols) * depth / packed_terms_per_us;
    double all_tiles = share * tiles * TILE * TILE * depth / tensor_terms_per_us;
    double one_tile = depth / depth_per_us;
    double ours = extra_start_us + packing + (all_tiles > one_tile ? all_tiles : one_tile);
    return product->depth >= LEAST_DEPTH &&
           ours < share * rows * cols * depth / single_terms_per_us;
}

static bool is_hopper(const CudaDevice *device)
{
    int major = 0;
    int minor = 0;
    cudaDeviceGetAttribute(&major, cudaDevAttrComputeCapabilityMajor, device->ordinal);
    cudaDeviceGetAttribute(&minor, cudaDevAttrComputeCapabilityMinor, device->ordinal);
    return major == 9 && minor == 0;
}

/* It asks the pool itself, because cuda_alloc would wait for the GPU when memory is short. */
static DevStatus try_own_kernels(CudaStream *stream, const TensorProduct *product, bool *taken)
{
    size_t bytes = tensor_product_workspace(product);
    void *workspace = NULL;
    cudaError_t error = cudaMallocFromPoolAsync(&workspace, bytes, cuda_device(&stream->base)->pool,
                                                stream->stream);
    if (error == cudaErrorMemoryAllocation) {
        cudaGetLastError();
        return DEV_OK;
    }
    DEV_TRY(cuda_check(stream->base.report, error));
    *taken = true;
    error = launch_tensor_product(stream->stream, product, workspace);
    cuda_release(&stream->base, workspace, bytes);
    return cuda_check(stream->base.report, error);
}

static cublasOperation_t operation(DevTrans trans)
{
    return trans == DEV_NO_TRANS ? CUBLAS_OP_N : CUBLAS_OP_T;
}

static cublasStatus_t call_single(cublasHandle_t blas, const Task *task)
{
    float alpha = (float)task->alpha.re;
    float beta = (float)task->beta.re;
    View c = task->view[0];
    if (task->kind == TASK_GEMM)
        return cublasSgemm_64(blas, operation(task->trans), operation(task->trans_b), c.rows,
                              c.cols, task_depth(task), &alpha, MATRIX(1), MATRIX(2), &beta,
                              MATRIX(0));
    cublasFillMode_t uplo =
        task->uplo == DEV_LOWER ? CUBLAS_FILL_MODE_LOWER : CUBLAS_FILL_MODE_UPPER;
    return cublasSsyrk_64(blas, uplo, operation(task->trans), c.rows, task_depth(task), &alpha,
                          MATRIX(1), &beta, MATRIX(0));
}

/* Cards without TF32 take this for a plain single-precision call. */
static DevStatus multiply_in_tf32(CudaStream *stream, const Task *task)
{
    DEV_TRY(cuda_need_blas(stream, CUBLAS_POINTER_MODE_HOST));
    cublasSetMathMode(stream->blas, CUBLAS_TF32_TENSOR_OP_MATH);
    cublasStatus_t status = call_single(stream->blas, task);
    cublasSetMathMode(stream->blas, CUBLAS_DEFAULT_MATH);
    return cuda_check_blas(stream->base.report, status);
}

DevStatus cuda_try_tensor_cores(CudaStream *stream, const Task *task, bool *taken)
{
    *taken = false;
    if (task->math == GPU_MATH_IEEE || task->view[0].type != ELEM_F32 ||
        (task->kind != TASK_GEMM && task->kind != TASK_SYRK))
        return DEV_OK;
    TensorProduct product = product_of(task);
    if (beats_single_precision(&product) && is_hopper(cuda_device(&stream->base)))
        DEV_TRY(try_own_kernels(stream, &product, taken));
    if (*taken || !product.rough)
        return DEV_OK;
    *taken = true;
    return multiply_in_tf32(stream, task);
}
