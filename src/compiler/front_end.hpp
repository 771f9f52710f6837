// Source to LLVM IR.
#pragma once

#include "support/options.hpp"
#include "support/reporter.hpp"

#include <llvm/Support/raw_ostream.h>

#include <memory>

namespace llvm {
class LLVMContext;
class Module;
} // namespace llvm

namespace bindery {

namespace syntax {
class Preprocessor;
}

/// Returns null after an error, unless that leaves code in which the later stages can look for their own errors; it is
/// then set aside in the reporter. If the options ask for a tree, it prints that to `dump` and also returns null.
/// It sets `may_depend_on_target` if the source could declare something else for the other target.
std::unique_ptr<llvm::Module> run_front_end(syntax::Preprocessor &preprocessor, llvm::LLVMContext &context,
                                            const Options &options, Reporter &reporter, llvm::raw_ostream &dump,
                                            bool &may_depend_on_target);

} // namespace bindery
