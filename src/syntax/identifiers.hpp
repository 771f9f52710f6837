// Interns identifiers, so that each spelling has exactly one Identifier.
#pragma once

#include "support/arena.hpp"
#include "syntax/tree.hpp"

#include <llvm/ADT/StringMap.h>

namespace bindery::syntax {

class Identifiers {
public:
  Identifiers();

  Identifier *get(StringRef text);

private:
  llvm::StringMap<Identifier, llvm::BumpPtrAllocator> table_{512};
};

} // namespace bindery::syntax
