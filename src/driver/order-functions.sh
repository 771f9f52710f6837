#!/bin/sh
# Usage: order-functions.sh BINDERY
# Rewrites function_order.txt with the functions that compiling the examples runs. It needs Valgrind.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
examples=$here/../../examples
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export LC_ALL=C

# Valgrind 3.19 gives up on the debug information in LLVM's archives.
objcopy --strip-debug "$1" "$scratch/bindery"
cd "$scratch"

trace() {
  valgrind -q --tool=callgrind --demangle=no --compress-strings=no --separate-recs=1 --callgrind-out-file=calls \
    ./bindery "$@" -Fo output
  sed -n 's/^fn=\([A-Za-z_][A-Za-z0-9_.]*\)$/\1/p' calls
}

functions_for() {
  trace -T cs_6_0 "$examples/blur.hlsl" "$@"
  trace -T vs_6_0 -E vertex "$examples/mesh.hlsl" "$@"
  trace -T ps_6_0 -E pixel "$examples/mesh.hlsl" "$@"
}

functions_for >directx
functions_for -spirv >vulkan
sort -u -o directx directx
sort -u -o vulkan vulkan
# What both targets run is in the middle, so that each target's functions are one stretch.
for columns in -23 -12 -13; do
  comm $columns directx vulkan
done >"$here/function_order.txt"
