// Ray tracing subobjects, which are written as global variables but have no value that code could use.
#include "sema/analyzer.hpp"

#include <bindery/generated/subobjects_rows.hpp>

namespace bindery::sema {

bool Analyzer::declare_subobject(const SourceDecl &source) {
  const syntax::Name &type = source.type->name;
  if (!type.is_simple())
    return false;
  const auto kind = named<SubobjectKind>(type.last().identifier->text);
  if (!kind || !find(type, context_.scope, true).empty())
    return false;

  const SubobjectKindInfo &row = info(*kind);
  const SourceExpr *list = source.initializer;
  if (context_.scope->kind != Scope::Namespace || context_.block || !source.dimensions.empty())
    return report(source.location, Message::NotAllowedHere, "a subobject"), true;
  if (!list || list->kind != SourceExpr::List || list->operands.size() != row.fields.size())
    return report(source.location, Message::SubobjectValues, row.name, row.fields.size()), true;

  Subobject subobject{*kind, source.identifier()->text, source.location};
  for (const auto [given, field] : llvm::zip(list->operands, row.fields)) {
    Subobject::Value &value = subobject.values.emplace_back();
    if (info(field).is_text)
      value.text = string_constant(*given);
    else
      value.number = count_constant(*given).value_or(0);
  }
  program_.subobjects.push_back(std::move(subobject));
  return true;
}

} // namespace bindery::sema
