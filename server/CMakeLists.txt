linkdesk_library(linkdesk_server
    SOURCES
        api/backend.h
        api/call.cpp api/call.h
        api/campaign_routes.cpp
        api/code_allocator.cpp api/code_allocator.h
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
        api/rate_limiter.cpp api/rate_limiter.h
        api/router.cpp api/router.h
        api/routes.h
        api/service_routes.cpp
        api/stats_routes.cpp
        api/team_routes.cpp
        clicks/backlog.cpp clicks/backlog.h
        clicks/batch_counter.cpp clicks/batch_counter.h
        clicks/click.cpp clicks/click.h
        clicks/click_batch.h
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
        redirect/link_cache.cpp redirect/link_cache.h
        redirect/link_loader.cpp redirect/link_loader.h
        redirect/lru_bytes.cpp redirect/lru_bytes.h
        redirect/redirector.cpp redirect/redirector.h
        redirect/visit_observer.h
        redirect/visitor_pages.cpp redirect/visitor_pages.h
        storage/campaign_table.cpp storage/campaign_table.h
        storage/channel_table.cpp storage/channel_table.h
        storage/click_journal.h
        storage/counter_reader.cpp storage/counter_reader.h
        storage/counter_writer.cpp storage/counter_writer.h
        storage/counters.h
        storage/database.cpp storage/database.h
        storage/folder_lock.cpp storage/folder_lock.h
        storage/history_table.cpp storage/history_table.h
        storage/key_table.cpp storage/key_table.h
        storage/link_list.cpp storage/link_list.h
        storage/link_record.h
        storage/link_table.cpp storage/link_table.h
        storage/migrations.cpp storage/migrations.h
        storage/redirect_targets.cpp storage/redirect_targets.h
        storage/settings_table.h
        storage/store.cpp storage/store.h
        storage/target_table.cpp storage/target_table.h
        support/background_thread.h
        support/logging.cpp support/logging.h
        support/metrics.cpp support/metrics.h
        support/pacer.h
        support/platform.cpp support/platform.h
        threats/blocklist.cpp threats/blocklist.h
        threats/threat_patrol.cpp threats/threat_patrol.h
        threats/threat_screen.cpp threats/threat_screen.h
        threats/web_risk.cpp threats/web_risk.h
        upkeep/backup.cpp upkeep/backup.h
        upkeep/capacity.cpp upkeep/capacity.h
        upkeep/nightly_job.cpp upkeep/nightly_job.h
        upkeep/sample_data.cpp upkeep/sample_data.h
        upkeep/sample_shop.cpp upkeep/sample_shop.h
        link_service.cpp link_service.h
    PUBLIC linkdesk_models Qt6::Sql Threads::Threads
    PRIVATE Boost::headers Qt6::Network $<$<PLATFORM_ID:Windows>:ws2_32> $<$<PLATFORM_ID:Windows>:mswsock>
    PRECOMPILE <QSqlQuery> <thread> <condition_variable> <deque>)

qt_add_resources(linkdesk_server migrations BASE storage PREFIX / FILES storage/migrations/001_links_and_clicks.sql)
qt_add_resources(linkdesk_server openapi BASE ../resources PREFIX / FILES ../resources/api/openapi.json)
