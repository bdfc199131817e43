cmake_minimum_required(VERSION 3.25)
project(Linkdesk VERSION 0.1.0 DESCRIPTION "Short links for campaigns" LANGUAGES CXX)

option(LINKDESK_WERROR "Treat compiler warnings as errors" OFF)
option(LINKDESK_TESTS "Build the tests" ON)
set(LINKDESK_SANITIZE "" CACHE STRING "Value of -fsanitize=, such as address,undefined")

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network Sql Widgets Charts Svg)
find_package(Qt6Keychain REQUIRED)
find_package(Boost 1.81 REQUIRED CONFIG)
find_package(Threads REQUIRED)
find_package(PostgreSQL REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(hiredis REQUIRED IMPORTED_TARGET hiredis)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(xlsxwriter REQUIRED IMPORTED_TARGET xlsxwriter)
pkg_check_modules(qrcodegen REQUIRED IMPORTED_TARGET qrcodegencpp)

include(cmake/targets.cmake)

add_subdirectory(models)
add_subdirectory(server)
add_subdirectory(ui)
add_subdirectory(app)

if(LINKDESK_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
