// Where a resource's number or a ray query may come from.
#pragma once

#include "ir/calls.hpp"

#include <unordered_map>

namespace bindery::passes {

/// It remembers its answers, so the phis, selects and variables that it has seen must stay as they are.
class Origins {
public:
  explicit Origins(const ir::Calls &calls) : calls_(calls) {}

  /// Traces a value back through phis, selects and variables, and returns the definitions that it may come from.
  llvm::ArrayRef<llvm::Value *> of(llvm::Value *value);
  /// Whether a resource's number is always a constant, but not always the same one.
  bool has_several_resources(llvm::Value *number);

private:
  const ir::Calls &calls_;
  std::unordered_map<llvm::Value *, llvm::SmallVector<llvm::Value *, 2>> known_;
};

/// Whether this is the number of a resource variable that has no value yet.
bool is_no_resource(const llvm::Value *number);

} // namespace bindery::passes
