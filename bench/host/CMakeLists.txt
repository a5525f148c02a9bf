function(add_embed_benchmark name source)
  add_executable(${name} embed/${source})
  target_link_libraries(${name} PRIVATE glame_options glame_shared m ${ARGN})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
endfunction()

# The peer for the cost of a call is Lua's C library.
find_package(Lua 5.4 QUIET)
if(LUA_FOUND)
  add_embed_benchmark(embed_costs costs.c ${LUA_LIBRARIES})
  target_include_directories(embed_costs SYSTEM PRIVATE ${LUA_INCLUDE_DIR})
endif()

add_embed_benchmark(embed_lending lending.c)
if(TARGET glame_cuda)
  find_package(CUDAToolkit REQUIRED)
  add_embed_benchmark(embed_lending_cuda lending.c CUDA::cudart)
  target_compile_definitions(embed_lending_cuda PRIVATE WITH_CUDA)
endif()
