# cmake --install makes a folder that runs from anywhere, with every library but the C library's own.

install(TARGETS luthier luthier-cli DESTINATION bin)
install(TARGETS luthier-pdf DESTINATION libexec)
install(DIRECTORY ${PROJECT_BINARY_DIR}/share/luthier DESTINATION share)
install(FILES resources/desktop/luthier.desktop DESTINATION share/applications)
install(FILES resources/desktop/luthier.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES resources/desktop/org.luthier.Luthier.metainfo.xml DESTINATION share/metainfo)
install(FILES CHANGELOG.md LICENSE README.md DESTINATION share/doc/luthier)
install(DIRECTORY docs DESTINATION share/doc/luthier)

find_program(LUTHIER_PATCHELF patchelf)
install(CODE "
    set(BUILD [[${PROJECT_BINARY_DIR}]])
    set(ENVIRONMENT [[${QT6_INSTALL_PREFIX}]])
    set(PLUGINS [[${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}]])
    set(PATCHELF [[${LUTHIER_PATCHELF}]])
    set(CMAKE_OBJDUMP [[${CMAKE_OBJDUMP}]])")
install(SCRIPT cmake/InstallRuntime.cmake)
install(SCRIPT cmake/InstallNotices.cmake)
