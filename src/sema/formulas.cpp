#include "sema/formulas.hpp"

#include "sema/arithmetic.hpp"

#include <bindery/generated/intrinsics_rows.hpp>
#include <bindery/generated/lowerings_rows.hpp>

#include <cmath>

namespace bindery::sema {
namespace {

using Constants = llvm::SmallVector<Constant, 3>;

Constant converted(Constant constant, Number to) { return {convert(constant.value, constant.number, to), to}; }

Number number_of(const Pattern &pattern, Scalar generic) {
  return {pattern.basis == Basis::Fixed ? pattern.scalar : generic};
}

/// A number that is written in a formula is a literal, and takes the type of the operand beside it.
struct Formula {
  const IntrinsicInfo &intrinsic;
  Scalar scalar;
  ArrayRef<Constant> arguments;
  bool is_scalar_call;

  std::optional<Constant> value_of(const Term &term) const {
    switch (term.kind) {
    case TermKind::Name:
      for (const auto [parameter, argument] : llvm::zip(intrinsic.parameters, arguments))
        if (parameter.parameter_name == term.text)
          return argument;
      return std::nullopt;
    case TermKind::Integer: return Constant{{.integer = term.value}, literal_int};
    case TermKind::Text: {
      Constant number{{}, literal_float};
      return StringRef(term.text).getAsDouble(number.value.real) ? std::nullopt : std::optional(number);
    }
    case TermKind::Scalar: return Constant{{}, {static_cast<Scalar>(term.value)}};
    case TermKind::Primitive: return primitive(static_cast<Primitive>(term.value), term.operands);
    case TermKind::Intrinsic: return call(rows<Intrinsic>[term.value], term.operands);
    default: return std::nullopt;
    }
  }

  /// Evaluates all the terms. The result is empty if any of them is not a known constant.
  Constants values_of(Span<Term> terms) const {
    Constants values;
    for (const Term &term : terms) {
      const std::optional<Constant> value = value_of(term);
      if (!value)
        return {};
      values.push_back(*value);
    }
    return values;
  }

  Number first_type(ArrayRef<Constant> values) const {
    const Constant *typed = llvm::find_if(values, [](const Constant &value) { return !value.number.is_literal(); });
    return typed == values.end() ? Number{scalar} : typed->number;
  }

  std::optional<Constant> call(const IntrinsicInfo &callee, Span<Term> terms) const {
    Constants operands = values_of(terms);
    const Scalar generic = first_type(operands).scalar;
    for (auto [operand, parameter] : llvm::zip(operands, callee.parameters))
      operand = converted(operand, number_of(parameter.pattern, generic));
    return operands.empty() ? std::nullopt : evaluate_call(callee, generic, operands, is_scalar_call);
  }

  std::optional<Constant> primitive(Primitive operation, Span<Term> terms) const {
    if (operation == Primitive::Reduce)
      return is_scalar_call ? value_of(terms[1]) : std::nullopt;
    if (operation == Primitive::Choose)
      return choose(terms);
    const Constants operands = values_of(terms);
    if (operands.empty())
      return std::nullopt;
    if (operation == Primitive::Same || operation == Primitive::Each)
      return operands[0];
    if (operation == Primitive::Convert)
      return converted(operands[0], operands[1].number);
    const Number type = first_type(operands), result = is_comparison(operation) ? Number{Scalar::Bool} : type;
    const std::optional<ScalarValue> value =
        apply(operation, type, converted(operands.front(), type).value, converted(operands.back(), type).value);
    return value && !std::isnan(value->real) ? std::optional(Constant{fit(*value, result), result}) : std::nullopt;
  }

  /// The operand that is not chosen need not be known, but gives its type to a literal.
  std::optional<Constant> choose(Span<Term> terms) const {
    const std::optional<Constant> condition = value_of(terms[0]);
    const size_t taken = condition && condition->value.integer != 0 ? 1 : 2;
    const std::optional<Constant> chosen = condition ? value_of(terms[taken]) : std::nullopt;
    if (!chosen || !chosen->number.is_literal())
      return chosen;
    return converted(*chosen, first_type(values_of({&terms[3 - taken], 1})));
  }
};

} // namespace

std::optional<Constant> evaluate_call(const IntrinsicInfo &intrinsic, Scalar scalar, ArrayRef<Constant> arguments,
                                      bool is_scalar_call) {
  const Number result = number_of(intrinsic.result, scalar);
  if (intrinsic.convergent || intrinsic.operation != Operation::Instruction ||
      (!is_scalar_call && intrinsic.result.columns != Extent::Like))
    return std::nullopt;
  if (intrinsic.evaluation) {
    const auto value = evaluate(*intrinsic.evaluation, scalar, {arguments.front().value, arguments.back().value});
    return value ? std::optional(Constant{fit(*value, result), result}) : std::nullopt;
  }
  for (const LoweringInfo &row : rows<Lowering>)
    if (row.intrinsic == intrinsic.id && !row.target && row.types.contains(scalar) && !row.wide &&
        (row.widths.empty() || (is_scalar_call && llvm::is_contained(row.widths, 1)))) {
      const std::optional<Constant> value = Formula{intrinsic, scalar, arguments, is_scalar_call}.value_of(row.term);
      return value ? std::optional(converted(*value, result)) : std::nullopt;
    }
  return std::nullopt;
}

bool differs_in_dxc(const IntrinsicInfo &intrinsic) {
  return llvm::any_of(rows<Lowering>,
                      [&](const LoweringInfo &row) { return row.inexact_as_in_dxc && row.intrinsic == intrinsic.id; });
}

} // namespace bindery::sema
