// SPIRV-Tools' validator.
#pragma once

#include "spirv/module_builder.hpp"

namespace bindery::spirv {

/// Validates `words`, the binary that `module` produced, and reports errors through `module`.
void validate(Words words, ModuleBuilder &module, const Options &options);

} // namespace bindery::spirv
