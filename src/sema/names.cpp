// Qualified names, and the types that names and declarators spell.
#include "sema/analyzer.hpp"

namespace bindery::sema {
namespace {

constexpr std::uint64_t scalar_limit = 1 << 24;
constexpr unsigned depth_limit = 256;

bool mentions(const SourceExpr &source, llvm::function_ref<bool(const Identifier *)> is_wanted) {
  return (source.kind == SourceExpr::Reference && sema::mentions(source.name, is_wanted)) ||
         (source.kind == SourceExpr::Type && sema::mentions(source.type->name, is_wanted)) ||
         llvm::any_of(source.operands, [&](const SourceExpr *operand) { return mentions(*operand, is_wanted); });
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

Scope *Analyzer::qualifier_scope(const syntax::Name &name) {
  Scope *scope = name.is_global ? global_scope_ : context_.scope;
  for (size_t count = 1; count < name.parts.size(); ++count) {
    const syntax::Name qualifier{name.is_global, name.parts.take_front(count)};
    const syntax::NamePart &part = qualifier.last();
    const Symbols found = find(qualifier, scope, true);
    if (found.empty() && !part.is_type_of()) {
      if (named<PredefinedEnum>(part.identifier->text))
        return global_scope_;
      report_unknown(part, scope, !qualifier.is_simple());
      return nullptr;
    }
    if (!part.is_type_of() && found.back()->kind == Symbol::Namespace) {
      scope = found.back()->members;
      continue;
    }
    const Type *type = part.is_type_of() ? type_of(part).type : symbol_type(*found.back(), part).type;
    if (!type->record && !type->is(Category::Error))
      report(part.location, Message::NotAScope, part.identifier);
    if (!type->record || (!type->record->is_being_defined && !require_complete(type, part.location)))
      return nullptr;
    scope = type->record->scope;
  }
  return scope;
}

Symbols Analyzer::find(const syntax::Name &name, const Scope *scope, bool types_only) {
  const Identifier *identifier = name.last().identifier;
  Symbols found = name.is_simple() ? scopes_.find_from(scope, identifier, types_only, context_.horizon)
                                   : scopes_.find_in(scope, identifier, types_only);
  if (found.empty() && name.is_simple() && context_.horizon != ~0U)
    found = scopes_.find_from(scope, identifier, types_only);
  const auto is_later = [&](const Symbol *symbol) {
    return symbol->order > context_.horizon && symbol->scope->kind == Scope::Namespace;
  };
  if (!llvm::all_of(found, is_later))
    llvm::erase_if(found, is_later);
  if (found.size() > 1 && !found.back()->is_function() && found.front()->scope != found.back()->scope &&
      found.front()->location != found.back()->location &&
      std::exchange(last_ambiguity_, name.last().location) != name.last().location)
    report(name.last().location, Message::AmbiguousName, identifier);
  return found;
}

StringRef Analyzer::predefined_name(const syntax::Name &name, const Scope *scope) {
  const StringRef text = name.last().identifier->text;
  return name.is_simple() || scope->prefix.empty() ? text : arena_.copy_text((scope->prefix + text).str());
}

QualifiedType Analyzer::named_type(const syntax::Name &name, const Scope *scope) {
  const syntax::NamePart &part = name.last();
  if (part.is_type_of())
    return type_of(part);
  if (name.is_simple() && !part.identifier->in_some_scope.is_type)
    return {};
  const Symbols found = find(name, scope, true);
  if (found.empty() && name.is_simple() && !part.has_arguments) {
    const Type *type = plain_types_.lookup(part.identifier);
    if (!type)
      type = predefined_type(part.identifier->text, part);
    return {type && !type->is(Category::Error) ? plain_types_[part.identifier] = type : type};
  }
  if (found.empty())
    return {predefined_type(predefined_name(name, scope), part)};
  return found.back()->kind == Symbol::Namespace ? QualifiedType() : symbol_type(*found.back(), name.last());
}

QualifiedType Analyzer::symbol_type(const Symbol &symbol, const syntax::NamePart &part) {
  Template *pattern = symbol.kind == Symbol::Template ? symbol.pattern : nullptr;
  // Inside an instance, the template's name alone means that instance.
  if (!pattern && part.has_arguments && symbol.type->record && symbol.scope == symbol.type->record->scope)
    pattern = symbol.type->record->origin;
  if (pattern) {
    const Template::Instance *instance = instantiate(*pattern, part);
    return instance ? instance->named : QualifiedType{error_->type};
  }
  if (part.has_arguments)
    return {report(part.location, Message::NotATemplate, part.identifier)->type};
  return {symbol.type, symbol.qualifiers, symbol.orientation};
}

QualifiedType Analyzer::as_type(const SourceExpr &source) {
  const Step step(*this, source.site.caret);
  if (!step)
    return {error_->type};
  if (source.kind == SourceExpr::Type) {
    check_modifiers(*source.type, Subject::Argument, {});
    return resolve(*source.type);
  }
  if (source.kind != SourceExpr::Reference ||
      (source.name.is_simple() && !source.name.last().identifier->in_some_scope.is_type))
    return {};
  const Scope *scope = qualifier_scope(source.name);
  if (!scope)
    return {error_->type};
  const Symbols found = find(source.name, scope);
  return found.empty() || found.back()->names_type_or_scope() ? named_type(source.name, scope) : QualifiedType();
}

QualifiedType Analyzer::resolve(const syntax::TypeName &source) {
  QualifiedType result;
  const Type *&type = result.type;
  if (const SourceDecl *definition = source.definition) {
    type = defined_types_.lookup({definition, context_.scope});
    if (!type) {
      type = definition->kind == SourceDecl::Enum ? declare_enum(*definition) : declare_struct(*definition);
      defined_types_[{definition, context_.scope}] = type;
    }
  } else if (source.name.parts.empty()) {
    type = types_.scalar(Scalar::Int);
  } else if (is_handle(source)) {
    type = handle_type(source);
  } else {
    const Scope *scope = qualifier_scope(source.name);
    result = scope ? named_type(source.name, scope) : QualifiedType{error_->type};
    if (!type && source.has_struct_keyword && source.name.is_simple() && !source.name.last().has_arguments)
      type = mention_struct(source.name.last());
    if (!type) {
      const syntax::NamePart &part = source.name.last();
      std::vector<StringRef> names = is_worth_suggesting() ? scopes_.names_from(scope, true) : std::vector<StringRef>();
      for (const KindInfo &kind : rows<Kind>)
        names.emplace_back(kind.name);
      type = report(part.location, Message::UnknownType, part.identifier)->type;
      suggest(part.location, part.identifier->text, names);
    }
  }
  type = with_dimensions(with_modifiers(type, source), source.dimensions, source.location);
  result.qualifiers.bits |= type_qualifiers(source.modifiers).bits;
  return result;
}

const Type *Analyzer::with_modifiers(const Type *type, const syntax::TypeName &source) {
  constexpr Set<Modifier> of_types = [] {
    Set<Modifier> set;
    for (const ModifierInfo &row : rows<Modifier>)
      if (row.normalization || row.id == Modifier::Coherent || row.id == Modifier::RowMajor ||
          row.id == Modifier::ColumnMajor)
        set.insert(row.id);
    return set;
  }();
  if ((!source.modifiers.contains_any(of_types) && !source.is_unsigned) || type->is(Category::Error))
    return type;
  if (type->is(Category::Array))
    return types_.array(with_modifiers(type->element, source), type->length);

  Type result = *type;
  const auto require = [&](bool applies, std::string_view word) {
    if (!applies)
      report(source.location, Message::BadModifier, word, "'" + spelling(type) + "'");
    return applies;
  };
  const auto choose = [&](auto &chosen, auto value, std::string_view word) {
    if (chosen && chosen != value)
      report(source.location, Message::ContradictedModifier, word);
    chosen = value;
  };
  if (source.is_unsigned && require(type->is_numeric() && type->number.is_integer(), "unsigned"))
    result.number = as_unsigned(type->number);
  for (const ModifierInfo &row : rows<Modifier>) {
    if (!source.modifiers.contains(row.id))
      continue;
    if (row.normalization && require(type->is_numeric() && type->number.is_real(), row.name))
      choose(result.normalization, *row.normalization, row.name);
    if (row.id == Modifier::Coherent && require(type->traits().contains(Trait::Writeable), row.name))
      result.is_coherent = true;
    if ((row.id == Modifier::RowMajor || row.id == Modifier::ColumnMajor) &&
        require(type->is(Category::Matrix), row.name))
      choose(result.orientation, row.id == Modifier::RowMajor ? Orientation::RowMajor : Orientation::ColumnMajor,
             row.name);
  }
  return types_.get(result);
}

const Type *Analyzer::with_dimensions(const Type *type, ArrayRef<const SourceExpr *> dimensions, Location location) {
  for (const SourceExpr *dimension : llvm::reverse(dimensions)) {
    const std::optional<std::int64_t> length = dimension ? integer_constant(expression(*dimension)) : 0;
    if (!length || !require_complete(type, location))
      return error_->type;
    if (dimension && (*length < 1 || *length > INT32_MAX))
      return report(dimension->site, Message::BadArrayLength, INT32_MAX)->type;
    type = types_.array(type, *length);
    if (!require_complete(type, location))
      return error_->type;
  }
  return type;
}

QualifiedType Analyzer::declared_type(const SourceDecl &source) {
  QualifiedType result = resolve(*source.type);
  result.type = with_dimensions(result.type, source.dimensions, source.location);
  if (source.type->modifiers.contains(Modifier::Precise))
    result.qualifiers.insert(Modifier::Precise);
  if (!result.orientation && has_bare_matrix(result.type))
    result.orientation = source.type->default_orientation;
  return result;
}

bool Analyzer::require_complete(const Type *type, Location location) {
  if (type->is(Category::Array) && type->element->is_unsized())
    return report(location, Message::NeedsLength), false;
  const Type *leaf = type->innermost();
  if (Record *record = leaf->record; record && !record->is_complete && !record->is_being_defined && record->origin)
    instantiate_struct(*record, location);
  if (leaf->is(Category::Void) || (leaf->is(Category::Struct) && !leaf->record->is_complete))
    return report(location, Message::Incomplete, leaf), false;
  if (type->depth > depth_limit)
    return report(location, Message::TypeTooDeep, depth_limit), false;
  if (type->part_count > scalar_limit && !leaf->is(Category::Resource))
    return report(location, Message::TooLarge, type, scalar_limit), false;
  return !leaf->is(Category::Error);
}

bool Analyzer::require_sized(const Type *type, Location location) {
  if (type->is_unsized())
    return report(location, Message::NeedsLength), false;
  return require_complete(type, location);
}

} // namespace bindery::sema
