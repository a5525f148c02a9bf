# The peer of the embedding benchmark is Lua's C library.
find_package(Lua 5.4 QUIET)
if(LUA_FOUND)
  add_executable(embed_costs embed/costs.c)
  target_include_directories(embed_costs SYSTEM PRIVATE ${LUA_INCLUDE_DIR})
  target_link_libraries(embed_costs PRIVATE glame_options glame_shared ${LUA_LIBRARIES})
  set_target_properties(embed_costs PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
endif()
