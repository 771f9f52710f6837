// The `dx.*` metadata that describes a module, its resources and its entry points.
#pragma once

namespace bindery::directx {

struct Shader;

void add_metadata(Shader &shader);
/// What only reflection and debuggers read.
void add_type_annotations(Shader &shader);
/// The text that the line tables refer to.
void add_sources(Shader &shader);

} // namespace bindery::directx
