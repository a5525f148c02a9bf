/* builtins/gpuarray/download.h: what read() leaves in a GPU array. */
#ifndef GLAME_BUILTINS_GPUARRAY_DOWNLOAD_H
#define GLAME_BUILTINS_GPUARRAY_DOWNLOAD_H

#include "builtins/gpuarray/array.h"

/* Waits for the array's download, and gives it up as a temp; NULL if none was started. */
Array *download_collect(Glame *G, GpuArray *array);

#endif
