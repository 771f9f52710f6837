// The DirectX back end: from the IR that the passes leave to a signed DXIL container.
#pragma once

#include "support/diagnostics.hpp"
#include "support/options.hpp"

namespace bindery::ir {
struct Program;
}

namespace bindery::directx {

struct Output {
  std::string container;
  /// For `-Fc`.
  std::string listing;
  /// For `-Fd`, and the name by which the container refers to it.
  std::string program_database;
  std::string program_database_name;
};

/// Rewrites the program's module. The output counts only if no error was reported.
Output emit(ir::Program &program, const Options &options, Diagnostics &diagnostics);

} // namespace bindery::directx
