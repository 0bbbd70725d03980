include(${PROJECT_SOURCE_DIR}/cmake/Translations.cmake)

gemline_sources(sources)
add_library(gemline_words STATIC ${sources})
gemline_target(gemline_words)
gemline_embed_catalogues(gemline_words)
target_link_libraries(gemline_words PUBLIC gemline::core)
