#!/bin/sh
# Usage: windows.sh BUILD_FOLDER SOURCE...
# Builds the library's tests as a Windows program with MinGW, and runs it under Wine.
set -eu

project=$(cd "$(dirname "$0")/../.." && pwd)
build=$1
shift
compiler=x86_64-w64-mingw32-g++-posix
if ! command -v $compiler >/dev/null || ! command -v wine >/dev/null; then
  echo "This test needs $compiler and wine, which ./dev test installs on Debian." >&2
  exit 1
fi

scratch=$(mktemp -d)
export WINEPREFIX="$scratch/wine" WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
# This stops only the server of the prefix above, which would otherwise go on writing there.
trap 'wineserver -k || true; wineserver -w; rm -rf "$scratch"' EXIT

# The system's libraries are among the headers of Linux, which MinGW must not see, so each gets a link of its own.
link_library() {
  header=$(echo "#include <$1/$2>" | c++ -M -x c++ - | grep -om 1 "[^ ]*/$1/$2") && ln -s "${header%/*}" "$scratch"
}
link_library glm glm.hpp
# Where the system has no doctest, Meson has fetched the wrap.
link_library doctest doctest.h || ln -s "$project"/subprojects/doctest*/doctest "$scratch"

$compiler -std=c++17 -Wall -Wextra -Werror -static -I "$project/include" -I "$build/include" -isystem "$scratch" \
  "$project/tests/doctest_main.cpp" "$@" -o "$scratch/tests.exe"
wine "$scratch/tests.exe"
