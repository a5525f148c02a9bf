add_library(glame_embed OBJECT call.c entry.c failure.c info.c item.c open.c run.c value.c)
target_link_libraries(glame_embed PUBLIC glame_options)
target_compile_definitions(glame_embed PRIVATE GLAME_VERSION="${PROJECT_VERSION}")

set(layers glame_embed glame_builtins glame_vm glame_gpu glame_parser glame_lexer)

# The program links the static library: it starts sooner, and is one file to move.
add_library(glame_static STATIC)
add_library(glame_shared SHARED)
foreach(library glame_static glame_shared)
  target_link_libraries(${library} PRIVATE ${layers})
  target_include_directories(${library} INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
  set_target_properties(${library} PROPERTIES OUTPUT_NAME glame
                        ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endforeach()
set_target_properties(glame_shared PROPERTIES SOVERSION ${PROJECT_VERSION_MAJOR})
