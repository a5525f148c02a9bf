/* gpu/host/describe.c: which OpenBLAS is in use, and whether it suits this processor. */
#include "gpu/host/host.h"

#include <cblas.h>
#include <stdio.h>
#include <strings.h>

/* OpenBLAS falls back to a kernel without AVX on processors that are newer than itself. */
static bool is_generic(const char *kernel)
{
    if (strcasecmp(kernel, "generic") == 0 || strcasecmp(kernel, "unknown") == 0)
        return true;
#ifdef __x86_64__
    static const char *const before_avx[] = {"Katmai",       "Prescott", "Core2", "Penryn",
                                             "Dunnington",   "Nehalem",  "Atom",  "Opteron",
                                             "Opteron_SSE3", "Barcelona"};
    for (size_t i = 0; i < sizeof before_avx / sizeof *before_avx; i++)
        if (strcasecmp(kernel, before_avx[i]) == 0)
            return __builtin_cpu_supports("avx");
#endif
    return false;
}

void host_describe_blas(GpuInfo *info)
{
    if (sscanf(openblas_get_config(), "OpenBLAS %31s", info->blas_version) != 1)
        snprintf(info->blas_version, sizeof info->blas_version, "unknown");
    snprintf(info->blas_kernel, sizeof info->blas_kernel, "%s", openblas_get_corename());
    info->blas_is_generic = is_generic(info->blas_kernel);
    info->blas_threads = openblas_get_num_threads();
}
