// Command lines, and the files that they are read from.
#pragma once

#include <bindery/compiler.hpp>

#include <llvm/ADT/StringRef.h>

namespace bindery::driver {

using Words = std::vector<std::string>;

struct CommandLine {
  Words words;
  /// The files that the words came from.
  Words files;
};

/// The text of a file, or of standard input for `-`. A failure goes into the result.
std::optional<std::string> read_text(const std::string &path, compiler::Result &result);

/// Splits at white space outside double quotes. As on Windows, a backslash is literal unless a quote follows.
Words split_words(llvm::StringRef text);

/// Appends the words, replacing each `@FILE` with the words in that file. On failure it logs to `result` and returns
/// false.
bool append_expanded(CommandLine &line, Words words, compiler::Result &result);

} // namespace bindery::driver
