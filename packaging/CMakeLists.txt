# What is installed where, and how CPack wraps it. docs/packaging.md has the commands.

set(LINKDESK_CONTACT "Linkdesk maintainers <root@localhost>" CACHE STRING "Whom the packages name as their maintainer")
set(app_id org.linkdesk.Linkdesk)

set(CPACK_PACKAGE_NAME Linkdesk)
set(CPACK_PACKAGE_VENDOR Linkdesk)
set(CPACK_PACKAGE_CONTACT ${LINKDESK_CONTACT})
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_INSTALL_DIRECTORY Linkdesk)
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
# Our own script for NSIS, as CPack's asks for an administrator's rights.
set(CPACK_MODULE_PATH ${CMAKE_CURRENT_SOURCE_DIR}/windows)
set(CPACK_NSIS_MUI_ICON ${CMAKE_CURRENT_SOURCE_DIR}/windows/linkdesk.ico)

# Puts our licence into the folder, with those of all that vcpkg has built.
function(linkdesk_install_licences folder)
    install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${folder} RENAME Linkdesk.txt)
    install(FILES NOTICE.txt DESTINATION ${folder})
    file(GLOB notices ${VCPKG_INSTALLED_DIR}/${VCPKG_TARGET_TRIPLET}/share/*/copyright)
    foreach(notice IN LISTS notices)
        cmake_path(GET notice PARENT_PATH port)
        cmake_path(GET port FILENAME port)
        install(FILES ${notice} DESTINATION ${folder} RENAME ${port}.txt)
    endforeach()
endfunction()

if(WIN32)
    include(windows/windows.cmake)
elseif(APPLE)
    include(macos/macos.cmake)
else()
    include(linux/linux.cmake)
endif()

if((WIN32 OR APPLE) AND NOT qt_is_static)
    install(CODE [[message(FATAL_ERROR "A package needs a static Qt. Configure with the preset windows or macos.")]])
endif()

include(CPack)
