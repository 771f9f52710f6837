#include "syntax/print.hpp"

#include "support/outline.hpp"

#include <bindery/generated/language_rows.hpp>

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FormatVariadic.h>

namespace bindery::syntax {
namespace {

using llvm::Twine;

constexpr const char *expression_kinds[] = {"Invalid", "Number", "Boolean", "String", "Reference",   "Type",
                                            "This",    "Prefix", "Postfix", "Binary", "Conditional", "Call",
                                            "Index",   "Member", "Cast",    "Sizeof", "List"};
constexpr const char *statement_kinds[] = {"Block",    "Declaration", "Expression", "If",   "For",
                                           "While",    "DoWhile",     "Switch",     "Case", "Break",
                                           "Continue", "Return",      "Discard"};
constexpr const char *declaration_kinds[] = {"Variable", "Function",     "Struct",         "Enum",
                                             "Typedef",  "Namespace",    "UsingNamespace", "UsingName",
                                             "Block",    "StaticAssert", "TypeOnly"};
static_assert(std::size(expression_kinds) == Expr::List + 1 && std::size(statement_kinds) == Stmt::Discard + 1 &&
              std::size(declaration_kinds) == Decl::TypeOnly + 1);

void add(Outline outline, const Expr *e);
void add(Outline outline, const Stmt *s);
void add(Outline outline, const TypeName *type);
void add(Outline outline, const Decl *declaration);

/// A group that is empty is left out.
template <class Node> void add_group(Outline outline, const char *label, ArrayRef<const Node *> nodes) {
  if (nodes.empty())
    return;
  const Outline group = outline.add(label);
  for (const Node *node : nodes)
    add(group, node);
}

template <class Node> void add_part(Outline outline, const char *label, const Node *node) {
  if (node)
    add(outline.add(label), node);
}

Outline add_named(Outline outline, const Twine &label, const Name &name) {
  const auto texts = llvm::map_range(name.parts, [](const NamePart &part) { return part.identifier->text; });
  const Outline inner = outline.add(label + (name.is_global ? " ::" : " ") + llvm::join(texts, "::"));
  for (const NamePart &part : name.parts)
    add_group(inner, "arguments:", part.arguments);
  return inner;
}

void add_attributes(Outline outline, ArrayRef<Attribute> attributes) {
  for (const Attribute &attribute : attributes)
    add_group(outline.add("Attribute " + attribute.name), "arguments:", attribute.arguments);
}

void add(Outline outline, const TypeName *type) {
  std::string label = "Type";
  for (const ModifierInfo &row : rows<Modifier>)
    if (type->modifiers.contains(row.id))
      label.append(" ").append(row.name);
  const Outline inner = add_named(outline, label + (type->is_unsigned ? " unsigned" : ""), type->name);
  add_attributes(inner, type->leading_attributes);
  add_attributes(inner, type->attributes);
  add_group(inner, "dimensions:", type->dimensions);
  add_part(inner, "definition:", type->definition);
}

std::string detail_of(const Expr &e) {
  switch (e.kind) {
  case Expr::Number:
  case Expr::Boolean:
    return e.literal.is_real ? llvm::formatv("{0:e}", e.literal.real).str() : llvm::utostr(e.literal.integer);
  case Expr::String: return e.text.str();
  case Expr::Prefix:
  case Expr::Postfix:
  case Expr::Binary: return tok::getPunctuatorSpelling(e.token);
  default: return "";
  }
}

void add(Outline outline, const Expr *e) {
  // The length in `[]` has no expression.
  if (!e) {
    outline.add("None");
    return;
  }
  if (e->kind == Expr::Type)
    return add(outline, e->type);
  const char *kind = expression_kinds[e->kind];
  const Outline inner = e->kind == Expr::Reference || e->kind == Expr::Member
                            ? add_named(outline, kind, e->name)
                            : outline.add(Twine(kind) + " " + detail_of(*e));
  if (e->kind == Expr::Cast)
    add(inner, e->type);
  for (const Expr *operand : e->operands)
    add(inner, operand);
}

void add(Outline outline, const Stmt *s) {
  const Outline inner = outline.add(statement_kinds[s->kind]);
  add_attributes(inner, s->attributes);
  add_part(inner, "initializer:", s->initializer);
  if (s->expression)
    add(inner, s->expression);
  add_part(inner, "step:", s->step);
  add_part(inner, "body:", s->body);
  add_part(inner, "else:", s->otherwise);
  for (const Stmt *statement : s->statements)
    add(inner, statement);
  for (const Decl *declaration : s->declarations)
    add(inner, declaration);
}

void add_annotations(Outline outline, const Annotations &annotations) {
  if (!annotations.semantic.empty())
    outline.add("Semantic " + annotations.semantic);
  for (const RegisterBinding &binding : annotations.registers)
    outline.add("Register " + (binding.letter ? binding.letter + llvm::utostr(binding.number) + " " : "") +
                (binding.space ? "space" + llvm::utostr(*binding.space) : ""));
  if (annotations.pack_offset)
    outline.add("PackOffset " + Twine(*annotations.pack_offset));
  add_part(outline, "bits:", annotations.bit_width);
}

void add(Outline outline, const Decl *declaration) {
  const Outline inner = add_named(outline, declaration_kinds[declaration->kind], declaration->name);
  add_group(inner, "template:", declaration->template_parameters);
  add_attributes(inner, declaration->attributes);
  if (declaration->type)
    add(inner, declaration->type);
  add_group(inner, "dimensions:", declaration->dimensions);
  add_annotations(inner, declaration->annotations);
  add_part(inner, "initializer:", declaration->initializer);
  add_group(inner, "bases:", declaration->bases);
  add_group(inner, declaration->kind == Decl::Function ? "parameters:" : "members:", declaration->members);
  if (declaration->body)
    add(inner, declaration->body);
}

} // namespace

void print(ArrayRef<const Decl *> declarations, llvm::raw_ostream &out) {
  for (const Decl *declaration : declarations)
    add(Outline(out), declaration);
}

} // namespace bindery::syntax
