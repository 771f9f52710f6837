// Members, swizzles and subscripts, and whether they may be written.
#include "sema/analyzer.hpp"

namespace bindery::sema {
namespace {

using Components = llvm::SmallVector<std::uint8_t, 4>;

Components vector_components(StringRef letters, const Type *type) {
  for (const StringRef alphabet : {"xyzw", "rgba"}) {
    if (letters.find_first_not_of(alphabet.take_front(type->columns)) != StringRef::npos)
      continue;
    Components components;
    for (const char letter : letters)
      components.push_back(alphabet.find(letter));
    return components;
  }
  return {};
}

/// `_m01_m10` counts from zero, and `_12_21` from one.
Components matrix_components(StringRef letters, const Type *type) {
  const StringRef prefix = letters.starts_with("_m") ? "_m" : "_";
  const char first = prefix.size() == 2 ? '0' : '1';
  Components components;
  for (; !letters.empty(); letters = letters.drop_front(2)) {
    if (!letters.consume_front(prefix) || letters.size() < 2)
      return {};
    const unsigned row = letters[0] - first, column = letters[1] - first;
    if (row >= type->rows || column >= type->columns)
      return {};
    components.push_back((4 * row) + column);
  }
  return components;
}

bool is_part(const Expr *e) { return e->kind == Expr::Member || e->kind == Expr::Index || e->kind == Expr::Swizzle; }

} // namespace

const Expr *Analyzer::this_object(Site site, StringRef wanted) {
  if (!context_.function || !context_.function->owner)
    return report(site, Message::NoThis, wanted);
  return make(Expr::This, context_.function->owner->type, site);
}

const Expr *Analyzer::contents(const Expr *object) {
  const Type *type = object->type;
  if (!type->is(Category::Resource) || info(type->kind).payload != Payload::Constants)
    return object;
  return make(Expr::Contents, type->element, object->site, object);
}

const Expr *Analyzer::as_base(const Expr *object, const Type *base) {
  while (!same(object->type, base) && object->type->record->base()) {
    Expr *step = make(Expr::Member, object->type->record->base(), object->site, object);
    step->field = &object->type->record->fields.front();
    object = step;
  }
  return object;
}

const Expr *Analyzer::field_of(const Expr *object, const Symbol &symbol, Site site) {
  if (object->is_error())
    return error_;
  const Type *owner = symbol.scope->record->type;
  if (!derives_from(object->type, owner))
    return report(site, Message::NoThis, symbol.field->name);
  Expr *result = make(Expr::Member, symbol.field->type, site, as_base(object, owner));
  result->field = symbol.field;
  return result;
}

const Expr *Analyzer::member(const SourceExpr &source) {
  return member(contents(expression(*source.operands[0])), source);
}

const Expr *Analyzer::member(const Expr *object, const SourceExpr &source) {
  const syntax::NamePart &part = source.name.last();
  if (object->is_error())
    return error_;
  if (object->type->is_numeric())
    return swizzle(object, part.identifier->text, source.site);
  if ((object->type->is(Category::Array) || object->type->is_patch()) && part.identifier->text == "Length" &&
      object->type->length != 0)
    return constant(types_.scalar(Scalar::UInt), {object->type->length}, source.site);
  if (!object->type->is(Category::Struct))
    return report(source.site, Message::NoMember, part.identifier, object->type);

  const Scope *scope = source.name.is_simple() ? object->type->record->scope : qualifier_scope(source.name);
  if (!scope)
    return error_;
  const Symbols found = scopes_.find_in(scope, part.identifier);
  if (found.empty()) {
    report_unknown(part, scope, true);
    return error_;
  }
  switch (const Symbol &symbol = *found.back(); symbol.kind) {
  case Symbol::Field: return field_of(object, symbol, source.site);
  case Symbol::Variable: return variable_reference(*symbol.variable, symbol.scope, source.site);
  case Symbol::Constant: return symbol.constant;
  default: return report(source.site, Message::NotAValue, part.identifier);
  }
}

const Expr *Analyzer::swizzle(const Expr *object, StringRef letters, Site site) {
  const Type *type = object->type;
  const Components components =
      type->is(Category::Matrix) ? matrix_components(letters, type) : vector_components(letters, type);
  if (components.empty() || components.size() > 4)
    return report(site, Message::BadSwizzle, letters, type);
  const size_t count = components.size();
  Expr *result =
      make(Expr::Swizzle, count == 1 ? types_.scalar(type->number) : types_.vector(type->number, count), site, object);
  result->components = arena_.copy(components);
  return result;
}

const Expr *Analyzer::subscript(const SourceExpr &source) {
  const SourceExpr &base = *source.operands[0];
  const auto index = [&] { return expression(*source.operands[1]); };

  if (base.kind == SourceExpr::Reference && base.name.parts.size() == 1)
    if (const auto heap = named<DescriptorHeap>(base.name.last().identifier->text);
        heap && find(base.name, context_.scope).empty()) {
      const Type *entry = types_.get({.category = Category::HeapEntry, .length = info(*heap).holds_samplers});
      Expr *result = make(Expr::HeapEntry, entry, source.site, convert(index(), types_.scalar(Scalar::UInt)));
      result->text = info(*heap).name;
      return result;
    }

  const SourceExpr *dotted = base.kind == SourceExpr::Index ? base.operands[0] : nullptr;
  const auto accessor = dotted && dotted->kind == SourceExpr::Member
                            ? named<Accessor>(dotted->name.last().identifier->text)
                            : std::nullopt;
  if (!accessor) {
    const Expr *object = expression(base);
    return subscript(object, index(), source.site);
  }
  const Expr *owner = contents(expression(*dotted->operands[0]));
  const Expr *first = expression(*base.operands[1]);
  if (owner->type->traits().contains(info(*accessor).trait) && owner->type->traits().contains(Trait::Addressable))
    return texel(owner, index(), first, source.site);
  return subscript(subscript(member(owner, *dotted), first, base.site), index(), source.site);
}

const Expr *Analyzer::subscript(const Expr *object, const Expr *index, Site site) {
  const Type *type = object->type;
  if (object->is_error() || index->is_error())
    return error_;
  if (const Expr *custom = overloaded("[]", {object, index}, site))
    return custom;
  if (type->traits().contains(Trait::Addressable))
    return texel(object, index, nullptr, site);

  const bool is_list = type->is(Category::Array) || type->is_patch();
  const bool is_buffer = type->traits().contains(Trait::Indexable);
  if (!is_list && !is_buffer && !type->is(Category::Matrix) && !type->is(Category::Vector))
    return report(site, Message::NotIndexable, type);
  if (index->type->is_numeric() && !index->type->is_single())
    return report(index->site, Message::BadIndex, index->type);
  if (!is_buffer)
    check_range(index, type, is_list ? type->length : type->is(Category::Matrix) ? type->rows : type->columns);

  index = convert(index, types_.scalar(index->type->number.domain() == Domain::Signed ? Scalar::Int : Scalar::UInt));
  if (is_list || is_buffer)
    return make(is_buffer ? Expr::Element : Expr::Index, type->element, site, {object, index});
  const Type *part =
      type->is(Category::Matrix) ? types_.vector(type->number, type->columns) : types_.scalar(type->number);
  return make(Expr::Index, part, site, {object, index});
}

void Analyzer::check_range(const Expr *index, const Type *type, std::uint32_t count) {
  const bool is_integer = index->type->is_single() && index->type->number.is_integer();
  const std::optional<Scalars> known = is_integer && count != 0 ? evaluate(*index) : std::nullopt;
  if (!known || static_cast<std::uint64_t>(known->front().integer) < count)
    return;
  if (context_.ranges && !context_.is_quiet)
    context_.ranges->misses.push_back({index->site, known->front().integer, type});
  else
    report(index->site, Message::IndexOutOfRange, known->front().integer, type);
}

void Analyzer::note_condition(const Expr &value) {
  if (context_.ranges && !context_.ranges->has_constant_condition && !context_.is_unevaluated && !value.is_error())
    context_.ranges->has_constant_condition = evaluate(value).has_value();
}

void Analyzer::report_ranges(const Ranges &ranges) {
  for (const Ranges::Miss &miss : ranges.misses)
    report(miss.site, ranges.has_constant_condition ? Message::IndexMayBeOutOfRange : Message::IndexOutOfRange,
           miss.index, miss.type);
}

const Expr *Analyzer::coordinates(const Expr *index, unsigned count) {
  // A number that was repeated or dropped would name another texel than the one meant.
  if (index->type->is_numeric() && index->type->scalar_count != count)
    return report(index->site, Message::WrongCoordinateCount, count, index->type);
  return convert(index, count == 1 ? types_.scalar(Scalar::UInt) : types_.vector({Scalar::UInt}, count));
}

const Expr *Analyzer::texel(const Expr *resource, const Expr *location, const Expr *level_or_sample, Site site) {
  Exprs operands{resource, coordinates(location, info(resource->type->kind).coordinates)};
  if (level_or_sample)
    operands.push_back(coordinates(level_or_sample, 1));
  return make(Expr::Element, resource->type->element, site, operands);
}

bool Analyzer::require_writable(const Expr *target) {
  const Expr *root = target;
  for (; is_part(root); root = root->operands[0]) {
    const Type *whole = root->operands[0]->type;
    Components sorted(root->components);
    llvm::sort(sorted);
    if (llvm::adjacent_find(sorted) != sorted.end())
      return report(root->site, Message::RepeatedComponent), false;
    if (root->kind == Expr::Index && root->operands[0]->kind == Expr::Swizzle)
      report(root->site, Message::StoreToSwizzleIsLost);
    if (whole->is_patch())
      return report(target->site, Message::AssignToReadOnly, whole), false;
    if (root->kind == Expr::Member && root->field->has(Modifier::Const))
      return report(target->site, Message::AssignToConstant, root->field->name), false;
  }
  if (root->kind == Expr::Variable && root->variable->is_const)
    return report(target->site, Message::AssignToConstant, root->variable->name), false;
  if (root->kind == Expr::Element || root->kind == Expr::Contents) {
    if (const Type *resource = root->operands[0]->type; !resource->traits().contains(Trait::Writeable))
      return report(target->site, Message::AssignToReadOnly, resource), false;
  } else if (root->kind != Expr::Variable && root->kind != Expr::This && root->kind != Expr::Assign) {
    return root->is_error() || (report(target->site, Message::NotAssignable), false);
  }
  note_write(root);
  return true;
}

const Expr *root_of(const Expr *e) { return is_part(e) ? root_of(e->operands[0]) : e; }

void Analyzer::note_write(const Expr *target, bool needs_address) {
  const Expr &root = *root_of(target);
  if (root.kind == Expr::This)
    context_.function->writes_this = true;
  if (root.kind == Expr::Variable) {
    root.variable->is_written |= !root.variable->is_const;
    root.variable->needs_address |= needs_address;
  }
}

} // namespace bindery::sema
