#include "sema/constants.hpp"

#include "sema/conversions.hpp"
#include "sema/formulas.hpp"

#include <llvm/Support/SaveAndRestore.h>

#include <bit>
#include <cmath>

namespace bindery::sema {
namespace {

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
  /// Returns the scalars of an expression, or none if it is not constant. They are not copied where that can be
  /// avoided, so reading one element of a large constant array is cheap.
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
    if (variable.is_written)
      return {};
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

  static std::optional<Scalars> intrinsic(const Expr &e, ArrayRef<Scalars> operands) {
    const IntrinsicInfo &function = *e.intrinsic->intrinsic;
    const Scalar scalar = e.intrinsic->scalar;
    const bool is_scalar_call =
        e.type->is_single() && llvm::all_of(operands, [](const Scalars &all) { return all.size() == 1; });
    if (llvm::any_of(e.operands, [](const Expr *operand) { return !operand->type->is_numeric(); }) ||
        (!e.type->number.is_literal() && differs_in_dxc(function)))
      return std::nullopt;
    return each(e, [&](size_t i) -> std::optional<ScalarValue> {
      llvm::SmallVector<Constant, 3> arguments;
      for (const auto [operand, value] : llvm::zip(e.operands, operands))
        arguments.push_back({value[std::min(i, value.size() - 1)], {operand->type->number.scalar}});
      if (function.evaluation != Evaluation::Bits) {
        const std::optional<Constant> result = evaluate_call(function, scalar, arguments, is_scalar_call);
        return result ? std::optional(convert(result->value, result->number, e.type->number)) : std::nullopt;
      }
      const ScalarValue x = arguments[0].value;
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

std::optional<Scalars> evaluate(const Expr &expression, Arena &arena, Effort &effort) {
  return Evaluator(arena, effort).evaluate(expression);
}

} // namespace bindery::sema
