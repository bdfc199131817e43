# An installer for one user, and the same files as a zip.

install(TARGETS linkdesk linkdesk-cli linkdesk-server RUNTIME DESTINATION .)
linkdesk_install_licences(licences)

set(CPACK_GENERATOR NSIS ZIP)
set(CPACK_MONOLITHIC_INSTALL ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/windows/sign.cmake)
set(CPACK_POST_BUILD_SCRIPTS ${CPACK_PRE_BUILD_SCRIPTS})
