linkdesk_library(linkdesk_client
    SOURCES
        client/api_json.cpp client/api_json.h
        client/api_requests.cpp client/api_requests.h
        client/host_queue.h
        client/keychain.cpp client/keychain.h
        client/link_mirror.cpp client/link_mirror.h
        client/local_database.cpp client/local_database.h
        client/local_links.cpp client/local_links.h
        client/local_store.h
        client/mirrored_shortener.cpp client/mirrored_shortener.h
        client/network_tracer.cpp client/network_tracer.h
        client/prototype_memory.cpp client/prototype_memory.h
        client/prototype_shortener.cpp client/prototype_shortener.h
        client/rest_shortener.cpp client/rest_shortener.h
        client/stored_outbox.cpp client/stored_outbox.h
        client/transport.cpp client/transport.h
    PUBLIC linkdesk_models Qt6::Network Qt6::Sql
    PRIVATE Qt6Keychain::Qt6Keychain)

linkdesk_library(linkdesk_rehearsal
    SOURCES
        rehearsal/local_rehearsal.cpp rehearsal/local_rehearsal.h
        rehearsal/stand_in_page.cpp rehearsal/stand_in_page.h
    PUBLIC linkdesk_server
    PRIVATE linkdesk_client)

linkdesk_library(linkdesk_desktop
    SOURCES
        desktop/desktop.cpp desktop/desktop.h
        desktop/desktop_workspaces.cpp desktop/desktop_workspaces.h
        desktop/embedded_service.cpp desktop/embedded_service.h
        desktop/language.cpp desktop/language.h
        desktop/self_check.cpp desktop/self_check.h
        desktop/single_instance.cpp desktop/single_instance.h
        desktop/team_connector.cpp desktop/team_connector.h
        desktop/team_workspaces.cpp desktop/team_workspaces.h
    PUBLIC linkdesk_client linkdesk_rehearsal linkdesk_server linkdesk_ui
    PRIVATE linkdesk_manual)

linkdesk_library(linkdesk_console
    SOURCES
        console/command.cpp console/command.h
        console/options.cpp console/options.h
    PUBLIC linkdesk_models)

linkdesk_library(linkdesk_cli
    SOURCES
        cli/check_command.cpp
        cli/commands.cpp cli/commands.h
        cli/export_command.cpp
        cli/import_command.cpp
        cli/report_command.cpp
    PUBLIC linkdesk_console linkdesk_ui
    PRIVATE linkdesk_client linkdesk_rehearsal)

linkdesk_library(linkdesk_service
    SOURCES
        service/capacity_command.cpp
        service/commands.h
        service/serve_command.cpp
        service/store_commands.cpp
        service/store_options.cpp service/store_options.h
    PUBLIC linkdesk_console
    PRIVATE linkdesk_cluster)

qt_add_executable(linkdesk WIN32 desktop/main.cpp)
target_link_libraries(linkdesk PRIVATE linkdesk_desktop)

qt_add_executable(linkdesk-server service/main.cpp)
target_link_libraries(linkdesk-server PRIVATE linkdesk_service)

qt_add_executable(linkdesk-cli cli/main.cpp)
target_link_libraries(linkdesk-cli PRIVATE linkdesk_cli)
