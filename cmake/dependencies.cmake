# The libraries, as Debian and vcpkg each provide them.

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network Sql Widgets Charts Svg LinguistTools)
find_package(Qt6Keychain REQUIRED)
find_package(Boost 1.81 REQUIRED CONFIG)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)

# linkdesk_find(NAME PACKAGE TARGET MODULE [REQUIRED]) makes linkdesk::NAME of a CMake package's target, or else of a
# pkg-config module. Debian has only the module of these libraries, and vcpkg's is missing or has wrong paths.
function(linkdesk_find name package target module)
    find_package(${package} CONFIG QUIET)
    if(NOT TARGET ${target})
        pkg_check_modules(${name} ${ARGN} IMPORTED_TARGET ${module})
        set(target PkgConfig::${name})
    endif()
    if(TARGET ${target})
        add_library(linkdesk::${name} ALIAS ${target})
    endif()
endfunction()

linkdesk_find(gumbo unofficial-gumbo unofficial::gumbo::gumbo gumbo REQUIRED)
linkdesk_find(qrcodegen unofficial-nayuki-qr-code-generator unofficial::nayuki-qr-code-generator::nayuki-qr-code-generator
    qrcodegencpp REQUIRED)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(sqlite3 REQUIRED IMPORTED_TARGET sqlite3)
pkg_check_modules(xlsxwriter REQUIRED IMPORTED_TARGET xlsxwriter)

# Only linkdesk-server needs these.
find_package(PostgreSQL)
pkg_check_modules(hiredis IMPORTED_TARGET hiredis)
linkdesk_find(maxminddb maxminddb maxminddb::maxminddb libmaxminddb)
if(PostgreSQL_FOUND AND hiredis_FOUND AND TARGET linkdesk::maxminddb)
    set(has_cluster_clients ON)
endif()
# Under a flood of visits, glibc's allocator takes a seventh more time and memory. A sanitizer brings its own.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT LINKDESK_SANITIZE)
    pkg_check_modules(jemalloc IMPORTED_TARGET jemalloc)
endif()

# A static Qt, as the presets for Windows and macOS have it, links its plugins into each program.
get_target_property(qt_linkage Qt6::Core TYPE)
string(COMPARE EQUAL "${qt_linkage}" STATIC_LIBRARY qt_is_static)
