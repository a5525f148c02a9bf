/* gpu/cuda/foreign.c: the host program's own device memory and streams. */
#include "gpu/cuda/device.h"

static DevStatus check_address(Device *device, const void *address, const char *what)
{
    struct cudaPointerAttributes facts;
    int ours = ((const CudaDevice *)device)->ordinal;
    DEV_TRY(cuda_check(device->report, cudaPointerGetAttributes(&facts, address)));
    if (facts.type != cudaMemoryTypeDevice && facts.type != cudaMemoryTypeManaged)
        return dev_fail(device->report, DEV_BAD_POINTER, "%s, at %p, is not in device memory", what,
                        address);
    if (facts.type == cudaMemoryTypeDevice && facts.device != ours)
        return dev_fail(device->report, DEV_BAD_POINTER, "%s is on GPU %d, but glame uses GPU %d",
                        what, facts.device, ours);
    return DEV_OK;
}

DevStatus cuda_check_memory(Device *device, const void *memory, size_t bytes)
{
    DEV_TRY(check_address(device, memory, "the first element"));
    return check_address(device, (const char *)memory + bytes - 1, "the end of the last element");
}

DevStatus cuda_record_foreign(Device *device, void *stream, DevEvent *event)
{
    return cuda_check(device->report, cudaEventRecord((cudaEvent_t)event, stream));
}

DevStatus cuda_wait_foreign(Device *device, void *stream, DevEvent *event)
{
    return cuda_check(device->report, cudaStreamWaitEvent(stream, (cudaEvent_t)event, 0));
}
