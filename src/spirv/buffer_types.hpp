// HLSL's types as SPIR-V declares them in buffers and stage interfaces.
#pragma once

#include "spirv/module_builder.hpp"

#include <bindery/layout.hpp>

namespace bindery::spirv {

/// A `bool` is an integer. A matrix that SPIR-V has no type for is a vector if it is one row or column, and otherwise
/// an array of rows.
const DataType *interface_type(ModuleBuilder &module, const Type &type);

bool has_minimum_precision(const Type &type);

/// Makes types that carry their offsets and strides.
class BufferTypes {
public:
  explicit BufferTypes(ModuleBuilder &module) : module_(module) {}

  /// The struct of a buffer's variable. An array of length 0 in it is unbounded.
  const DataType *block(const Type &contents, const Layout &layout, LayoutRule rule, bool is_read_only);

private:
  const DataType *laid_out(const Type &type, const Layout &layout, LayoutRule rule);
  const DataType *matrix(const Type &type, const Layout &layout);
  const DataType *structure(const Type &type, const Layout &layout, LayoutRule rule);

  ModuleBuilder &module_;
  llvm::DenseMap<std::pair<const Member *, unsigned>, const DataType *> structs_;
};

} // namespace bindery::spirv
