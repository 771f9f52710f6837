#!/bin/sh
# Usage: windows.sh BUILD_FOLDER SOURCE...
# Builds the library's tests as a Windows program with MinGW, and runs it under Wine.
set -eu
# shellcheck source=tests/platform/mingw.sh
. "$(dirname "$0")/../platform/mingw.sh"

build=$1
shift
link_library glm glm.hpp
test_under_wine -std=c++17 -I "$project/include" -I "$build/include" "$@"
