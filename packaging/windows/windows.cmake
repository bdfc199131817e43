# An installer for one user, and the same files as a zip.

install(TARGETS linkdesk linkdesk-cli linkdesk-server RUNTIME DESTINATION .)
linkdesk_install_licences(licences)

foreach(program IN ITEMS linkdesk linkdesk-cli linkdesk-server)
    configure_file(windows/program.rc.in ${program}.rc @ONLY)
    target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc windows/program.manifest)
endforeach()

set(CPACK_GENERATOR NSIS ZIP)
set(CPACK_MONOLITHIC_INSTALL ON)
