include(CMakePackageConfigHelpers)

# The library, for find_package(gemline).
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/gemline)
install(TARGETS gemline_core EXPORT gemlineTargets COMPONENT Library)
install(DIRECTORY include/gemline TYPE INCLUDE COMPONENT Library)
install(EXPORT gemlineTargets NAMESPACE gemline:: DESTINATION ${package_folder} COMPONENT Library)
write_basic_package_version_file(gemlineConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/gemlineConfig.cmake ${PROJECT_BINARY_DIR}/gemlineConfigVersion.cmake
    DESTINATION ${package_folder} COMPONENT Library)

# The games.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME Games)
install(FILES LICENSE TYPE DOC RENAME copyright)
install(DIRECTORY packaging/licences/ TYPE DOC) # Of the libraries that are compiled in.
if(GEMLINE_BUILD_CLI)
    install(TARGETS gemline-cli)
endif()
if(GEMLINE_BUILD_GUI)
    install(TARGETS gemline)
    install(FILES assets/fonts/OFL.txt assets/fonts/Berenika-OFL.txt assets/music/SOUNDFONT-LICENSE.txt
        TYPE DOC)
endif()

# What Unix and its desktops read.
if(GEMLINE_BUILD_CLI AND UNIX)
    install(FILES packaging/gemline-cli.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
endif()
if(GEMLINE_BUILD_GUI AND UNIX)
    install(FILES packaging/gemline.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
    install(FILES ${PROJECT_BINARY_DIR}/org.gemline.Gemline.desktop
        DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES packaging/org.gemline.Gemline.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
    set(icons ${CMAKE_INSTALL_DATADIR}/icons/hicolor)
    install(FILES assets/svg/icon.svg DESTINATION ${icons}/scalable/apps RENAME gemline.svg)
    foreach(size 16 32 48 64 128 256)
        install(FILES assets/icons/gemline-${size}.png
            DESTINATION ${icons}/${size}x${size}/apps RENAME gemline.png)
    endforeach()
endif()

if(PROJECT_IS_TOP_LEVEL)
    include(cmake/Package.cmake)
endif()
