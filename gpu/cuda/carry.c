/* gpu/cuda/carry.c: what the threads that move tiles need of CUDA.
 *
 * They only wait for work that is queued already, and no stream ever waits for them, so nothing
 * can deadlock. */
#include "gpu/cuda/device.h"

#include <time.h>

/* The wait can be long, and CUDA's own would spin on a core that the other threads need. */
bool cuda_await(Device *device, DevEvent *event)
{
    static const struct timespec pause = {.tv_nsec = 20000};
    if (cudaSetDevice(((CudaDevice *)device)->ordinal) != cudaSuccess)
        return false;
    cudaError_t error = cudaEventQuery((cudaEvent_t)event);
    for (; error == cudaErrorNotReady; error = cudaEventQuery((cudaEvent_t)event))
        nanosleep(&pause, NULL);
    return error == cudaSuccess;
}

bool cuda_carry(DevStream *stream, DevEvent *event, View to, View from)
{
    cudaStream_t queue = cuda_stream(stream)->stream;
    return cudaSetDevice(cuda_device(stream)->ordinal) == cudaSuccess &&
           cuda_copy_bytes(queue, to, from) == cudaSuccess &&
           cudaEventRecord((cudaEvent_t)event, queue) == cudaSuccess &&
           cudaEventSynchronize((cudaEvent_t)event) == cudaSuccess;
}

bool cuda_pin(void *memory, size_t bytes)
{
    if (cudaHostRegister(memory, bytes, cudaHostRegisterDefault) == cudaSuccess)
        return true;
    cudaGetLastError(); /* copies still work, only slower */
    return false;
}

void cuda_unpin(void *memory)
{
    cudaHostUnregister(memory);
}
