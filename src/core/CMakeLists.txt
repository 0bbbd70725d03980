find_package(fmt 9 REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(Threads REQUIRED)

add_library(gemline_core STATIC
    Entropy.cpp Text.cpp
    system/Files.cpp
    row/Arena.cpp row/GapValues.cpp row/Gem.cpp row/GemList.cpp row/Opponent.cpp row/Policies.cpp
    row/Review.cpp row/RowRules.cpp row/RowSession.cpp row/RowText.cpp
    grid/Blasts.cpp grid/Board.cpp grid/Cascade.cpp grid/Deal.cpp grid/Grid.cpp grid/GridFile.cpp
    grid/GridPosition.cpp grid/GridSession.cpp grid/GridSetup.cpp grid/GridText.cpp grid/Hint.cpp
    grid/Puzzles.cpp grid/Rewards.cpp grid/Solver.cpp
    save/DataFolder.cpp save/Document.cpp save/Fields.cpp save/GridSave.cpp save/Opening.cpp
    save/Records.cpp save/RowSave.cpp save/SavedGame.cpp save/SetAside.cpp
    save/Settings.cpp)
if(WIN32)
    target_sources(gemline_core PRIVATE system/PlatformWindows.cpp)
    set_source_files_properties(system/PlatformWindows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
else()
    target_sources(gemline_core PRIVATE system/PlatformPosix.cpp)
endif()
gemline_target(gemline_core)

add_library(gemline::core ALIAS gemline_core)
set_target_properties(gemline_core PROPERTIES EXPORT_NAME core POSITION_INDEPENDENT_CODE ON)
target_compile_options(gemline_core PRIVATE
    $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>) # Or position independence stops inlining.
target_include_directories(gemline_core PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

# The public headers use neither library, so the installed package depends on neither's headers.
target_link_libraries(gemline_core PUBLIC
    Threads::Threads
    $<BUILD_INTERFACE:fmt::fmt>
    $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>
    INTERFACE $<INSTALL_INTERFACE:$<LINK_ONLY:fmt::fmt>>)
