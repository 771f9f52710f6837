#!/bin/sh
# A unity build joins the sources of a folder, and with them their unnamed namespaces. A helper of one file could then
# silently take calls that are meant for another's. So a name in an unnamed namespace may be declared in no other file
# of its folder. Declarations are found by their layout: clang-format starts only those of a namespace in column one.
set -eu
cd "$(dirname "$0")/../.."

# shellcheck disable=SC2016 # These are awk's variables.
git ls-files --cached --others --exclude-standard 'src/*pp' 'tablegen/*pp' 'tests/*pp' | xargs awk '
  FNR == 1 { split(FILENAME, path, "/"); folder = path[1] "/" path[2] }
  /^namespace \{/ { is_unnamed = 1 }
  /^\} \/\/ namespace$/ { is_unnamed = 0 }
  /^[A-Za-z]/ && !/^(namespace|using|static_assert|TEST)/ {
    name = $0
    sub(/^template <[^>]*> */, "", name)
    if (!sub(/(\(| =| \{| final| :).*/, "", name) || !sub(/.*[ *&]/, "", name) || name !~ /^[A-Za-z_0-9]+$/) next
    key = folder " " name
    if (key in file && file[key] != FILENAME && (is_unnamed || hidden[key])) {
      print FILENAME ":" FNR ": error: " name " is also declared in " file[key]
      failed = 1
    }
    file[key] = FILENAME
    hidden[key] = is_unnamed
  }
  END { exit failed }'
