#include "sema/access.hpp"

#include "sema/calls.hpp"
#include "sema/casts.hpp"
#include "sema/declarations.hpp"
#include "sema/expressions.hpp"
#include "sema/names.hpp"
#include "sema/operators.hpp"

#include <bindery/generated/intrinsics_rows.hpp>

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

void check_range(Analyzer &analyzer, const Expr *index, const Type *type, std::uint32_t count) {
  const bool is_integer = index->type->is_single() && index->type->number.is_integer();
  const std::optional<Scalars> known = is_integer && count != 0 ? analyzer.evaluate(*index) : std::nullopt;
  if (!known || static_cast<std::uint64_t>(known->front().integer) < count)
    return;
  if (analyzer.context.ranges && !analyzer.context.is_sfinae)
    analyzer.context.ranges->misses.push_back({index->site, known->front().integer, type});
  else
    analyzer.report(index->site, Message::IndexOutOfRange, known->front().integer, type);
}

const Expr *coordinates(Analyzer &analyzer, const Expr *index, unsigned count) {
  // A number that was repeated or dropped would name another texel than the one meant.
  if (index->type->is_numeric() && index->type->scalar_count != count)
    return analyzer.report(index->site, Message::WrongCoordinateCount, count, index->type);
  return convert(analyzer, index,
                 count == 1 ? analyzer.types.scalar(Scalar::UInt) : analyzer.types.vector({Scalar::UInt}, count));
}

const Expr *texel(Analyzer &analyzer, const Expr *resource, const Expr *location, const Expr *level_or_sample,
                  Site site) {
  Exprs operands{resource, coordinates(analyzer, location, info(resource->type->kind).coordinates)};
  if (level_or_sample)
    operands.push_back(coordinates(analyzer, level_or_sample, 1));
  return make(analyzer, Expr::Element, resource->type->element, site, operands);
}

/// Returns the part of a struct that has the type `owner`, through bases and other members without a name, or null.
const Expr *unnamed_part(Analyzer &analyzer, const Expr *object, const Type *owner) {
  if (same(object->type, owner))
    return object;
  if (!object->type->is(Category::Struct))
    return nullptr;
  analyzer.effort.add_lookups(object->type->record->fields.size());
  for (const Field &field : object->type->record->fields) {
    if (!field.name.empty() || !field.type->is(Category::Struct))
      continue;
    Expr *step = make(analyzer, Expr::Member, field.type, object->site, object);
    step->field = &field;
    if (const Expr *found = unnamed_part(analyzer, step, owner))
      return found;
  }
  return nullptr;
}

/// Returns the matrix that an expression only drops rows or columns of, or null. A part of the cast is then a part of
/// that matrix, and can be assigned to.
const Expr *truncated_matrix(const Expr *e) {
  const Expr *whole = e->kind == Expr::Convert && e->type->is(Category::Matrix) ? e->operands[0] : nullptr;
  return whole && whole->type->is(Category::Matrix) && whole->type->number == e->type->number &&
                 !whole->type->is_single()
             ? whole
             : nullptr;
}

/// Shaders that print read a string's characters by subscript, up to the 0 that ends it.
const Expr *characters(Analyzer &analyzer, const Expr &string) {
  const Type *code = analyzer.types.scalar(Scalar::UInt);
  analyzer.effort.add_scalars(string.text.size());
  Exprs codes;
  for (const unsigned char character : string.text.str() + '\0')
    codes.push_back(constant(analyzer, code, {character}, string.site));
  return make(analyzer, Expr::Construct, analyzer.types.array(code, codes.size()), string.site, codes);
}

} // namespace

const Expr *this_object(Analyzer &analyzer, Site site, StringRef wanted) {
  if (!analyzer.context.function || !analyzer.context.function->owner)
    return analyzer.report(site, Message::NoThis, wanted);
  return make(analyzer, Expr::This, analyzer.context.function->owner->type, site);
}

const Expr *contents(Analyzer &analyzer, const Expr *object) {
  const Type *type = object->type;
  if (!type->is(Category::Resource) || info(type->kind).payload != Payload::Constants)
    return object;
  return make(analyzer, Expr::Contents, type->element, object->site, object);
}

const Expr *as_base(Analyzer &analyzer, const Expr *object, const Type *base) {
  while (!same(object->type, base) && object->type->record->base()) {
    Expr *step = make(analyzer, Expr::Member, object->type->record->base(), object->site, object);
    step->field = &object->type->record->fields.front();
    object = step;
  }
  return object;
}

const Expr *field_of(Analyzer &analyzer, const Expr *object, const Symbol &symbol, Site site) {
  if (object->is_error())
    return analyzer.error;
  const Expr *owner = unnamed_part(analyzer, object, symbol.scope->record->type);
  if (!owner)
    return analyzer.report(site, Message::NoThis, symbol.field->name);
  Expr *result = make(analyzer, Expr::Member, symbol.field->type, site, owner);
  result->field = symbol.field;
  return result;
}

const Expr *member(Analyzer &analyzer, const SourceExpr &source) {
  return member(analyzer, contents(analyzer, expression(analyzer, *source.operands[0])), source);
}

const Expr *member(Analyzer &analyzer, const Expr *object, const SourceExpr &source) {
  const syntax::NamePart &part = source.name.last();
  if (object->is_error())
    return analyzer.error;
  if (object->type->is_numeric())
    return swizzle(analyzer, object, part.identifier->text, source.site);
  if ((object->type->is(Category::Array) || object->type->is_patch()) && part.identifier->text == "Length" &&
      object->type->length != 0)
    return object->type->specialized
               ? object->type->specialized->expression
               : constant(analyzer, analyzer.types.scalar(Scalar::UInt), {object->type->length}, source.site);
  if (!object->type->is(Category::Struct))
    return analyzer.report(source.site, Message::NoMember, part.identifier, object->type);

  const Scope *scope = source.name.is_simple() ? object->type->record->scope : qualifier_scope(analyzer, source.name);
  if (!scope)
    return analyzer.error;
  const Symbols found = analyzer.scopes.find_in(scope, part.identifier);
  if (found.empty()) {
    report_unknown(analyzer, part, scope, true);
    return analyzer.error;
  }
  switch (const Symbol &symbol = *found.back(); symbol.kind) {
  case Symbol::Field: return field_of(analyzer, object, symbol, source.site);
  case Symbol::Variable: return variable_reference(analyzer, *symbol.variable, symbol.scope, source.site);
  case Symbol::Constant: return symbol.constant;
  default: return analyzer.report(source.site, Message::NotAValue, part.identifier);
  }
}

const Expr *swizzle(Analyzer &analyzer, const Expr *object, StringRef letters, Site site) {
  const Type *type = object->type;
  const Components components =
      type->is(Category::Matrix) ? matrix_components(letters, type) : vector_components(letters, type);
  if (components.empty() || components.size() > 4)
    return analyzer.report(site, Message::BadSwizzle, letters, type);
  const size_t count = components.size();
  if (const Expr *whole = truncated_matrix(object))
    object = whole;
  Expr *result =
      make(analyzer, Expr::Swizzle,
           count == 1 ? analyzer.types.scalar(type->number) : analyzer.types.vector(type->number, count), site, object);
  result->components = analyzer.arena.copy(components);
  return result;
}

const Expr *subscript(Analyzer &analyzer, const SourceExpr &source) {
  const SourceExpr &base = *source.operands[0];
  const auto index = [&] { return expression(analyzer, *source.operands[1]); };

  if (base.kind == SourceExpr::Reference && base.name.parts.size() == 1)
    if (const auto heap = named<DescriptorHeap>(base.name.last().identifier->text);
        heap && look_up(analyzer, base.name, analyzer.context.scope).empty()) {
      const Type *entry =
          analyzer.types.get({.category = Category::HeapEntry, .holds_samplers = info(*heap).holds_samplers});
      Expr *result = make(analyzer, Expr::HeapEntry, entry, source.site,
                          convert(analyzer, index(), analyzer.types.scalar(Scalar::UInt)));
      result->text = info(*heap).name;
      return result;
    }

  const SourceExpr *dotted = base.kind == SourceExpr::Index ? base.operands[0] : nullptr;
  const auto accessor = dotted && dotted->kind == SourceExpr::Member
                            ? named<Accessor>(dotted->name.last().identifier->text)
                            : std::nullopt;
  if (!accessor) {
    const Expr *object = expression(analyzer, base);
    return subscript(analyzer, object, index(), source.site);
  }
  const Expr *owner = contents(analyzer, expression(analyzer, *dotted->operands[0]));
  const Expr *first = expression(analyzer, *base.operands[1]);
  if (owner->type->traits().contains(info(*accessor).trait) && owner->type->traits().contains(Trait::Addressable))
    return texel(analyzer, owner, index(), first, source.site);
  return subscript(analyzer, subscript(analyzer, member(analyzer, owner, *dotted), first, base.site), index(),
                   source.site);
}

const Expr *subscript(Analyzer &analyzer, const Expr *object, const Expr *index, Site site) {
  if (object->kind == Expr::String)
    object = characters(analyzer, *object);
  const Type *type = object->type;
  if (object->is_error() || index->is_error())
    return analyzer.error;
  if (const Expr *custom = overloaded(analyzer, "[]", {object, index}, site))
    return custom;
  if (type->traits().contains(Trait::Addressable))
    return texel(analyzer, object, index, nullptr, site);
  if (type->traits().contains(Trait::ManyRecords) || type->traits().contains(Trait::NodeArray)) {
    Identifier *name = analyzer.identifiers.get("operator[]");
    Callee method{{}, {}, all_named<Intrinsic>(name->text), object};
    method.name.identifier = name;
    return resolve_call(analyzer, method, {index}, site);
  }

  const bool is_list = type->is(Category::Array) || type->is_patch();
  const bool is_buffer = type->traits().contains(Trait::Indexable);
  if (!is_list && !is_buffer && !type->is(Category::Matrix) && !type->is(Category::Vector))
    return analyzer.report(site, Message::NotIndexable, type);
  if (index->type->is_numeric() && !index->type->is_single())
    return analyzer.report(index->site, Message::BadIndex, index->type);
  if (!is_buffer && !type->specialized)
    check_range(analyzer, index, type,
                is_list                      ? type->length
                : type->is(Category::Matrix) ? type->rows
                                             : type->columns);

  index = convert(analyzer, index,
                  analyzer.types.scalar(index->type->number.domain() == Domain::Signed ? Scalar::Int : Scalar::UInt));
  if (is_list || is_buffer)
    return make(analyzer, is_buffer ? Expr::Element : Expr::Index, type->element, site, {object, index});
  if (const Expr *whole = type->columns > 1 ? truncated_matrix(object) : nullptr) {
    const Expr *row =
        make(analyzer, Expr::Index, analyzer.types.vector(type->number, whole->type->columns), site, {whole, index});
    return cast(analyzer, row, analyzer.types.vector(type->number, type->columns), site);
  }
  const Type *part = type->is(Category::Matrix) ? analyzer.types.vector(type->number, type->columns)
                                                : analyzer.types.scalar(type->number);
  return make(analyzer, Expr::Index, part, site, {object, index});
}

void note_condition(Analyzer &analyzer, const Expr &value) {
  if (analyzer.context.ranges && !analyzer.context.ranges->has_constant_condition && !analyzer.context.is_unevaluated &&
      !value.is_error())
    analyzer.context.ranges->has_constant_condition = analyzer.evaluate(value).has_value();
}

void report_ranges(Analyzer &analyzer, const Ranges &ranges) {
  for (const Ranges::Miss &miss : ranges.misses)
    analyzer.report(miss.site, ranges.has_constant_condition ? Message::IndexMayBeOutOfRange : Message::IndexOutOfRange,
                    miss.index, miss.type);
}

bool require_writable(Analyzer &analyzer, const Expr *target) {
  const Expr *root = target;
  for (; is_part(root); root = root->operands[0]) {
    const Type *whole = root->operands[0]->type;
    Components sorted(root->components);
    llvm::sort(sorted);
    if (llvm::adjacent_find(sorted) != sorted.end())
      return analyzer.report(root->site, Message::RepeatedComponent), false;
    if (root->kind == Expr::Index && root->operands[0]->kind == Expr::Swizzle)
      analyzer.report(root->site, Message::StoreToSwizzleIsLost);
    if (whole->is_patch())
      return analyzer.report(target->site, Message::AssignToReadOnly, whole), false;
    if (root->kind == Expr::Member && root->field->has(Modifier::Const))
      return analyzer.report(target->site, Message::AssignToConstant, root->field->name), false;
  }
  if (root->kind == Expr::Variable && root->variable->is_const)
    return analyzer.report(target->site, Message::AssignToConstant, root->variable->name), false;
  if (root->kind == Expr::Element || root->kind == Expr::Contents) {
    if (const Type *resource = root->operands[0]->type; !resource->has_writeable_contents())
      return analyzer.report(target->site, Message::AssignToReadOnly, resource), false;
  } else if (root->kind != Expr::Variable && root->kind != Expr::This && root->kind != Expr::Assign &&
             root->kind != Expr::Pointee) {
    return root->is_error() || (analyzer.report(target->site, Message::NotAssignable), false);
  }
  note_write(analyzer, root);
  return true;
}

const Expr *whole_behind_cast(const Expr *target) {
  if (target->kind != Expr::Recast)
    return truncated_matrix(target);
  llvm::SmallVector<Number, 16> own, whole;
  const bool is_prefix = list_numbers(target->type, own) && list_numbers(target->operands[0]->type, whole) &&
                         llvm::equal(own, ArrayRef(whole).take_front(own.size()));
  return is_prefix ? target->operands[0] : nullptr;
}

const Expr *root_of(const Expr *e) { return is_part(e) ? root_of(e->operands[0]) : e; }

void note_write(Analyzer &analyzer, const Expr *target, bool needs_address) {
  const Expr &root = *root_of(target);
  if (root.kind == Expr::This)
    analyzer.context.function->writes_this = true;
  if (root.kind == Expr::Variable) {
    root.variable->is_written |= !root.variable->is_const;
    root.variable->needs_address |= needs_address;
  }
}

} // namespace bindery::sema
