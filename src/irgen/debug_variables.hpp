// Tells a debugger where each variable of the source is. Without debug information, these do nothing.
#pragma once

#include "irgen/generator.hpp"

namespace bindery::irgen {

/// The variable belongs to the current scope. `argument` counts from 1, and is 0 for one that is no parameter.
void describe_local(LineTable &lines, llvm::BasicBlock *block, const sema::Declared &source, const Place &place,
                    unsigned argument = 0);
void describe_parameters(LineTable &lines, llvm::BasicBlock *block, const sema::Function &function, const Frame &frame);
void describe_global(LineTable &lines, llvm::Function &root, const Variable &source, const Place &place, Target target);

} // namespace bindery::irgen
