#!/bin/sh
# Usage: windows.sh BUILD_FOLDER SOURCE...
# Builds the library's tests as a Windows program with MinGW, and runs it under Wine.
set -eu

project=$(dirname "$0")/../..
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

# The system's doctest is among the headers of Linux, which MinGW must not see. Without it, Meson has fetched the wrap.
doctest=$(echo '#include <doctest/doctest.h>' | c++ -M -x c++ - 2>/dev/null | grep -o '[^ ]*/doctest\.h') ||
  doctest=$(echo "$project"/subprojects/doctest*/doctest/doctest.h)
mkdir "$scratch/doctest"
cp "$doctest" "$scratch/doctest"

$compiler -std=c++17 -Wall -Wextra -Werror -static -I "$project/include" -I "$build/include" -isystem "$scratch" \
  "$project/tests/doctest_main.cpp" "$@" -o "$scratch/tests.exe"
wine "$scratch/tests.exe"
