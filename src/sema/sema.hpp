// Syntax tree to typed tree.
#pragma once

#include "sema/tree.hpp"
#include "support/options.hpp"
#include "syntax/syntax.hpp"

namespace bindery::sema {

/// How much of a program the later stages can check.
struct Soundness {
  /// The entry points are known, and any errors are inside the bodies of functions.
  bool has_interface = false;
  /// Nor is any of those an entry point or an export, so code can be made for all but the calls to them.
  bool has_code = false;
  /// Those functions are left without bodies.
  std::vector<StringRef> broken_functions;
};

Soundness analyze(const syntax::ParsedFile &file, Location start_of_file, syntax::Identifiers &identifiers,
                  Arena &arena, const Options &options, Diagnostics &diagnostics, Program &program);

} // namespace bindery::sema
