// HLSL's types as SPIR-V declares them in buffers and stage interfaces.
#pragma once

#include "spirv/module_builder.hpp"

#include <bindery/layout.hpp>

namespace bindery::spirv {

/// A `bool` is an integer. A matrix that SPIR-V has no type for is a vector if it is one row or column, and otherwise
/// an array of rows.
const DataType *interface_type(ModuleBuilder &module, const Type &type);

bool has_minimum_precision(const Type &type);

/// Makes types that carry their offsets and strides. A vector or a matrix that Vulkan does not allow where the layout
/// has put it becomes an array, which lies in the same bytes.
class BufferTypes {
public:
  explicit BufferTypes(ModuleBuilder &module) : module_(module) {}

  /// The struct of a buffer's variable. An array of length 0 in it is unbounded.
  const DataType *block(const Type &contents, const Layout &layout, LayoutRule rule, bool is_read_only);
  /// What a buffer pointer points to.
  const DataType *contents(const Type &type, const Layout &layout, LayoutRule rule);

private:
  struct Site;

  const DataType *laid_out(const Type &type, const Layout &layout, const Site &site);
  const DataType *numbers(const Type &type, const Layout &layout, const Site &site);
  const DataType *structure(const Type &type, const Layout &layout, const Site &site, Word variant,
                            llvm::StringRef name);
  void decorate_member(Id structure, Word index, const Member &member, const Layout &layout, const DataType *type);

  ModuleBuilder &module_;
  /// The variant of each struct under each rule, and the types that have their decorations.
  llvm::DenseMap<std::pair<const Member *, unsigned>, Word> variants_;
  llvm::DenseSet<const DataType *> decorated_;
};

} // namespace bindery::spirv
