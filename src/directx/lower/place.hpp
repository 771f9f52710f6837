// Where a path leads in a buffer, a signature or a payload.
#pragma once

#include "directx/lower/builder.hpp"

namespace bindery::directx {

/// A layout in components, for what has no layout in bytes. A struct counts as one.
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
  /// Its variable part counts rows, and its constant part units.
  Sum start;
  Scalar scalar;
  /// From the start to each component.
  llvm::SmallVector<std::uint32_t, 4> offsets;
};

/// Every index that is not constant must step by whole rows of `row_size` units.
Place locate(Builder &builder, Type type, const Layout &layout, llvm::ArrayRef<llvm::Value *> path, Unit unit,
             std::uint32_t row_size = 1);

/// Reads from storage whose columns cannot be indexed: each value of such an index is read, and one is selected.
Components read_by_columns(Builder &builder, const Type &type, Components path,
                           llvm::function_ref<Components(llvm::ArrayRef<llvm::Value *> path)> read);

/// The first index of the path that is not constant and may choose a column: its position, and how many it chooses
/// from.
std::optional<std::pair<unsigned, unsigned>> find_variable_column(Type type, llvm::ArrayRef<llvm::Value *> path);

} // namespace bindery::directx
