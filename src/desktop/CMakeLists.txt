# SFML 3 renamed its components and targets.
find_package(SFML 3 QUIET COMPONENTS Graphics Audio)
if(SFML_FOUND)
    set(sfml_targets SFML::Graphics SFML::Audio)
else()
    find_package(SFML 2.5 REQUIRED COMPONENTS graphics audio)
    set(sfml_targets sfml-graphics sfml-audio)
endif()
message(STATUS "Using SFML ${SFML_VERSION}")

set(root ${PROJECT_SOURCE_DIR}/assets)
file(GLOB_RECURSE names RELATIVE ${root} CONFIGURE_DEPENDS
    ${root}/sprites/*.png ${root}/fonts/*.otf ${root}/icons/*-128.png)
list(TRANSFORM names PREPEND ${root}/ OUTPUT_VARIABLE assets)
add_custom_command(OUTPUT EmbeddedAssets.cpp
    COMMAND ${CMAKE_COMMAND} -DROOT=${root} "-DINPUTS=${names}" -DOUTPUT=EmbeddedAssets.cpp
            -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
    DEPENDS ${assets} ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
    COMMENT "Embedding the sprites and fonts"
    VERBATIM)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/EmbeddedAssets.cpp Display.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(gemline
    Display.cpp Frame.cpp FrameLog.cpp main.cpp Mesh.cpp Program.cpp Sfml.cpp Speaker.cpp
    Sprites.cpp Window.cpp WindowSurface.cpp
    ${CMAKE_CURRENT_BINARY_DIR}/EmbeddedAssets.cpp)
gemline_target(gemline)
target_link_libraries(gemline PRIVATE gemline_ui gemline_flags ${sfml_targets})

if(UNIX AND NOT APPLE)
    find_package(X11 REQUIRED)
    target_link_libraries(gemline PRIVATE X11::X11)
    target_compile_definitions(gemline PRIVATE GEMLINE_USES_X11)
endif()
