#include "sema/literal_calls.hpp"

#include "sema/constants.hpp"

#include <bindery/generated/intrinsics_rows.hpp>
#include <bindery/generated/lowerings_rows.hpp>

#include <llvm/Support/MathExtras.h>

#include <cmath>

namespace bindery::sema {
namespace {

// Here a NaN stands for whatever is not known, and a truth is 0 or 1.
double call(const IntrinsicInfo &intrinsic, ArrayRef<double> arguments);

double term_value(const Term &term, const IntrinsicInfo &intrinsic, ArrayRef<double> arguments) {
  if (term.kind == TermKind::Name)
    for (const auto [parameter, argument] : llvm::zip(intrinsic.parameters, arguments))
      if (parameter.parameter_name == term.text)
        return argument;
  if (double number = term.value;
      term.kind == TermKind::Integer || (term.kind == TermKind::Text && !StringRef(term.text).getAsDouble(number)))
    return number;
  const auto operand = [&](size_t i) { return term_value(term.operands[i], intrinsic, arguments); };
  if (term.kind == TermKind::Intrinsic) {
    llvm::SmallVector<double, 3> operands;
    for (size_t i = 0; i < term.operands.size(); ++i)
      operands.push_back(operand(i));
    return call(rows<Intrinsic>[term.value], operands);
  }
  if (term.kind != TermKind::Primitive)
    return NAN;
  const auto primitive = static_cast<Primitive>(term.value);
  if (primitive == Primitive::Reduce)
    return operand(1);
  const double x = operand(0);
  if (std::isnan(x) || primitive == Primitive::Same || primitive == Primitive::Convert)
    return x;
  if (primitive == Primitive::Choose)
    return operand(x != 0 ? 1 : 2);
  if (primitive == Primitive::Not)
    return x == 0;
  const double y = operand(term.operands.size() - 1);
  const std::optional<ScalarValue> result = std::isnan(y) ? std::nullopt : apply_to_reals(primitive, x, y);
  return result ? result->real + static_cast<double>(result->integer) : NAN;
}

double call(const IntrinsicInfo &intrinsic, ArrayRef<double> arguments) {
  if (intrinsic.convergent || llvm::any_of(arguments, [](double argument) { return std::isnan(argument); }))
    return NAN;
  if (intrinsic.evaluation)
    return evaluate(*intrinsic.evaluation, Scalar::Double, {{.real = arguments.front()}, {.real = arguments.back()}})
        .value_or(ScalarValue{.real = NAN})
        .real;
  for (const LoweringInfo &formula : rows<Lowering>)
    if (formula.intrinsic == intrinsic.id && !formula.target && formula.types.contains(Scalar::Double))
      return term_value(formula.term, intrinsic, arguments);
  return NAN;
}

} // namespace

std::optional<ScalarValue> evaluate_literal_call(const Expr &e) {
  llvm::SmallVector<double, 3> arguments;
  for (const Expr *operand : e.operands) {
    // Products of integers that are this small are exact as doubles.
    if (operand->kind != Expr::Constant ||
        (!operand->type->number.is_real() && !llvm::isInt<26>(operand->value.integer)))
      return std::nullopt;
    arguments.push_back(convert(operand->value, operand->type->number, literal_float).real);
  }
  const double result = e.type->is(Category::Scalar) ? call(*e.intrinsic->intrinsic, arguments) : NAN;
  return std::isnan(result) ? std::nullopt : std::optional(convert({.real = result}, literal_float, e.type->number));
}

} // namespace bindery::sema
