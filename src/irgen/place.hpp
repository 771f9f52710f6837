// Values, and the places that they are loaded from and stored to.
#pragma once

#include "ir/arithmetic.hpp"
#include "sema/tree.hpp"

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

/// The resources in a global, or the stage variables in a parameter, in the shape of its type.
struct NumberTree {
  unsigned number = 0;
  /// The stage variable takes a vertex.
  bool is_arrayed = false;
  ArrayRef<NumberTree> parts{};
};

struct Place {
  enum Kind : std::uint8_t {
    /// `roots` are the leaves of a value.
    Values,
    /// `roots` are variables, one for each leaf, which is an array if the leaf is in one. `path` indexes those arrays.
    Split,
    /// `roots` is one variable, and `path` leads into it.
    Whole,
    /// `roots` is a buffer, and `path` leads into it. `tree` has any resources that are declared beside the data.
    Buffer,
    /// `roots` is a resource, and `path` is the location and any level or sample.
    Texel,
    /// `tree` has the stage variables, and `path` leads into one.
    Stage,
  };
  struct Component {
    Value *row, *column;
  };

  Kind kind = Values;
  SourceType type = nullptr;
  ArrayRef<Value *> roots{};
  ir::Values path{};
  Location location = 0;

  SourceType resource = nullptr;
  const NumberTree *tree = nullptr;
  /// The vertex of a stage variable, or the element of a resource array.
  Value *element = nullptr;
  /// After a run-time index into outputs that are structs, the stage variable is that of `tree` plus `offset`, which
  /// is one of `offsets`.
  Value *offset = nullptr;
  ArrayRef<unsigned> offsets{};
  /// The next index picks a vertex.
  bool needs_vertex = false;
  bool is_readable = true;
  bool is_writable = false;
  bool is_precise = false;
  /// The first root of the local variable, groupshared variable or payload that it is part of.
  const Value *identity = nullptr;

  /// If it is some components or bits of what the above describes, that has the type `container`.
  SourceType container = nullptr;
  llvm::SmallVector<Component, 0> components{};
  const sema::Field *bit_field = nullptr;
};

inline bool is_list(SourceType type) { return type->is(Category::Array) || type->is_patch(); }

} // namespace bindery::irgen
