# A host project. It uses an installed glame, or builds one from -DGLAME_GIT=URL.
cmake_minimum_required(VERSION 3.18)
project(glame_examples LANGUAGES C Fortran)

if(GLAME_GIT)
  include(FetchContent)
  FetchContent_Declare(glame GIT_REPOSITORY ${GLAME_GIT} GIT_TAG ${GLAME_GIT_TAG})
  FetchContent_MakeAvailable(glame)
else()
  find_package(glame REQUIRED)
endif()

add_executable(solve_c solve.c)
target_link_libraries(solve_c PRIVATE glame::glame)

add_executable(solve_fortran solve.f90)
target_link_libraries(solve_fortran PRIVATE glame::static)

include(CheckLanguage)
check_language(CUDA)
if(CMAKE_CUDA_COMPILER)
  enable_language(CUDA)
  add_executable(solve_cuda solve.cu)
  target_link_libraries(solve_cuda PRIVATE glame::glame)
endif()
