# A package for this machine's own system, whose libraries it uses; scripts/package-deb makes and tests
# it. It holds the games alone, as the static library is tied to the compiler that built it.
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};${PROJECT_NAME};Games;/")
set(CPACK_PACKAGE_CONTACT "The Gemline project")
set(CPACK_PACKAGE_VENDOR "The Gemline project")
set(CPACK_PACKAGE_DESCRIPTION
    "Gem Row is a duel against a friend or the computer. Gem Grid is a match-3\nwith eighty levels and nine modes. Both play in a window or in a terminal.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

if(EXISTS /etc/debian_version)
    set(CPACK_GENERATOR DEB)
    # It asks for this release's versions of SFML and fmt, and so fits no other.
    cmake_host_system_information(RESULT system QUERY DISTRIB_INFO)
    if(NOT system_VERSION_ID) # Debian's testing has no number.
        set(system_VERSION_ID ${system_VERSION_CODENAME})
    endif()
    execute_process(COMMAND dpkg --print-architecture
        OUTPUT_VARIABLE architecture OUTPUT_STRIP_TRAILING_WHITESPACE)
    set(CPACK_DEBIAN_FILE_NAME
        ${PROJECT_NAME}-${PROJECT_VERSION}-${system_ID}-${system_VERSION_ID}-${architecture}.deb)
else()
    set(CPACK_GENERATOR TGZ)
endif()
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

include(CPack)
