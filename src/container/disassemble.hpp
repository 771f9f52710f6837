// The listing of a program that is already compiled.
#pragma once

#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Error.h>

#include <memory>
#include <string>

namespace llvm {
class LLVMContext;
class Module;
} // namespace llvm

namespace bindery::container {

/// The text of `-Fc` for a container, a program database, a bare program or bare bitcode. Unless a signature or a hash
/// shows that the code is intact, it has only the comments at the top.
llvm::Expected<std::string> disassemble(llvm::StringRef bytes);

/// Builds the module with LLVM's reader, which may crash on damaged bitcode. The bitcode must outlive the module.
llvm::Expected<std::unique_ptr<llvm::Module>> load_module(llvm::StringRef bitcode, llvm::LLVMContext &context);

} // namespace bindery::container
