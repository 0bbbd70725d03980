#!/usr/bin/env bash
# The manual's example builds against the installed library, with neither SFML nor Catch2.
# Given a second argument, it builds against the source tree instead, which takes a minute.
# shellcheck source=tests/e2e/checks.sh
source "$(dirname "$0")/../checks.sh"

# block_of LANGUAGE: the manual's first code block of this kind.
block_of() { awk -v fence="\`\`\`$1" '$0 == fence { on = 1; next } on && /^```/ { exit } on' "$root/docs/library.md"; }

# expect_example_runs FOLDER CMAKE-OPTIONS...
expect_example_runs() {
    cmake -S "$1" -B "$scratch/example" -DCMAKE_DISABLE_FIND_PACKAGE_{SFML,Catch2,CLI11}=ON "${@:2}"
    cmake --build "$scratch/example"
    expect_equal "$("$scratch/example/example")" "$(block_of text)"
    rm -r "$scratch/example"
}

expect_equal "$(<"$root/examples/Example.cpp")" "$(block_of cpp)"
libraries=$(sed -n 's/^CMAKE_PREFIX_PATH:[A-Z]*=//p' "$build/CMakeCache.txt")

if (($# > 1)); then
    cp -r "$root/examples" "$scratch/parent"
    sed "s|find_package(gemline REQUIRED)|add_subdirectory(\"$root\" gemline)|" \
        "$root/examples/CMakeLists.txt" >"$scratch/parent/CMakeLists.txt"
    expect_example_runs "$scratch/parent" "-DCMAKE_PREFIX_PATH=$libraries" -DCMAKE_UNITY_BUILD=ON
    exit
fi

cmake --install "$build" --prefix "$scratch/prefix" --component Library
expect_example_runs "$root/examples" "-DCMAKE_PREFIX_PATH=$scratch/prefix;$libraries"
