#include "sema/print.hpp"

#include "sema/functions.hpp"
#include "support/outline.hpp"

#include <bindery/generated/lowerings_rows.hpp>

#include <llvm/ADT/SetVector.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FormatVariadic.h>

namespace bindery::sema {
namespace {

using llvm::Twine;

constexpr const char *expression_kinds[] = {
    "Error",       "Constant", "String",    "Variable",       "This",      "Member", "Index",    "Swizzle", "Element",
    "Pointee",     "Contents", "HeapEntry", "Convert",        "Construct", "Recast", "Splat",    "Unary",   "Binary",
    "Conditional", "Select",   "Assign",    "AssignOldValue", "Comma",     "Call",   "Intrinsic"};
constexpr const char *statement_kinds[] = {"Block", "Declare", "Evaluate", "If",     "Loop",   "Switch",
                                           "Case",  "Break",   "Continue", "Return", "Discard"};
static_assert(std::size(expression_kinds) == Expr::Intrinsic + 1 && std::size(statement_kinds) == Stmt::Discard + 1);

std::string detail_of(const Expr &e) {
  switch (e.kind) {
  case Expr::Constant:
    if (e.type->number.is_real())
      return llvm::formatv("{0:e}", e.value.real);
    return e.type->number.domain() == Domain::Unsigned ? llvm::utostr(e.value.integer) : llvm::itostr(e.value.integer);
  case Expr::Variable: return e.variable->name.str();
  case Expr::Member: return e.field->name.str();
  case Expr::Swizzle:
    return llvm::join(llvm::map_range(e.components, [](std::uint8_t code) { return llvm::utostr(code); }), " ");
  case Expr::Call: return spelling(e.function);
  case Expr::Intrinsic: return std::string(e.intrinsic->intrinsic->name);
  default: return e.operation ? std::string(info(*e.operation).name) : e.text.str();
  }
}

class Printer {
public:
  void add(Outline outline, const Expr &e) {
    const std::string detail = detail_of(e);
    const Outline inner =
        outline.add(Twine(expression_kinds[e.kind]) + (detail.empty() ? "" : " ") + detail + " : " + spelling(e.type));
    if (e.kind == Expr::Variable && e.variable->storage == Storage::Static && !e.variable->is_function_static)
      statics_.insert(e.variable);
    for (const Expr *operand : e.operands)
      add(inner, *operand);
  }

  void add(Outline outline, const char *label, const Variable &variable) {
    const Outline inner = outline.add(Twine(label) + " " + variable.name + " : " + spelling(variable.type));
    if (variable.initializer)
      add(inner, *variable.initializer);
  }

  void add(Outline outline, const Stmt &s) {
    if (s.kind == Stmt::Declare)
      return add(outline, statement_kinds[s.kind], *s.variable);
    const Outline inner = outline.add(Twine(statement_kinds[s.kind]) + (s.tests_last ? " that tests last" : ""));
    if (s.expression)
      add(inner, *s.expression);
    if (s.step)
      add(inner.add("step:"), *s.step);
    if (s.body)
      add(inner, *s.body);
    if (s.otherwise)
      add(inner.add("else:"), *s.otherwise);
    for (const Stmt *statement : s.statements)
      add(inner, *statement);
  }

  /// The program has no list of its statics, so they are found by their uses. Their initializers may use more.
  void add_statics(Outline outline, ArrayRef<const Variable *> with_effects) {
    statics_.insert_range(with_effects);
    for (size_t printed = 0; printed < statics_.size();)
      add(outline, "Static", *statics_[printed++]);
  }

private:
  llvm::SetVector<const Variable *> statics_;
};

} // namespace

void print(const Program &program, llvm::raw_ostream &out) {
  const Outline top(out);
  Printer printer;
  for (const Record &record : program.records)
    if (!record.fields.empty()) {
      const Outline inner = top.add("Struct " + record.name);
      for (const Field &field : record.fields)
        inner.add("Field " + field.name + " : " + spelling(field.type));
    }
  for (const Variable *uniform : program.uniforms)
    printer.add(top, "Uniform", *uniform);
  for (const Function &function : program.functions)
    if (function.body)
      printer.add(top.add("Function " + spelling(&function)), *function.body);
  printer.add_statics(top, program.statics_with_effects);
}

} // namespace bindery::sema
