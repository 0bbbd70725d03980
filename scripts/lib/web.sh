# shellcheck shell=bash
# Emscripten, the site and the tools for its script, for the scripts that source this after setup.sh.

wasm_build=${root:?}/build/web
site=$root/build/packages/web
emscripten_version=4.0.9

wasm_packages=(cmake make gettext libfmt-dev nlohmann-json3-dev)
site_packages=(python3 python3-polib webp woff2 lame vorbis-tools librsvg2-bin)

# Older ones, such as Debian 12's, lack the ranges algorithms.
has_recent_emcc() {
    local version
    version=$(emcc -dumpversion 2>/dev/null) && ((${version%%.*} >= ${emscripten_version%%.*}))
}

# make_environment FOLDER PACKAGE PROGRAM: unless the folder already has that program.
make_environment() {
    [[ ! -x $1/bin/$3 ]] || return 0
    command -v micromamba >/dev/null || {
        echo "This needs Emscripten 4 or later: put its emcc on the path, or install micromamba to have it fetched." >&2
        return 1
    }
    echo "Installing with micromamba: $2" >&2
    micromamba create --yes --quiet --prefix "$1" --override-channels -c conda-forge "$2" >&2
}

use_emscripten() {
    if has_recent_emcc; then return; fi
    local home=${GEMLINE_EMSCRIPTEN:-$root/build/emscripten}
    make_environment "$home/emscripten" "emscripten=$emscripten_version" emcc || return
    # The binaryen that comes with it is too old to optimise what it links.
    make_environment "$home/binaryen" 'binaryen>=121' wasm-opt || return
    home=$(cd "$home" && pwd)
    export EM_BINARYEN_ROOT=$home/binaryen EMSDK_PYTHON=$home/emscripten/bin/python3
    # Not its bin, whose python, node and clang would hide the system's.
    PATH=$(dirname "$(readlink -f "$home/emscripten/bin/emcc")"):$PATH
}

# install_for_web DEBIAN_PACKAGE...
install_for_web() {
    if command -v apt-get >/dev/null; then
        install_with_apt "$@"
    else
        echo "No apt here. Trusting that these are installed: $*" >&2
    fi
}

# build_wasm [TARGET...]
# shellcheck disable=SC2120
build_wasm() {
    use_emscripten || return
    install_for_web "${wasm_packages[@]}"
    [[ -f $wasm_build/cmake_install.cmake ]] || emcmake cmake -S "$root" --preset web >&2
    build_preset web "$@"
}

build_site() {
    build_wasm
    install_for_web "${site_packages[@]}"
    # Debian's own interpreter, since another on the PATH would not see its packages.
    /usr/bin/python3 -B "$root/scripts/site" "$wasm_build" "$site"
}

install_node_tools() {
    command -v npm >/dev/null || install_with_apt nodejs npm
    [[ $root/node_modules/.package-lock.json -nt $root/package-lock.json ]] || (cd "$root" && npm ci >&2)
}
