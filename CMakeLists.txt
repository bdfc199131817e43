cmake_minimum_required(VERSION 3.25)
project(Linkdesk VERSION 0.2.0 DESCRIPTION "Short links for campaigns" LANGUAGES CXX)

option(LINKDESK_WERROR "Treat compiler warnings as errors" OFF)
option(LINKDESK_UNITY "Compile sources in batches, which takes a fraction of the time" ON)
option(LINKDESK_TESTS "Build the tests" ON)
set(LINKDESK_SANITIZE "" CACHE STRING "Value of -fsanitize=, such as address,undefined")

include(cmake/dependencies.cmake)
include(cmake/targets.cmake)

add_subdirectory(resources)
add_subdirectory(models)
add_subdirectory(server)
add_subdirectory(ui)
add_subdirectory(app)

if(NOT has_cluster_clients)
    message(STATUS "Without libpq, hiredis and libmaxminddb, only linkdesk and linkdesk-cli are built: no server, tests or packages.")
    return()
endif()

add_subdirectory(packaging)
if(LINKDESK_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
