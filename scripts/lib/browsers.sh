# shellcheck shell=bash
# The browsers and what they are given, for the scripts that source this after setup.sh and web.sh.

# install_browser chromium|firefox|webkit
install_browser() {
    local display=(xvfb xauth libgl1-mesa-dri libegl1 libgles2)
    case $1 in
    chromium) has_chromium || install_for_web chromium ;;
    firefox) install_for_web firefox-esr libgl1 "${display[@]}" ;;
    webkit) install_for_web webkit2gtk-driver gstreamer1.0-plugins-good "${display[@]}" ;;
    esac
}

# Ubuntu has no package of it but a snap, so any that is there already will do.
has_chromium() { [[ -n ${CHROMIUM:-} ]] || type -P chromium >/dev/null || type -P google-chrome >/dev/null; }

# Builds the site, unless GEMLINE_SITE names one that is ready.
prepare_site() {
    [[ -n ${GEMLINE_SITE:-} ]] || build_site
    GEMLINE_SITE=$(cd "${GEMLINE_SITE:-${site:?}}" && pwd)
    export GEMLINE_SITE
}

# Builds gemline-digest both ways. With GEMLINE_PROGRAMS, those that are there already are taken.
# shellcheck disable=SC2034
prepare_digests() {
    if [[ -n ${GEMLINE_PROGRAMS:-} ]]; then
        build=$(cd "$GEMLINE_PROGRAMS" && pwd)
    else
        install_dependencies
        build_preset release gemline-digest
    fi
    [[ -n ${GEMLINE_PROGRAMS:-} && -f ${wasm_build:?}/gemline-digest.cjs ]] || build_wasm gemline-digest
}
