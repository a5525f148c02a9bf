/* gpu/cuda/split/split.c: chooses which products go to the tensor cores. */
#include "gpu/cuda/split/split.h"

#include "gpu/cuda/calls.h"
#include "gpu/factors.h"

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
    *taken = task->math == GPU_MATH_ROUGH && task->view[0].type == ELEM_F32 &&
             (task->kind == TASK_GEMM || task->kind == TASK_SYRK);
    return *taken ? multiply_in_tf32(stream, task) : DEV_OK;
}
