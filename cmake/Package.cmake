# The packages hold the games alone. The static library is tied to the compiler that built it.
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};${PROJECT_NAME};Games;/")
set(CPACK_PACKAGE_CONTACT "The Gemline project")
set(CPACK_PACKAGE_VENDOR "The Gemline project")
set(CPACK_PACKAGE_DESCRIPTION
    "Gem Row is a duel against a friend or the computer. Gem Grid is a match-3\nwith special gems and six modes. Both play in a window or in a terminal.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

set(CPACK_GENERATOR TGZ)
if(WIN32)
    set(CPACK_GENERATOR ZIP)
elseif(EXISTS /etc/debian_version)
    list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

include(CPack)
