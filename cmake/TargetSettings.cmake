option(GEMLINE_STRICT "Treat warnings as errors" OFF)

# A source whose name ends in a system's is built for that system alone.
if(WIN32)
    set(gemline_other_systems Posix|X11|Mac)
elseif(APPLE)
    set(gemline_other_systems Windows|X11)
else()
    set(gemline_other_systems Windows|Mac)
endif()

# Lists the sources in this folder and below it.
function(gemline_sources variable)
    file(GLOB_RECURSE found RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *.cpp *.mm)
    list(FILTER found EXCLUDE REGEX "(${gemline_other_systems})\\.")
    set(${variable} ${found} PARENT_SCOPE)

    # The macros of these systems' headers must not reach other files.
    list(FILTER found INCLUDE REGEX "(Windows|X11|Mac)\\.")
    set_property(SOURCE ${found} PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# Gives a Windows program its icon, version details and manifest.
function(gemline_windows_resources program description)
    if(WIN32)
        set(folder ${PROJECT_SOURCE_DIR}/packaging/windows)
        configure_file(${folder}/Resources.rc.in ${program}.rc @ONLY)
        target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
        target_link_options(${program} PRIVATE $<$<CXX_COMPILER_ID:MSVC>:/MANIFEST:NO>)
    endif()
endfunction()

# Builds the files of assets/ that match the patterns into a target, behind a function that
# `header` declares.
function(gemline_embed target header function)
    set(root ${PROJECT_SOURCE_DIR}/assets)
    list(TRANSFORM ARGN PREPEND ${root}/)
    file(GLOB_RECURSE names RELATIVE ${root} CONFIGURE_DEPENDS ${ARGN})
    gemline_embed_files(${target} ${header} ${function} ${root} ${names})
endfunction()

# The same for files that are named from the folder `root`.
function(gemline_embed_files target header function root)
    set(names ${ARGN})
    list(TRANSFORM names PREPEND ${root}/ OUTPUT_VARIABLE files)
    set(visibility "__attribute__((visibility(\"hidden\")))")
    if(MSVC OR EMSCRIPTEN)
        set(section "")
    elseif(WIN32)
        set(section ".section .rdata,\\\"dr\\\"")
        set(visibility "")
    elseif(APPLE)
        set(section ".const")
    else()
        set(section ".section .rodata")
    endif()
    set(output ${CMAKE_CURRENT_BINARY_DIR}/Embedded.cpp)
    add_custom_command(OUTPUT ${output}
        COMMAND ${CMAKE_COMMAND} -DROOT=${root} "-DINPUTS=${names}" -DOUTPUT=${output}
                -DHEADER=${header} -DFUNCTION=${function} "-DSECTION=${section}"
                "-DVISIBILITY=${visibility}" -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
        DEPENDS ${files} ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
        COMMENT "Embedding the assets of ${target}"
        VERBATIM)
    set_source_files_properties(${output} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    target_sources(${target} PRIVATE ${output})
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
