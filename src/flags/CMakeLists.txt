find_package(CLI11 2 REQUIRED)

add_library(gemline_flags STATIC CommandLines.cpp GameFlags.cpp Options.cpp Site.cpp)
gemline_target(gemline_flags)
target_compile_definitions(gemline_flags PRIVATE
    GEMLINE_VERSION="${PROJECT_VERSION}" GEMLINE_SITE_URL="${GEMLINE_SITE_URL}")
target_link_libraries(gemline_flags PUBLIC gemline_words PRIVATE CLI11::CLI11)
# It runs once, so optimising it further only makes the first build slower.
target_compile_options(gemline_flags PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang,AppleClang>>:-O1>)
