// Syntax tree to typed tree.
#pragma once

#include "sema/tree.hpp"
#include "support/options.hpp"
#include "syntax/identifiers.hpp"

namespace bindery::sema {

/// `program` is only complete if there was no error.
void analyze(ArrayRef<const syntax::Decl *> declarations, Location start_of_file, syntax::Identifiers &identifiers,
             Arena &arena, const Options &options, Diagnostics &diagnostics, Program &program);

} // namespace bindery::sema
