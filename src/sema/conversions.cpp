// Overloads are ranked as DXC ranks them. An argument and its parameter have a common type, as if they were the
// operands of `+`. The cost is that of converting the argument up to the common type, plus that of converting from
// there down to the parameter. For example, a `uint` argument and an `int64_t` parameter have the common type
// `uint64_t`, so the cost is one promotion and one change to signed.
#include "sema/conversions.hpp"

#include <llvm/Support/MathExtras.h>

namespace bindery::sema {
namespace {

constexpr Cost cost_class(int rank) { return Cost{1} << (6 * rank); }
// The two cheapest classes are Bindery's own. They break ties between overloads that DXC finds equally good.
constexpr Cost less_natural = cost_class(0);
constexpr Cost reshaping = cost_class(1);
constexpr Cost splatting = cost_class(2);
constexpr Cost promoting = cost_class(3);
constexpr Cost to_signed = cost_class(4);
constexpr Cost to_unsigned = cost_class(5);
constexpr Cost narrowing = cost_class(6);
constexpr Cost changing_kind = cost_class(7);
constexpr Cost truncating = cost_class(8);
constexpr Cost user_defined = cost_class(9);

/// Orders the scalar types. A `Flavor::StandIn` type ranks just below the type that represents it, and `min16uint`
/// ranks even below `int16_t`.
int rank_of(Number number) {
  if (number.flavor == Flavor::NarrowStandIn && number.is_integer())
    return 2 * static_cast<int>(Scalar::Min12Int);
  if (number.is_stand_in() && number.is_integer())
    return 2 * static_cast<int>(number.domain() == Domain::Signed ? Scalar::Min16Int : Scalar::Min16UInt);
  return (2 * static_cast<int>(number.scalar)) - number.steps_below();
}

int precision_of(Number number) {
  const ScalarInfo &row = info(number.scalar);
  return (row.minimum_bits != 0 ? row.minimum_bits : row.bits) - number.steps_below();
}

bool differ_in_sign_only(Number a, Number b) {
  return a.flavor == Flavor::Plain && a.is_integer() && !a.is_minimum_precision() && as_unsigned(a) == b;
}

/// The cost of converting `from` to `common`, which is its common type with some other type.
Cost upward_cost(Number from, Number common) {
  if (from == common)
    return 0;
  if (from == any_enum || from.is_bool() || from.is_real() != common.is_real())
    return changing_kind;
  if (from.is_literal())
    return common.is_minimum_precision() ? changing_kind : 0;
  if (from.is_minimum_precision() && from.is_integer())
    return from.domain() == common.domain() && (common.is_minimum_precision() || info(common.scalar).bits > 16)
               ? promoting
               : changing_kind;
  return differ_in_sign_only(from, common) ? to_unsigned : promoting;
}

Cost downward_cost(Number common, Number to) {
  if (common == to)
    return 0;
  return differ_in_sign_only(to, common) ? to_signed : narrowing;
}

/// Breaks ties between conversions. Staying an integer or a float matters most, then keeping precision, and then
/// converting to plain `int` or `float`.
Cost preference(Number from, Number to) {
  const bool is_usual = to == Number{Scalar::Float} || to == Number{Scalar::Int};
  const bool loses_precision = !from.is_literal() && (to.is_bool() || precision_of(to) < precision_of(from));
  const bool changes_sign = !from.is_literal() && from.domain() != to.domain();
  return less_natural *
         (from.is_real() != to.is_real() ? 6 + !is_usual : (3 * loses_precision) + changes_sign + !is_usual);
}

Cost number_cost(Number from, Number to) {
  const Number common = common_number(from, to);
  return upward_cost(from, common) + downward_cost(common, to);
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

Cost without_preferences(Cost cost) { return cost / splatting; }

Cost conversion_cost(Number from, Number to) { return from == to ? 0 : number_cost(from, to) + preference(from, to); }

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

bool list_numbers(const Type *type, llvm::SmallVectorImpl<Number> &numbers) {
  if (type->is_numeric()) {
    numbers.append(type->scalar_count, type->number);
    return true;
  }
  if (type->is(Category::Struct))
    return llvm::all_of(type->record->fields,
                        [&](const Field &field) { return !field.is_bits() && list_numbers(field.type, numbers); });
  for (std::uint32_t i = 0; type->is(Category::Array) && i < type->length; ++i)
    if (!list_numbers(type->element, numbers))
      return false;
  return type->is(Category::Array);
}

bool converts_by_scalars(const Type *a, const Type *b) {
  constexpr std::uint64_t part_limit = 1 << 16;
  const auto is_lenient = [](const Type *type) {
    return type->is(Category::Array) || (type->is(Category::Struct) && type->record->converts_by_layout);
  };
  if (!is_lenient(a) || !is_lenient(b) || a->scalar_count != b->scalar_count || a->scalar_count == 0 ||
      std::max(a->part_count, b->part_count) > part_limit)
    return false;
  llvm::SmallVector<Number, 16> first, second;
  return list_numbers(a, first) && list_numbers(b, second) &&
         llvm::equal(first, second, [](Number x, Number y) { return x.scalar == y.scalar; });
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
    return shape_cost(from, to) + number_cost(from->operand_number(), to->number) +
           (from->number == to->number ? 0 : less_natural + preference(from->number, to->number));
  }
  if (from->is(Category::HeapEntry) && to->is(Category::Resource))
    return from->holds_samplers == to->traits().contains(Trait::Sampler) ? std::optional<Cost>(0) : std::nullopt;
  if (from->is(Category::Resource) && info(from->kind).payload == Payload::Constants)
    return derives_from(from->element, to) ? std::optional(reshaping) : std::nullopt;
  if (from->is(Category::Array) && to->is(Category::Array) && (to->is_unsized() || from->is_unsized()))
    return same(from->element, to->element) ? std::optional(reshaping) : std::nullopt;
  if (have_same_layout(from, to))
    return from->is(Category::Array) && from->length == to->length ? reshaping : changing_kind;
  if (derives_from(from, to))
    return narrowing;
  if (converts_by_scalars(from, to))
    return changing_kind;
  if (!from->is(Category::Struct))
    return std::nullopt;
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
      return {row.id, number.is_stand_in() ? Flavor::StandIn : number.flavor};
  return number;
}

Number common_number(Number a, Number b) {
  if (a == b)
    return a;
  if (a == any_enum || b == any_enum) {
    const Number other = a == any_enum ? b : a;
    return other.is_bool() || other.is_literal() ? common_number({Scalar::Int}, other) : other;
  }
  if (a.is_literal() == b.is_literal()) {
    const auto [lesser, greater] = rank_of(a) < rank_of(b) ? std::pair(a, b) : std::pair(b, a);
    // Unlike in C, an unsigned operand makes even a wider one unsigned.
    if (lesser.domain() == Domain::Unsigned && greater.domain() == Domain::Signed)
      return as_unsigned(greater);
    // Without 16-bit types, `half` is really a float. The common type is then `float`, unless the other operand is a
    // bool.
    const bool is_float = greater == Number{Scalar::Float, Flavor::StandIn} && !lesser.is_bool();
    return is_float ? Number{Scalar::Float} : greater;
  }
  const auto [literal, typed] = a.is_literal() ? std::pair(a, b) : std::pair(b, a);
  if (typed.is_real() || (typed.is_integer() && !literal.is_real()))
    return typed;
  return {literal.is_real() ? Scalar::Float : Scalar::Int};
}

Number common_number(const Type *a, const Type *b) {
  return a->is_enum() && b->is_enum() ? common_number(a->number, b->number)
                                      : common_number(a->operand_number(), b->operand_number());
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
