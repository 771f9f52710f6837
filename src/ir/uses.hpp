// The places where a function's code names a resource.
#pragma once

#include "ir/program.hpp"

namespace bindery::ir {

struct ResourceUse {
  Call call;
  ResourceOperand resource;
};

/// In the order of the code. The passes must have resolved resources.
std::vector<ResourceUse> resource_uses(const Program &program, llvm::Function &function);

} // namespace bindery::ir
