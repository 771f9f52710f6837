// Which types convert to which, how well, and where two operands meet.
#pragma once

#include "sema/tree.hpp"

namespace bindery::sema {

/// How far a conversion strays. Overloading adds the arguments' costs, so each class outweighs any number of the last.
using Cost = std::uint64_t;

/// Without the part that only settles calls which DXC finds ambiguous.
Cost without_preferences(Cost cost);
std::optional<Cost> conversion_cost(const Type *from, const Type *to);
Cost conversion_cost(Number from, Number to);
/// Whether a numeric shape becomes another by keeping, repeating or dropping components.
bool shape_converts(const Type *from, const Type *to);
/// Whether the two fall into the same scalars, vectors and matrices.
bool have_same_layout(const Type *a, const Type *b);
bool derives_from(const Type *derived, const Type *base);

Number as_unsigned(Number number);
Number common_number(Number a, Number b);
/// Beside any other type an enum yields, even to a narrower one. Two enums are their underlying types.
Number common_number(const Type *a, const Type *b);
/// The shape that two operands take, with the first's scalar. Null if they have none.
const Type *common_shape(const Type *a, const Type *b, Types &types);
/// The type that an expression has if nothing else gives it one: literals become int, uint, int64_t or float.
Number concrete_number(const Expr &expression);

} // namespace bindery::sema
