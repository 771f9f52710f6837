// `--batch`: many compiles in one process.
#pragma once

#include "driver/command_line.hpp"

namespace bindery::driver {

/// Compiles each row of `text`, the file at `path`, after the `shared` arguments. Prints in the order of the rows.
/// False if any failed.
bool run_batch(const std::string &path, llvm::StringRef text, const CommandLine &shared, unsigned threads);

} // namespace bindery::driver
