// The `dx.*` metadata that describes a module, its resources and its entry points.
#pragma once

#include "support/source_files.hpp"

#include <llvm/ADT/ArrayRef.h>

namespace bindery::directx {

struct Shader;

void add_metadata(Shader &shader);
/// What only reflection and debuggers read.
void add_type_annotations(Shader &shader);
/// The text that the line tables refer to.
void add_sources(Shader &shader, llvm::ArrayRef<SourceText> sources);
/// Blanks the names in the list of resources, or puts them back.
void show_resource_names(Shader &shader, bool is_shown);

} // namespace bindery::directx
