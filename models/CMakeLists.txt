# One library a tier. Each may use those above it here.

linkdesk_library(linkdesk_core FOLDERS core PUBLIC Qt6::Core PRIVATE linkdesk_translations)
target_compile_definitions(linkdesk_core PRIVATE LINKDESK_VERSION="${PROJECT_VERSION}")

linkdesk_library(linkdesk_domain FOLDERS domain/* PUBLIC linkdesk_core)
qt_add_resources(linkdesk_domain words BASE ../resources PREFIX / FILES ../resources/words/reserved.txt)

linkdesk_library(linkdesk_formats FOLDERS formats/* PUBLIC linkdesk_domain
    PRIVATE linkdesk::gumbo PkgConfig::libzip PkgConfig::xlsxwriter)
linkdesk_library(linkdesk_services FOLDERS services PUBLIC linkdesk_formats)
linkdesk_library(linkdesk_features FOLDERS features/* PUBLIC linkdesk_services)
qt_add_resources(linkdesk_features drafts BASE ../resources PREFIX / FILES ../resources/drafts/sample-newsletter.html)
# The names of countries and languages are those of the Unicode CLDR.
qt_add_resources(linkdesk_features countries BASE ../resources PREFIX /
    FILES ../resources/countries/de.json ../resources/countries/en.json
        ../resources/languages/de.json ../resources/languages/en.json)
