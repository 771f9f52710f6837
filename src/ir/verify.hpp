// Checks the IR against the contract in tablegen/operations.td.
#pragma once

#include "ir/calls.hpp"

#include <bindery/declaration.hpp>

namespace bindery::ir {

/// The first thing that is wrong with a function, as LLVM IR or in one of its calls; empty if nothing.
std::string verify(llvm::Function &function, const Calls &calls, Span<Declaration> resources);

} // namespace bindery::ir
