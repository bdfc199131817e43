cmake_minimum_required(VERSION 3.25)
project(Linkdesk VERSION 0.1.0 DESCRIPTION "Short links for campaigns" LANGUAGES CXX)

option(LINKDESK_WERROR "Treat compiler warnings as errors" OFF)
option(LINKDESK_UNITY "Compile each target as one unit, which is quicker from cold and slower after an edit" OFF)
option(LINKDESK_TESTS "Build the tests" ON)
set(LINKDESK_SANITIZE "" CACHE STRING "Value of -fsanitize=, such as address,undefined")

include(cmake/dependencies.cmake)
include(cmake/targets.cmake)

add_subdirectory(resources)
add_subdirectory(models)
add_subdirectory(server)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(packaging)

if(LINKDESK_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
