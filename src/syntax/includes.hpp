// What the user is told about included files.
#pragma once

#include "support/diagnostics.hpp"
#include "support/source_files.hpp"

#include <vector>

namespace clang {
class Preprocessor;
class SourceManager;
} // namespace clang

namespace bindery::syntax {

/// Every file read so far, once, in the order of first inclusion. Built-in headers are no files.
std::vector<std::string> included_files(const clang::SourceManager &sources);

/// Those files and the built-in headers, under the names that line tables give them.
std::vector<SourceText> source_texts(const clang::SourceManager &sources);

/// The headers among them, as `-H` prints them.
std::string include_trace(const clang::SourceManager &sources);

/// Adds a note to the error for a missing header if Windows would have found it under a name in another case.
void note_other_case(clang::Preprocessor &preprocessor, Diagnostics &diagnostics);

} // namespace bindery::syntax
