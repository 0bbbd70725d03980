# shellcheck shell=bash
# Installing and building, for the scripts that source this.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# shellcheck disable=SC2034
build=$root/build/release
jobs=$(getconf _NPROCESSORS_ONLN)
# Each version formats and warns a little differently. Debian 12 and 13 and Ubuntu 24.04 all have this.
# shellcheck disable=SC2034
clang_version=19

# shellcheck disable=SC2034
{
    test_packages=(libgl1-mesa-dri xvfb xdotool openbox wmctrl x11-utils x11-xkb-utils
        x11-xserver-utils appstream desktop-file-utils mandoc)
    lint_packages=(clang-{format,tidy}-"$clang_version" shellcheck flake8 mypy python3-numpy python3-cairo
        python3-polib)
    sanitizer_packages=("clang-$clang_version" "libclang-rt-$clang_version-dev")
}

step() { printf '\n=== %s (at %d s)\n' "$1" "$SECONDS"; }

install_with_apt() {
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    echo "Installing with apt: ${missing[*]}" >&2
    if ((EUID != 0)); then
        as_root=(sudo)
        command -v sudo >/dev/null || {
            echo "That needs root. Ask for: apt-get install ${missing[*]}" >&2
            return 1
        }
    fi
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# The one that this machine's apt uses.
debian_mirror() {
    # shellcheck disable=SC2016 # apt fills it in.
    apt-get indextargets --no-release-info --format '$(REPO_URI) $(RELEASE)' |
        awk '$2 ~ /^(bookworm|trixie|stable)$/ && !found++ { print $1 } END { exit !found }' || {
        echo "This needs Debian 12 or 13, and apt knows no mirror of either here." >&2
        return 1
    }
}

install_with_brew() {
    local formula absent=
    for formula in "$@"; do
        brew list --versions "$formula" >/dev/null || absent="$absent $formula"
    done
    [[ -n $absent ]] || return 0
    echo "Installing with Homebrew:$absent" >&2
    # shellcheck disable=SC2086 # One word a formula.
    brew install $absent >&2
}

# Its arguments are further Debian packages.
install_dependencies() {
    if command -v apt-get >/dev/null; then
        install_with_apt g++ make cmake gettext libsfml-dev libx11-dev libxrandr-dev libfreetype-dev \
            libfmt-dev libcli11-dev nlohmann-json3-dev catch2 "$@"
    elif command -v brew >/dev/null; then
        install_with_brew cmake gettext sfml freetype fmt cli11 nlohmann-json catch2
    else
        echo "No apt or Homebrew here. Trusting that the libraries in docs/building.md are installed." >&2
    fi
}

# build_preset PRESET [TARGET...]
build_preset() {
    local preset=$1
    shift
    [[ -f $root/build/$preset/cmake_install.cmake ]] || cmake -S "$root" --preset "$preset" >&2
    cmake --build "$root/build/$preset" --parallel "$jobs" ${1:+--target} "$@" >&2
}

# build_sanitized TARGET...: clang builds this in half the time that g++ takes.
build_sanitized() {
    install_dependencies "${sanitizer_packages[@]}"
    CXX=clang++-$clang_version build_preset sanitize "$@"
}

# Builds what window.sh drives, unless GEMLINE_PROGRAMS names a folder that already holds it.
# shellcheck disable=SC2034
prepare_programs() {
    if [[ -n ${GEMLINE_PROGRAMS:-} ]]; then
        build=$GEMLINE_PROGRAMS
    else
        build_preset release gemline gemline-cli gemline-play-on gemline-make-history
    fi
}

# Exits unless each argument is one of the script's $parts.
check_parts() {
    local part
    for part in "$@"; do
        # shellcheck disable=SC2154
        [[ $part != *' '* && " ${parts[*]} " == *" $part "* ]] && continue
        echo "There is no part \"$part\". The parts are: ${parts[*]}" >&2
        exit 2
    done
}
