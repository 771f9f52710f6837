#!/bin/sh
# Builds the platform layer and its tests as Windows programs with MinGW, and runs them under Wine.
set -eu
# shellcheck source=tests/platform/mingw.sh
. "$(dirname "$0")/mingw.sh"

here=$project/tests/platform
build_for_windows -std=c++20 -O2 -I "$project/src" -c "$project/src/platform/windows.cpp" -o "$scratch/windows.o"
set -- -std=c++20 -I "$project/src" -I "$project/src/compiler/include" "$scratch/windows.o"

build_for_windows "$@" -shared "$here/module.cpp" "$project/src/platform/exports/dxcompiler.def" -o "$scratch/module.dll"
test_under_wine "$@" "$here/platform.cpp"

echo 'With BINDERY_BUILDING_DLL, a DLL exports what is marked and nothing else'
build_for_windows "$@" -shared -DBINDERY_BUILDING_DLL "$here/module.cpp" -o "$scratch/marked.dll"
exported=$(x86_64-w64-mingw32-objdump -p "$scratch/marked.dll" | sed -n '/Name Pointer\] Table/,/^$/s/^\t\[.*\] //p')
[ "$exported" = bindery_version ]

echo 'Arguments arrive as UTF-8, and the standard streams change no byte'
build_for_windows "$@" "$here/echo.cpp" -o "$scratch/echo.exe"
set -- 'é€😀.hlsl' 'two words' '' '-DNAME="a"' "C:\\my folder\\" '*' /Fo
printf 'a\r\n\032b\n' >"$scratch/input"
LC_ALL=C.UTF-8 wine "$scratch/echo.exe" "$@" <"$scratch/input" >"$scratch/output"
printf '%s\n' "$@" | cat - "$scratch/input" | cmp - "$scratch/output"
