# CPack runs this before it makes the image. Without an identity the signature is ad hoc, which Apple silicon needs.

if("$ENV{MACOS_SIGNING_IDENTITY}" STREQUAL "")
    set(signing --sign -)
else()
    set(signing --sign "$ENV{MACOS_SIGNING_IDENTITY}" --options runtime --timestamp)
endif()

set(bundle ${CPACK_TEMPORARY_DIRECTORY}/Linkdesk.app)
foreach(part IN ITEMS ${bundle}/Contents/MacOS/linkdesk-cli ${bundle}/Contents/MacOS/linkdesk-server ${bundle})
    execute_process(COMMAND codesign --force ${signing} ${part} COMMAND_ERROR_IS_FATAL ANY)
endforeach()
execute_process(COMMAND codesign --verify --deep --strict ${bundle} COMMAND_ERROR_IS_FATAL ANY)
