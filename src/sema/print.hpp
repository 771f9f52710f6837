// The typed tree as text, for `--print-typed`.
#pragma once

#include "sema/tree.hpp"

#include <llvm/Support/raw_ostream.h>

namespace bindery::sema {

/// Prints the structs, what the application binds, the statics that are used, and each function that has a body.
void print(const Program &program, llvm::raw_ostream &out);

} // namespace bindery::sema
