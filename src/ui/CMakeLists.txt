gemline_sources(sources)
add_library(gemline_ui STATIC ${sources})
gemline_target(gemline_ui)
target_link_libraries(gemline_ui PUBLIC gemline_words)
# A frame's time goes on drawing, so optimising the screens further only makes the first build slower.
# In a browser it is their size that counts.
target_compile_options(gemline_ui PRIVATE
    $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang,AppleClang>>:$<IF:$<BOOL:${EMSCRIPTEN}>,-Oz,-O1>>)
