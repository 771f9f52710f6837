#!/bin/sh
# Usage: amalgamate.sh OUTPUT DEPFILE FOLDER...
# Writes <bindery/bindery.hpp> with each of the library's headers, found in the folders, in the place of its #include.
set -eu

awk '
function expand(name,    i, path, line, found) {
  if (seen[name]++)
    return
  for (i = 3; i < ARGC && !found; i++) {
    path = ARGV[i] "/" name
    while ((getline line < path) > 0) {
      found = 1
      if (line ~ /^#include <bindery\//)
        expand(substr(line, 11, index(line, ">") - 11))
      else if (line != "#pragma once")
        print line > ARGV[1]
    }
  }
  if (!found) {
    print "cannot find " name > "/dev/stderr"
    exit 1
  }
  gsub(/ /, "\\ ", path)
  inputs = inputs " " path
}
BEGIN {
  print "// The core of Bindery in one file. Generated: edit the library, not this." > ARGV[1]
  print "// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception\n#pragma once" > ARGV[1]
  expand("bindery/bindery.hpp")
  print ARGV[1] ":" inputs > ARGV[2]
}' "$@"
