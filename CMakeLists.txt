cmake_minimum_required(VERSION 3.18)
project(glame VERSION 0.1.0 LANGUAGES C)

include(cmake/Options.cmake)

# Each layer is an object library; embed/ joins them into the glame library.
foreach(layer lexer parser gpu vm builtins embed cli bench)
  if(EXISTS ${PROJECT_SOURCE_DIR}/${layer}/CMakeLists.txt)
    add_subdirectory(${layer})
  endif()
endforeach()

if(GLAME_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
