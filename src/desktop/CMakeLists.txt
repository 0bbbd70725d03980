# SFML 3 renamed its components and targets.
find_package(SFML 3 QUIET COMPONENTS Graphics Audio)
if(SFML_FOUND)
    set(sfml_targets SFML::Graphics SFML::Audio)
else()
    find_package(SFML 2.5 REQUIRED COMPONENTS graphics audio)
    set(sfml_targets sfml-graphics sfml-audio)
endif()
message(STATUS "Using SFML ${SFML_VERSION}")

gemline_sources(sources)
set_source_files_properties(Display.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_executable(gemline ${sources})
gemline_target(gemline)
gemline_embed(gemline desktop/Assets.hpp gemline::desktop::assetNamed
    sprites/*.png pictures/*.png *.jpg worlds/*.png music/*.ogg fonts/League*.otf fonts/Manrope*.ttf icons/*-128.png)
target_link_libraries(gemline PRIVATE gemline_ui gemline_flags ${sfml_targets})

if(UNIX AND NOT APPLE)
    find_package(X11 REQUIRED)
    target_link_libraries(gemline PRIVATE X11::X11)
    target_compile_definitions(gemline PRIVATE GEMLINE_USES_X11)
endif()
