linkdesk_library(linkdesk_ui
    SOURCES
        campaigns/campaign_panel.cpp campaigns/campaign_panel.h
        campaigns/campaigns_page.cpp campaigns/campaigns_page.h
        campaigns/channels_panel.cpp campaigns/channels_panel.h
        charts/chart_scene.cpp charts/chart_scene.h
        charts/class_legend.cpp charts/class_legend.h
        charts/click_chart.cpp charts/click_chart.h
        charts/figure_painters.cpp charts/figure_painters.h
        charts/series_style.cpp charts/series_style.h
        exports/page_painter.cpp exports/page_painter.h
        exports/qr_code.cpp exports/qr_code.h
        exports/qr_folder.cpp exports/qr_folder.h
        exports/report_export.cpp exports/report_export.h
        exports/sign_off_export.cpp exports/sign_off_export.h
        help/diagnostics.cpp help/diagnostics.h
        help/help_menu.cpp help/help_menu.h
        help/manual_window.cpp help/manual_window.h
        import/import_page.cpp import/import_page.h
        import/reading_panel.cpp import/reading_panel.h
        links/composer_panel.cpp links/composer_panel.h
        links/copy_panel.cpp links/copy_panel.h
        links/details_panel.cpp links/details_panel.h
        links/history_panel.cpp links/history_panel.h
        links/landing_box.cpp links/landing_box.h
        links/link_browser.cpp links/link_browser.h
        links/link_delegate.cpp links/link_delegate.h
        links/link_exporter.cpp links/link_exporter.h
        links/link_menu.cpp links/link_menu.h
        links/link_table.cpp links/link_table.h
        links/links_page.cpp links/links_page.h
        links/operation_toasts.h
        links/outbox_panel.cpp links/outbox_panel.h
        links/selection_panel.cpp links/selection_panel.h
        rehearsal/clock_card.cpp rehearsal/clock_card.h
        rehearsal/draft_panel.cpp rehearsal/draft_panel.h
        rehearsal/finding_card.cpp rehearsal/finding_card.h
        rehearsal/rehearsal_page.cpp rehearsal/rehearsal_page.h
        rehearsal/requests_card.cpp rehearsal/requests_card.h
        rehearsal/timeline.cpp rehearsal/timeline.h
        rehearsal/trace_panel.cpp rehearsal/trace_panel.h
        reports/chart_card.cpp reports/chart_card.h
        reports/compare_panel.cpp reports/compare_panel.h
        reports/figure_card.cpp reports/figure_card.h
        reports/look_panel.cpp reports/look_panel.h
        reports/range_bar.cpp reports/range_bar.h
        reports/report_body.cpp reports/report_body.h
        reports/reports_page.cpp reports/reports_page.h
        reports/subject_picker.cpp reports/subject_picker.h
        settings/entry_rows.cpp settings/entry_rows.h
        settings/keys_card.cpp settings/keys_card.h
        settings/settings_page.cpp settings/settings_page.h
        settings/teams_card.cpp settings/teams_card.h
        settings/this_computer_card.cpp settings/this_computer_card.h
        shell/main_window.cpp shell/main_window.h
        shell/page.h
        shell/sidebar.cpp shell/sidebar.h
        shell/workspace_button.cpp shell/workspace_button.h
        shell/workspace_pages.cpp shell/workspace_pages.h
        shell/workspace_view.cpp shell/workspace_view.h
        theme/colors.cpp theme/colors.h
        theme/fonts.cpp theme/fonts.h
        theme/icons.cpp theme/icons.h
        theme/ink.h
        theme/theme.cpp theme/theme.h
        widgets/banner.cpp widgets/banner.h
        widgets/campaign_box.cpp widgets/campaign_box.h
        widgets/combo_box.h
        widgets/data_table.cpp widgets/data_table.h
        widgets/date_field.cpp widgets/date_field.h
        widgets/disclosure.cpp widgets/disclosure.h
        widgets/file_saver.cpp widgets/file_saver.h
        widgets/form_panel.cpp widgets/form_panel.h
        widgets/line_edits.cpp widgets/line_edits.h
        widgets/list_card.cpp widgets/list_card.h
        widgets/menu_button.cpp widgets/menu_button.h
        widgets/moment_editor.cpp widgets/moment_editor.h
        widgets/painting.cpp widgets/painting.h
        widgets/parts.cpp widgets/parts.h
        widgets/pill.h
        widgets/placeholder.cpp widgets/placeholder.h
        widgets/side_panel.cpp widgets/side_panel.h
        widgets/step.h
        widgets/step_buttons.cpp widgets/step_buttons.h
        widgets/switch.cpp widgets/switch.h
        widgets/text_block.cpp widgets/text_block.h
        widgets/tick_box.cpp widgets/tick_box.h
        widgets/toast.cpp widgets/toast.h
        widgets/verdict_view.cpp widgets/verdict_view.h
        widgets/workspace_banner.cpp widgets/workspace_banner.h
        widgets/zone_picker.cpp widgets/zone_picker.h
    PUBLIC linkdesk_models Qt6::Widgets
    PRIVATE Qt6::Charts Qt6::Svg ${qrcodegen_target}
    PRECOMPILE <QBoxLayout> <QComboBox> <QKeyEvent> <QLabel> <QLineEdit> <QPainter> <QPushButton> <QTimer>)

qt_add_resources(linkdesk_ui theme PREFIX / FILES theme/style.qss)
qt_add_resources(linkdesk_ui icons BASE ../resources PREFIX / FILES
    ../resources/icons/calendar.svg
    ../resources/icons/check.svg
    ../resources/icons/chevron-down.svg
    ../resources/icons/chevron-left.svg
    ../resources/icons/chevron-right.svg
    ../resources/icons/cross.svg
    ../resources/icons/linkdesk.svg
    ../resources/icons/warning.svg)
