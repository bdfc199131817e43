find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

# Tests are mostly literals, and read better with plain ones. Optimising them would only slow the build.
get_directory_property(definitions COMPILE_DEFINITIONS)
list(REMOVE_ITEM definitions QT_NO_CAST_FROM_ASCII)
set_directory_properties(PROPERTIES COMPILE_DEFINITIONS "${definitions}")
if(NOT MSVC)
    add_compile_options(-O0)
endif()

linkdesk_precompile(test_headers Qt6::Network <QTcpSocket> <QTemporaryDir>)

linkdesk_library(linkdesk_test_support
    FOLDERS support
    PUBLIC linkdesk_cluster linkdesk_features Qt6::Network Qt6::Test
    PRIVATE PkgConfig::sqlite3
    PRECOMPILED test_headers)
target_compile_definitions(linkdesk_test_support PRIVATE
    LINKDESK_SOURCE_DIR="${PROJECT_SOURCE_DIR}" LINKDESK_SERVER_PATH="$<TARGET_FILE:linkdesk-server>"
    LINKDESK_CLI_PATH="$<TARGET_FILE:linkdesk-cli>")

# linkdesk_tests(NAME FOLDERS ... [LIBRARIES ...]) makes one executable of the folders' files, as linking is slow, and
# one CTest test of each FOLDER/SUBJECT_test.cpp.
function(linkdesk_tests name)
    cmake_parse_arguments(ARG "" "" "FOLDERS;LIBRARIES" ${ARGN})
    add_executable(${name})
    if(MSVC)
        target_sources(${name} PRIVATE ${PROJECT_SOURCE_DIR}/packaging/windows/program.manifest)
    endif()
    target_link_libraries(${name} PRIVATE linkdesk_test_support ${ARG_LIBRARIES})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    linkdesk_use_precompiled(${name} test_headers)
    add_dependencies(${name} linkdesk-server linkdesk-cli)
    foreach(folder IN LISTS ARG_FOLDERS)
        file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        target_sources(${name} PRIVATE ${sources})
        list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
        foreach(source IN LISTS sources)
            cmake_path(GET source STEM stem)
            string(REGEX REPLACE "_test$" "" subject ${stem})
            add_test(NAME ${folder}.${subject} COMMAND ${name} ${stem})
            set_tests_properties(${folder}.${subject} PROPERTIES TIMEOUT 600)
        endforeach()
    endforeach()
endfunction()

linkdesk_tests(service_tests FOLDERS models pages server process)
target_sources(service_tests PRIVATE service_tests_main.cpp)

linkdesk_tests(window_tests FOLDERS client flows promises providers qr LIBRARIES linkdesk_desktop Qt6::Svg)
target_sources(window_tests PRIVATE window_tests_main.cpp)
target_compile_definitions(window_tests PRIVATE LINKDESK_WINDOW_PATH="$<TARGET_FILE:linkdesk>")
add_dependencies(window_tests linkdesk)
if(qt_is_static)
    qt_import_plugins(window_tests INCLUDE Qt6::QOffscreenIntegrationPlugin)
endif()

# The service's tests again on PostgreSQL and Redis, and those of a whole cluster. Without those servers they skip.
find_package(Python3 3.11 COMPONENTS Interpreter)
function(linkdesk_cluster_test name script)
    if(Python3_FOUND AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
        add_test(NAME ${name} COMMAND ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/cluster/${script} ${ARGN})
    else()
        add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -E echo "Skipped, as it needs Linux and Python 3.11")
    endif()
    set_tests_properties(${name} PROPERTIES TIMEOUT 600 SKIP_RETURN_CODE 77 SKIP_REGULAR_EXPRESSION "^Skipped, as"
        ENVIRONMENT SERVER_PROGRAM=$<TARGET_FILE:linkdesk-server>)
endfunction()

foreach(subject IN ITEMS access campaign checks click_limit counting create edit further_aliases invitation list
        long_writes many_links overload overview printed_code redirect report_data routing store team_settings threats visitors)
    linkdesk_cluster_test(postgres.${subject} with_servers.py $<TARGET_FILE:service_tests> ${subject}_test)
endforeach()
linkdesk_cluster_test(postgres.released_store with_servers.py $<TARGET_FILE:window_tests> released_store_test)
# It skips where the providers' API documents are not at hand.
if(Python3_FOUND)
    foreach(subject IN ITEMS links clicks routing)
        add_test(NAME providers.documents_${subject} COMMAND ${Python3_EXECUTABLE} -B
            ${CMAKE_CURRENT_SOURCE_DIR}/providers/check_exchanges.py --run $<TARGET_FILE:window_tests> foreign_${subject}_test)
        set_tests_properties(providers.documents_${subject} PROPERTIES SKIP_RETURN_CODE 77)
    endforeach()
endif()
linkdesk_cluster_test(cluster.killed faults_test.py Killed)
linkdesk_cluster_test(cluster.hanging faults_test.py Hanging)
linkdesk_cluster_test(cluster.nodes nodes_test.py)
linkdesk_cluster_test(cluster.failover failover_test.py)
linkdesk_cluster_test(cluster.visits visits_test.py)
linkdesk_cluster_test(cluster.click_limits click_limits_test.py)

# linkdesk-setup as the package installs it, with Caddy and a certificate authority, in namespaces of its own.
if(Python3_FOUND AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    foreach(subject IN ITEMS domain first_run further_domain refusals)
        add_test(NAME setup.${subject} COMMAND ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/setup/${subject}_test.py)
        set_tests_properties(setup.${subject} PROPERTIES TIMEOUT 600 SKIP_RETURN_CODE 77
            ENVIRONMENT "BUILD_FOLDER=${PROJECT_BINARY_DIR};CMAKE_PROGRAM=${CMAKE_COMMAND}")
    endforeach()
endif()

# "Try on my phone" listens beyond loopback, so its flows run only in network namespaces of their own.
if(Python3_FOUND AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    target_sources(window_tests PRIVATE phone/phone_flow_test.cpp phone/two_hosts.h)
    add_test(NAME phone.flow COMMAND ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/phone/two_hosts.py
        $<TARGET_FILE:window_tests> phone_flow_test)
    set_tests_properties(phone.flow PROPERTIES TIMEOUT 600 SKIP_RETURN_CODE 77)
endif()

# They mostly wait for real timeouts, so they start first.
set_tests_properties(process.timeouts cluster.hanging cluster.killed cluster.nodes PROPERTIES COST 1000)
# Its ten thousand connections take most of the ports that Windows and macOS give to clients.
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    set_tests_properties(process.protocol PROPERTIES RUN_SERIAL ON)
endif()

add_executable(bench_tool bench/bench_tool.cpp bench/busy_campaign.cpp bench/paced_load.cpp)
target_link_libraries(bench_tool PRIVATE linkdesk_test_support)
target_compile_options(bench_tool PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O2>)
add_executable(window_bench bench/window_bench.cpp)
target_link_libraries(window_bench PRIVATE linkdesk_desktop Qt6::Test)
set_target_properties(bench_tool window_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

# The fuzzers are compiled in every build, so that they cannot rot, and linked where there is libFuzzer.
add_custom_target(fuzzers)
foreach(name IN ITEMS request_path sheet_readers url_rules)
    if(LINKDESK_SANITIZE MATCHES "fuzzer")
        add_executable(fuzz_${name})
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
        set_target_properties(fuzz_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    else()
        add_library(fuzz_${name} OBJECT)
    endif()
    target_sources(fuzz_${name} PRIVATE fuzz/entry.cpp fuzz/${name}.cpp)
    target_link_libraries(fuzz_${name} PRIVATE linkdesk_server linkdesk_formats)
    add_dependencies(fuzzers fuzz_${name})
endforeach()
