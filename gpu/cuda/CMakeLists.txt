# The CUDA back end, a module that glame opens at the first use of a GPU.

# cuBLAS has had its 64-bit entry points since 12.0.
find_package(CUDAToolkit 12.0 QUIET)
if(NOT (CUDAToolkit_FOUND AND TARGET CUDA::cublas AND TARGET CUDA::cusolver))
  message(STATUS "No CUDA toolkit of version 12 or later: glame will use the CPU")
  return()
endif()

# nvcc is often off the PATH, and may refuse this machine's C++ compiler. Neither stops the build.
if(NOT DEFINED ENV{CUDACXX})
  set(ENV{CUDACXX} ${CUDAToolkit_NVCC_EXECUTABLE})
endif()
include(CheckLanguage)
check_language(CUDA)
if(NOT CMAKE_CUDA_COMPILER)
  message(WARNING "$ENV{CUDACXX} does not work with this C++ compiler: glame will use the CPU")
  return()
endif()

# Machine code for Turing, Ampere, Ada and Hopper; later cards compile Hopper's PTX when they load it.
if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES AND NOT DEFINED ENV{CUDAARCHS})
  set(CMAKE_CUDA_ARCHITECTURES 75-real 80-real 90)
  if(CUDAToolkit_VERSION VERSION_LESS 13)
    list(APPEND CMAKE_CUDA_ARCHITECTURES 60-real 70-real)
  endif()
endif()
enable_language(CUDA)

file(GLOB cuda_sources CONFIGURE_DEPENDS *.c *.cu split/*.c split/*.cu)
add_library(glame_cuda MODULE ${cuda_sources} ../status.c)
target_link_libraries(glame_cuda PRIVATE glame_options CUDA::cudart CUDA::cublas CUDA::cusolver
                      Threads::Threads ${CMAKE_DL_LIBS})
set_target_properties(glame_cuda PROPERTIES
  CUDA_RUNTIME_LIBRARY None
  CUDA_STANDARD 17
  CUDA_VISIBILITY_PRESET hidden
  LINKER_LANGUAGE C
  BUILD_WITH_INSTALL_RPATH ON
  INSTALL_RPATH "${CUDAToolkit_LIBRARY_DIR}")
if(GLAME_WERROR)
  target_compile_options(glame_cuda PRIVATE "$<$<COMPILE_LANGUAGE:CUDA>:-Werror=all-warnings>")
endif()
install(TARGETS glame_cuda LIBRARY DESTINATION ${GLAME_MODULE_SUBDIR})
