// Writing a result's files, all whole or none, and printing the rest.
#pragma once

#include <bindery/compiler.hpp>

#include <llvm/ADT/ArrayRef.h>

namespace bindery::driver {

/// Writes the files but for standard output's. None may replace one of `inputs`. A failure goes into the result.
void write_files(compiler::Result &result, llvm::ArrayRef<std::string> inputs);

/// Prints the log and what is for standard output. False if the compile or the printing failed.
bool print(compiler::Result result);

/// Both of those, but old files also stay if the printing fails.
bool write_and_print(compiler::Result result, llvm::ArrayRef<std::string> inputs);

} // namespace bindery::driver
