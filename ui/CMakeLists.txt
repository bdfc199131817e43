linkdesk_library(linkdesk_ui
    FOLDERS campaigns charts drafts exports help import links rehearsal reports settings shell theme today widgets/*
    PUBLIC linkdesk_features Qt6::Widgets
    PRIVATE Qt6::Charts Qt6::Svg linkdesk::qrcodegen
    PRECOMPILED widget_headers)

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
