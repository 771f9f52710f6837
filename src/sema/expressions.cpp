// The walk over expressions, and their leaves.
#include "sema/analyzer.hpp"

#include <bindery/layout.hpp>

namespace bindery::sema {
namespace {

/// After HLSL 2021 a literal without a suffix has a type of its own, as in C.
Number conforming_number(const syntax::Literal &literal) {
  if (literal.is_real || literal.integer <= INT32_MAX)
    return {literal.is_real ? Scalar::Float : Scalar::Int};
  return {literal.integer <= UINT32_MAX && !literal.is_decimal ? Scalar::UInt : Scalar::Int64};
}

} // namespace

const Expr *Analyzer::expression(const SourceExpr &source) {
  const Step step(*this, source.site.caret);
  if (!step)
    return error_;
  switch (source.kind) {
  case SourceExpr::Number:
  case SourceExpr::Boolean:
  case SourceExpr::String: return literal(source);
  case SourceExpr::Reference: return reference(source);
  case SourceExpr::This: return this_object(source.site);
  case SourceExpr::Prefix:
  case SourceExpr::Postfix: return unary(source);
  case SourceExpr::Binary: return binary(source);
  case SourceExpr::Conditional: return conditional(source);
  case SourceExpr::Call: return call(source);
  case SourceExpr::Index: return subscript(source);
  case SourceExpr::Member: return member(source);
  case SourceExpr::Sizeof: return size_of(source);
  case SourceExpr::Cast: {
    const Type *type = resolve(*source.type).type;
    return cast(expression(*source.operands[0]), type, source.site);
  }
  case SourceExpr::Type: return report(source.site, Message::NotAValue, resolve(*source.type).type);
  default: return report(source.site, Message::NotAllowedHere, "a list in braces");
  }
}

Expr *Analyzer::make(Expr::Kind kind, const Type *type, Site site, ArrayRef<const Expr *> operands) {
  Expr *result = arena_.make<Expr>();
  result->kind = kind;
  result->type = type;
  result->site = site;
  if (!operands.empty())
    result->operands = arena_.copy(operands);
  result->has_effects = llvm::any_of(operands, [](const Expr *operand) { return operand->has_effects; });
  return result;
}

const Expr *Analyzer::constant(const Type *type, ScalarValue value, Site site) {
  Expr *result = make(Expr::Constant, type, site);
  result->value = value;
  return result;
}

const Expr *Analyzer::literal(const SourceExpr &source) {
  if (source.kind == SourceExpr::String) {
    Expr *result = make(Expr::String, types_.simple(Category::String), source.site);
    result->text = source.text;
    return result;
  }
  const syntax::Literal &written = source.literal;
  const Number bare = written.is_real ? literal_float : literal_int;
  const bool is_wide = written.integer > UINT32_MAX;
  Number number = source.kind == SourceExpr::Boolean ? Number{Scalar::Bool} : bare;
  switch (written.suffix) {
  case syntax::Literal::Signed: number = conforming_number(written); break;
  case syntax::Literal::Unsigned: number = {is_wide ? Scalar::UInt64 : Scalar::UInt}; break;
  case syntax::Literal::Long: number = {Scalar::Int64}; break;
  case syntax::Literal::UnsignedLong: number = {Scalar::UInt64}; break;
  case syntax::Literal::Half: number = options_.language_version > 2021 ? half() : Number{half().scalar}; break;
  case syntax::Literal::Float: number = {Scalar::Float}; break;
  case syntax::Literal::Double: number = {Scalar::Double}; break;
  case syntax::Literal::None:
    if (written.integer > INT64_MAX)
      number = {Scalar::UInt64};
    else if (options_.language_version > 2021 && number.is_literal())
      number = conforming_number(written);
  }
  const ScalarValue value{static_cast<std::int64_t>(written.integer), written.real};
  return constant(types_.scalar(number), sema::convert(value, bare, number), source.site);
}

const Expr *Analyzer::reference(const SourceExpr &source) {
  const Scope *scope = qualifier_scope(source.name);
  if (!scope)
    return error_;
  const syntax::NamePart &part = source.name.last();
  const Symbols found = find(source.name, scope);
  if (found.empty()) {
    if (const auto row = named<PredefinedConstant>(predefined_name(source.name, scope)))
      return constant(types_.scalar(Scalar::UInt), {info(*row).value}, source.site);
    if (part.identifier->in_some_scope.is_type && !source.name.is_global && named_type(source.name, scope).type)
      return report(source.site, Message::NotAValue, part.identifier);
    report_unknown(part, scope, !source.name.is_simple());
    return error_;
  }

  const Symbol &symbol = *found.back();
  Variable *variable = symbol.kind == Symbol::Variable ? symbol.variable : nullptr;
  if (symbol.kind == Symbol::Template && symbol.pattern->source->kind == SourceDecl::Variable) {
    const Template::Instance *instance = instantiate(*symbol.pattern, part);
    if (!instance)
      return error_;
    variable = instance->variable;
  } else if (part.has_arguments && !symbol.is_function() && !symbol.names_type_or_scope()) {
    return report(source.site, Message::NotATemplate, part.identifier);
  }
  if (variable)
    return variable_reference(*variable, symbol.scope, source.site);
  if (symbol.kind == Symbol::Constant)
    return constant(symbol.constant->type, symbol.constant->value, source.site);
  if (symbol.kind == Symbol::Field)
    return field_of(this_object(source.site, part.identifier->text), symbol, source.site);
  return report(source.site, Message::NotAValue, part.identifier);
}

const Expr *Analyzer::variable_reference(Variable &variable, const Scope *home, Site site) {
  if (variable.type->is(Category::String) && variable.initializer)
    return variable.initializer;
  // A local struct's method cannot reach the locals of the function around it.
  if (variable.storage == Storage::Local || variable.storage == Storage::Parameter)
    for (const Scope *scope = context_.scope; scope != home && scope; scope = scope->parent)
      if (context_.function && scope == context_.function->scope)
        return report(site, Message::NotAllowedHere, "a variable of the enclosing function");
  if (variable.type->is_unsized() && !variable.type->has_objects)
    return report(site, Message::Incomplete, variable.type);
  Expr *result = make(Expr::Variable, variable.type, site);
  result->variable = &variable;
  return result;
}

const Expr *Analyzer::unevaluated(const SourceExpr &source) {
  const auto outer = enter(context_);
  context_.is_unevaluated = true;
  return expression(source);
}

QualifiedType Analyzer::type_of(const syntax::NamePart &part) {
  const Expr *value = unevaluated(*part.arguments[0]);
  const Type *type = value->type;
  if (type->number.is_literal())
    type = types_.like(type, {type->number.is_real() ? Scalar::Float : Scalar::Int});
  // As in C++, a name has the type that it was declared with. What the application sets is constant without saying so.
  Set<Modifier> qualifiers;
  if (value->kind == Expr::Call && !type->is(Category::Scalar))
    return {type, type_qualifiers(value->function->modifiers)};
  if (part.arguments[0]->kind != SourceExpr::Reference && part.arguments[0]->kind != SourceExpr::Member)
    return {type};
  if (value->kind == Expr::Variable || value->kind == Expr::Member)
    qualifiers = type_qualifiers(value->kind == Expr::Member ? value->field->modifiers : value->variable->modifiers);
  if (value->kind == Expr::Variable && value->variable->is_const && !type->has_objects)
    qualifiers.insert(Modifier::Const);
  return {type, qualifiers};
}

const Expr *Analyzer::size_of(const SourceExpr &source) {
  const Type *type = as_type(*source.operands[0]).type;
  if (!type) {
    const Expr *value = unevaluated(*source.operands[0]);
    if (value->kind == Expr::Member && value->field->bit_width != 0)
      return report(source.site, Message::NoSize, value->field->name);
    type = value->type;
  }
  if (!require_sized(type, source.site.caret))
    return error_;
  if (type->has_objects || type->number.is_literal())
    return report(source.site, Message::NoSize, type);
  // As in DXC, minimum precision counts as 16 bits outside a vector, a matrix or a struct, though a buffer gives it 32.
  if (const Type *leaf = type->innermost(); leaf->is(Category::Scalar) && leaf->number.is_minimum_precision())
    return constant(types_.scalar(Scalar::UInt), {static_cast<std::int64_t>(2 * type->scalar_count)}, source.site);
  return constant(types_.scalar(Scalar::UInt), {stride_of(types_.describe(type), LayoutStyle{})}, source.site);
}

StringRef Analyzer::string_constant(const SourceExpr &source) {
  const Expr *value = expression(source);
  if (value->kind != Expr::String && !value->is_error())
    report(source.site, Message::ExpectedString);
  return value->text;
}

std::optional<std::int64_t> Analyzer::integer_constant(const Expr *value) {
  if (value->is_error())
    return std::nullopt;
  if (value->type->is_single() && !value->type->number.is_real())
    if (const std::optional<Scalars> known = evaluate(*value))
      return known->front().integer;
  report(value->site, Message::NotConstant);
  return std::nullopt;
}

std::optional<std::uint32_t> Analyzer::count_constant(const SourceExpr &source) {
  const std::optional<std::int64_t> value = integer_constant(expression(source));
  if (value && (*value < 0 || *value > UINT32_MAX))
    return report(source.site, Message::Negative, *value), std::nullopt;
  return value;
}

} // namespace bindery::sema
