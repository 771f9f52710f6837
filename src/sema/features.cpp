#include "sema/features.hpp"

#include "sema/declarations.hpp"

#include <bindery/generated/language_rows.hpp>

namespace bindery::sema {

bool require_directx_model(Analyzer &analyzer, int model, const std::string &feature, Location location) {
  if (analyzer.options.target != Target::DirectX)
    return analyzer.report(location, Message::OnlyForDirectX, feature), false;
  if (analyzer.options.shader_model < model)
    return analyzer.report(location, Message::FeatureNeedsModel, feature, model % 10), false;
  return true;
}

bool require_short_vectors(Analyzer &analyzer, const Type *type, std::string_view where, Location location) {
  if (type->has_long_vector)
    analyzer.report(location, Message::LongVectorNotAllowed, where, type, most_short_components);
  return !type->has_long_vector;
}

void declare_directx_namespace(Analyzer &analyzer) {
  Scope *members = analyzer.scopes.make(Scope::Namespace, analyzer.global_scope);
  members->prefix = "dx::";
  add_symbol(analyzer, analyzer.identifiers.get("dx"), {.kind = Symbol::Namespace, .members = members});
  for (const ObjectInfo &row : rows<Object>)
    if (StringRef name = row.name; name.consume_front(members->prefix))
      analyzer.scopes.add(
          members, analyzer.identifiers.get(name),
          {.kind = Symbol::Type, .type = analyzer.types.get({.category = Category::Object, .object = row.id})});
}

} // namespace bindery::sema
