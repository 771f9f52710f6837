// The syntax tree as text, for `--print-syntax`.
#pragma once

#include "syntax/tree.hpp"

#include <llvm/Support/raw_ostream.h>

namespace bindery::syntax {

void print(ArrayRef<const Decl *> declarations, llvm::raw_ostream &out);

} // namespace bindery::syntax
