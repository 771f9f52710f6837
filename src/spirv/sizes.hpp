// Sizes as specialization constants, which the driver works out when a pipeline is made.
#pragma once

#include "spirv/module_builder.hpp"
#include "support/size.hpp"

namespace bindery::spirv {

/// The constant has the type `uint`.
Typed size_constant(ModuleBuilder &module, const Size &size);
const DataType *specialized_array_type(ModuleBuilder &module, const DataType *element, const Size &length);

} // namespace bindery::spirv
