#include "sema/conversions.hpp"

#include <llvm/Support/MathExtras.h>

namespace bindery::sema {
namespace {

constexpr Cost cost_class(int rank) { return Cost{1} << (7 * rank); }
constexpr Cost less_natural = cost_class(0); // It only settles what DXC calls ambiguous
constexpr Cost reshaping = cost_class(1);
constexpr Cost splatting = cost_class(2);
constexpr Cost widening = cost_class(3);
constexpr Cost changing_sign = cost_class(4);
constexpr Cost narrowing = cost_class(5);
constexpr Cost changing_domain = cost_class(6);
constexpr Cost truncating = cost_class(7);
constexpr Cost user_defined = cost_class(8);

/// A stand-in comes just before the type that it stands in for.
int rank_of(Number number) {
  return (2 * static_cast<int>(number.scalar)) - (number.flavor == Flavor::StandIn ? 1 : 0);
}

int precision_of(Number number) {
  const ScalarInfo &row = info(number.scalar);
  return (row.minimum_bits != 0 ? row.minimum_bits : row.bits) - (number.flavor == Flavor::StandIn ? 1 : 0);
}

bool is_one_dimensional(const Type *type) { return type->rows == 1 || type->columns == 1; }

Cost shape_cost(const Type *from, const Type *to) {
  if (from->scalar_count > to->scalar_count)
    return truncating + (to->is(from->category) ? 0 : less_natural);
  if (from->scalar_count < to->scalar_count)
    return splatting;
  return from->is(to->category) ? 0 : reshaping;
}

} // namespace

Cost conversion_cost(Number from, Number to) {
  if (from == to)
    return 0;
  const Cost unnatural = to == Number{Scalar::Float} || to == Number{Scalar::Int} ? 0 : less_natural;
  if (from.is_real() != to.is_real())
    return changing_domain + unnatural;
  if (from.is_bool() || to.is_bool())
    return narrowing + unnatural;
  if (from.is_literal())
    return unnatural;
  const int growth = precision_of(to) - precision_of(from);
  const bool keeps_values = from.domain() == to.domain() || from.domain() == Domain::Signed;
  if (growth < 0)
    return narrowing + unnatural + (from.domain() == to.domain() ? 0 : less_natural);
  if (growth > 0 && keeps_values)
    return widening + unnatural + (from.domain() == to.domain() ? 0 : less_natural);
  return changing_sign + (growth > 0 ? widening : 0);
}

bool shape_converts(const Type *from, const Type *to) {
  if (from->is_single() || to->is_single())
    return true;
  if (from->is(to->category))
    return from->rows >= to->rows && from->columns >= to->columns;
  return from->scalar_count == to->scalar_count ||
         (from->scalar_count > to->scalar_count && is_one_dimensional(from) && is_one_dimensional(to));
}

bool have_same_layout(const Type *a, const Type *b) {
  if (same(a, b) || a->scalar_count != b->scalar_count || !a->is(b->category))
    return same(a, b);
  if (a->is(Category::Array))
    return have_same_layout(a->innermost(), b->innermost());
  if (a->is(Category::Struct))
    return a->record->converts_by_layout &&
           llvm::equal(a->record->fields, b->record->fields, [](const Field &x, const Field &y) {
             return x.bit_width == y.bit_width && have_same_layout(x.type, y.type);
           });
  return a->is_numeric() && a->rows == b->rows && a->number.scalar == b->number.scalar;
}

bool derives_from(const Type *derived, const Type *base) {
  for (; derived && derived->is(Category::Struct); derived = derived->record->base())
    if (same(derived, base))
      return true;
  return false;
}

std::optional<Cost> conversion_cost(const Type *from, const Type *to) {
  if (same(from, to) || from->is(Category::Error) || to->is(Category::Error))
    return 0;
  if (from->is_numeric() && to->is_numeric()) {
    if (to->is_enum() || (from->is_enum() && from->record->is_scoped_enum) || !shape_converts(from, to))
      return std::nullopt;
    return shape_cost(from, to) + conversion_cost(from->number, to->number) + (from->is_enum() ? reshaping : 0);
  }
  if (from->is(Category::HeapEntry) && to->is(Category::Resource))
    return (from->length != 0) == to->traits().contains(Trait::Sampler) ? std::optional<Cost>(0) : std::nullopt;
  if (from->is(Category::Resource) && info(from->kind).payload == Payload::Constants)
    return derives_from(from->element, to) ? std::optional(reshaping) : std::nullopt;
  if (from->is(Category::Array) && to->is_unsized())
    return same(from->element, to->element) ? std::optional(reshaping) : std::nullopt;
  if (have_same_layout(from, to))
    return from->is(Category::Array) && from->length == to->length ? reshaping : changing_domain;
  if (!from->is(Category::Struct))
    return std::nullopt;
  if (derives_from(from, to))
    return narrowing;
  std::optional<Cost> best;
  for (const Function *conversion : from->record->conversions)
    if (conversion->type->is_numeric() || same(conversion->type, to))
      if (const std::optional<Cost> cost = conversion_cost(conversion->type, to))
        best = std::min(best.value_or(~Cost{0}), user_defined + *cost);
  return best;
}

Number as_unsigned(Number number) {
  const ScalarInfo &old = info(number.scalar);
  for (const ScalarInfo &row : rows<Scalar>)
    if (row.domain == Domain::Unsigned && row.bits == old.bits && (row.minimum_bits == 0) == (old.minimum_bits == 0))
      return {row.id, number.flavor};
  return number;
}

Number common_number(Number a, Number b) {
  if (a.is_literal() == b.is_literal()) {
    const auto [lesser, greater] = rank_of(a) < rank_of(b) ? std::pair(a, b) : std::pair(b, a);
    // Unlike in C, an unsigned operand makes even a wider one unsigned.
    return lesser.domain() == Domain::Unsigned && greater.domain() == Domain::Signed ? as_unsigned(greater) : greater;
  }
  const auto [literal, typed] = a.is_literal() ? std::pair(a, b) : std::pair(b, a);
  if (typed.is_real() || (typed.is_integer() && !literal.is_real()))
    return typed;
  return {literal.is_real() ? Scalar::Float : Scalar::Int};
}

const Type *common_shape(const Type *a, const Type *b, Types &types) {
  if (b->is_single() && (!a->is_single() || a->category >= b->category))
    return a;
  if (a->is_single())
    return types.like(b, a->number);
  if (a->is(b->category))
    return types.numeric(a->category, a->number, std::min(a->rows, b->rows), std::min(a->columns, b->columns));
  if (shape_converts(b, a))
    return a;
  return shape_converts(a, b) ? types.like(b, a->number) : nullptr;
}

Number concrete_number(const Expr &expression) {
  const Number number = expression.type->number;
  if (!number.is_literal())
    return number;
  if (number.is_real())
    return {Scalar::Float};
  if (expression.kind == Expr::Constant && !llvm::isInt<32>(expression.value.integer))
    return {llvm::isUInt<32>(expression.value.integer) ? Scalar::UInt : Scalar::Int64};
  Number widest{Scalar::Int};
  for (const Expr *operand : expression.operands)
    if (operand->type->number == literal_int)
      widest.scalar = std::max(widest.scalar, concrete_number(*operand).scalar);
  return widest;
}

} // namespace bindery::sema
