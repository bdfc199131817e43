linkdesk_library(linkdesk_client
    FOLDERS net offline providers providers/*
    PUBLIC linkdesk_services linkdesk_server Qt6::Network)

linkdesk_library(linkdesk_rehearsal
    FOLDERS rehearsal
    PUBLIC linkdesk_server
    PRIVATE linkdesk_client)

linkdesk_library(linkdesk_desktop
    FOLDERS desktop
    PUBLIC linkdesk_client linkdesk_rehearsal linkdesk_server linkdesk_ui
    PRIVATE linkdesk_manual Qt6Keychain::Qt6Keychain
    PRECOMPILED widget_headers)

linkdesk_library(linkdesk_console
    FOLDERS console
    PUBLIC linkdesk_domain)

linkdesk_library(linkdesk_cli
    FOLDERS cli
    PUBLIC linkdesk_console linkdesk_ui
    PRIVATE linkdesk_client linkdesk_rehearsal)

linkdesk_program(linkdesk WIN32 desktop/main.cpp)
target_link_libraries(linkdesk PRIVATE linkdesk_desktop)
if(qt_is_static)
    # The tests start it with no display.
    qt_import_plugins(linkdesk INCLUDE Qt6::QOffscreenIntegrationPlugin)
endif()

linkdesk_program(linkdesk-cli cli/main.cpp)
target_link_libraries(linkdesk-cli PRIVATE linkdesk_cli)

if(has_cluster_clients)
    linkdesk_library(linkdesk_server_commands FOLDERS server PUBLIC linkdesk_console PRIVATE linkdesk_cluster linkdesk::maxminddb)
    linkdesk_program(linkdesk-server server/main.cpp)
    target_link_libraries(linkdesk-server PRIVATE linkdesk_server_commands $<TARGET_NAME_IF_EXISTS:PkgConfig::jemalloc>)
endif()
