#include "sema/analyzer.hpp"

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

bool is_comparison(Primitive operation) { return operation >= Primitive::Less && operation <= Primitive::NotEqual; }
bool is_shift(Primitive operation) { return operation == Primitive::Shl || operation == Primitive::Shr; }
bool is_bitwise(Primitive operation) { return operation >= Primitive::And && operation <= Primitive::Xor; }

Number promoted(Number number) { return number.is_bool() ? Number{Scalar::Int} : number; }

/// Unlike a function's arguments, an operator's operands cannot both be truncated.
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

} // namespace

const Expr *Analyzer::unary(const SourceExpr &source) {
  const Expr *operand = expression(*source.operands[0]);
  const Site site = source.site;
  if (operand->is_error())
    return error_;
  Exprs operands{operand};
  if (source.kind == SourceExpr::Postfix)
    operands.push_back(constant(types_.scalar(Scalar::Int), {}, site));
  if (const Expr *custom = overloaded(tok::getPunctuatorSpelling(source.token), operands, site))
    return custom;
  if (source.token == tok::exclaim && operand->type->is(Category::Struct))
    operand = condition(operand);
  const Type *type = operand->type;
  const bool steps = source.token == tok::plusplus || source.token == tok::minusminus;
  if (!type->is_numeric() || (source.token == tok::tilde && type->number.is_real()) ||
      (steps && type->number.is_bool()))
    return operand->is_error() ? error_ : report(site, Message::BadOperand, type);

  if (steps)
    return assign(source.kind == SourceExpr::Postfix ? Expr::AssignOldValue : Expr::Assign,
                  source.token == tok::plusplus ? Primitive::Add : Primitive::Sub, operand,
                  constant(types_.scalar(literal_int), {1}, site), site);
  if (source.token == tok::exclaim || !type->is_enum() || type->number.is_bool() || type->record->is_scoped_enum)
    operand = convert(operand,
                      types_.like(type, source.token == tok::exclaim ? Number{Scalar::Bool} : promoted(type->number)));
  if (source.token == tok::plus || operand->is_error())
    return operand;
  Expr *result = make(Expr::Unary, operand->type->canonical, site, operand);
  result->operation = source.token == tok::minus ? Primitive::Neg : Primitive::Not;
  return folded(result);
}

const Expr *Analyzer::binary(const SourceExpr &source) {
  const Expr *left = expression(*source.operands[0]);
  const Expr *right = expression(*source.operands[1]);
  const Site site = source.site;
  if (left->is_error() || right->is_error())
    return error_;
  if (const Expr *custom = overloaded(tok::getPunctuatorSpelling(source.token), {left, right}, site))
    return custom;
  switch (source.token) {
  case tok::comma: return make(Expr::Comma, right->type, site, {concrete(left), right});
  case tok::equal: return assign(Expr::Assign, std::nullopt, left, right, site);
  case tok::ampamp:
  case tok::pipepipe: return logical(source.token == tok::ampamp, left, right, site);
  default: break;
  }
  const Spelling &found = *llvm::find_if(binary_operators, [&](const Spelling &row) {
    return row.plain == source.token || row.assigning == source.token;
  });
  if (found.plain != source.token)
    return assign(Expr::Assign, found.operation, left, right, site);
  if (!is_bitwise(found.operation) || !as_truth(left) || !as_truth(right))
    return arithmetic(found.operation, left, right, site);
  // The result is an `int`, but is worked out on the bools, since it is nearly always tested next.
  const Expr *truth = arithmetic(found.operation, as_truth(left), as_truth(right), site);
  return truth->is_error() ? error_ : convert_numeric(truth, types_.like(truth->type, {Scalar::Int}));
}

const Type *Analyzer::operation_type(Primitive operation, const Expr *left, const Expr *right, Site site) {
  const Type *a = left->type, *b = right->type;
  const Type *shape = operand_shape(a, b, types_);
  const auto is_scoped = [](const Type *type) { return type->is_enum() && type->record->is_scoped_enum; };
  const bool needs_integers = is_shift(operation) || is_bitwise(operation);
  if (!shape || (needs_integers && (a->number.is_real() || b->number.is_real())) ||
      ((is_scoped(a) || is_scoped(b)) && !(same(a, b) && is_comparison(operation))))
    return report(site, Message::BadOperands, a, b)->type;

  for (const Expr *operand : {left, right})
    if (operand->type->scalar_count > shape->scalar_count)
      report(operand->site, Message::Truncation, operand->type, types_.like(shape, operand->type->number));
  // As in DXC, flags that are combined keep their type.
  if (same(a, b) && a->is_enum() && a->number.is_integer())
    return a;
  Number number = is_shift(operation) ? shift_number(*left, *right) : common_number(a, b);
  if (!is_bitwise(operation) && operation != Primitive::Equal && operation != Primitive::NotEqual)
    number = promoted(number);
  if (is_comparison(operation) && number.is_literal() &&
      (left->kind != Expr::Constant || right->kind != Expr::Constant))
    number = common_number(concrete_number(*left), concrete_number(*right));
  return types_.like(shape, number);
}

const Expr *Analyzer::arithmetic(Primitive operation, const Expr *left, const Expr *right, Site site) {
  const Type *type = operation_type(operation, left, right, site);
  if (type->is(Category::Error))
    return error_;
  Expr *result = make(Expr::Binary, is_comparison(operation) ? types_.like(type, {Scalar::Bool}) : type, site,
                      {convert_numeric(left, type), convert_numeric(right, type)});
  result->operation = operation;
  return folded(result);
}

const Expr *Analyzer::folded(const Expr *value) {
  if (!llvm::all_of(value->operands, [](const Expr *operand) { return operand->kind == Expr::Constant; }))
    return value;
  const std::optional<Scalars> known = evaluate(*value);
  return known ? constant(value->type, known->front(), value->site) : value;
}

const Expr *Analyzer::logical(bool is_and, const Expr *left, const Expr *right, Site site) {
  const auto truth = [&](const Expr *value) {
    return value->type->is_numeric() ? convert(value, types_.like(value->type, {Scalar::Bool})) : condition(value);
  };
  left = truth(left);
  right = truth(right);
  if (left->is_error() || right->is_error())
    return error_;
  if (options_.language_version < 2021)
    return arithmetic(is_and ? Primitive::And : Primitive::Or, left, right, site);
  if (!left->type->is_single() || !right->type->is_single())
    return report(site, Message::VectorLogic, is_and ? "and" : "or");

  const Type *boolean = types_.scalar(Scalar::Bool);
  const Expr *decided = constant(boolean, {!is_and}, site);
  right = condition(right);
  return folded(
      make(Expr::Conditional, boolean, site, {condition(left), is_and ? right : decided, is_and ? decided : right}));
}

const Expr *Analyzer::assign(Expr::Kind kind, std::optional<Primitive> operation, const Expr *target, const Expr *value,
                             Site site) {
  if (!require_writable(target))
    return error_;
  const Type *type = target->type;
  if (const Type *leaf = type->innermost(); leaf->element && leaf->is(Category::Object))
    return report(site, Message::NotAssignable);
  if (type->is_unsized())
    return report(site, Message::NeedsLength);
  if (operation) {
    const Type *worked = operation_type(*operation, target, value, site);
    if (worked->is(Category::Error))
      return error_;
    if (!shape_converts(worked, type))
      return report(site, Message::CannotConvert, value->type, type);
    value = convert_numeric(value, worked);
  } else {
    value = convert(value, type);
  }
  if (value->is_error())
    return error_;
  Expr *result = make(kind, type, site, {target, value});
  result->operation = operation;
  result->has_effects = true;
  return result;
}

const Expr *Analyzer::conditional(const SourceExpr &source) {
  const Expr *test = expression(*source.operands[0]);
  const Expr *left = contents(expression(*source.operands[1])), *right = contents(expression(*source.operands[2]));
  if (test->is_error() || left->is_error() || right->is_error())
    return error_;
  const bool short_circuits = options_.language_version >= 2021;
  const bool has_many_tests = test->type->is_numeric() && !test->type->is_single();
  if (has_many_tests && short_circuits)
    return report(test->site, Message::VectorLogic, "select");

  if (left->kind == Expr::HeapEntry && right->kind == Expr::HeapEntry && left->type->is(Category::HeapEntry) &&
      same(left->type, right->type)) {
    Expr *entry = make(Expr::HeapEntry, left->type, source.site,
                       make(Expr::Conditional, left->operands[0]->type, source.site,
                            {condition(test), left->operands[0], right->operands[0]}));
    entry->text = left->text;
    return entry;
  }

  const Type *type = left->type->is(Category::HeapEntry) ? right->type : left->type;
  if (left->type->is_numeric() && right->type->is_numeric() && (has_many_tests || !same(left->type, right->type))) {
    type = operand_shape(left->type, right->type, types_);
    if (type && has_many_tests)
      type = operand_shape(type, test->type, types_);
    if (type)
      type = types_.like(type, common_number(left->type, right->type));
  } else if (derives_from(left->type, right->type)) {
    type = right->type;
  }
  if (!type || type->is(Category::HeapEntry) || type->is(Category::String) || type->is(Category::Object) ||
      (has_many_tests && !type->is_numeric()) || (type->is_unsized()))
    return report(source.site, Message::BadOperands, left->type, right->type);

  const bool selects = !short_circuits && type->is_numeric();
  test = has_many_tests ? test : condition(test);
  const Exprs operands{selects ? convert(test, types_.like(type, {Scalar::Bool})) : test, convert(left, type),
                       convert(right, type)};
  if (llvm::any_of(operands, [](const Expr *operand) { return operand->is_error(); }))
    return error_;
  return folded(make(selects ? Expr::Select : Expr::Conditional, type->canonical, source.site, operands));
}

const Expr *Analyzer::overloaded(StringRef symbol, ArrayRef<const Expr *> operands, Site site) {
  if (llvm::none_of(operands, [](const Expr *operand) { return operand->type->record != nullptr; }))
    return nullptr;
  Callee callee;
  callee.name.identifier = identifiers_.get(("operator" + symbol).str());
  callee.name.location = site.caret;
  const Exprs all(operands), rest(operands.drop_front());
  if (operands[0]->type->is(Category::Struct)) {
    callee.symbols = scopes_.find_in(operands[0]->type->record->scope, callee.name.identifier);
    callee.object = operands[0];
    if (!callee.symbols.empty() && (symbol == "[]" || symbol == "()" || !candidates(callee, rest).empty()))
      return resolve_call(callee, rest, site);
  }
  callee.object = nullptr;
  callee.symbols = scopes_.find_from(context_.scope, callee.name.identifier);
  llvm::erase_if(callee.symbols, [](const Symbol *found) { return found->scope->record != nullptr; });
  add_associated(callee, all);
  return candidates(callee, all).empty() ? nullptr : resolve_call(callee, all, site);
}

} // namespace bindery::sema
