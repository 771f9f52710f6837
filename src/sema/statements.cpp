#include "sema/analyzer.hpp"

#include <set>

namespace bindery::sema {

Stmt *Analyzer::make_statement(Stmt::Kind kind, Location location) {
  return arena_.make(Stmt{.kind = kind, .location = location});
}

const Stmt *Analyzer::as_block(ArrayRef<const Stmt *> statements, Location location) {
  Stmt *block = make_statement(Stmt::Block, location);
  block->statements = arena_.copy(statements);
  return block;
}

const Stmt *Analyzer::statement(const SourceStmt &source) {
  const auto outer = enter(scopes_.make(Scope::Block, context_.scope));
  Stmts statements;
  if (source.kind != SourceStmt::Block)
    add_statement(source, statements);
  for (const SourceStmt *inner : source.statements)
    add_statement(*inner, statements);
  return as_block(statements, source.location);
}

void Analyzer::add_statement(const SourceStmt &source, Stmts &into) {
  const Step step(*this, source.location);
  if (!step)
    return;
  const auto add = [&](Stmt::Kind kind) {
    return const_cast<Stmt *>(into.emplace_back(make_statement(kind, source.location)));
  };
  switch (source.kind) {
  case SourceStmt::Block: return into.push_back(statement(source));
  case SourceStmt::Declaration:
    for (const SourceDecl *declaration : source.declarations)
      declare(*declaration, &into);
    return;
  case SourceStmt::Expression: add(Stmt::Evaluate)->expression = concrete(expression(*source.expression)); break;
  case SourceStmt::Return: into.push_back(return_statement(source)); break;
  case SourceStmt::Discard: add(Stmt::Discard); break;
  case SourceStmt::Case: report(source.location, Message::MisplacedCase); break;
  case SourceStmt::Break:
    add(Stmt::Break);
    if (!context_.can_break)
      report(source.location, Message::MisplacedBreak);
    break;
  case SourceStmt::Continue:
    add(Stmt::Continue);
    if (!context_.can_continue)
      report(source.location, Message::MisplacedContinue);
    break;
  default: return control_statement(source, into);
  }
  attributes(source.attributes, Subject::Statement);
}

void Analyzer::control_statement(const SourceStmt &source, Stmts &into) {
  const bool leaks = source.kind == SourceStmt::For && options_.language_version < 2021;
  const auto outer = enter(leaks || !source.initializer ? context_.scope : scopes_.make(Scope::Block, context_.scope));
  // What a `while` declares is declared anew for each iteration.
  const bool declares_each_time = source.kind == SourceStmt::While && source.initializer;
  Stmts each_time;
  if (source.initializer) {
    const auto loop = enter(context_);
    context_.declares_loop_variables = leaks;
    add_statement(*source.initializer, declares_each_time ? each_time : into);
  }

  const bool is_loop = source.kind != SourceStmt::If && source.kind != SourceStmt::Switch;
  Stmt *result = make_statement(is_loop ? Stmt::Loop : Stmt::If, source.location);
  into.push_back(result);
  result->attributes = attributes(source.attributes, is_loop ? Subject::Loop : Subject::Branch);
  if (source.kind == SourceStmt::Switch)
    return switch_statement(source, *result);

  if (source.expression)
    result->expression = condition(expression(*source.expression));
  if (source.step)
    result->step = concrete(expression(*source.step));
  result->tests_last = source.kind == SourceStmt::DoWhile;
  context_.can_break |= is_loop;
  context_.can_continue |= is_loop;
  result->body = statement(*source.body);
  if (source.otherwise)
    result->otherwise = statement(*source.otherwise);
  if (declares_each_time) {
    each_time.push_back(arena_.make(Stmt{.kind = Stmt::If,
                                         .location = source.location,
                                         .expression = std::exchange(result->expression, nullptr),
                                         .body = result->body,
                                         .otherwise = make_statement(Stmt::Break, source.location)}));
    result->body = as_block(each_time, source.location);
  }
}

void Analyzer::switch_statement(const SourceStmt &source, Stmt &result) {
  const Expr *selector = concrete(expression(*source.expression));
  if (!selector->is_error() && !selector->type->is_single())
    selector = report(selector->site, Message::BadSelector, selector->type);
  if (const Number number = selector->type->number; !selector->is_error())
    selector = convert_numeric(
        selector, types_.scalar(number.is_real() ? Number{Scalar::Int} : common_number(number, {Scalar::Int})));
  result.kind = Stmt::Switch;
  result.expression = selector;
  note_condition(*selector);

  const auto outer = enter(context_);
  context_.can_break = true;
  Stmts statements;
  add_cases(*source.body, selector->type, statements);
  result.statements = arena_.copy(statements);
  std::set<std::optional<std::int64_t>> seen;
  for (const Stmt *label : statements)
    if (label->kind == Stmt::Case &&
        !seen.insert(label->expression ? std::optional(label->expression->value.integer) : std::nullopt).second)
      report(label->location, Message::DuplicateCase);
}

void Analyzer::add_cases(const SourceStmt &source, const Type *selector, Stmts &into) {
  if (source.kind == SourceStmt::Block) {
    const Step step(*this, source.location);
    const auto outer = enter(scopes_.make(Scope::Block, context_.scope));
    for (const SourceStmt *inner : source.statements)
      add_cases(*inner, selector, into);
    return;
  }
  if (source.kind != SourceStmt::Case)
    return add_statement(source, into);
  Stmt *label = make_statement(Stmt::Case, source.location);
  if (source.expression) {
    const std::optional<std::int64_t> value = integer_constant(expression(*source.expression));
    if (!value || selector->is(Category::Error))
      return;
    label->expression = constant(selector, sema::convert({*value}, literal_int, selector->number), source.location);
  }
  into.push_back(label);
}

const Stmt *Analyzer::return_statement(const SourceStmt &source) {
  Stmt *result = make_statement(Stmt::Return, source.location);
  const Type *type = context_.function->type;
  if (!source.expression) {
    if (!type->is(Category::Void) && !type->is(Category::Error))
      report(source.location, Message::ReturnNeedsValue, context_.function->name);
    return result;
  }
  const SourceExpr &written = *source.expression;
  const Expr *value = written.kind == SourceExpr::List ? list(written, type) : expression(written);
  if (type->is(Category::Void) && !value->type->is(Category::Void) && !value->is_error())
    value = report(value->site, Message::ReturnHasValue, context_.function->name);
  result->expression = convert(value, type);
  return result;
}

const Expr *Analyzer::condition(const Expr *value) {
  if (value->type->is_numeric() && !value->type->is_single())
    return report(value->site, Message::BadCondition, value->type);
  value = convert(value, types_.scalar(Scalar::Bool));
  note_condition(*value);
  return value;
}

} // namespace bindery::sema
