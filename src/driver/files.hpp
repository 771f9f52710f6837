// The files that the executable reads arguments from and writes results to.
#pragma once

#include <bindery/compiler.hpp>

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringRef.h>

namespace bindery::driver {

using Words = std::vector<std::string>;

/// Splits at white space outside double quotes. A backslash is itself unless a quote follows, as on Windows.
Words split_words(llvm::StringRef text);

/// Replaces each `@FILE` with its words. If that fails, the message is in `log`.
std::optional<Words> expand_response_files(const Words &words, std::string &log);

/// Writes the result's files but for standard output's, all whole or none. A failure goes into the result.
void write_files(compiler::Result &result);

/// Prints the log and what is for standard output. False if the compile or the printing failed.
bool print(const compiler::Result &result);

} // namespace bindery::driver
