option(GEMLINE_STRICT "Treat warnings as errors" OFF)

# Lists the sources in this folder and below it.
function(gemline_sources variable)
    file(GLOB_RECURSE found RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *.cpp)
    set(${variable} ${found} PARENT_SCOPE)
endfunction()

# Gives a target the project's language level, private headers and warnings.
function(gemline_target name)
    target_compile_features(${name} PUBLIC cxx_std_20)
    target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/src)
    if(MSVC)
        target_compile_options(${name} PRIVATE /W4 /utf-8 /permissive- /bigobj)
        target_compile_definitions(${name} PRIVATE NOMINMAX _CRT_SECURE_NO_WARNINGS)
    else()
        target_compile_options(${name} PRIVATE
            -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wold-style-cast
            -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough
            $<IF:$<CXX_COMPILER_ID:GNU>,-Wshadow=local,-Wshadow>
            $<$<BOOL:${GEMLINE_STRICT}>:-Werror>)
    endif()
endfunction()
