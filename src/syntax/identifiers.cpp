#include "syntax/identifiers.hpp"

#include <bindery/generated/language_rows.hpp>
#include <bindery/parse.hpp>

namespace bindery::syntax {

Identifiers::Identifiers() {
  for (const KeywordInfo &row : rows<Keyword>)
    get(row.name)->keyword = row.id;
  for (const ModifierInfo &row : rows<Modifier>)
    get(row.name)->modifier = row.id;
  const auto predefine = [this](auto table, Meaning meaning) {
    for (const auto &row : table) {
      Identifier *identifier = get(row.name);
      identifier->meaning = identifier->in_some_scope = meaning;
    }
  };
  constexpr Meaning a_type{.is_type = true}, a_template{.is_type = true, .is_template = true};
  predefine(rows<PredefinedStruct>, a_type);
  predefine(rows<PredefinedEnum>, a_type);
  predefine(rows<KindAlias>, a_type);
  predefine(rows<Kind>, a_template);
  for (const KindInfo &row : rows<Kind>)
    if (row.block)
      get(row.name)->starts_block = true;
  predefine(rows<Object>, a_template);
  for (const ObjectInfo &row : rows<Object>)
    if (const StringRef member = StringRef(row.name).rsplit("::").second; !member.empty())
      get(member)->in_some_scope = a_type;
  predefine(rows<TypeWord>, a_template);
  // These are in the namespace `vk`, so a shader's own names may be the same.
  for (const VulkanTemplateInfo &row : rows<VulkanTemplate>)
    get(row.name)->in_some_scope = {.is_type = !row.is_function, .is_template = true};
  Identifier *type_of = get(type_of_word);
  type_of->meaning = type_of->in_some_scope = a_type;
}

Identifier *Identifiers::get(StringRef text) {
  const auto [entry, is_new] = table_.try_emplace(text);
  Identifier &identifier = entry->second;
  if (is_new) {
    identifier.text = entry->first();
    if (numeric_type_named(text).is_numeric())
      identifier.meaning = identifier.in_some_scope = {.is_type = true};
  }
  return &identifier;
}

} // namespace bindery::syntax
