# shellcheck shell=sh
# Sourced by the scripts that build for Windows. It makes the folder $scratch, and removes it on exit.

mingw=x86_64-w64-mingw32-g++-posix
if ! command -v $mingw >/dev/null || ! command -v wine >/dev/null; then
  echo "This needs $mingw and wine, which ./dev test installs on Debian." >&2
  exit 1
fi

project=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
export WINEPREFIX="$scratch/wine" WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
# This stops only the server of the prefix above, which would otherwise go on writing there.
trap 'if [ -d "$WINEPREFIX" ]; then wineserver -k || true; wineserver -w; fi; rm -rf "$scratch"' EXIT

# The system's libraries are among the headers of Linux, which MinGW must not see, so each gets a link of its own.
link_library() {
  header=$(echo "#include <$1/$2>" | c++ -M -x c++ - | grep -om 1 "[^ ]*/$1/$2") && ln -s "${header%/"$2"}" "$scratch"
}

build_for_windows() { $mingw -Wall -Wextra -Werror -static -isystem "$scratch" "$@"; }

# Builds a doctest program from these flags and sources, and runs it.
test_under_wine() {
  # Where the system has no doctest, Meson has fetched the wrap.
  link_library doctest doctest.h || ln -s "$project"/subprojects/doctest*/doctest "$scratch"
  build_for_windows "$project/tests/doctest_main.cpp" "$@" -o "$scratch/tests.exe"
  wine "$scratch/tests.exe"
}
