// The one Identifier of each spelling.
#pragma once

#include "support/arena.hpp"
#include "syntax/tree.hpp"

#include <llvm/ADT/StringMap.h>

namespace bindery::syntax {

class Identifiers {
public:
  Identifier *get(StringRef text);

private:
  llvm::StringMap<Identifier, llvm::BumpPtrAllocator> table_{256};
};

} // namespace bindery::syntax
