# CPack runs this on the finished image. The profile is one made with `xcrun notarytool store-credentials`.

if("$ENV{MACOS_SIGNING_IDENTITY}" STREQUAL "" OR "$ENV{MACOS_NOTARY_PROFILE}" STREQUAL "")
    message(STATUS "Not notarised, as MACOS_SIGNING_IDENTITY or MACOS_NOTARY_PROFILE is not set")
    return()
endif()

foreach(image IN LISTS CPACK_PACKAGE_FILES)
    execute_process(COMMAND codesign --sign "$ENV{MACOS_SIGNING_IDENTITY}" --timestamp ${image} COMMAND_ERROR_IS_FATAL ANY)
    execute_process(COMMAND xcrun notarytool submit ${image} --keychain-profile "$ENV{MACOS_NOTARY_PROFILE}" --wait
        COMMAND_ERROR_IS_FATAL ANY)
    # This also fails if Apple has rejected the image.
    execute_process(COMMAND xcrun stapler staple ${image} COMMAND_ERROR_IS_FATAL ANY)
endforeach()
