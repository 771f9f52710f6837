// Sets of a variable's scalars, and their names in messages.
#pragma once

#include "sema/tree.hpp"

#include <llvm/ADT/SmallBitVector.h>

namespace bindery::flow {

/// One bit for each scalar, in the order of an initializer list.
using Scalars = llvm::SmallBitVector;

/// Names the first part of a variable that lies wholly in `scalars`, such as `light.color` or `o.position.zw`.
std::string name_of_part(const sema::Variable &variable, const Scalars &scalars);

} // namespace bindery::flow
