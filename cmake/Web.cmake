# What every target needs under Emscripten.
if(NOT EMSCRIPTEN)
    message(FATAL_ERROR "The browser's build needs Emscripten: run scripts/package-web.")
endif()

# The core throws, and its board is laid out for vector instructions.
add_compile_options(-fwasm-exceptions -msimd128)
add_link_options(-fwasm-exceptions -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB)

# The host's own fmt and nlohmann serve, as headers only. Each is linked into a folder of its own,
# since the one that it lies in may hold the host's C library too.
function(gemline_borrow_headers target header)
    find_path(GEMLINE_${target}_HEADERS ${header} REQUIRED NO_CMAKE_FIND_ROOT_PATH
        PATHS /usr/include /usr/local/include /opt/homebrew/include)
    cmake_path(GET header PARENT_PATH name)
    set(folder ${PROJECT_BINARY_DIR}/borrowed)
    file(MAKE_DIRECTORY ${folder})
    file(CREATE_LINK ${GEMLINE_${target}_HEADERS}/${name} ${folder}/${name} SYMBOLIC)
    add_library(${target}::${target} INTERFACE IMPORTED)
    target_include_directories(${target}::${target} INTERFACE ${folder})
endfunction()

gemline_borrow_headers(fmt fmt/format.h)
gemline_borrow_headers(nlohmann_json nlohmann/json.hpp)
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)

# Threads that share memory need headers that a static host cannot be asked for.
add_library(Threads::Threads INTERFACE IMPORTED)
