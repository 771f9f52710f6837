#!/bin/sh
# Usage: amalgamate.sh OUTPUT DEPFILE FOLDER...
# Writes the library's header of OUTPUT's name with each other one, found in the folders, in the place of its #include.
# bindery.hpp gets all of the core. Any other includes that file, and gets only what it lacks.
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
      else if (line != "#pragma once" && !is_quiet)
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
  header = ARGV[1]
  sub(/.*\//, "", header)
  is_core = header == "bindery.hpp"
  title = is_core ? "The core of Bindery in one file." : "An addition to the bindery.hpp beside this file."
  print "// " title " Generated: edit the library, not this." > ARGV[1]
  print "// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception\n#pragma once" > ARGV[1]
  if (!is_core)
    print "#include \"bindery.hpp\"" > ARGV[1]
  is_quiet = !is_core
  expand("bindery/bindery.hpp")
  expand("bindery/type_store.hpp")
  is_quiet = 0
  expand("bindery/" header)
  print ARGV[1] ":" inputs > ARGV[2]
}' "$@"
