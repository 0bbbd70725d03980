gemline_sources(sources)
list(REMOVE_ITEM sources main.cpp)
add_library(gemline_terminal STATIC ${sources})
gemline_target(gemline_terminal)
target_link_libraries(gemline_terminal PUBLIC gemline_flags)

add_executable(gemline-cli main.cpp)
gemline_target(gemline-cli)
target_link_libraries(gemline-cli PRIVATE gemline_terminal)
