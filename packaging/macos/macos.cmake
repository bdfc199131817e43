# A bundle with all three programs, in a disk image.

set_target_properties(linkdesk PROPERTIES
    OUTPUT_NAME Linkdesk
    MACOSX_BUNDLE ON
    MACOSX_BUNDLE_GUI_IDENTIFIER ${app_id}
    MACOSX_BUNDLE_BUNDLE_VERSION ${PROJECT_VERSION}
    MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_SOURCE_DIR}/macos/Info.plist.in)

install(TARGETS linkdesk BUNDLE DESTINATION .)
install(TARGETS linkdesk-cli linkdesk-server RUNTIME DESTINATION Linkdesk.app/Contents/MacOS)
install(FILES macos/linkdesk.icns DESTINATION Linkdesk.app/Contents/Resources)
linkdesk_install_licences(Linkdesk.app/Contents/Resources/licences)

set(CPACK_GENERATOR DragNDrop)
set(CPACK_MONOLITHIC_INSTALL ON)
set(CPACK_DMG_VOLUME_NAME Linkdesk)
set(CPACK_DMG_SLA_USE_RESOURCE_FILE_LICENSE OFF)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/macos/sign.cmake)
set(CPACK_POST_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/macos/notarise.cmake)
