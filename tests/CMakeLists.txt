find_package(Catch2 REQUIRED)
include(Catch)

add_library(gemline_test_main STATIC support/Main.cpp)
gemline_target(gemline_test_main)
target_link_libraries(gemline_test_main PUBLIC Catch2::Catch2)
target_include_directories(gemline_test_main PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(gemline_test_main PUBLIC
    GEMLINE_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
# The tests spend their time in the libraries, so optimising them further costs more than it saves.
target_compile_options(gemline_test_main PUBLIC
    $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang,AppleClang>>:-O1>)

# One program for each layer, from every source in the folder of that name.
function(gemline_tests folder library)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(gemline-${folder}-tests ${sources})
    gemline_target(gemline-${folder}-tests)
    target_link_libraries(gemline-${folder}-tests PRIVATE gemline_test_main ${library})
    catch_discover_tests(gemline-${folder}-tests TEST_PREFIX "${folder}: " PROPERTIES TIMEOUT 1800)
endfunction()

gemline_tests(ui gemline_paint) # First, so that the others run beside its longest tests.
gemline_tests(core gemline_words) # The coach is audited through its sentences.
gemline_tests(cli gemline_terminal)

# SFML's own font library, so that the tests measure text as the window does.
find_package(Freetype REQUIRED)
add_library(gemline_tester INTERFACE)
target_include_directories(gemline_tester INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(gemline_tester INTERFACE Freetype::Freetype)
target_compile_definitions(gemline_tester INTERFACE GEMLINE_ASSETS="${PROJECT_SOURCE_DIR}/assets"
    GEMLINE_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
target_link_libraries(gemline-ui-tests PRIVATE gemline_tester)

# The scripts run the real programs. One that lacks a tool exits with 77.
function(gemline_script_tests folder)
    file(GLOB scripts CONFIGURE_DEPENDS e2e/${folder}/*.sh)
    foreach(script IN LISTS scripts)
        cmake_path(GET script STEM name)
        add_test(NAME "${folder}: ${name}" COMMAND bash ${script} ${PROJECT_BINARY_DIR})
        set_tests_properties("${folder}: ${name}" PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 600 ${ARGN})
    endforeach()
endfunction()

if(UNIX)
    gemline_script_tests(terminal)
endif()
if(UNIX AND NOT APPLE AND GEMLINE_BUILD_GUI)
    gemline_script_tests(window RUN_SERIAL ON)
endif()
if(UNIX AND GEMLINE_INSTALL)
    set(compiler ENVIRONMENT "CXX=${CMAKE_CXX_COMPILER}")
    gemline_script_tests(package ${compiler})
    set(name "package: library from its source (very slow)")
    add_test(NAME ${name}
        COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/e2e/package/library.sh ${PROJECT_BINARY_DIR} source)
    set_tests_properties(${name} PROPERTIES TIMEOUT 600 ${compiler})
endif()
