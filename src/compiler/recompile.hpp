// The arguments that a debug file keeps, and the compile that `-recompile` makes of them.
#pragma once

#include "compiler/arguments.hpp"

#include <bindery/compiler.hpp>

namespace bindery::compiler {

/// Appends the words of the argument, as DXC spells them, if it is one that a debug file keeps.
void record_argument(const Argument &argument, std::vector<std::string> &words);

/// A request for the compile that `debug_file` describes, with the other arguments of `request` after the recorded
/// ones. It reads only the sources in that file.
std::optional<Request> recorded_request(const Request &request, const std::string &path, llvm::StringRef debug_file,
                                        Diagnostics &diagnostics);

} // namespace bindery::compiler
