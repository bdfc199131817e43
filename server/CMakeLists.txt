linkdesk_library(linkdesk_server
    SOURCES
        api/backend.h
        api/call.cpp api/call.h
        api/campaign_routes.cpp
        api/code_allocator.cpp api/code_allocator.h
        api/create_allowance.cpp api/create_allowance.h
        api/dispatcher.cpp api/dispatcher.h
        api/gatekeeper.cpp api/gatekeeper.h
        api/keys.cpp api/keys.h
        api/link_checks.cpp api/link_checks.h
        api/link_creator.cpp api/link_creator.h
        api/link_editor.cpp api/link_editor.h
        api/link_read_routes.cpp
        api/link_reviser.cpp api/link_reviser.h
        api/link_write_routes.cpp
        api/problem.cpp api/problem.h
        api/router.cpp api/router.h
        api/routes.h
        api/service_routes.cpp
        api/stats_routes.cpp
        api/team_routes.cpp
        clicks/backlog.cpp clicks/backlog.h
        clicks/batch_counter.cpp clicks/batch_counter.h
        clicks/click.cpp clicks/click.h
        clicks/click_batch.h
        clicks/click_keeper.h
        clicks/click_queue.cpp clicks/click_queue.h
        clicks/click_rows.cpp clicks/click_rows.h
        clicks/click_worker.cpp clicks/click_worker.h
        clicks/stats_report.cpp clicks/stats_report.h
        clicks/user_agent.cpp clicks/user_agent.h
        http/connection.cpp http/connection.h
        http/event_loop.cpp http/event_loop.h
        http/exchange.cpp http/exchange.h
        http/limits.h
        http/request_reader.cpp http/request_reader.h
        http/server.cpp http/server.h
        redirect/file_source.cpp redirect/file_source.h
        redirect/link_cache.cpp redirect/link_cache.h
        redirect/link_loader.cpp redirect/link_loader.h
        redirect/lru_bytes.cpp redirect/lru_bytes.h
        redirect/redirector.cpp redirect/redirector.h
        redirect/target_source.h
        redirect/visit_observer.h
        redirect/visitor_pages.cpp redirect/visitor_pages.h
        storage/allowance_table.h
        storage/campaign_table.cpp storage/campaign_table.h
        storage/change_log.h
        storage/channel_table.cpp storage/channel_table.h
        storage/click_journal.h
        storage/code_counter.h
        storage/connection.cpp storage/connection.h
        storage/counter_reader.cpp storage/counter_reader.h
        storage/counter_writer.cpp storage/counter_writer.h
        storage/counters.h
        storage/database.cpp storage/database.h
        storage/dialect.h
        storage/folder_lock.cpp storage/folder_lock.h
        storage/history_table.cpp storage/history_table.h
        storage/key_table.cpp storage/key_table.h
        storage/link_list.cpp storage/link_list.h
        storage/link_record.h
        storage/link_table.cpp storage/link_table.h
        storage/list_sql.cpp storage/list_sql.h
        storage/migrations.cpp storage/migrations.h
        storage/postgres_list.cpp
        storage/redirect_targets.cpp storage/redirect_targets.h
        storage/settings_table.h
        storage/sqlite_connection.cpp storage/sqlite_connection.h
        storage/sqlite_list.cpp
        storage/sqlite_store.cpp storage/sqlite_store.h
        storage/storage_error.cpp storage/storage_error.h
        storage/store.h
        storage/store_copy.cpp storage/store_copy.h
        storage/target_table.cpp storage/target_table.h
        storage/write_turns.h
        support/background_thread.h
        support/logging.cpp support/logging.h
        support/metrics.cpp support/metrics.h
        support/pacer.h
        support/platform.cpp support/platform.h
        support/socket_types.h
        threats/blocklist.cpp threats/blocklist.h
        threats/threat_patrol.cpp threats/threat_patrol.h
        threats/threat_screen.cpp threats/threat_screen.h
        threats/web_risk.cpp threats/web_risk.h
        upkeep/backup.cpp upkeep/backup.h
        upkeep/capacity.cpp upkeep/capacity.h
        upkeep/move.cpp upkeep/move.h
        upkeep/nightly_job.cpp upkeep/nightly_job.h
        upkeep/sample_data.cpp upkeep/sample_data.h
        upkeep/sample_shop.cpp upkeep/sample_shop.h
        backing.h
        folder_backing.h
        link_service.cpp link_service.h
        role.h
    PUBLIC linkdesk_models Qt6::Sql Threads::Threads
    PRIVATE Boost::headers Qt6::Network $<$<PLATFORM_ID:Windows>:ws2_32> $<$<PLATFORM_ID:Windows>:mswsock>
    PRECOMPILE <QSqlQuery> <thread> <condition_variable> <deque>)

qt_add_resources(linkdesk_server migrations BASE storage PREFIX / FILES
    storage/migrations/postgresql/001_links_and_clicks.sql
    storage/migrations/sqlite/001_links_and_clicks.sql)
qt_add_resources(linkdesk_server openapi BASE ../resources PREFIX / FILES ../resources/api/openapi.json)

# Apart, so that only linkdesk-server needs the clients of PostgreSQL and Redis.
linkdesk_library(linkdesk_cluster
    SOURCES
        cluster/addresses.cpp cluster/addresses.h
        cluster/change_relay.cpp cluster/change_relay.h
        cluster/click_sender.cpp cluster/click_sender.h
        cluster/click_stream.cpp cluster/click_stream.h
        cluster/cluster_backing.cpp cluster/cluster_backing.h
        cluster/database_probe.cpp cluster/database_probe.h
        cluster/delivery_counter.h
        cluster/postgres_connection.cpp cluster/postgres_connection.h
        cluster/postgres_store.cpp cluster/postgres_store.h
        cluster/redis.cpp cluster/redis.h
        cluster/shared_cache.cpp cluster/shared_cache.h
        cluster/stream_worker.cpp cluster/stream_worker.h
        cluster/tiered_source.cpp cluster/tiered_source.h
        cluster/watchdog.cpp cluster/watchdog.h
    PUBLIC linkdesk_server
    PRIVATE PostgreSQL::PostgreSQL PkgConfig::hiredis
    PRECOMPILE <QSqlQuery> <thread> <condition_variable> <deque>)
