// SPIRV-Tools' validator.
#pragma once

#include "spirv/module_builder.hpp"

namespace bindery::spirv {

/// Reports through `module`, of which `words` are the result.
void validate(Words words, ModuleBuilder &module, const Options &options);

} // namespace bindery::spirv
