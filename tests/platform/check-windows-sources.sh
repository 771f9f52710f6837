#!/bin/sh
# Usage: check-windows-sources.sh BUILD_FOLDER [SOURCE...]
# Compiles the sources of the compiler and the generator for Windows, without making code. Any warning is an error.
# The build folder gives the generated headers. Sources are named from the top of the project.
set -eu
# shellcheck source=tests/platform/mingw.sh
. "$(dirname "$0")/mingw.sh"

build=$(cd "$1" && pwd)
shift
cd "$project"
# shellcheck disable=SC2046 # No name has a space.
[ $# != 0 ] || set -- $(find src tablegen/generator -name '*.cpp' ! -name 'posix*' | sort)

# LLVM's headers are the same for all systems, except that one records how this copy was configured. These edits make it
# say what it would in a static build for Windows, so that the others take their Windows branches.
llvm=$(llvm-config-22 --includedir)
mkdir -p "$scratch/llvm/Config"
sed -E '/define (LLVM_ON_UNIX|HAVE_SYSEXITS_H|LLVM_BUILD_LLVM_DYLIB|LLVM_ENABLE_.*_EXPORT_ANNOTATIONS)/d' \
  "$llvm/llvm/Config/llvm-config.h" >"$scratch/llvm/Config/llvm-config.h"
link_library spirv unified1/spirv.h
link_library spirv-tools libspirv.h

standard=$($mingw -print-file-name=include/c++)
printf '"%s"\n' --target=x86_64-w64-mingw32 -std=c++20 -fno-rtti -Wall -Wextra -Werror -DCLANG_BUILD_STATIC \
  '-DBINDERY_VERSION=\"0\"' -Isrc -Isrc/compiler/include -Iinclude "-I$build/include" \
  -nostdinc++ "-isystem$standard" "-isystem$standard/x86_64-w64-mingw32" "-isystem$scratch" "-isystem$llvm" \
  >"$scratch/flags"

# Nearly all the time would go into reading the same headers for each source, so those that a folder's sources share are
# compiled once. The arguments are the folder, a pattern for the headers, and one to come before them all.
precompile() {
  header=$scratch/$(basename "$1").hpp
  echo "#include <$3>" >"$header"
  grep -rhE "^#include ($2)" "$1" | sort | uniq -cd | sed 's/^[ 0-9]*//' >>"$header"
  clang++-22 "@$scratch/flags" -fpch-instantiate-templates -x c++-header "$header" -o "${header%.hpp}.pch"
}
precompile src '<(llvm/|clang/|bindery/|[a-z_]+>)|"(support|syntax|sema|ir)/' cstddef &
precompile tablegen '<(llvm/|[a-z_]+>)' cstddef
# Here Windows' headers come first, so that their macros reach all the others.
precompile src/dxcompiler '<[a-z_]+>' dxcompiler/com.hpp
wait $!

# A precompiled header may declare a name that a source does not expect. So a source that fails is tried again without.
# shellcheck disable=SC2016 # The inner shell expands these.
for source; do
  case $source in
  src/dxcompiler/*) folder=dxcompiler ;;
  *) folder=${source%%/*} ;;
  esac
  printf '%s\0' "@$scratch/flags" "$scratch/$folder.pch" "$source"
done | xargs -0 -n 3 -P "$(nproc)" sh -c \
  'clang++-22 "$1" -fsyntax-only -include-pch "$2" "$3" 2>/dev/null || clang++-22 "$1" -fsyntax-only "$3"' sh
echo "$# sources compile for Windows"
