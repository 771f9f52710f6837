// Runs a compute shader's DXIL container on the CPU.
//
// The interpreter is written from DXIL's specification and uses none of the compiler's tables, so that it cannot share
// a wrong opcode or operand order with them.
#pragma once

#include "job.hpp"

#include <llvm/ADT/STLFunctionalExtras.h>

namespace llvm {
class Instruction;
} // namespace llvm

namespace bindery::test::dxil {

struct Lane;
/// Is called before a lane runs an instruction that is no phi.
using Watcher = llvm::function_ref<void(const llvm::Instruction &, Lane &)>;

/// The shader's reflection says only which data is at which register, as a host program would. All else comes from the
/// container. It skips a shader that needs what the interpreter does not model, and fails one whose result DXIL leaves
/// undefined. With a watcher, it runs the module that has debug information.
Outcome interpret(Job &job, Watcher watcher = nullptr);

} // namespace bindery::test::dxil
