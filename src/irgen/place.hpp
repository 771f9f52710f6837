// Values, and the places that they are loaded from and stored to.
#pragma once

#include "interface/interface.hpp"
#include "ir/arithmetic.hpp"
#include "sema/tree.hpp"

#include <variant>

namespace bindery::irgen {

using llvm::ArrayRef;
using llvm::Value;
using sema::Category;
using sema::Expr;
using sema::Stmt;
using sema::Variable;
using SourceType = const sema::Type *;

/// A value, taken apart: one LLVM value for each scalar, vector and matrix in it, and two for each resource.
/// No struct is ever built, so the members that nothing reads cost nothing.
using Leaves = ir::Values;

/// The resources in a global variable, in the shape of its type.
struct ResourceTree {
  /// For a leaf, the number of its declaration.
  unsigned id = 0;
  ArrayRef<ResourceTree> parts{};
};

// The kinds of place. A `path` lists the members, elements, rows and components that lead from the whole to the part.

/// A value that has no storage.
struct InValues {
  ArrayRef<Value *> leaves;
};

/// A variable that is split into one LLVM variable for each leaf. A leaf that lies in arrays has an array of its own,
/// so `struct { float a; int b; } s[4]` becomes `[4 x float]` and `[4 x i32]`, and the path has no members in it.
struct InVariables {
  ArrayRef<Value *> variables;
  ir::Values path{};
  /// For a local variable, its first LLVM variable, which is the same for all its parts. It is null for a static.
  const Value *identity = nullptr;
};

/// Groupshared memory or a payload, whose layout others see, so that it must stay one global.
struct InGlobal {
  Value *global;
  ir::Values path{};
};

/// The contents of a structured or a constant buffer, or a global that the application binds. A struct of that sort may
/// have both data in a buffer and resources, and an array of resources has no buffer. A node's records count as a
/// buffer too, with one leaf.
struct InBuffer {
  SourceType buffer_type = nullptr;
  /// The two leaves of the buffer.
  ArrayRef<Value *> buffer{};
  ir::Values path{};
  const ResourceTree *resources = nullptr;
  /// Which element of an array of resources it is, counted over all the dimensions that have been indexed.
  Value *resource_index = nullptr;
};

/// What a buffer pointer points to.
struct InPointee {
  SourceType pointer_type;
  Value *address;
  ir::Values path{};
};

struct InTexel {
  SourceType image_type;
  /// The two leaves of the texture or the typed buffer.
  ArrayRef<Value *> image;
  Value *coordinates = nullptr;
  Value *level_or_sample = nullptr;
};

/// Inputs, or outputs if the place is writable.
struct InStage {
  const interface::VariableTree *tree;
  ir::Values path{};
  /// The next index picks the vertex.
  bool needs_vertex = false;
  Value *vertex = nullptr;
  std::uint32_t stream = 0;
  /// After a run-time index into outputs that are structs, the stage variable is that of `tree` plus `offset`, which
  /// is one of `offsets`.
  Value *offset = nullptr;
  ArrayRef<unsigned> offsets{};
};

/// What an expression such as `lights[i].color.xy` names, before anything is loaded or stored.
struct Place {
  struct Component {
    Value *row, *column;
  };

  template <class... Kinds> bool is() const { return (std::holds_alternative<Kinds>(where) || ...); }
  /// Returns null if the place is of another kind.
  template <class Kind> Kind *as() { return std::get_if<Kind>(&where); }
  template <class Kind> const Kind *as() const { return std::get_if<Kind>(&where); }

  /// Values and texels have no path.
  ir::Values &path() {
    if (auto *split = as<InVariables>())
      return split->path;
    if (auto *whole = as<InGlobal>())
      return whole->path;
    if (auto *pointee = as<InPointee>())
      return pointee->path;
    return is<InBuffer>() ? as<InBuffer>()->path : as<InStage>()->path;
  }
  const ir::Values &path() const { return const_cast<Place *>(this)->path(); }

  /// The same for all parts of one local variable, groupshared variable or payload, and null for anything else.
  const Value *identity() const {
    if (const auto *split = as<InVariables>())
      return split->identity;
    return is<InGlobal>() ? as<InGlobal>()->global : nullptr;
  }
  bool is_group_shared() const {
    return is<InGlobal>() && as<InGlobal>()->global->getType()->getPointerAddressSpace() == ir::GroupShared;
  }
  bool is_in_record() const {
    return is<InBuffer>() && as<InBuffer>()->buffer_type && as<InBuffer>()->buffer_type->node_kind();
  }
  bool is_readable() const { return !is<InStage>() || !is_writable; }

  SourceType type = nullptr;
  std::variant<InValues, InVariables, InGlobal, InBuffer, InPointee, InTexel, InStage> where{};
  Location location = 0;
  bool is_writable = false;
  bool is_precise = false;

  /// If the place is only some components or bits of what `where` names, this is the type of all of that.
  SourceType container = nullptr;
  llvm::SmallVector<Component, 0> components{};
  const sema::Field *bit_field = nullptr;
};

/// The leaves of a place that is known to be a value.
inline ArrayRef<Value *> leaves_of(const Place &place) { return std::get<InValues>(place.where).leaves; }

inline bool is_list(SourceType type) { return type->is(Category::Array) || type->is_patch(); }

} // namespace bindery::irgen
