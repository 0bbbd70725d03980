# shellcheck shell=bash
# Builds the libraries of a download from Debian's source packages. Set $work to the download's
# own build folder, and $system to the CMake options that choose its system, before sourcing this.

sources=${root:?}/build/sources
prefix=${work:?}/prefix

# apt, with lists of its own, so that the machine's configuration stays as it is.
private_apt() {
    apt-get -qq -o Dir::Etc::SourceList="$sources/apt/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$sources/apt/lists" -o Dir::Cache="$sources/apt/cache" \
        -o APT::Sandbox::User="$(id -un)" "$@"
}

list_debian_sources() {
    local mirror suite
    mirror=$(debian_mirror)
    mkdir -p "$sources"/apt/{lists/partial,cache}
    for suite in bookworm trixie; do
        echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $suite main"
    done >"$sources/apt/sources.list"
    private_apt update
}

# unpack_source PACKAGE SUITE: leaves it in $sources/PACKAGE.
unpack_source() {
    [[ ! -d $sources/$1 ]] || return 0
    [[ -n ${has_lists:-} ]] || list_debian_sources
    has_lists=yes
    rm -rf "$sources/arriving"
    mkdir "$sources/arriving"
    (cd "$sources/arriving" && private_apt source "$1/$2" >/dev/null)
    mv "$sources"/arriving/*/ "$sources/$1"
}

# build_library PACKAGE SUITE CMAKE-OPTIONS...: installs it in $prefix, unless it is there.
build_library() {
    local folder=$work/libraries/$1
    unpack_source "$1" "$2"
    [[ ! -f $folder/install_manifest.txt ]] || return 0
    echo "Building $1" >&2
    cmake -S "$sources/$1" -B "$folder" -Wno-dev -Wno-deprecated --no-warn-unused-cli --log-level=ERROR \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_{INSTALL_PREFIX,PREFIX_PATH}="$prefix" -DCMAKE_INSTALL_LIBDIR=lib \
        -DCMAKE_POSITION_INDEPENDENT_CODE=ON -DBUILD_{SHARED_LIBS,TESTING}=OFF "${system[@]:?}" \
        -DCMAKE_{C,CXX}_FLAGS=-w "${@:3}" >/dev/null
    cmake --build "$folder" --parallel "${jobs:?}" >/dev/null
    cmake --install "$folder" --strip >/dev/null
}

# All are static but OpenAL Soft, which is under the LGPL and so must stay replaceable.
build_libraries() {
    build_library fmtlib bookworm -DFMT_{DOC,TEST}=OFF
    build_library cli11 bookworm -DCLI11_BUILD_{DOCS,EXAMPLES,TESTS}=OFF
    build_library nlohmann-json3 bookworm -DJSON_BuildTests=OFF
    build_library catch2 bookworm -DCATCH_INSTALL_DOCS=OFF
    build_library libogg bookworm -DINSTALL_DOCS=OFF
    build_library libvorbis bookworm
    build_library flac bookworm -DBUILD_{CXXLIBS,DOCS,EXAMPLES,PROGRAMS}=OFF -DINSTALL_MANPAGES=OFF \
        -DWITH_{ASM,FORTIFY_SOURCE,STACK_PROTECTOR}=OFF
    build_library freetype bookworm -DFT_DISABLE_{BROTLI,BZIP2,HARFBUZZ,PNG,ZLIB}=ON
    build_library openal-soft trixie -DALSOFT_{EAX,EMBED_HRTF_DATA,EXAMPLES,RTKIT,UTILS}=OFF \
        -DALSOFT_BACKEND_{JACK,OSS,PIPEWIRE,PORTAUDIO,SNDIO}=OFF
    build_library libsfml bookworm -DSFML_BUILD_NETWORK=OFF -DSFML_USE_SYSTEM_DEPS=ON \
        -DOPENAL_INCLUDE_DIR="$prefix/include/AL"
}

# build_game CMAKE-OPTIONS...: builds the project in $work/game, against those libraries.
build_game() {
    cmake -S "$root" --preset release -B "$work/game" --log-level=WARNING -DCMAKE_PREFIX_PATH="$prefix" \
        -DSFML_STATIC_LIBRARIES=ON -DGEMLINE_INSTALL=OFF -DCMAKE_EXE_LINKER_FLAGS_RELEASE=-s "${system[@]}" "$@"
    cmake --build "$work/game" --parallel "$jobs"
}

# copy_library_licences FOLDER: each opens with the version of Debian's source that was built.
copy_library_licences() {
    local name package files
    cat /usr/share/doc/libstdc++6/copyright /usr/share/common-licenses/GPL-3 >"$1/GCC-runtime.txt"
    while read -r name package files; do
        (
            cd "$sources/$package" || exit
            echo "$name, built from the Debian source package $package $(dpkg-parsechangelog -S Version)"
            for file in $files; do echo && cat "$file"; done
        ) >"$1/$name.txt"
    done <<'END'
FLAC flac COPYING.Xiph
FreeType freetype LICENSE.TXT docs/FTL.TXT
Ogg libogg COPYING
OpenAL-Soft openal-soft COPYING BSD-3Clause LICENSE-pffft fmt-*/LICENSE
SFML libsfml license.md
Vorbis libvorbis COPYING
END
}
