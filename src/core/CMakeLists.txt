if(NOT GEMLINE_BUILD_WEB)
    find_package(fmt 8 REQUIRED)
    find_package(nlohmann_json 3.10 REQUIRED)
    find_package(Threads REQUIRED)
endif()

gemline_sources(sources)

# A browser must fetch the program before it shows anything, so all but the engine is built small.
if(GEMLINE_BUILD_WEB)
    set(bookkeeping ${sources})
    list(FILTER bookkeeping EXCLUDE REGEX
        "^(grid/(board|rules)|row/(eval|rivals))/|(Hint|Lookahead|Odds|Playout|RowRules|VersusPosition)\\.cpp$")
    list(REMOVE_ITEM sources ${bookkeeping})
    add_library(gemline_bookkeeping OBJECT ${bookkeeping})
    gemline_target(gemline_bookkeeping)
    target_compile_options(gemline_bookkeeping PRIVATE -Oz)
    target_include_directories(gemline_bookkeeping PRIVATE ${PROJECT_SOURCE_DIR}/include)
    target_link_libraries(gemline_bookkeeping PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
    list(APPEND sources $<TARGET_OBJECTS:gemline_bookkeeping>)
endif()

add_library(gemline_core STATIC ${sources})
gemline_target(gemline_core)
gemline_embed(gemline_core core/util/Content.hpp gemline::contentBytes
    arenas/*.txt levels/*.txt levels/*.list patterns/*.txt patterns/*.list *.json)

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

# The engine's speed is worth a browser's extra bytes, and there it never goes into a shared library.
if(GEMLINE_BUILD_WEB)
    target_compile_options(gemline_core PRIVATE -O3)
    set_target_properties(gemline_core PROPERTIES POSITION_INDEPENDENT_CODE OFF)
endif()
