#include "sema/names.hpp"

#include "sema/declarations.hpp"
#include "sema/expressions.hpp"
#include "sema/features.hpp"
#include "sema/modifiers.hpp"
#include "sema/orientation.hpp"
#include "sema/predefined.hpp"
#include "sema/records.hpp"
#include "sema/sizes.hpp"
#include "sema/templates.hpp"
#include "sema/vulkan_types.hpp"

namespace bindery::sema {
namespace {

constexpr std::uint64_t scalar_limit = 1 << 24;
constexpr unsigned type_depth_limit = 256;

bool mentions(const SourceExpr &source, llvm::function_ref<bool(const Identifier *)> is_wanted) {
  return (source.kind == SourceExpr::Reference && sema::mentions(source.name, is_wanted)) ||
         (source.kind == SourceExpr::Type && sema::mentions(source.type->name, is_wanted)) ||
         llvm::any_of(source.operands, [&](const SourceExpr *operand) { return mentions(*operand, is_wanted); });
}

QualifiedType symbol_type(Analyzer &analyzer, const Symbol &symbol, const syntax::NamePart &part) {
  Template *pattern = symbol.kind == Symbol::Template ? symbol.pattern : nullptr;
  // Inside an instance, the template's name alone means that instance.
  if (!pattern && part.has_arguments && symbol.type->record && symbol.scope == symbol.type->record->scope)
    pattern = symbol.type->record->origin;
  if (pattern) {
    const Template::Instance *instance = instantiate(analyzer, *pattern, part);
    return instance ? instance->named : QualifiedType{analyzer.error->type};
  }
  if (part.has_arguments)
    return {analyzer.report(part.location, Message::NotATemplate, part.identifier)->type};
  if (const int model = symbol.type->is(Category::Object) ? info(symbol.type->object).only_from_model : 0;
      model != 0 && !require_directx_model(analyzer, model, "'" + spelling(symbol.type) + "'", part.location))
    return {analyzer.error->type};
  return {symbol.type, symbol.qualifiers, symbol.orientation};
}

const Type *with_modifiers(Analyzer &analyzer, const Type *type, const syntax::TypeName &source) {
  constexpr Set<Modifier> of_types = [] {
    Set<Modifier> set;
    for (const ModifierInfo &row : rows<Modifier>)
      if (row.normalization || row.id == Modifier::Coherent || row.id == Modifier::ReorderCoherent ||
          row.id == Modifier::RowMajor || row.id == Modifier::ColumnMajor)
        set.insert(row.id);
    return set;
  }();
  if ((!source.modifiers.contains_any(of_types) && !source.is_unsigned) || type->is(Category::Error))
    return type;
  if (type->is(Category::Array))
    return analyzer.types.array(with_modifiers(analyzer, type->element, source), type->length);

  Type result = *type;
  const auto require = [&](bool applies, std::string_view word) {
    if (!applies)
      analyzer.report(source.location, Message::BadModifier, word, "'" + spelling(type) + "'");
    return applies;
  };
  const auto choose = [&](auto &chosen, auto value, std::string_view word) {
    if (chosen && chosen != value)
      analyzer.report(source.location, Message::ContradictedModifier, word);
    chosen = value;
  };
  if (source.is_unsigned && require(type->is_numeric() && type->number.is_integer(), "unsigned"))
    result.number = as_unsigned(type->number);
  for (const ModifierInfo &row : rows<Modifier>) {
    if (!source.modifiers.contains(row.id))
      continue;
    if (row.normalization && require(type->is_numeric() && type->number.is_real(), row.name))
      choose(result.normalization, *row.normalization, row.name);
    if (row.id == Modifier::Coherent &&
        require(type->traits().contains(Trait::Writeable) || type->traits().contains(Trait::CrossGroup), row.name))
      result.is_coherent = true;
    if (row.id == Modifier::ReorderCoherent && require(type->traits().contains(Trait::Writeable), row.name))
      result.is_reorder_coherent = true;
    if ((row.id == Modifier::RowMajor || row.id == Modifier::ColumnMajor) &&
        require(type->is(Category::Matrix), row.name))
      choose(result.orientation, row.id == Modifier::RowMajor ? Orientation::RowMajor : Orientation::ColumnMajor,
             row.name);
  }
  return analyzer.types.get(result);
}

const Type *with_dimensions(Analyzer &analyzer, const Type *type, ArrayRef<const SourceExpr *> dimensions,
                            Location location, bool may_specialize = false) {
  for (const SourceExpr *dimension : llvm::reverse(dimensions)) {
    const std::optional<SizeValue> length =
        dimension ? size_constant(analyzer, expression(analyzer, *dimension), may_specialize) : SizeValue();
    if (!length || !require_complete(analyzer, type, location))
      return analyzer.error->type;
    if (dimension && (length->value < 1 || length->value > INT32_MAX))
      return analyzer.report(dimension->site, Message::BadArrayLength, INT32_MAX)->type;
    type = analyzer.types.array(type, length->value, length->specialized);
    if (!require_complete(analyzer, type, location))
      return analyzer.error->type;
  }
  return type;
}

} // namespace

bool mentions(const syntax::Name &name, llvm::function_ref<bool(const Identifier *)> is_wanted) {
  return llvm::any_of(name.parts, [&](const syntax::NamePart &part) {
    return is_wanted(part.identifier) ||
           llvm::any_of(part.arguments, [&](const SourceExpr *argument) { return mentions(*argument, is_wanted); });
  });
}

Set<Modifier> type_qualifiers(Set<Modifier> modifiers) {
  constexpr Set<Modifier> qualifiers = [] {
    Set<Modifier> set;
    for (const ModifierInfo &row : rows<Modifier>)
      if (row.is_qualifier)
        set.insert(row.id);
    return set;
  }();
  return {modifiers.bits & qualifiers.bits};
}

bool is_handle(const syntax::TypeName &source) {
  return !source.attributes.empty() && !source.name.parts.empty() &&
         named<TypeWord>(source.name.last().identifier->text) == TypeWord::Handle;
}

Scope *qualifier_scope(Analyzer &analyzer, const syntax::Name &name) {
  Scope *scope = name.is_global ? analyzer.global_scope : analyzer.context.scope;
  for (size_t count = 1; count < name.parts.size(); ++count) {
    const syntax::Name qualifier{name.is_global, name.parts.take_front(count)};
    const syntax::NamePart &part = qualifier.last();
    const Symbols found = look_up(analyzer, qualifier, scope, true);
    if (found.empty() && !part.is_type_of()) {
      if (named<PredefinedEnum>(part.identifier->text))
        return analyzer.global_scope;
      if (const Type *type = vulkan_type(analyzer, qualifier, scope))
        return type->record ? type->record->scope : nullptr;
      report_unknown(analyzer, part, scope, !qualifier.is_simple());
      return nullptr;
    }
    if (!part.is_type_of() && found.back()->kind == Symbol::Namespace) {
      scope = found.back()->members;
      continue;
    }
    const Type *type =
        part.is_type_of() ? type_of(analyzer, part).type : symbol_type(analyzer, *found.back(), part).type;
    // The static methods of an object are intrinsics with qualified names.
    if (type->is_held()) {
      scope = analyzer.scopes.make(Scope::Namespace, nullptr);
      scope->prefix = analyzer.arena.copy_text(std::string(info(type->object).name) + "::");
      continue;
    }
    if (!type->record && !type->is(Category::Error))
      analyzer.report(part.location, Message::NotAScope, part.identifier);
    if (!type->record || (!type->record->is_being_defined && !require_complete(analyzer, type, part.location)))
      return nullptr;
    scope = type->record->scope;
  }
  return scope;
}

Symbols look_up(Analyzer &analyzer, const syntax::Name &name, const Scope *scope, bool types_only) {
  const Identifier *identifier = name.last().identifier;
  Symbols found = name.is_simple() ? analyzer.scopes.find_from(scope, identifier, types_only, analyzer.context.horizon)
                                   : analyzer.scopes.find_in(scope, identifier, types_only);
  if (found.empty() && name.is_simple() && analyzer.context.horizon != ~0U)
    found = analyzer.scopes.find_from(scope, identifier, types_only);
  const auto is_later = [&](const Symbol *symbol) {
    return symbol->order > analyzer.context.horizon && symbol->scope->kind == Scope::Namespace;
  };
  if (!llvm::all_of(found, is_later))
    llvm::erase_if(found, is_later);
  if (found.size() > 1 && !found.back()->is_function() && found.front()->scope != found.back()->scope &&
      found.front()->location != found.back()->location &&
      std::exchange(analyzer.last_ambiguity, name.last().location) != name.last().location)
    analyzer.report(name.last().location, Message::AmbiguousName, identifier);
  return found;
}

StringRef predefined_name(Analyzer &analyzer, const syntax::Name &name, const Scope *scope) {
  const StringRef text = name.last().identifier->text;
  return name.is_simple() || scope->prefix.empty() ? text : analyzer.arena.copy_text((scope->prefix + text).str());
}

QualifiedType named_type(Analyzer &analyzer, const syntax::Name &name, const Scope *scope) {
  const syntax::NamePart &part = name.last();
  if (part.is_type_of())
    return type_of(analyzer, part);
  if (name.is_simple() && !part.identifier->in_some_scope.is_type)
    return {};
  const Symbols found = look_up(analyzer, name, scope, true);
  if (found.empty() && name.is_simple() && !part.has_arguments) {
    const Type *type = analyzer.plain_types.lookup(part.identifier);
    if (!type)
      type = predefined_type(analyzer, part.identifier->text, part);
    return {type && !type->is(Category::Error) ? analyzer.plain_types[part.identifier] = type : type};
  }
  if (const Type *type = found.empty() ? vulkan_type(analyzer, name, scope) : nullptr)
    return {type};
  if (found.empty())
    return {predefined_type(analyzer, predefined_name(analyzer, name, scope), part)};
  return found.back()->kind == Symbol::Namespace ? QualifiedType() : symbol_type(analyzer, *found.back(), name.last());
}

QualifiedType as_type(Analyzer &analyzer, const SourceExpr &source) {
  const Step step(analyzer, source.site.caret);
  if (!step)
    return {analyzer.error->type};
  if (source.kind == SourceExpr::Type) {
    check_modifiers(analyzer, *source.type, Subject::Argument, {});
    return resolve(analyzer, *source.type);
  }
  if (source.kind != SourceExpr::Reference ||
      (source.name.is_simple() && !source.name.last().identifier->in_some_scope.is_type))
    return {};
  const Scope *scope = qualifier_scope(analyzer, source.name);
  if (!scope)
    return {analyzer.error->type};
  const Symbols found = look_up(analyzer, source.name, scope);
  return found.empty() || found.back()->names_type_or_scope() ? named_type(analyzer, source.name, scope)
                                                              : QualifiedType();
}

QualifiedType resolve(Analyzer &analyzer, const syntax::TypeName &source) {
  QualifiedType result;
  const Type *&type = result.type;
  if (const SourceDecl *definition = source.definition) {
    type = analyzer.defined_types.lookup({definition, analyzer.context.scope});
    if (!type) {
      type = definition->kind == SourceDecl::Enum ? declare_enum(analyzer, *definition)
                                                  : declare_struct(analyzer, *definition);
      analyzer.defined_types[{definition, analyzer.context.scope}] = type;
    }
  } else if (source.name.parts.empty()) {
    type = analyzer.types.scalar(Scalar::Int);
  } else if (is_handle(source)) {
    type = handle_type(analyzer, source);
  } else {
    const Scope *scope = qualifier_scope(analyzer, source.name);
    result = scope ? named_type(analyzer, source.name, scope) : QualifiedType{analyzer.error->type};
    if (!type && source.has_struct_keyword && source.name.is_simple() && !source.name.last().has_arguments)
      type = mention_struct(analyzer, source.name.last());
    if (!type) {
      const syntax::NamePart &part = source.name.last();
      std::vector<StringRef> names =
          analyzer.is_worth_suggesting() ? analyzer.scopes.names_from(scope, true) : std::vector<StringRef>();
      for (const KindInfo &kind : rows<Kind>)
        names.emplace_back(kind.name);
      type = analyzer.report(part.location, Message::UnknownType, part.identifier)->type;
      suggest(analyzer, part.location, part.identifier->text, names);
    }
  }
  type = with_dimensions(analyzer, with_modifiers(analyzer, type, source), source.dimensions, source.location);
  // As in C++, a reference takes no further qualifiers, and templates detect one by failing to make an array of it.
  if (!result.qualifiers.contains(Modifier::Reference))
    result.qualifiers.bits |= type_qualifiers(source.modifiers).bits;
  else if (!source.dimensions.empty() && analyzer.context.is_sfinae)
    type = analyzer.report(source.location, Message::NotAllowedHere, "an array of references")->type;
  return result;
}

QualifiedType declared_type(Analyzer &analyzer, const SourceDecl &source, bool is_global_or_parameter) {
  QualifiedType result = resolve(analyzer, *source.type);
  // Only memory that is never laid out or copied can have a length that the pipeline sets.
  const Set<Modifier> &modifiers = source.type->modifiers;
  const bool may_specialize = is_global_or_parameter && (modifiers.contains(Modifier::GroupShared)
                                                             ? !analyzer.context.block
                                                             : !modifiers.contains(Modifier::Static) &&
                                                                   result.type->innermost()->is(Category::Resource));
  result.type = with_dimensions(analyzer, result.type, source.dimensions, source.location, may_specialize);
  if (source.type->modifiers.contains(Modifier::Precise))
    result.qualifiers.insert(Modifier::Precise);
  if (!result.orientation && has_bare_matrix(result.type))
    result.orientation = source.type->default_orientation;
  return result;
}

bool require_complete(Analyzer &analyzer, const Type *type, Location location) {
  if (type->is(Category::Array) && type->element->is_unsized())
    return analyzer.report(location, Message::NeedsLength), false;
  const Type *leaf = type->innermost();
  if (Record *record = leaf->record; record && !record->is_complete && !record->is_being_defined && record->origin)
    instantiate_struct(analyzer, *record, location);
  if (leaf->is(Category::Void) || (leaf->is(Category::Struct) && !leaf->record->is_complete))
    return analyzer.report(location, Message::Incomplete, leaf), false;
  if (type->depth > type_depth_limit)
    return analyzer.report(location, Message::TypeTooDeep, type_depth_limit), false;
  if (type->part_count > scalar_limit && !leaf->is(Category::Resource))
    return analyzer.report(location, Message::TooLarge, type, scalar_limit), false;
  return !leaf->is(Category::Error);
}

bool require_sized(Analyzer &analyzer, const Type *type, Location location) {
  if (type->is_unsized())
    return analyzer.report(location, Message::NeedsLength), false;
  return require_complete(analyzer, type, location);
}

} // namespace bindery::sema
