#include "ir/uses.hpp"

#include <llvm/IR/InstIterator.h>

using namespace llvm;

namespace bindery::ir {

std::vector<ResourceUse> resource_uses(const Program &program, Function &function) {
  std::vector<ResourceUse> uses;
  for (Instruction &instruction : instructions(function))
    if (const std::optional<Call> call = program.calls.match(&instruction))
      for (const Role role : {Role::Resource, Role::Sampled, Role::Sampler})
        if (call->has(role))
          uses.push_back({*call, call->resource(role)});
  return uses;
}

} // namespace bindery::ir
