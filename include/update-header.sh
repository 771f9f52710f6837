#!/bin/sh
# Usage: update-header.sh FOLDER TABLE...
# Writes the committed headers into FOLDER: the generated tables in pregenerated/, and the one header in single_include/.
set -eu

include=$(dirname "$0")
folder=$1
shift
tables=$folder/pregenerated/bindery/generated
single=$folder/single_include/bindery

rm -f "$tables"/*.hpp "$single"/*.hpp
mkdir -p "$tables" "$single"
cp "$@" "$tables"

amalgamate() { "$include/amalgamate.sh" "$single/$1" /dev/stdout "$include" "$folder/pregenerated"; }

core=$(amalgamate bindery.hpp)
# Each opt-in header gets a file of its own. term.hpp is not one: it serves only the tables of lowerings.
for path in "$include"/bindery/*.hpp; do
  name=${path##*/}
  case "$core /bindery/term.hpp" in
  *"/bindery/$name"*) ;;
  *) amalgamate "$name" >/dev/null ;;
  esac
done
