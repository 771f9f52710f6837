#include "syntax/identifiers.hpp"

#include <bindery/generated/language_rows.hpp>
#include <bindery/parse.hpp>

namespace bindery::syntax {
namespace {

std::optional<Meaning> predefined_meaning(StringRef text) {
  if (numeric_type_named(text).is_numeric() || named<PredefinedStruct>(text) || named<PredefinedEnum>(text) ||
      named<KindAlias>(text))
    return Meaning{.is_type = true};
  if (named<Kind>(text) || named<Object>(text) || named<TypeWord>(text))
    return Meaning{.is_type = true, .is_template = true};
  return std::nullopt;
}

} // namespace

Identifier *Identifiers::get(StringRef text) {
  const auto [entry, is_new] = table_.try_emplace(text);
  Identifier &identifier = entry->second;
  if (is_new) {
    identifier.text = entry->first();
    identifier.keyword = named<Keyword>(text);
    identifier.modifier = named<Modifier>(text);
    identifier.meaning = predefined_meaning(text);
    identifier.in_some_scope = identifier.meaning.value_or(Meaning{});
  }
  return &identifier;
}

} // namespace bindery::syntax
