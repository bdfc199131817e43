# CPack runs this before it packs the programs, and again when it has made the installer. The certificate is in the
# user's store, and without its thumbprint nothing is signed.

if("$ENV{WINDOWS_SIGNING_THUMBPRINT}" STREQUAL "")
    return()
endif()

if(CPACK_PACKAGE_FILES)
    set(programs ${CPACK_PACKAGE_FILES})
    list(FILTER programs INCLUDE REGEX "\\.exe$")
else()
    file(GLOB programs ${CPACK_TEMPORARY_DIRECTORY}/*.exe)
endif()
if(programs)
    execute_process(
        COMMAND signtool sign /sha1 $ENV{WINDOWS_SIGNING_THUMBPRINT} /fd SHA256 /tr http://timestamp.digicert.com /td SHA256 ${programs}
        COMMAND_ERROR_IS_FATAL ANY)
endif()
