// The parts of reflection that are known only once a back end has made the code.
#pragma once

#include <bindery/reflection.hpp>

#include <llvm/ADT/ArrayRef.h>

namespace bindery {
class Diagnostics;
namespace directx {
struct Output;
}
namespace ir {
struct Interface;
}
} // namespace bindery

namespace bindery::compiler {

/// `shader` describes `interface`, from which the back end made `output` without an error.
void reflect_directx_code(reflection::Shader &shader, const directx::Output &output);

reflection::VulkanCode reflect_spirv_code(llvm::ArrayRef<std::uint32_t> module);

} // namespace bindery::compiler
