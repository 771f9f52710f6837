#include "sema/sizes.hpp"

#include "sema/casts.hpp"
#include "sema/expressions.hpp"
#include "sema/operators.hpp"

#include <llvm/ADT/SetVector.h>

namespace bindery::sema {
namespace {

constexpr unsigned term_limit = 1024;

/// The initializer of a static constant, which stands for it in a size.
const Expr *definition_of(const Expr &e) {
  const Variable *variable = e.kind == Expr::Variable ? e.variable : nullptr;
  const bool is_constant = variable && variable->storage == Storage::Static && variable->is_const;
  return is_constant && !variable->is_written ? variable->initializer : nullptr;
}

/// Turns an expression into the terms that SPIR-V can work out when a pipeline is made.
class SizeBuilder {
public:
  explicit SizeBuilder(Analyzer &analyzer) : analyzer_(analyzer) {}

  std::optional<Size> build(const Expr &e) {
    // Static constants that name each other can double the size at each step.
    if (++terms_ > term_limit)
      return refuse(e);
    const Number number = e.type->number;
    const bool is_word = number.is_bool() || number.is_literal() || info(number.scalar).bits == 32;
    if (!e.type->is(Category::Scalar) || number.is_real() || !is_word || number.is_minimum_precision())
      return refuse(e);
    if (const std::optional<Scalars> known = analyzer_.evaluate(e))
      return Size::fixed(known->front().integer);
    if (const Expr *definition = definition_of(e))
      return build(*definition);
    if (e.kind == Expr::Variable)
      return constant(e);

    llvm::SmallVector<Size, 3> operands;
    for (const Expr *operand : e.operands)
      if (std::optional<Size> size = build(*operand))
        operands.push_back(std::move(*size));
      else
        return std::nullopt;
    const std::optional<Size> size = operands.empty() ? std::nullopt : combine(e, operands);
    return size && size->terms.size() <= term_limit ? size : refuse(e);
  }

private:
  std::nullopt_t refuse(const Expr &e) {
    analyzer_.report(e.site, Message::BadSpecializedSize, term_limit);
    return std::nullopt;
  }

  std::optional<Size> constant(const Expr &e) {
    const Variable &variable = *e.variable;
    if (variable.storage != Storage::SpecializationConstant || !variable.initializer)
      return refuse(e);
    const auto value = static_cast<std::uint32_t>(variable.initializer->value.integer);
    const Size::Term term{.kind = Size::Term::Constant,
                          .value = value,
                          .scalar = variable.type->number.scalar,
                          .id = *variable.attributes.count(AttributeKind::ConstantId),
                          .name = variable.name.str()};
    return Size{value, term.name, {term}};
  }

  static std::optional<Size> combine(const Expr &e, ArrayRef<Size> operands) {
    const Number from = e.operands[0]->type->number;
    const Scalar scalar = from.domain() == Domain::Signed ? Scalar::Int : Scalar::UInt;
    const Size zero = Size::fixed(0);
    switch (e.kind) {
    case Expr::Construct:
    case Expr::Convert:
      return e.type->number.is_bool() && !from.is_bool() ? operation(Primitive::NotEqual, scalar, operands[0], zero)
                                                         : operands[0];
    case Expr::Unary:
      if (e.operation == Primitive::Neg)
        return operation(Primitive::Sub, scalar, zero, operands[0]);
      return operation(Primitive::Xor, scalar, operands[0], Size::fixed(from.is_bool() ? 1 : ~0U));
    case Expr::Binary: return operation(*e.operation, scalar, operands[0], operands[1]);
    case Expr::Conditional:
    case Expr::Select: return choice(operands[0], operands[1], operands[2]);
    case Expr::Intrinsic:
      if (const auto function = e.intrinsic->intrinsic->evaluation;
          function == Evaluation::Minimum || function == Evaluation::Maximum)
        return choice(operation(function == Evaluation::Minimum ? Primitive::Less : Primitive::Greater, scalar,
                                operands[0], operands[1]),
                      operands[0], operands[1]);
      return std::nullopt;
    default: return std::nullopt;
    }
  }

  static Size operation(Primitive primitive, Scalar scalar, const Size &x, const Size &y) {
    const Number number{scalar};
    const std::optional<ScalarValue> value = apply(primitive, number, fit({x.value}, number), fit({y.value}, number));
    return {static_cast<std::uint32_t>(value.value_or(ScalarValue()).integer),
            x.operand_text() + " " + operator_spelling(primitive).str() + " " + y.operand_text(),
            after({&x, &y}, {.kind = Size::Term::Operation, .scalar = scalar, .operation = primitive})};
  }

  static Size choice(const Size &condition, const Size &x, const Size &y) {
    return {condition.value != 0 ? x.value : y.value,
            condition.operand_text() + " ? " + x.operand_text() + " : " + y.operand_text(),
            after({&condition, &x, &y}, {Size::Term::Choice})};
  }

  static std::vector<Size::Term> after(ArrayRef<const Size *> operands, const Size::Term &last) {
    std::vector<Size::Term> terms;
    for (const Size *operand : operands)
      llvm::append_range(terms, operand->terms);
    terms.push_back(last);
    return terms;
  }

  Analyzer &analyzer_;
  unsigned terms_ = 0;
};

} // namespace

llvm::SmallVector<Variable *, 2> specialization_constants_in(const Expr &expression) {
  llvm::SmallVector<Variable *, 2> constants;
  llvm::SmallSetVector<const Expr *, 8> parts;
  parts.insert(&expression);
  for (size_t next = 0; next < parts.size(); ++next) {
    const Expr &e = *parts[next];
    parts.insert_range(e.operands);
    if (e.kind == Expr::Variable && e.variable->attributes.has(AttributeKind::ConstantId) && e.variable->initializer &&
        e.variable->initializer->kind == Expr::Constant)
      constants.push_back(e.variable);
    else if (const Expr *definition = definition_of(e))
      parts.insert(definition);
  }
  return constants;
}

std::optional<SizeValue> size_constant(Analyzer &analyzer, const Expr *value, bool may_specialize) {
  const auto constants = may_specialize ? specialization_constants_in(*value) : llvm::SmallVector<Variable *, 2>();
  // DirectX has no specialization, and DXC makes such a constant a member of `$Globals`. One that gives a size must
  // agree with that size wherever the code reads it, so it keeps its default.
  for (Variable *constant : constants)
    if (constant->storage == Storage::Uniform)
      constant->storage = Storage::Static;
  if (constants.empty() || analyzer.evaluate(*value)) {
    const std::optional<std::int64_t> known = integer_constant(analyzer, value);
    return known ? std::optional(SizeValue{*known}) : std::nullopt;
  }
  const std::optional<Size> size = SizeBuilder(analyzer).build(*value);
  if (!size)
    return std::nullopt;
  SizeValue result{
      fit({size->value}, {value->type->number.domain() == Domain::Signed ? Scalar::Int : Scalar::UInt}).integer};
  if (analyzer.options.target == Target::SPIRV)
    result.specialized =
        analyzer.types.specialized(*size, convert(analyzer, value, analyzer.types.scalar(Scalar::UInt)));
  return result;
}

} // namespace bindery::sema
