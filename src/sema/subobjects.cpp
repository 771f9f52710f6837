#include "sema/subobjects.hpp"

#include "sema/expressions.hpp"
#include "sema/names.hpp"

#include <bindery/generated/subobjects_rows.hpp>

namespace bindery::sema {

bool declare_subobject(Analyzer &analyzer, const SourceDecl &source) {
  const syntax::Name &type = source.type->name;
  if (!type.is_simple())
    return false;
  const auto kind = named<SubobjectKind>(type.last().identifier->text);
  if (!kind || !look_up(analyzer, type, analyzer.context.scope, true).empty())
    return false;

  const SubobjectKindInfo &row = info(*kind);
  const SourceExpr *list = source.initializer;
  if (analyzer.context.scope->kind != Scope::Namespace || analyzer.context.block || !source.dimensions.empty())
    return analyzer.report(source.location, Message::NotAllowedHere, "a subobject"), true;
  if (!list || list->kind != SourceExpr::List || list->operands.size() != row.fields.size())
    return analyzer.report(source.location, Message::SubobjectValues, row.name, row.fields.size()), true;

  Subobject subobject{*kind, source.identifier()->text, source.location};
  for (const auto [given, field] : llvm::zip(list->operands, row.fields)) {
    Subobject::Value &value = subobject.values.emplace_back();
    if (info(field).is_text)
      value.text = string_constant(analyzer, *given);
    else
      value.number = count_constant(analyzer, *given).value_or(0);
  }
  analyzer.program.subobjects.push_back(std::move(subobject));
  return true;
}

} // namespace bindery::sema
