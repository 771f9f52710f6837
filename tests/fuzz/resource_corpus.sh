#!/bin/sh
# resource_corpus.sh FOLDER writes a file there for each resource type that the tests spell.
set -e
mkdir -p "$1"
grep -rhoE '(\[\[vk::image_format[^]]*\]\] *)?(globallycoherent )?[A-Za-z0-9:]*(Buffer|Texture|Sampler|Subpass)[A-Za-z0-9]*(<[^";]*>)?' \
  "$(dirname "$0")/../library" "$(dirname "$0")/../shaders" | sort -u | split -l 1 -a 4 - "$1/"
