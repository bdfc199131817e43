linkdesk_library(linkdesk_client
    SOURCES
        client/keychain.cpp client/keychain.h
        client/rest_shortener.cpp client/rest_shortener.h
        client/transport.cpp client/transport.h
    PUBLIC linkdesk_models Qt6::Network
    PRIVATE Qt6Keychain::Qt6Keychain)

linkdesk_library(linkdesk_desktop
    SOURCES
        desktop/desktop.cpp desktop/desktop.h
        desktop/desktop_workspaces.cpp desktop/desktop_workspaces.h
        desktop/embedded_service.cpp desktop/embedded_service.h
        desktop/single_instance.cpp desktop/single_instance.h
        desktop/team_workspaces.cpp desktop/team_workspaces.h
    PUBLIC linkdesk_client linkdesk_server linkdesk_ui)

linkdesk_library(linkdesk_console
    SOURCES
        console/command.cpp console/command.h
        console/options.cpp console/options.h
    PUBLIC linkdesk_models)

linkdesk_library(linkdesk_cli
    SOURCES
        cli/commands.cpp cli/commands.h
        cli/export_command.cpp
        cli/import_command.cpp
    PUBLIC linkdesk_console
    PRIVATE linkdesk_client)

linkdesk_library(linkdesk_service
    SOURCES
        service/capacity_command.cpp
        service/commands.h
        service/serve_command.cpp
        service/store_commands.cpp
    PUBLIC linkdesk_console
    PRIVATE linkdesk_server)

add_executable(linkdesk WIN32 desktop/main.cpp)
target_link_libraries(linkdesk PRIVATE linkdesk_desktop)

add_executable(linkdesk-server service/main.cpp)
target_link_libraries(linkdesk-server PRIVATE linkdesk_service)

add_executable(linkdesk-cli cli/main.cpp)
target_link_libraries(linkdesk-cli PRIVATE linkdesk_cli)
