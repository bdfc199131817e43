# How every Linkdesk target is compiled.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_AUTOMOC ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Larger batches would save little more from cold, and slow the build after an edit.
set(CMAKE_UNITY_BUILD ${LINKDESK_UNITY})
set(CMAKE_UNITY_BUILD_BATCH_SIZE 20)

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT MSVC AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Without this sloppiness, ccache refuses every file that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
        ${CCACHE_PROGRAM})
endif()

add_compile_definitions(
    QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_URL_CAST_FROM_STRING QT_NO_FOREACH
    QT_NO_NARROWING_CONVERSIONS_IN_CONNECT QT_NO_CONTEXTLESS_CONNECT QT_DISABLE_DEPRECATED_BEFORE=0x060400)
if(WIN32)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00)
else()
    # hiredis asks for this, and a precompiled header is shared only between targets that agree on it.
    add_compile_definitions(_FILE_OFFSET_BITS=64)
endif()

if(MSVC)
    add_compile_options(/W4 /utf-8 /permissive- /bigobj /Zc:preprocessor)
else()
    # Designated initialisers leave members at their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wno-sign-conversion -Wnon-virtual-dtor
                        -Woverloaded-virtual -Wold-style-cast -Wzero-as-null-pointer-constant -Wno-missing-field-initializers)
endif()
set(CMAKE_COMPILE_WARNING_AS_ERROR ${LINKDESK_WERROR})

if(LINKDESK_SANITIZE)
    add_compile_options(-fsanitize=${LINKDESK_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${LINKDESK_SANITIZE})
    # GCC warns that ThreadSanitizer cannot follow the fences in Asio.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-tsan>)
endif()

# linkdesk_precompile(NAME LIBRARY [HEADER]...) precompiles the headers that nearly every file needs, and any more that
# are given, once for many targets. MSVC shares them only between targets with the very same definitions.
function(linkdesk_precompile name library)
    if(MSVC)
        return()
    endif()
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    set_target_properties(${name} PROPERTIES AUTOMOC OFF UNITY_BUILD OFF)
    target_link_libraries(${name} PRIVATE ${library})
    target_precompile_headers(${name} PRIVATE
        <algorithm> <chrono> <condition_variable> <deque> <functional> <memory> <optional> <thread> <variant> <vector>
        <QCoreApplication> <QDateTime> <QJsonArray> <QJsonObject> <QPointer> <QRegularExpression> <QSet> <QTimer>
        <QTimeZone> <QUrl> <QVariant> ${ARGN})
endfunction()

function(linkdesk_use_precompiled name headers)
    if(NOT MSVC)
        target_precompile_headers(${name} REUSE_FROM ${headers})
    endif()
endfunction()

linkdesk_precompile(core_headers Qt6::Core)
linkdesk_precompile(widget_headers Qt6::Widgets
    <QBoxLayout> <QComboBox> <QKeyEvent> <QLabel> <QLineEdit> <QMenu> <QPainter> <QPushButton> <QTableView>)

# linkdesk_library(NAME FOLDERS ... [PUBLIC ...] [PRIVATE ...] [PRECOMPILED core_headers]) makes a static library of the
# sources in those folders. A main.cpp is left to its program.
function(linkdesk_library name)
    cmake_parse_arguments(ARG "" PRECOMPILED "FOLDERS;PUBLIC;PRIVATE" PRECOMPILED core_headers ${ARGN})
    add_library(${name} STATIC)
    foreach(folder IN LISTS ARG_FOLDERS)
        file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
        target_sources(${name} PRIVATE ${sources})
    endforeach()
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(${name} PUBLIC ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
    linkdesk_use_precompiled(${name} ${ARG_PRECOMPILED})
endfunction()

# linkdesk_program(NAME [WIN32] SOURCE...) makes a program. On Windows it has our manifest from the start: Qt adds one of
# its own to a program that has none at the end of its folder, and the two merged may not start.
function(linkdesk_program program)
    qt_add_executable(${program} ${ARGN})
    if(WIN32)
        set(folder ${PROJECT_SOURCE_DIR}/packaging/windows)
        # Only Microsoft's linker takes a manifest as a source.
        if(MINGW)
            set(manifest_resource "1 24 \"${folder}/program.manifest\"")
        endif()
        configure_file(${folder}/program.rc.in ${program}.rc @ONLY)
        target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc ${folder}/program.manifest)
    endif()
endfunction()
