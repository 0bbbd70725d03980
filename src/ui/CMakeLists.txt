gemline_sources(sources)
add_library(gemline_ui STATIC ${sources})
gemline_target(gemline_ui)
target_link_libraries(gemline_ui PUBLIC gemline::core)
