#include "sema/statements.hpp"

#include "sema/access.hpp"
#include "sema/attributes.hpp"
#include "sema/casts.hpp"
#include "sema/declarations.hpp"
#include "sema/expressions.hpp"
#include "sema/slips.hpp"

#include <set>

namespace bindery::sema {
namespace {

Stmt *make_statement(Analyzer &analyzer, Stmt::Kind kind, Location location) {
  return analyzer.arena.make(Stmt{.kind = kind, .location = location});
}

const Stmt *statement(Analyzer &analyzer, const SourceStmt &source) {
  const auto outer = analyzer.enter(analyzer.scopes.make(Scope::Block, analyzer.context.scope));
  Stmts statements;
  if (source.kind != SourceStmt::Block)
    add_statement(analyzer, source, statements);
  for (const SourceStmt *inner : source.statements)
    add_statement(analyzer, *inner, statements);
  return as_block(analyzer, statements, source.location);
}

/// An expression that is evaluated only for its effects.
const Expr *effects_of(Analyzer &analyzer, const SourceExpr &source) {
  // The parser has reported an error, and left out the rest of the body.
  if (source.kind == SourceExpr::Invalid) {
    analyzer.broken_functions.insert(analyzer.context.function);
    return analyzer.error;
  }
  const Expr *value = expression(analyzer, source);
  check_result_is_used(analyzer, source, *value);
  return concrete(analyzer, value);
}

void add_cases(Analyzer &analyzer, const SourceStmt &source, const Type *selector, Stmts &into) {
  if (source.kind == SourceStmt::Block) {
    const Step step(analyzer, source.location);
    const auto outer = analyzer.enter(analyzer.scopes.make(Scope::Block, analyzer.context.scope));
    for (const SourceStmt *inner : source.statements)
      add_cases(analyzer, *inner, selector, into);
    return;
  }
  if (source.kind != SourceStmt::Case)
    return add_statement(analyzer, source, into);
  Stmt *label = make_statement(analyzer, Stmt::Case, source.location);
  if (source.expression) {
    const std::optional<std::int64_t> value = integer_constant(analyzer, expression(analyzer, *source.expression));
    if (!value || selector->is(Category::Error))
      return;
    label->expression = constant(analyzer, selector, convert({*value}, literal_int, selector->number), source.location);
  }
  into.push_back(label);
}

void switch_statement(Analyzer &analyzer, const SourceStmt &source, Stmt &result) {
  const Expr *selector = concrete(analyzer, expression(analyzer, *source.expression));
  if (!selector->is_error() && !selector->type->is_single())
    selector = analyzer.report(selector->site, Message::BadSelector, selector->type);
  if (const Number number = selector->type->number; !selector->is_error())
    selector = convert_numeric(
        analyzer, selector,
        analyzer.types.scalar(number.is_real() ? Number{Scalar::Int} : common_number(number, {Scalar::Int})));
  result.kind = Stmt::Switch;
  result.expression = selector;
  note_condition(analyzer, *selector);

  const auto outer = analyzer.enter(analyzer.context);
  analyzer.context.can_break = true;
  Stmts statements;
  add_cases(analyzer, *source.body, selector->type, statements);
  result.statements = analyzer.arena.copy(statements);
  std::set<std::optional<std::int64_t>> seen;
  for (const Stmt *label : statements)
    if (label->kind == Stmt::Case &&
        !seen.insert(label->expression ? std::optional(label->expression->value.integer) : std::nullopt).second)
      analyzer.report(label->location, Message::DuplicateCase);
}

void control_statement(Analyzer &analyzer, const SourceStmt &source, Stmts &into) {
  const bool leaks = source.kind == SourceStmt::For && analyzer.options.language_version < 2021;
  const auto outer =
      analyzer.enter(leaks || !source.initializer ? analyzer.context.scope
                                                  : analyzer.scopes.make(Scope::Block, analyzer.context.scope));
  // What a `while` declares is declared anew for each iteration.
  const bool declares_each_time = source.kind == SourceStmt::While && source.initializer;
  Stmts each_time;
  if (source.initializer) {
    const auto loop = analyzer.enter(analyzer.context);
    analyzer.context.declares_loop_variables = leaks;
    add_statement(analyzer, *source.initializer, declares_each_time ? each_time : into);
  }

  const bool is_loop = source.kind != SourceStmt::If && source.kind != SourceStmt::Switch;
  Stmt *result = make_statement(analyzer, is_loop ? Stmt::Loop : Stmt::If, source.location);
  into.push_back(result);
  result->attributes = attributes(analyzer, source.attributes, is_loop ? Subject::Loop : Subject::Branch);
  if (source.kind == SourceStmt::Switch)
    return switch_statement(analyzer, source, *result);

  if (source.expression)
    result->expression = condition(analyzer, expression(analyzer, *source.expression));
  if (source.step)
    result->step = effects_of(analyzer, *source.step);
  result->tests_last = source.kind == SourceStmt::DoWhile;
  analyzer.context.can_break |= is_loop;
  analyzer.context.can_continue |= is_loop;
  result->body = statement(analyzer, *source.body);
  if (source.otherwise)
    result->otherwise = statement(analyzer, *source.otherwise);
  if (declares_each_time) {
    each_time.push_back(analyzer.arena.make(Stmt{.kind = Stmt::If,
                                                 .location = source.location,
                                                 .expression = std::exchange(result->expression, nullptr),
                                                 .body = result->body,
                                                 .otherwise = make_statement(analyzer, Stmt::Break, source.location)}));
    result->body = as_block(analyzer, each_time, source.location);
  }
}

const Stmt *return_statement(Analyzer &analyzer, const SourceStmt &source) {
  Stmt *result = make_statement(analyzer, Stmt::Return, source.location);
  const Type *type = analyzer.context.function->type;
  if (!source.expression) {
    if (!type->is(Category::Void) && !type->is(Category::Error))
      analyzer.report(source.location, Message::ReturnNeedsValue, analyzer.context.function->name);
    return result;
  }
  const SourceExpr &written = *source.expression;
  const Expr *value = written.kind == SourceExpr::List ? list(analyzer, written, type) : expression(analyzer, written);
  if (type->is(Category::Void) && !value->type->is(Category::Void) && !value->is_error())
    value = analyzer.report(value->site, Message::ReturnHasValue, analyzer.context.function->name);
  check_coherence(analyzer, *value, *type);
  result->expression = convert(analyzer, value, type);
  return result;
}

} // namespace

const Stmt *as_block(Analyzer &analyzer, ArrayRef<const Stmt *> statements, Location location) {
  Stmt *block = make_statement(analyzer, Stmt::Block, location);
  block->statements = analyzer.arena.copy(statements);
  return block;
}

void add_statement(Analyzer &analyzer, const SourceStmt &source, Stmts &into) {
  const Step step(analyzer, source.location);
  if (!step)
    return;
  const auto add = [&](Stmt::Kind kind) {
    return const_cast<Stmt *>(into.emplace_back(make_statement(analyzer, kind, source.location)));
  };
  switch (source.kind) {
  case SourceStmt::Block: return into.push_back(statement(analyzer, source));
  case SourceStmt::Declaration:
    for (const SourceDecl *declaration : source.declarations)
      declare(analyzer, *declaration, &into);
    return;
  case SourceStmt::Expression: add(Stmt::Evaluate)->expression = effects_of(analyzer, *source.expression); break;
  case SourceStmt::Return: into.push_back(return_statement(analyzer, source)); break;
  case SourceStmt::Discard: add(Stmt::Discard); break;
  case SourceStmt::Case: analyzer.report(source.location, Message::MisplacedCase); break;
  case SourceStmt::Break:
    add(Stmt::Break);
    if (!analyzer.context.can_break)
      analyzer.report(source.location, Message::MisplacedBreak);
    break;
  case SourceStmt::Continue:
    add(Stmt::Continue);
    if (!analyzer.context.can_continue)
      analyzer.report(source.location, Message::MisplacedContinue);
    break;
  default: return control_statement(analyzer, source, into);
  }
  // These can only be capabilities and extensions, which an empty block before the statement asks for.
  if (const Attributes given = attributes(analyzer, source.attributes, Subject::Statement); !given.empty())
    into.insert(into.end() - !into.empty(),
                analyzer.arena.make(Stmt{.location = source.location, .attributes = given}));
}

const Expr *condition(Analyzer &analyzer, const Expr *value) {
  if (value->type->is_numeric() && !value->type->is_single())
    return analyzer.report(value->site, Message::BadCondition, value->type);
  value = convert(analyzer, value, analyzer.types.scalar(Scalar::Bool));
  note_condition(analyzer, *value);
  return value;
}

} // namespace bindery::sema
