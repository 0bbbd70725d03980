# shellcheck shell=bash
# Lays out a download. Set $work to its build folder, with the project built in $work/game.

packages=${root:?}/build/packages

# start_download SYSTEM-DETAILS: sets $name, $version and $stage, a new folder that holds the texts.
start_download() {
    version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "${work:?}/game/CMakeCache.txt")
    name=gemline-$version-$1
    stage=$work/stage/$name
    rm -rf "$work/stage" "${packages:?}/$name".*
    mkdir -p "$stage/licences" "$packages"
    cp "$root/LICENSE" "$stage/licences/Gemline.txt"
    cp "$root"/packaging/licences/*.txt "$root"/assets/fonts/*OFL.txt "$root/assets/music/SOUNDFONT-LICENSE.txt" \
        "$stage/licences"
    sed "s/@VERSION@/$version/" "$root/packaging/${1%%-*}/README.txt" "$root/packaging/README-end.txt" \
        >"$stage/README.txt"
}
