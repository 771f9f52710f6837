// Runs a compute shader's DXIL container on the CPU.
//
// The interpreter is written from DXIL's specification and uses none of the compiler's tables, so that it cannot share
// a wrong opcode or operand order with them.
#pragma once

#include "job.hpp"

namespace bindery::test::dxil {

/// The shader's reflection says only which data is at which register, as a host program would. All else comes from the
/// container. It skips a shader that needs what the interpreter does not model, and fails one whose result DXIL leaves
/// undefined.
Outcome interpret(Job &job);

} // namespace bindery::test::dxil
