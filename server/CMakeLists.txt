linkdesk_library(linkdesk_server
    FOLDERS api clicks visits http links overview redirect storage storage/sql storage/sqlite storage/tables support threats
        maintenance .
    PUBLIC linkdesk_domain Threads::Threads
    PRIVATE Boost::headers Qt6::Network PkgConfig::sqlite3 $<$<PLATFORM_ID:Windows>:ws2_32> $<$<PLATFORM_ID:Windows>:mswsock>)

file(GLOB migrations CONFIGURE_DEPENDS storage/migrations/*/*.sql)
qt_add_resources(linkdesk_server migrations BASE storage PREFIX / FILES ${migrations})
qt_add_resources(linkdesk_server networks BASE ../resources PREFIX /
    FILES ../resources/networks/scanners.txt ../resources/networks/data-centres.txt)
qt_add_resources(linkdesk_server openapi BASE ../resources PREFIX / FILES ../resources/api/openapi.json)

# Apart, so that only linkdesk-server needs the clients of PostgreSQL and Redis.
if(has_cluster_clients)
    linkdesk_library(linkdesk_cluster
        FOLDERS cluster storage/postgres
        PUBLIC linkdesk_server Qt6::Sql
        PRIVATE PostgreSQL::PostgreSQL PkgConfig::hiredis)
endif()
