function(gemline_tool name)
    add_executable(${name} ${ARGN})
    gemline_target(${name})
    target_link_libraries(${name} PRIVATE gemline::core)
endfunction()

gemline_tool(gemline-digest Digest.cpp)
if(EMSCRIPTEN)
    # For node, which the project's package.json would have take a .js file for a module.
    set_target_properties(gemline-digest PROPERTIES SUFFIX .cjs EXCLUDE_FROM_ALL ON)
    target_link_options(gemline-digest PRIVATE -sNODERAWFS)
    return()
endif()

gemline_tool(gemline-make-history MakeHistory.cpp)
gemline_tool(gemline-make-puzzles MakePuzzles.cpp)
gemline_tool(gemline-play-on PlayOn.cpp)
gemline_tool(gemline-train train/Learner.cpp train/SelfPlay.cpp train/Train.cpp)

# Fused multiply-adds round differently, and a seed must give the same weights on any processor.
# Without errno, the loops that take square roots can be vectorised.
target_compile_options(gemline-train PRIVATE
    "$<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-ffp-contract=off;-fno-math-errno>")

if(GEMLINE_BUILD_GUI)
    gemline_tool(gemline-screenshots EXCLUDE_FROM_ALL Screenshots.cpp)
    target_link_libraries(gemline-screenshots PRIVATE gemline_desktop gemline_tester)
endif()
