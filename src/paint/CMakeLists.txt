gemline_sources(sources)
add_library(gemline_paint STATIC ${sources})
gemline_target(gemline_paint)
target_link_libraries(gemline_paint PUBLIC gemline_ui)
