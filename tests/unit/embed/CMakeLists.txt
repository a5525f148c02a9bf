find_package(Threads REQUIRED)

foreach(topic api values calls sandbox)
  add_executable(test_embed_${topic} ${topic}_test.c)
  target_link_libraries(test_embed_${topic} PRIVATE glame_options glame_shared Threads::Threads)
  add_test(NAME embed/${topic} COMMAND test_embed_${topic})
endforeach()

add_executable(example_solve ${PROJECT_SOURCE_DIR}/embed/examples/solve.c)
target_link_libraries(example_solve PRIVATE glame_options glame_static)
add_test(NAME embed/example COMMAND example_solve)
set_tests_properties(embed/example PROPERTIES PASS_REGULAR_EXPRESSION "^x = 3.0 3.0")

# These two reach inside the library.
add_executable(test_allocation allocation_test.c)
target_link_libraries(test_allocation PRIVATE glame_options glame_internal)
add_test(NAME embed/allocation COMMAND test_allocation)

add_executable(test_library library_test.c)
target_link_libraries(test_library PRIVATE glame_options glame_internal)
add_test(NAME embed/library COMMAND test_library ${PROJECT_SOURCE_DIR}/tests/golden)
