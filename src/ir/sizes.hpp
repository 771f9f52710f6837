// The sizes that specialization constants give: an array's lengths, and an entry point's thread group.
#pragma once

#include "support/size.hpp"

#include <llvm/ADT/ArrayRef.h>

namespace llvm {
class GlobalObject;
}

namespace bindery::ir {

/// Notes a size for each dimension of a variable or a thread group, if any of them is specialized.
void set_sizes(llvm::GlobalObject &object, llvm::ArrayRef<Size> sizes);
/// The result is empty if none is specialized.
std::vector<Size> sizes_of(const llvm::GlobalObject &object);
/// The number of elements in an array of resources, which has one dimension on Vulkan, if that is specialized.
std::optional<Size> specialized_count(const llvm::GlobalObject *resource);

} // namespace bindery::ir
