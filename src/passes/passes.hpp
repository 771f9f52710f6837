// From the front end's IR to what docs/ir.md guarantees a back end.
#pragma once

#include "support/diagnostics.hpp"
#include "support/options.hpp"

#include <llvm/Support/raw_ostream.h>

namespace bindery::ir {
struct Program;
}

namespace bindery::passes {

/// `dump` gets the output of `--print-passes`.
void run(ir::Program &program, const Options &options, Diagnostics &diagnostics, llvm::raw_ostream &dump);

} // namespace bindery::passes
