// Writes a result's files, either all in full or none at all, and prints the rest of the result.
#pragma once

#include <bindery/compiler.hpp>

#include <llvm/ADT/ArrayRef.h>

namespace bindery::driver {

/// Writes all files except standard output, and refuses to overwrite any of `inputs`. A failure goes into the result.
void write_files(compiler::Result &result, llvm::ArrayRef<std::string> inputs);

/// Prints the log and what is for standard output. False if the compile or the printing failed.
bool print(compiler::Result result);

/// Does both `write_files` and `print`, and keeps the old files if the printing fails.
bool write_and_print(compiler::Result result, llvm::ArrayRef<std::string> inputs);

} // namespace bindery::driver
