// Which types convert to which, at what cost, and what the common type of two operands is.
#pragma once

#include "sema/tree.hpp"

namespace bindery::sema {

/// How bad a conversion is. Overload resolution adds up the arguments' costs, so each class of conversion has its own
/// range of bits, and outweighs many conversions of the cheaper classes.
using Cost = std::uint64_t;

/// Removes the tie-breaking part of a cost, which only settles calls that DXC finds ambiguous.
Cost without_preferences(Cost cost);
std::optional<Cost> conversion_cost(const Type *from, const Type *to);
Cost conversion_cost(Number from, Number to);
/// Whether a numeric shape becomes another by keeping, repeating or dropping components.
bool shape_converts(const Type *from, const Type *to);
/// Whether two types flatten to the same sequence of scalars, vectors and matrices.
bool have_same_layout(const Type *a, const Type *b);
/// Appends the type of each scalar in `type`. Returns false if `type` holds objects or bit fields.
bool list_numbers(const Type *type, llvm::SmallVectorImpl<Number> &numbers);
/// Whether two arrays flatten to the same sequence of scalars. Before HLSL 2021, either may also be a struct.
bool converts_by_scalars(const Type *a, const Type *b);
bool derives_from(const Type *derived, const Type *base);

Number as_unsigned(Number number);
Number common_number(Number a, Number b);
/// The common scalar type of two operands. An enum takes the other operand's type, even a narrower one. Two enums are
/// treated as their underlying types.
Number common_number(const Type *a, const Type *b);
/// Returns the common shape of two operands with the scalar type of `a`, or null if they have no common shape.
const Type *common_shape(const Type *a, const Type *b, Types &types);
/// The type that an expression has if nothing else gives it one: literals become int, uint, int64_t or float.
Number concrete_number(const Expr &expression);

} // namespace bindery::sema
