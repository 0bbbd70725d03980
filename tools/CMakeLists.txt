function(gemline_tool name source)
    add_executable(${name} ${source})
    gemline_target(${name})
    target_link_libraries(${name} PRIVATE gemline::core)
endfunction()

gemline_tool(gemline-make-puzzles MakePuzzles.cpp)
gemline_tool(gemline-play-on PlayOn.cpp)
