linkdesk_library(linkdesk_models
    SOURCES
        checks/cast.cpp checks/cast.h
        checks/draft.cpp checks/draft.h
        checks/finding.cpp checks/finding.h
        checks/html_text.cpp checks/html_text.h
        checks/judge.cpp checks/judge.h
        checks/sign_off.cpp checks/sign_off.h
        checks/sms.cpp checks/sms.h
        checks/trace.cpp checks/trace.h
        checks/trace_findings.cpp checks/trace_findings.h
        checks/utm_spelling.cpp checks/utm_spelling.h
        core/ascii.h
        core/clock.h
        core/enum_names.h
        core/field_errors.h
        core/instant.cpp core/instant.h
        core/json.cpp core/json.h
        core/languages.cpp core/languages.h
        core/result.h
        core/save_file.h
        core/text.cpp core/text.h
        core/version.cpp core/version.h
        core/work_queue.h
        core/worker.cpp core/worker.h
        links/alias.cpp links/alias.h
        links/campaign.cpp links/campaign.h
        links/channel.cpp links/channel.h
        links/code_map.cpp links/code_map.h
        links/destination.cpp links/destination.h
        links/destination_advice.cpp links/destination_advice.h
        links/expiry.cpp links/expiry.h
        links/link.h
        links/link_history.cpp links/link_history.h
        links/link_json.cpp links/link_json.h
        links/link_query.h
        links/link_rules.cpp links/link_rules.h
        links/near_names.cpp links/near_names.h
        links/reach.cpp links/reach.h
        links/url_text.cpp links/url_text.h
        links/utm.cpp links/utm.h
        links/written_dates.cpp links/written_dates.h
        services/all_links.cpp services/all_links.h
        services/await.h
        services/cast_loader.cpp services/cast_loader.h
        services/check_run.cpp services/check_run.h
        services/data_folder.h
        services/outbox.h
        services/preferences.cpp services/preferences.h
        services/rehearsal.h
        services/reply.h
        services/report_loader.cpp services/report_loader.h
        services/secrets.h
        services/service_info.cpp services/service_info.h
        services/shortener.h
        services/team.h
        services/tracer.h
        services/workspaces.h
        sheets/columns.cpp sheets/columns.h
        sheets/delimited_reader.cpp sheets/delimited_reader.h
        sheets/import_plan.cpp sheets/import_plan.h
        sheets/import_preview.cpp sheets/import_preview.h
        sheets/importer.cpp sheets/importer.h
        sheets/link_tables.cpp sheets/link_tables.h
        sheets/row_reader.cpp sheets/row_reader.h
        sheets/sheet.cpp sheets/sheet.h
        sheets/table_writer.cpp sheets/table_writer.h
        sheets/text_encoding.cpp sheets/text_encoding.h
        sheets/workbook_numbers.cpp sheets/workbook_numbers.h
        sheets/workbook_package.cpp sheets/workbook_package.h
        sheets/workbook_reader.cpp sheets/workbook_reader.h
        stats/click_counts.h
        stats/click_reason.h
        stats/report.cpp stats/report.h
        stats/report_range.cpp stats/report_range.h
        stats/stats.h
        stats/stats_json.cpp stats/stats_json.h
        stats/subject.h
        stats/time_buckets.cpp stats/time_buckets.h
        views/campaign_form.cpp views/campaign_form.h
        views/catalog.cpp views/catalog.h
        views/chart.cpp views/chart.h
        views/chart_axes.cpp views/chart_axes.h
        views/chart_table_model.cpp views/chart_table_model.h
        views/code_lookup.cpp views/code_lookup.h
        views/composer.cpp views/composer.h
        views/draft_review.cpp views/draft_review.h
        views/field_verdicts.cpp views/field_verdicts.h
        views/history_wording.cpp views/history_wording.h
        views/import_rows_model.cpp views/import_rows_model.h
        views/import_session.cpp views/import_session.h
        views/link_activity.cpp views/link_activity.h
        views/link_copier.cpp views/link_copier.h
        views/link_feedback.cpp views/link_feedback.h
        views/link_form.cpp views/link_form.h
        views/link_inspector.cpp views/link_inspector.h
        views/link_list_model.cpp views/link_list_model.h
        views/link_operations.cpp views/link_operations.h
        views/note.h
        views/rehearsal_rows.cpp views/rehearsal_rows.h
        views/rehearsal_session.cpp views/rehearsal_session.h
        views/rehearsal_wording.cpp views/rehearsal_wording.h
        views/report_content.cpp views/report_content.h
        views/report_session.cpp views/report_session.h
        views/selection_change.cpp views/selection_change.h
        views/table_model.cpp views/table_model.h
        views/view_context.h
        views/visit_log.cpp views/visit_log.h
        views/wording.cpp views/wording.h
    PUBLIC Qt6::Core
    PRIVATE linkdesk_translations PkgConfig::libzip PkgConfig::xlsxwriter
    PRECOMPILE <QRegularExpression>)

target_compile_definitions(linkdesk_models PRIVATE LINKDESK_VERSION="${PROJECT_VERSION}")
qt_add_resources(linkdesk_models words BASE ../resources PREFIX / FILES ../resources/words/reserved.txt)
