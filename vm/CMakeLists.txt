file(GLOB_RECURSE vm_sources CONFIGURE_DEPENDS *.c)
add_library(glame_vm OBJECT ${vm_sources})
target_link_libraries(glame_vm PUBLIC glame_options m)

# GCC would merge the dispatch loop's indirect jumps into one, which predicts far worse.
if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
  set_source_files_properties(exec/loop.c PROPERTIES COMPILE_OPTIONS
    "-fno-crossjumping;-fno-gcse;-fno-tree-vectorize;-fno-tree-loop-distribute-patterns")
endif()
