# Benchmark programs: each folder declares its own.
file(GLOB bench_lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list_file ${bench_lists})
  get_filename_component(folder ${list_file} DIRECTORY)
  add_subdirectory(${folder})
endforeach()
