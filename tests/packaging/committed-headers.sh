#!/bin/sh
# Usage: committed-headers.sh TABLE...
# Fails if the committed headers are not what these tables and the library give.
set -eu

project=$(dirname "$0")/../..
fresh=$(mktemp -d)
trap 'rm -rf "$fresh"' EXIT

"$project/include/update-header.sh" "$fresh" "$@"
for folder in pregenerated single_include; do
  if ! diff -rq "$fresh/$folder" "$project/$folder"; then
    echo "$folder/ is stale. Rewrite it with: ./dev build update-header" >&2
    exit 1
  fi
done
