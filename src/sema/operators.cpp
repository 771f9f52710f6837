#include "sema/operators.hpp"

#include "sema/access.hpp"
#include "sema/calls.hpp"
#include "sema/casts.hpp"
#include "sema/expressions.hpp"
#include "sema/slips.hpp"
#include "sema/statements.hpp"

namespace bindery::sema {
namespace {

namespace tok = clang::tok;

struct Spelling {
  Primitive operation;
  tok::TokenKind plain, assigning = tok::unknown;
};
constexpr Spelling binary_operators[] = {
    {Primitive::Add, tok::plus, tok::plusequal},
    {Primitive::Sub, tok::minus, tok::minusequal},
    {Primitive::Mul, tok::star, tok::starequal},
    {Primitive::Div, tok::slash, tok::slashequal},
    {Primitive::Rem, tok::percent, tok::percentequal},
    {Primitive::And, tok::amp, tok::ampequal},
    {Primitive::Or, tok::pipe, tok::pipeequal},
    {Primitive::Xor, tok::caret, tok::caretequal},
    {Primitive::Shl, tok::lessless, tok::lesslessequal},
    {Primitive::Shr, tok::greatergreater, tok::greatergreaterequal},
    {Primitive::Less, tok::less},
    {Primitive::LessEqual, tok::lessequal},
    {Primitive::Greater, tok::greater},
    {Primitive::GreaterEqual, tok::greaterequal},
    {Primitive::Equal, tok::equalequal},
    {Primitive::NotEqual, tok::exclaimequal},
};

bool is_shift(Primitive operation) { return operation == Primitive::Shl || operation == Primitive::Shr; }
bool is_bitwise(Primitive operation) { return operation >= Primitive::And && operation <= Primitive::Xor; }

Number promoted(Number number) { return number.is_bool() ? Number{Scalar::Int} : number; }

/// Returns the common shape of an operator's operands, or null. One of them must convert to the other's shape: unlike a
/// function's arguments, they cannot both be truncated.
const Type *operand_shape(const Type *a, const Type *b, Types &types) {
  const bool meet = a->is_numeric() && b->is_numeric() && (shape_converts(a, b) || shape_converts(b, a));
  return meet ? common_shape(a, b, types) : nullptr;
}

/// A shift has its left operand's type. A literal there takes the sign of the count, as in DXC.
Number shift_number(const Expr &left, const Expr &right) {
  const Number count = right.type->operand_number();
  if (!left.type->number.is_literal() || count.is_literal())
    return promoted(left.type->number);
  const Number own = concrete_number(left);
  if (own.scalar == Scalar::Int64)
    return own;
  return {count.scalar == Scalar::UInt ? Scalar::UInt : Scalar::Int};
}

const Type *operation_type(Analyzer &analyzer, Primitive operation, const Expr *left, const Expr *right, Site site) {
  const Type *a = left->type, *b = right->type;
  const Type *shape = operand_shape(a, b, analyzer.types);
  const auto is_scoped = [](const Type *type) { return type->is_enum() && type->record->is_scoped_enum; };
  const bool needs_integers = is_shift(operation) || is_bitwise(operation);
  if (!shape || (needs_integers && (a->number.is_real() || b->number.is_real())) ||
      ((is_scoped(a) || is_scoped(b)) && !(same(a, b) && is_comparison(operation))))
    return analyzer.report(site, Message::BadOperands, a, b)->type;

  for (const Expr *operand : {left, right})
    if (operand->type->scalar_count > shape->scalar_count)
      analyzer.report(operand->site, Message::Truncation, operand->type,
                      analyzer.types.like(shape, operand->type->number));
  // As in DXC, flags that are combined keep their type.
  if (same(a, b) && a->is_enum() && a->number.is_integer())
    return a;
  Number number = is_shift(operation) ? shift_number(*left, *right) : common_number(a, b);
  if (!is_bitwise(operation) && operation != Primitive::Equal && operation != Primitive::NotEqual)
    number = promoted(number);
  if (is_comparison(operation) && number.is_literal() &&
      (left->kind != Expr::Constant || right->kind != Expr::Constant))
    number = common_number(concrete_number(*left), concrete_number(*right));
  const Type *result = analyzer.types.like(shape, number);
  if (is_shift(operation))
    check_shift(analyzer, *result, *right);
  else if (!is_comparison(operation) && shape->is(Category::Scalar))
    for (const Expr *operand : {left, right})
      check_constant_fits(analyzer, *operand, number);
  return result;
}

const Expr *arithmetic(Analyzer &analyzer, Primitive operation, const Expr *left, const Expr *right, Site site) {
  const Type *type = operation_type(analyzer, operation, left, right, site);
  if (type->is(Category::Error))
    return analyzer.error;
  Expr *result =
      make(analyzer, Expr::Binary, is_comparison(operation) ? analyzer.types.like(type, {Scalar::Bool}) : type, site,
           {convert_numeric(analyzer, left, type), convert_numeric(analyzer, right, type)});
  result->operation = operation;
  return folded(analyzer, result);
}

const Expr *logical(Analyzer &analyzer, bool is_and, const Expr *left, const Expr *right, Site site) {
  const auto truth = [&](const Expr *value) {
    return value->type->is_numeric() ? convert(analyzer, value, analyzer.types.like(value->type, {Scalar::Bool}))
                                     : condition(analyzer, value);
  };
  left = truth(left);
  right = truth(right);
  if (left->is_error() || right->is_error())
    return analyzer.error;
  if (analyzer.options.language_version < 2021)
    return arithmetic(analyzer, is_and ? Primitive::And : Primitive::Or, left, right, site);
  if (!left->type->is_single() || !right->type->is_single())
    return analyzer.report(site, Message::VectorLogic, is_and ? "and" : "or");

  const Type *boolean = analyzer.types.scalar(Scalar::Bool);
  const Expr *decided = constant(analyzer, boolean, {!is_and}, site);
  right = condition(analyzer, right);
  return folded(analyzer, make(analyzer, Expr::Conditional, boolean, site,
                               {condition(analyzer, left), is_and ? right : decided, is_and ? decided : right}));
}

const Expr *assign(Analyzer &analyzer, Expr::Kind kind, std::optional<Primitive> operation, const Expr *target,
                   const Expr *value, Site site) {
  const Expr *whole = operation ? nullptr : whole_behind_cast(target);
  if (!require_writable(analyzer, whole ? whole : target))
    return analyzer.error;
  const Type *type = target->type;
  if (const Type *leaf = type->innermost(); leaf->element && leaf->is(Category::Object) && !leaf->is_held())
    return analyzer.report(site, Message::NotAssignable);
  if (type->is_unsized())
    return analyzer.report(site, Message::NeedsLength);
  if (operation) {
    const Type *worked = operation_type(analyzer, *operation, target, value, site);
    if (worked->is(Category::Error))
      return analyzer.error;
    if (!shape_converts(worked, type))
      return analyzer.report(site, Message::CannotConvert, value->type, type);
    value = convert_numeric(analyzer, value, worked);
  } else {
    check_coherence(analyzer, *value, *type);
    value = convert(analyzer, value, type);
  }
  if (value->is_error())
    return analyzer.error;
  Expr *result = make(analyzer, kind, type, site, {target, value});
  result->operation = operation;
  result->has_effects = true;
  return result;
}

} // namespace

StringRef operator_spelling(Primitive binary_operation) {
  return tok::getPunctuatorSpelling(
      llvm::find_if(binary_operators, [&](const Spelling &row) { return row.operation == binary_operation; })->plain);
}

const Expr *unary(Analyzer &analyzer, const SourceExpr &source) {
  const Expr *operand = expression(analyzer, *source.operands[0]);
  const Site site = source.site;
  if (operand->is_error())
    return analyzer.error;
  Exprs operands{operand};
  if (source.kind == SourceExpr::Postfix)
    operands.push_back(constant(analyzer, analyzer.types.scalar(Scalar::Int), {}, site));
  if (const Expr *custom = overloaded(analyzer, tok::getPunctuatorSpelling(source.token), operands, site))
    return custom;
  if (source.token == tok::exclaim && operand->type->is(Category::Struct))
    operand = condition(analyzer, operand);
  const Type *type = operand->type;
  const bool steps = source.token == tok::plusplus || source.token == tok::minusminus;
  if (!type->is_numeric() || (source.token == tok::tilde && type->number.is_real()) ||
      (steps && type->number.is_bool()))
    return operand->is_error() ? analyzer.error : analyzer.report(site, Message::BadOperand, type);

  if (steps)
    return assign(analyzer, source.kind == SourceExpr::Postfix ? Expr::AssignOldValue : Expr::Assign,
                  source.token == tok::plusplus ? Primitive::Add : Primitive::Sub, operand,
                  constant(analyzer, analyzer.types.scalar(literal_int), {1}, site), site);
  if (source.token == tok::exclaim || !type->is_enum() || type->number.is_bool() || type->record->is_scoped_enum)
    operand = convert(
        analyzer, operand,
        analyzer.types.like(type, source.token == tok::exclaim ? Number{Scalar::Bool} : promoted(type->number)));
  if (source.token == tok::plus || operand->is_error())
    return operand;
  Expr *result = make(analyzer, Expr::Unary, operand->type->canonical, site, operand);
  result->operation = source.token == tok::minus ? Primitive::Neg : Primitive::Not;
  return folded(analyzer, result);
}

const Expr *binary(Analyzer &analyzer, const SourceExpr &source) {
  const Expr *left = expression(analyzer, *source.operands[0]);
  const Expr *right = expression(analyzer, *source.operands[1]);
  const Site site = source.site;
  if (left->is_error() || right->is_error())
    return analyzer.error;
  if (const Expr *custom = overloaded(analyzer, tok::getPunctuatorSpelling(source.token), {left, right}, site))
    return custom;
  switch (source.token) {
  case tok::comma: return make(analyzer, Expr::Comma, right->type, site, {concrete(analyzer, left), right});
  case tok::equal: return assign(analyzer, Expr::Assign, std::nullopt, left, right, site);
  case tok::ampamp:
  case tok::pipepipe: return logical(analyzer, source.token == tok::ampamp, left, right, site);
  default: break;
  }
  const Spelling &found = *llvm::find_if(binary_operators, [&](const Spelling &row) {
    return row.plain == source.token || row.assigning == source.token;
  });
  if (found.plain != source.token)
    return assign(analyzer, Expr::Assign, found.operation, left, right, site);
  if (!is_bitwise(found.operation) || !as_truth(left) || !as_truth(right))
    return arithmetic(analyzer, found.operation, left, right, site);
  // The result is an `int`, but is worked out on the bools, since it is nearly always tested next.
  const Expr *truth = arithmetic(analyzer, found.operation, as_truth(left), as_truth(right), site);
  return truth->is_error() ? analyzer.error
                           : convert_numeric(analyzer, truth, analyzer.types.like(truth->type, {Scalar::Int}));
}

const Expr *folded(Analyzer &analyzer, const Expr *value) {
  if (!llvm::all_of(value->operands, [](const Expr *operand) { return operand->kind == Expr::Constant; }))
    return value;
  const std::optional<Scalars> known = analyzer.evaluate(*value);
  return known ? constant(analyzer, value->type, known->front(), value->site) : value;
}

const Expr *conditional(Analyzer &analyzer, const SourceExpr &source) {
  const Expr *test = expression(analyzer, *source.operands[0]);
  const Expr *left = contents(analyzer, expression(analyzer, *source.operands[1])),
             *right = contents(analyzer, expression(analyzer, *source.operands[2]));
  if (test->is_error() || left->is_error() || right->is_error())
    return analyzer.error;
  const bool short_circuits = analyzer.options.language_version >= 2021;
  // In HLSL 202x, DXC lets the first component of a condition choose between two scalars.
  if (analyzer.options.language_version > 2021 && test->type->is_numeric() && left->type->is(Category::Scalar) &&
      right->type->is(Category::Scalar))
    test = convert(analyzer, test, analyzer.types.scalar(Scalar::Bool));
  const bool has_many_tests = test->type->is_numeric() && !test->type->is_single();
  if (has_many_tests && short_circuits)
    return analyzer.report(test->site, Message::VectorLogic, "select");

  if (left->kind == Expr::HeapEntry && right->kind == Expr::HeapEntry && left->type->is(Category::HeapEntry) &&
      same(left->type, right->type)) {
    Expr *entry = make(analyzer, Expr::HeapEntry, left->type, source.site,
                       make(analyzer, Expr::Conditional, left->operands[0]->type, source.site,
                            {condition(analyzer, test), left->operands[0], right->operands[0]}));
    entry->text = left->text;
    return entry;
  }

  const Type *type = left->type->is(Category::HeapEntry) ? right->type : left->type;
  if (left->type->is_numeric() && right->type->is_numeric() && (has_many_tests || !same(left->type, right->type))) {
    type = operand_shape(left->type, right->type, analyzer.types);
    if (type && has_many_tests)
      type = operand_shape(type, test->type, analyzer.types);
    if (type)
      type = analyzer.types.like(type, common_number(left->type, right->type));
  } else if (derives_from(left->type, right->type)) {
    type = right->type;
  }
  if (!type || type->is(Category::HeapEntry) || type->is(Category::String) ||
      (type->is(Category::Object) && !type->is_held()) || (has_many_tests && !type->is_numeric()) ||
      (type->is_unsized()))
    return analyzer.report(source.site, Message::BadOperands, left->type, right->type);

  const bool selects = !short_circuits && type->is_numeric();
  test = has_many_tests ? test : condition(analyzer, test);
  const Exprs operands{selects ? convert(analyzer, test, analyzer.types.like(type, {Scalar::Bool})) : test,
                       convert(analyzer, left, type), convert(analyzer, right, type)};
  if (llvm::any_of(operands, [](const Expr *operand) { return operand->is_error(); }))
    return analyzer.error;
  return folded(analyzer,
                make(analyzer, selects ? Expr::Select : Expr::Conditional, type->canonical, source.site, operands));
}

const Expr *overloaded(Analyzer &analyzer, StringRef symbol, ArrayRef<const Expr *> operands, Site site) {
  if (llvm::none_of(operands, [](const Expr *operand) { return operand->type->record != nullptr; }))
    return nullptr;
  Callee callee;
  callee.name.identifier = analyzer.identifiers.get(("operator" + symbol).str());
  callee.name.location = site.caret;
  const Exprs all(operands), rest(operands.drop_front());
  if (operands[0]->type->is(Category::Struct)) {
    callee.symbols = analyzer.scopes.find_in(operands[0]->type->record->scope, callee.name.identifier);
    callee.object = operands[0];
    if (!callee.symbols.empty() && (symbol == "[]" || symbol == "()" || !candidates(analyzer, callee, rest).empty()))
      return resolve_call(analyzer, callee, rest, site);
  }
  callee.object = nullptr;
  callee.symbols = analyzer.scopes.find_from(analyzer.context.scope, callee.name.identifier);
  llvm::erase_if(callee.symbols, [](const Symbol *found) { return found->scope->record != nullptr; });
  add_associated(analyzer, callee, all);
  return candidates(analyzer, callee, all).empty() ? nullptr : resolve_call(analyzer, callee, all, site);
}

} // namespace bindery::sema
