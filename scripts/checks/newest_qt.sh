#!/usr/bin/env bash
# Builds and tests the project on Qt 6.11 from conda-forge. It needs micromamba. Its arguments go to CTest.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
qt=$PWD/build/checks/qt
build=$PWD/build/checks/on-qt

[[ -d $qt/conda-meta ]] || micromamba create -y -q -p "$qt" -c conda-forge 'qt6-main=6.11' 'qt6-charts=6.11'
# Only the programs of this build are to see its libraries, not the compiler or the servers that the tests start.
cmake -S . -B "$build" -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=Debug -DCMAKE_CXX_FLAGS_DEBUG= -DLINKDESK_WERROR=ON \
    -DCMAKE_PREFIX_PATH="$qt" -DCMAKE_EXE_LINKER_FLAGS="-L$qt/lib -Wl,--disable-new-dtags,-rpath,$qt/lib"
grep -qx "Qt6Core_DIR:PATH=$qt/lib/cmake/Qt6Core" "$build/CMakeCache.txt" || { echo "CMake found another Qt." >&2 && exit 1; }
cmake --build "$build" --parallel "$(nproc)"

version=$("$build/tests/service_tests" utm_test)
[[ $version == *"Qt 6.11"* ]] || { echo "The tests do not run on Qt 6.11: $version" >&2 && exit 1; }
ctest --test-dir "$build" --output-on-failure --parallel 3 "$@"
