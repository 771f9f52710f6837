#include "sema/constants.hpp"

#include <llvm/ADT/APFloat.h>
#include <llvm/ADT/APSInt.h>
#include <llvm/Support/SaveAndRestore.h>

#include <bit>
#include <cmath>

namespace bindery::sema {
namespace {

/// Wraps or rounds a result to what its type holds.
ScalarValue fit(ScalarValue value, Number number) {
  const int bits = info(number.scalar).bits;
  switch (number.domain()) {
  case Domain::Boolean: return {.integer = value.integer != 0};
  case Domain::Signed: return {.integer = llvm::SignExtend64(value.integer, bits)};
  case Domain::Unsigned: return {.integer = static_cast<std::int64_t>(value.integer & llvm::maxUIntN(bits))};
  case Domain::Real: break;
  }
  if (bits != 16)
    return {.real = bits == 32 ? static_cast<float>(value.real) : value.real};
  llvm::APFloat half(value.real);
  bool is_inexact = false;
  half.convert(llvm::APFloat::IEEEhalf(), llvm::APFloat::rmNearestTiesToEven, &is_inexact);
  return {.real = half.convertToDouble()};
}

template <class T> std::optional<bool> compare(Primitive operation, T x, T y) {
  switch (operation) {
  case Primitive::Less: return x < y;
  case Primitive::LessEqual: return x <= y;
  case Primitive::Greater: return x > y;
  case Primitive::GreaterEqual: return x >= y;
  case Primitive::Equal: return x == y;
  case Primitive::NotEqual: return x != y;
  default: return std::nullopt;
  }
}

std::optional<std::uint64_t> apply_to_integers(Primitive operation, Number number, std::uint64_t x, std::uint64_t y) {
  const bool is_signed = number.domain() == Domain::Signed;
  const auto signed_x = static_cast<std::int64_t>(x), signed_y = static_cast<std::int64_t>(y);
  const unsigned shift = y % info(number.scalar).bits;
  switch (operation) {
  case Primitive::Add: return x + y;
  case Primitive::Sub: return x - y;
  case Primitive::Mul: return x * y;
  case Primitive::And: return x & y;
  case Primitive::Or: return x | y;
  case Primitive::Xor: return x ^ y;
  case Primitive::Neg: return -x;
  case Primitive::Not: return number.is_bool() ? x ^ 1 : ~x;
  case Primitive::Shl: return x << shift;
  case Primitive::Shr: return is_signed ? signed_x >> shift : x >> shift;
  case Primitive::Div:
  case Primitive::Rem:
    if (y == 0)
      return std::nullopt;
    if (is_signed && signed_y == -1)
      return operation == Primitive::Div ? -x : 0;
    if (is_signed)
      return operation == Primitive::Div ? signed_x / signed_y : signed_x % signed_y;
    return operation == Primitive::Div ? x / y : x % y;
  default: return is_signed ? compare(operation, signed_x, signed_y) : compare(operation, x, y);
  }
}

/// The type of each scalar. False if the type holds objects or bit fields.
bool list_numbers(const Type *type, llvm::SmallVectorImpl<Number> &numbers) {
  if (type->is_numeric()) {
    numbers.append(type->scalar_count, type->number);
    return true;
  }
  if (type->is(Category::Struct))
    return llvm::all_of(type->record->fields,
                        [&](const Field &field) { return field.bit_width == 0 && list_numbers(field.type, numbers); });
  for (std::uint32_t i = 0; type->is(Category::Array) && i < type->length; ++i)
    if (!list_numbers(type->element, numbers))
      return false;
  return type->is(Category::Array);
}

class Evaluator {
public:
  Evaluator(Arena &arena, Effort &effort) : arena_(arena), effort_(effort) {}

  std::optional<Scalars> evaluate(const Expr &e) {
    if (e.kind == Expr::Constant)
      return Scalars{e.value};
    const llvm::SaveAndRestore deeper(depth_, depth_ + 1);
    if (depth_ > depth_limit || e.type->part_count > part_limit || effort_.is_spent())
      return std::nullopt;
    effort_.add_scalars(e.type->part_count);
    if (e.kind == Expr::Variable || e.kind == Expr::Member || e.kind == Expr::Index) {
      Scalars temporary;
      const ArrayRef<ScalarValue> found = view(e, temporary);
      return found.empty() ? std::nullopt : std::optional(Scalars(found));
    }
    if (e.has_effects || e.type->has_objects || e.operands.empty())
      return std::nullopt;
    if (e.kind == Expr::Conditional) {
      const std::optional<Scalars> condition = evaluate(*e.operands[0]);
      return condition ? evaluate(*e.operands[(*condition)[0].integer ? 1 : 2]) : std::nullopt;
    }
    llvm::SmallVector<Scalars, 3> operands;
    for (const Expr *operand : e.operands) {
      std::optional<Scalars> value = evaluate(*operand);
      if (!value)
        return std::nullopt;
      operands.push_back(std::move(*value));
    }
    return combine(e, operands);
  }

private:
  /// Empty if it is not constant. One element of a table is read without a copy of the rest.
  ArrayRef<ScalarValue> view(const Expr &e, Scalars &temporary) {
    if (e.kind == Expr::Variable)
      return variable(*e.variable);
    if (e.kind != Expr::Member && e.kind != Expr::Index)
      return temporary = evaluate(e).value_or(Scalars());
    const ArrayRef<ScalarValue> whole = view(*e.operands[0], temporary);
    const std::optional<Scalars> index =
        e.kind == Expr::Index && !whole.empty() ? evaluate(*e.operands[1]) : std::nullopt;
    if (e.kind == Expr::Index && !index)
      return {};
    const std::uint64_t first = index ? index->front().integer * e.type->scalar_count : e.field->first_scalar;
    return first < whole.size() ? whole.slice(first, e.type->scalar_count) : ArrayRef<ScalarValue>();
  }

  ArrayRef<ScalarValue> variable(const Variable &variable) {
    const bool is_constant = variable.storage == Storage::Local || variable.storage == Storage::Static;
    if (!variable.constant_value && is_constant && variable.is_const && variable.initializer) {
      variable.constant_value.emplace(); // Its initializer may name it
      if (const std::optional<Scalars> value = evaluate(*variable.initializer))
        variable.constant_value = arena_.copy(*value);
    }
    return variable.constant_value.value_or(ArrayRef<ScalarValue>());
  }

  static std::optional<Scalars> combine(const Expr &e, ArrayRef<Scalars> operands) {
    const Type *source = e.operands[0]->type;
    switch (e.kind) {
    case Expr::Swizzle:
      return each(
          e, [&](size_t i) { return operands[0][(e.components[i] / 4 * source->columns) + (e.components[i] % 4)]; });
    case Expr::Convert:
      return each(e, [&](size_t i) {
        const bool keeps_rows = source->is(Category::Matrix) && e.type->is(Category::Matrix);
        const size_t from = keeps_rows ? (i / e.type->columns * source->columns) + (i % e.type->columns) : i;
        return convert(operands[0][source->is_single() ? 0 : from], source->number, e.type->number);
      });
    case Expr::Construct:
    case Expr::Recast:
    case Expr::Splat: return construct(e, operands);
    case Expr::Select: return each(e, [&](size_t i) { return operands[operands[0][i].integer ? 1 : 2][i]; });
    case Expr::Unary:
    case Expr::Binary:
      return each(e, [&](size_t i) { return apply(*e.operation, source->number, operands[0][i], operands.back()[i]); });
    case Expr::Intrinsic: return intrinsic(e, operands);
    default: return std::nullopt;
    }
  }

  static std::optional<ScalarValue> apply(Primitive operation, Number number, ScalarValue x, ScalarValue y) {
    if (number.is_real())
      return apply_to_reals(operation, x.real, y.real);
    const std::optional<std::uint64_t> bits = apply_to_integers(operation, number, x.integer, y.integer);
    return bits ? std::optional(ScalarValue{.integer = static_cast<std::int64_t>(*bits)}) : std::nullopt;
  }

  static std::optional<Scalars> intrinsic(const Expr &e, ArrayRef<Scalars> operands) {
    const std::optional<Evaluation> function = e.intrinsic->intrinsic->evaluation;
    const Scalar scalar = e.intrinsic->scalar;
    if (!function)
      return std::nullopt;
    return each(e, [&](size_t i) -> std::optional<ScalarValue> {
      const ScalarValue x = operands[0][i];
      if (function != Evaluation::Bits)
        return bindery::evaluate(*function, scalar, {x, operands.back()[i]});
      const auto bits = scalar == Scalar::Float ? std::bit_cast<std::uint32_t>(static_cast<float>(x.real))
                                                : static_cast<std::uint32_t>(x.integer);
      // A NaN would not keep its bits on the way through a double.
      if (info(scalar).bits != 32 || (e.type->number.is_real() && std::isnan(std::bit_cast<float>(bits))))
        return std::nullopt;
      return ScalarValue{bits, std::bit_cast<float>(bits)};
    });
  }

  static std::optional<Scalars> construct(const Expr &e, ArrayRef<Scalars> operands) {
    llvm::SmallVector<Number, 16> from, to;
    Scalars values;
    for (const auto [operand, value] : llvm::zip(e.operands, operands)) {
      if (!list_numbers(operand->type, from))
        return std::nullopt;
      values.append(value);
    }
    if (!list_numbers(e.type, to))
      return std::nullopt;
    Scalars result;
    for (const auto [i, number] : llvm::enumerate(to)) {
      const size_t source = e.kind == Expr::Splat ? 0 : i;
      result.push_back(convert(values[source], from[source], number));
    }
    return result;
  }

  static std::optional<Scalars> each(const Expr &e, llvm::function_ref<std::optional<ScalarValue>(size_t)> scalar) {
    Scalars result;
    for (size_t i = 0; i < e.type->scalar_count; ++i) {
      const std::optional<ScalarValue> value = scalar(i);
      if (!value)
        return std::nullopt;
      result.push_back(fit(*value, e.type->number));
    }
    return result;
  }

  static constexpr unsigned depth_limit = 16'384;
  static constexpr std::uint64_t part_limit = 1 << 20;

  Arena &arena_;
  Effort &effort_;
  unsigned depth_ = 0;
};

} // namespace

std::optional<ScalarValue> apply_to_reals(Primitive operation, double x, double y) {
  switch (operation) {
  case Primitive::Add: return ScalarValue{.real = x + y};
  case Primitive::Sub: return ScalarValue{.real = x - y};
  case Primitive::Mul: return ScalarValue{.real = x * y};
  case Primitive::Div: return ScalarValue{.real = x / y};
  case Primitive::Rem: return ScalarValue{.real = std::fmod(x, y)};
  case Primitive::Neg: return ScalarValue{.real = -x};
  default: break;
  }
  const std::optional<bool> truth = compare(operation, x, y);
  return truth ? std::optional(ScalarValue{.integer = *truth}) : std::nullopt;
}

std::optional<Scalars> evaluate(const Expr &expression, Arena &arena, Effort &effort) {
  return Evaluator(arena, effort).evaluate(expression);
}

ScalarValue convert(ScalarValue value, Number from, Number to) {
  if (from.is_real() && to.is_bool()) {
    value.integer = value.real != 0;
  } else if (from.is_real() && to.is_integer()) {
    llvm::APSInt saturated(info(to.scalar).bits, to.domain() == Domain::Unsigned);
    bool is_exact = false;
    llvm::APFloat(value.real).convertToInteger(saturated, llvm::APFloat::rmTowardZero, &is_exact);
    value.integer = static_cast<std::int64_t>(saturated.getZExtValue());
  } else if (!from.is_real() && to.is_real()) {
    // Going through a double would round twice.
    const auto nearest = [&](auto integer) {
      return info(to.scalar).bits == 32 ? static_cast<float>(integer) : static_cast<double>(integer);
    };
    value.real =
        from.domain() == Domain::Unsigned ? nearest(static_cast<std::uint64_t>(value.integer)) : nearest(value.integer);
  }
  return fit(value, to);
}

} // namespace bindery::sema
