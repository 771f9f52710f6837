// The SPIR-V back end.
#pragma once

#include <llvm/ADT/ArrayRef.h>

#include <string>
#include <vector>

namespace bindery {
class Diagnostics;
struct Options;
namespace ir {
struct Program;
}
} // namespace bindery

namespace bindery::spirv {

/// Takes what the passes leave, and changes it. The module is validated unless the options say not to; after an error
/// it is empty.
std::vector<std::uint32_t> emit(ir::Program &program, const Options &options, Diagnostics &diagnostics);

std::string disassemble(llvm::ArrayRef<std::uint32_t> words);

} // namespace bindery::spirv
