// Where a path leads in a buffer, a signature or a payload.
#pragma once

#include "directx/lower/builder.hpp"

namespace bindery::directx {

/// A layout that counts components instead of bytes, for data such as signatures. A struct counts as one component.
class GridLayout {
public:
  /// With a `vector_size`, each vector takes that many components.
  explicit GridLayout(const Type &type, std::uint32_t vector_size = 0);
  GridLayout(const GridLayout &) = delete;

  const Layout &root() const { return nodes_.front(); }

private:
  llvm::SmallVector<Layout, 3> nodes_;
};

inline Components path_of(const ir::Call &call) {
  return llvm::to_vector_of<llvm::Value *, 4>(call.operands(Role::Path));
}

enum class Unit : std::uint8_t { Bytes, Components };

struct Place {
  /// The variable part of the start counts rows, and the constant part counts bytes or components, as `Unit` says.
  Sum start;
  Scalar scalar;
  /// From the start to each component.
  llvm::SmallVector<std::uint32_t, 4> offsets;
};

/// Every index that is not constant must step by whole rows of `row_size` units.
Place locate(Builder &builder, Type type, const Layout &layout, llvm::ArrayRef<llvm::Value *> path, Unit unit,
             std::uint32_t row_size = 1);

/// Reads from storage whose columns cannot be indexed at run time, by reading every column that the index could choose
/// and selecting one.
Components read_by_columns(Builder &builder, const Type &type, Components path,
                           llvm::function_ref<Components(llvm::ArrayRef<llvm::Value *> path)> read);

/// The first index of the path that is not constant and may choose a column: its position, and how many it chooses
/// from.
std::optional<std::pair<unsigned, unsigned>> find_variable_column(Type type, llvm::ArrayRef<llvm::Value *> path);

} // namespace bindery::directx
