// Typed tree to LLVM IR, as docs/ir.md describes it.
#pragma once

#include "interface/interface.hpp"
#include "sema/tree.hpp"
#include "support/options.hpp"

#include <memory>

namespace clang {
class SourceManager;
}
namespace llvm {
class LLVMContext;
class Module;
} // namespace llvm

namespace bindery::irgen {

/// The module is only complete if there was no error.
std::unique_ptr<llvm::Module> generate(sema::Program &program, interface::Description described,
                                       llvm::LLVMContext &context, Arena &arena, const clang::SourceManager &sources,
                                       const Options &options, Diagnostics &diagnostics);

} // namespace bindery::irgen
