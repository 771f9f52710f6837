#include "sema/expressions.hpp"

#include "sema/access.hpp"
#include "sema/calls.hpp"
#include "sema/casts.hpp"
#include "sema/declarations.hpp"
#include "sema/names.hpp"
#include "sema/operators.hpp"
#include "sema/predefined.hpp"
#include "sema/sizes.hpp"
#include "sema/templates.hpp"

#include <bindery/layout.hpp>

namespace bindery::sema {
namespace {

/// After HLSL 2021 a literal without a suffix has a type of its own, as in C.
Number conforming_number(const syntax::Literal &literal) {
  if (literal.is_real || literal.integer <= INT32_MAX)
    return {literal.is_real ? Scalar::Float : Scalar::Int};
  return {literal.integer <= UINT32_MAX && !literal.is_decimal ? Scalar::UInt : Scalar::Int64};
}

const Expr *literal(Analyzer &analyzer, const SourceExpr &source) {
  if (source.kind == SourceExpr::String) {
    Expr *result = make(analyzer, Expr::String, analyzer.types.simple(Category::String), source.site);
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
  case syntax::Literal::Half:
    number = analyzer.options.language_version > 2021 ? half(analyzer) : Number{half(analyzer).scalar};
    break;
  case syntax::Literal::Float16:
    if (!analyzer.options.enable_16bit_types)
      return analyzer.report(source.site, Message::Needs16BitTypes, "f16");
    number = {Scalar::Half};
    break;
  case syntax::Literal::Float: number = {Scalar::Float}; break;
  case syntax::Literal::Double: number = {Scalar::Double}; break;
  case syntax::Literal::None:
    if (written.integer > INT64_MAX)
      number = {Scalar::UInt64};
    else if (analyzer.options.language_version > 2021 && number.is_literal())
      number = conforming_number(written);
  }
  const ScalarValue value{static_cast<std::int64_t>(written.integer), written.real};
  return constant(analyzer, analyzer.types.scalar(number), convert(value, bare, number), source.site);
}

const Expr *reference(Analyzer &analyzer, const SourceExpr &source) {
  const Scope *scope = qualifier_scope(analyzer, source.name);
  if (!scope)
    return analyzer.error;
  const syntax::NamePart &part = source.name.last();
  const Symbols found = look_up(analyzer, source.name, scope);
  if (found.empty()) {
    if (const auto row = named<PredefinedConstant>(predefined_name(analyzer, source.name, scope)))
      return constant(analyzer, analyzer.types.scalar(Scalar::UInt), {info(*row).value}, source.site);
    if (part.identifier->in_some_scope.is_type && !source.name.is_global &&
        named_type(analyzer, source.name, scope).type)
      return analyzer.report(source.site, Message::NotAValue, part.identifier);
    report_unknown(analyzer, part, scope, !source.name.is_simple());
    return analyzer.error;
  }

  const Symbol &symbol = *found.back();
  Variable *variable = symbol.kind == Symbol::Variable ? symbol.variable : nullptr;
  if (symbol.kind == Symbol::Template && symbol.pattern->source->kind == SourceDecl::Variable) {
    const Template::Instance *instance = instantiate(analyzer, *symbol.pattern, part);
    if (!instance)
      return analyzer.error;
    variable = instance->variable;
  } else if (part.has_arguments && !symbol.is_function() && !symbol.names_type_or_scope()) {
    return analyzer.report(source.site, Message::NotATemplate, part.identifier);
  }
  if (variable)
    return variable_reference(analyzer, *variable, symbol.scope, source.site);
  if (symbol.kind == Symbol::Constant)
    return constant(analyzer, symbol.constant->type, symbol.constant->value, source.site);
  if (symbol.kind == Symbol::Field)
    return field_of(analyzer, this_object(analyzer, source.site, part.identifier->text), symbol, source.site);
  return analyzer.report(source.site, Message::NotAValue, part.identifier);
}

const Expr *unevaluated(Analyzer &analyzer, const SourceExpr &source) {
  const auto outer = analyzer.enter(analyzer.context);
  analyzer.context.is_unevaluated = true;
  return expression(analyzer, source);
}

const Expr *size_of(Analyzer &analyzer, const SourceExpr &source) {
  const Type *type = as_type(analyzer, *source.operands[0]).type;
  if (!type) {
    const Expr *value = unevaluated(analyzer, *source.operands[0]);
    if (value->kind == Expr::Member && value->field->bit_width != 0)
      return analyzer.report(source.site, Message::NoSize, value->field->name);
    type = value->type;
  }
  if (type->is_specialized())
    return analyzer.report(source.site, Message::SpecializedType, type, "'sizeof'");
  if (!require_sized(analyzer, type, source.site.caret))
    return analyzer.error;
  if (type->has_objects || type->number.is_literal())
    return analyzer.report(source.site, Message::NoSize, type);
  // As in DXC, minimum precision counts as 16 bits outside a vector, a matrix or a struct, though a buffer gives it 32.
  if (const Type *leaf = type->innermost(); leaf->is(Category::Scalar) && leaf->number.is_minimum_precision())
    return constant(analyzer, analyzer.types.scalar(Scalar::UInt), {static_cast<std::int64_t>(2 * type->scalar_count)},
                    source.site);
  return constant(analyzer, analyzer.types.scalar(Scalar::UInt),
                  {stride_of(analyzer.types.describe(type), LayoutStyle{})}, source.site);
}

/// Whether C++ would give a reference as the type of an expression.
bool is_reference(const SourceExpr &source, const Expr &value) {
  const Expr::Kind root = root_of(&value)->kind;
  switch (value.kind) {
  case Expr::Index:
  case Expr::Element: return source.kind == SourceExpr::Index;
  case Expr::Swizzle:
    return source.kind != SourceExpr::Cast && (root == Expr::Variable || root == Expr::This || root == Expr::Element);
  case Expr::Assign: return source.kind == SourceExpr::Prefix;
  case Expr::Variable:
    // A static member that is named through an object is one too, as in DXC.
    return source.kind == SourceExpr::Member || (source.kind == SourceExpr::Reference && value.variable->is_output());
  default: return false;
  }
}

} // namespace

const Expr *expression(Analyzer &analyzer, const SourceExpr &source) {
  const Step step(analyzer, source.site.caret);
  if (!step)
    return analyzer.error;
  switch (source.kind) {
  case SourceExpr::Number:
  case SourceExpr::Boolean:
  case SourceExpr::String: return literal(analyzer, source);
  case SourceExpr::Reference: return reference(analyzer, source);
  case SourceExpr::This: return this_object(analyzer, source.site);
  case SourceExpr::Prefix:
  case SourceExpr::Postfix: return unary(analyzer, source);
  case SourceExpr::Binary: return binary(analyzer, source);
  case SourceExpr::Conditional: return conditional(analyzer, source);
  case SourceExpr::Call: return call(analyzer, source);
  case SourceExpr::Index: return subscript(analyzer, source);
  case SourceExpr::Member: return member(analyzer, source);
  case SourceExpr::Sizeof: return size_of(analyzer, source);
  case SourceExpr::Cast: {
    const Type *type = resolve(analyzer, *source.type).type;
    return cast(analyzer, expression(analyzer, *source.operands[0]), type, source.site);
  }
  case SourceExpr::Type: return analyzer.report(source.site, Message::NotAValue, resolve(analyzer, *source.type).type);
  default: return analyzer.report(source.site, Message::NotAllowedHere, "a list in braces");
  }
}

Expr *make(Analyzer &analyzer, Expr::Kind kind, const Type *type, Site site, ArrayRef<const Expr *> operands) {
  Expr *result = analyzer.arena.make<Expr>();
  result->kind = kind;
  result->type = type;
  result->site = site;
  if (!operands.empty())
    result->operands = analyzer.arena.copy(operands);
  result->has_effects = llvm::any_of(operands, [](const Expr *operand) { return operand->has_effects; });
  return result;
}

const Expr *constant(Analyzer &analyzer, const Type *type, ScalarValue value, Site site) {
  Expr *result = make(analyzer, Expr::Constant, type, site);
  result->value = value;
  return result;
}

const Expr *variable_reference(Analyzer &analyzer, Variable &variable, const Scope *home, Site site) {
  if (variable.type->is(Category::String) && variable.initializer)
    return variable.initializer;
  // A local struct's method cannot reach the locals of the function around it.
  if (variable.storage == Storage::Local || variable.storage == Storage::Parameter)
    for (const Scope *scope = analyzer.context.scope; scope != home && scope; scope = scope->parent)
      if (analyzer.context.function && scope == analyzer.context.function->scope)
        return analyzer.report(site, Message::NotAllowedHere, "a variable of the enclosing function");
  if (variable.type->is_unsized() && !variable.type->has_objects)
    return analyzer.report(site, Message::Incomplete, variable.type);
  Expr *result = make(analyzer, Expr::Variable, variable.type, site);
  result->variable = &variable;
  return result;
}

QualifiedType type_of(Analyzer &analyzer, const syntax::NamePart &part) {
  const Expr *value = unevaluated(analyzer, *part.arguments[0]);
  const Type *type = value->type;
  if (type->is_specialized())
    return {analyzer.report(value->site, Message::SpecializedType, type, "another type")->type};
  if (type->number.is_literal())
    type = analyzer.types.like(type, {type->number.is_real() ? Scalar::Float : Scalar::Int});
  // As in C++, a name has the type that it was declared with. Globals that the application sets are implicitly const.
  Set<Modifier> qualifiers;
  if (is_reference(*part.arguments[0], *value)) {
    qualifiers.insert(Modifier::Reference);
    const Expr &root = *root_of(value);
    if (root.kind == Expr::Element ? !root.operands[0]->type->traits().contains(Trait::Writeable)
                                   : root.kind == Expr::Variable && root.variable->is_const && !type->has_objects)
      qualifiers.insert(Modifier::Const);
    return {type, qualifiers};
  }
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

StringRef string_constant(Analyzer &analyzer, const SourceExpr &source) {
  const Expr *value = expression(analyzer, source);
  if (value->kind != Expr::String && !value->is_error())
    analyzer.report(source.site, Message::ExpectedString);
  return value->text;
}

std::optional<std::int64_t> integer_constant(Analyzer &analyzer, const Expr *value) {
  if (value->is_error())
    return std::nullopt;
  if (value->type->is_single() && !value->type->number.is_real())
    if (const std::optional<Scalars> known = analyzer.evaluate(*value))
      return known->front().integer;
  if (const auto constants = specialization_constants_in(*value); !constants.empty())
    analyzer.report(value->site, Message::NotSpecializable, constants[0]->name);
  else
    analyzer.report(value->site, Message::NotConstant);
  return std::nullopt;
}

std::optional<std::uint32_t> count_constant(Analyzer &analyzer, const SourceExpr &source) {
  const std::optional<std::int64_t> value = integer_constant(analyzer, expression(analyzer, source));
  return value ? as_count(analyzer, *value, source.site) : std::nullopt;
}

std::optional<std::uint32_t> as_count(Analyzer &analyzer, std::int64_t value, Site site) {
  if (value < 0 || value > UINT32_MAX)
    return analyzer.report(site, Message::Negative, value), std::nullopt;
  return value;
}

} // namespace bindery::sema
