// An entry point's inputs and outputs, laid out in rows of four components.
#pragma once

#include "directx/tables.hpp"
#include "ir/interface.hpp"

#include <bindery/directx.hpp>

#include <llvm/Support/MathExtras.h>

namespace bindery::directx {

struct Shader;

struct Element {
  const ir::StageVariable *variable;
  /// This is null if DXIL treats the element as an ordinary attribute.
  const DXILSemanticInfo *semantic;
  DXILPlacement placement;
  Scalar scalar;
  DXILInterpolation interpolation{};
  std::uint32_t first_index = 0;
  std::uint32_t rows = 1;
  std::uint32_t columns = 1;
  /// The row is -1 if the element takes no room in the signature.
  int first_row = -1;
  int first_column = -1;
  /// Masks of the columns that are accessed, and of those whose row is chosen at run time. Bit 0 is `first_column`.
  std::uint8_t used_columns = 0;
  std::uint8_t indexed_columns = 0;
  /// In an array of structs, the same member of the later elements, whose rows follow those of `variable`.
  llvm::SmallVector<const ir::StageVariable *, 0> later{};

  llvm::StringRef name() const { return semantic ? llvm::StringRef(info(semantic->value).name) : variable->semantic; }
  bool is(SystemValue value) const { return semantic && semantic->value == value; }
  bool is_packed() const { return first_row >= 0; }
  /// Returns a component's index in the whole signature.
  unsigned component(unsigned row, unsigned column) const {
    return (first_row + row) * row_width + first_column + column;
  }
  unsigned kind() const { return semantic ? semantic->kind : 0; }
  unsigned component_type() const { return info(dxil_component(scalar_type(scalar))).number; }
  unsigned all_columns() const { return (1U << columns) - 1; }
  std::vector<std::uint32_t> semantic_indices() const;
  /// Returns the row of the element at which the variable starts, or nothing if it is not part of the element.
  std::optional<std::uint32_t> first_row_of(const ir::StageVariable &part) const;
};

/// An element's place in the list is the number by which operations name it.
struct Signature {
  std::vector<Element> elements;

  const Element *find(SystemValue value) const;
  /// One more than the last component that is taken, counting four to a row.
  unsigned components(unsigned stream = 0) const;
  unsigned rows(unsigned stream = 0) const { return llvm::divideCeil(components(stream), row_width); }
};

struct Signatures {
  Signature &operator[](DXILSignature which) { return all[static_cast<std::size_t>(which)]; }
  const Signature &operator[](DXILSignature which) const { return all[static_cast<std::size_t>(which)]; }
  std::array<Signature, 3> all;
};

DXILPlacement placement_of(const ir::StageVariable &variable, Stage stage);

Signatures build_signatures(const ir::EntryPoint &entry, Shader &shader);

/// Gives each element its place. Without `-pack-optimized` a place depends only on the earlier elements, so a stage
/// may leave out the last outputs of the stage that feeds it.
void pack(Signature &signature, bool row_each, Shader &shader);

/// Where one more system value would go among a pixel shader's inputs.
unsigned row_for_view(const Signature &inputs);

} // namespace bindery::directx
