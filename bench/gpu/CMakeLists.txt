# The C peers of the GPU benchmarks, which use CUDA alone, and a timer of glame's device layer.
# All are built into build/bench/gpu/ and print lines of `name value`.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_executable(layer_costs layer_costs.c)
target_link_libraries(layer_costs PRIVATE glame_gpu)

if(TARGET glame_cuda)
  find_package(CUDAToolkit REQUIRED QUIET)
  foreach(peer peer_cholesky peer_from_host peer_calls)
    add_executable(${peer} ${peer}.c)
    target_link_libraries(${peer} PRIVATE glame_options CUDA::cudart CUDA::cublas m)
  endforeach()
  enable_language(CUDA)
  target_sources(peer_cholesky PRIVATE widen.cu)
  get_target_property(architectures glame_cuda CUDA_ARCHITECTURES)
  set_target_properties(peer_cholesky PROPERTIES
    CUDA_ARCHITECTURES "${architectures}" CUDA_RUNTIME_LIBRARY None LINKER_LANGUAGE C)
  add_executable(peer_gemm pipeline/peer_gemm.c)
  target_link_libraries(peer_gemm PRIVATE glame_options CUDA::cudart CUDA::cublas m)
  target_link_libraries(peer_cholesky PRIVATE CUDA::cusolver CUDA::curand)
  target_link_libraries(peer_from_host PRIVATE CUDA::cusolver)
  add_subdirectory(split)
  add_subdirectory(solve)
endif()
