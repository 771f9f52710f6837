#include "sema/casts.hpp"

#include "sema/access.hpp"
#include "sema/calls.hpp"
#include "sema/expressions.hpp"
#include "sema/names.hpp"
#include "sema/slips.hpp"

namespace bindery::sema {
namespace {

bool has_indivisible_parts(const Type *type) { return type->has_objects || type->has_spirv_types; }

/// Appends up to `limit` entries, one for each scalar or object in a type: null for a scalar, or the object's type.
void list_objects(const Type *type, size_t limit, std::vector<const Type *> &parts) {
  if (!has_indivisible_parts(type))
    parts.resize(std::min<size_t>(limit, parts.size() + type->scalar_count));
  else if (type->is(Category::Struct))
    for (const Field &field : type->record->fields)
      list_objects(field.type, limit, parts);
  else if (type->is(Category::Array))
    for (std::uint32_t i = 0; i < type->length && parts.size() < limit; ++i)
      list_objects(type->element, limit, parts);
  else if (parts.size() < limit)
    parts.push_back(type);
}

const Expr *convert_struct(Analyzer &analyzer, const Expr *value, const Type *to) {
  if (derives_from(value->type, to))
    return as_base(analyzer, value, to);
  const auto cost = [&](const Function *conversion) {
    const bool is_direct = conversion->type->is_numeric() || same(conversion->type, to);
    return (is_direct ? conversion_cost(conversion->type, to) : std::nullopt).value_or(~Cost{0});
  };
  Function *best = *std::ranges::min_element(value->type->record->conversions, {}, cost);
  return convert(analyzer, make_call(analyzer, *best, value, {}, value->site), to);
}

const IntrinsicUse *settle_literal(Analyzer &analyzer, const IntrinsicUse &use, Number to) {
  llvm::SmallVector<const Type *, 4> types;
  for (const Type *type : use.types)
    types.push_back(type->number.is_literal() ? analyzer.types.like(type, to) : type);
  return analyzer.arena.make(IntrinsicUse{use.intrinsic, to.scalar, use.parameters, analyzer.arena.copy(types)});
}

const Expr *settle_literal(Analyzer &analyzer, const Expr *value, Number to) {
  const Number from = value->type->number;
  if (value->kind == Expr::Constant)
    return constant(analyzer, analyzer.types.scalar(to), convert(value->value, from, to), value->site);

  // In `c ? 1 : 2`, each literal converts directly to the new type. Arithmetic on literals must be done before the
  // conversion, so that `1 / 2` is still an integer division when it becomes a float.
  const bool computes = value->kind == Expr::Unary || value->kind == Expr::Binary || value->kind == Expr::Intrinsic ||
                        (value->kind == Expr::Convert && value->operands[0]->type->number != from);
  if (computes && !(from.is_real() ? to.is_real() : to.scalar == Scalar::Int64 || to.scalar == Scalar::UInt64))
    to = concrete_number(*value);
  else if (computes && !from.is_real())
    to = {Scalar::Int64};
  if (value->kind == Expr::Intrinsic && !value->intrinsic->intrinsic->types.contains(to.scalar))
    to = concrete_number(*value);

  Exprs operands(value->operands);
  for (const Expr *&operand : operands)
    if (operand->type->number == from)
      operand = convert_numeric(analyzer, operand, analyzer.types.like(operand->type, to));
    else if (operand->type->number.is_literal())
      operand = concrete(analyzer, operand);
  Expr *result = analyzer.arena.make(*value);
  result->type = analyzer.types.like(value->type, to);
  result->operands = analyzer.arena.copy(operands);
  if (value->kind == Expr::Intrinsic)
    result->intrinsic = settle_literal(analyzer, *value->intrinsic, to);
  return result;
}

/// What a cast gives no longer counts as written, so it gets no warning for what it then loses.
const Expr *with_site(Analyzer &analyzer, Expr value, Site site) {
  value.site = site;
  return analyzer.arena.make(value);
}

void add_list_elements(Analyzer &analyzer, const SourceExpr &source, Exprs &into) {
  for (const SourceExpr *element : source.operands)
    if (element->kind == SourceExpr::List)
      add_list_elements(analyzer, *element, into);
    else
      into.push_back(expression(analyzer, *element));
}

bool can_list_parts(Analyzer &analyzer, const Type *type, Site site) {
  constexpr std::uint64_t part_limit = 1 << 18;
  if (type->part_count > part_limit)
    return analyzer.report(site, Message::TooManyParts, type, part_limit), false;
  analyzer.effort.add_scalars(type->part_count);
  return true;
}

bool check_parts(Analyzer &analyzer, const Type *type, ArrayRef<const Expr *> operands, Site site) {
  if (!has_indivisible_parts(type) &&
      llvm::none_of(operands, [](const Expr *operand) { return has_indivisible_parts(operand->type); }))
    return true;
  if (!can_list_parts(analyzer, type, site))
    return false;
  std::vector<const Type *> wanted, given;
  list_objects(type, type->scalar_count, wanted);
  for (const Expr *operand : operands)
    list_objects(operand->type, wanted.size(), given);
  const Type *number = analyzer.types.scalar(Scalar::Float);
  for (const auto [to, from] : llvm::zip(wanted, given))
    if (!same(from ? from : number, to ? to : number) ||
        (from && !from->is(Category::Resource) && !from->is_held() && !from->is(Category::SpirvType)))
      return analyzer.report(site, Message::CannotConvert, from ? from : number, to ? to : number), false;
  return true;
}

const Expr *from_parts(Analyzer &analyzer, const Type *type, Exprs operands, Site site) {
  std::uint64_t count = 0;
  std::vector<const Type *> objects;
  if (type->has_objects && !can_list_parts(analyzer, type, site))
    return analyzer.error;
  if (type->has_objects)
    list_objects(type, type->scalar_count, objects);
  for (const Expr *&operand : operands) {
    const Type *object = count < objects.size() ? objects[count] : nullptr;
    if (!object)
      operand = contents(analyzer, operand);
    else if (operand->type->is(Category::HeapEntry))
      operand = convert(analyzer, operand, object);
    if (operand->is_error())
      return analyzer.error;
    if (type->innermost()->is_numeric())
      check_constant_fits(analyzer, *operand, type->innermost()->number);
    if (const Type *leaf = type->innermost(); operand->type->number.is_literal() && leaf->is_numeric())
      operand = convert_numeric(analyzer, operand, analyzer.types.like(operand->type, leaf->number));
    else if (operand->kind != Expr::Constant)
      operand = concrete(analyzer, operand);
    count += operand->type->scalar_count;
  }
  if (const Record *record = type->innermost()->record; record && record->has_errors)
    return analyzer.error;
  if (count != type->scalar_count)
    return analyzer.report(site, Message::WrongScalarCount, type, type->scalar_count, count);
  return check_parts(analyzer, type, operands, site) ? make(analyzer, Expr::Construct, type, site, operands)
                                                     : analyzer.error;
}

} // namespace

const Expr *as_truth(const Expr *value) {
  const Type *type = value->type, *source = value->kind == Expr::Convert ? value->operands[0]->type : nullptr;
  if (source && type->number == Number{Scalar::Int} && source->is(type->category) &&
      source->scalar_count == type->scalar_count)
    value = value->operands[0];
  return value->type->is_numeric() && value->type->operand_number().is_bool() ? value : nullptr;
}

const Expr *convert(Analyzer &analyzer, const Expr *value, const Type *to) {
  const Type *from = value->type;
  if (same(from, to))
    return value;
  if (value->is_error() || to->is(Category::Error))
    return analyzer.error;
  if (!conversion_cost(from, to))
    return analyzer.report(value->site, Message::CannotConvert, from, to);
  if (from->is_numeric()) {
    if (from->scalar_count > to->scalar_count)
      analyzer.report(value->site, Message::Truncation, from, to);
    if (to->is(Category::Scalar))
      check_constant_fits(analyzer, *value, to->number);
    return convert_numeric(analyzer, value, to);
  }
  if (from->is(Category::HeapEntry)) {
    if (value->kind != Expr::HeapEntry)
      return analyzer.report(value->site, Message::CannotConvert, from, to);
    Expr *typed = analyzer.arena.make(*value);
    typed->type = to;
    return typed;
  }
  if (from->is(Category::Array) && to->is_unsized())
    return value;
  if (from->is_unsized())
    return make(analyzer, Expr::Recast, to, value->site, value);
  if (have_same_layout(from, to) || (!derives_from(from, to) && converts_by_scalars(from, to)))
    return make(analyzer, Expr::Construct, to, value->site, value);
  return convert_struct(analyzer, contents(analyzer, value), to);
}

const Expr *convert_numeric(Analyzer &analyzer, const Expr *value, const Type *to) {
  if (value->type->number.is_literal() && !to->number.is_literal())
    value = settle_literal(analyzer, value, to->number);
  else if (const Expr *truth = to->number.is_bool() ? as_truth(value) : nullptr)
    value = truth;
  if (same(value->type, to))
    return value;
  if (value->kind == Expr::Constant && to->is(Category::Scalar))
    return constant(analyzer, to->canonical, convert(value->value, value->type->number, to->number), value->site);
  if (const Type *from = value->type; from->is_enum() && from->record->is_natural_enum &&
                                      from->number.scalar == Scalar::UInt && analyzer.options.target == Target::SPIRV &&
                                      value->kind != Expr::Constant &&
                                      (to->number.is_real() || info(to->number.scalar).bits > 32))
    analyzer.report(value->site, Message::LargeEnumIsSigned, from);
  return make(analyzer, Expr::Convert, to->canonical, value->site, value);
}

const Expr *concrete(Analyzer &analyzer, const Expr *value) {
  return value->type->number.is_literal()
             ? convert_numeric(analyzer, value, analyzer.types.like(value->type, concrete_number(*value)))
             : value;
}

const Expr *cast(Analyzer &analyzer, const Expr *value, const Type *to, Site site) {
  if (to->is(Category::Void))
    return make(analyzer, Expr::Comma, to, site, concrete(analyzer, value));
  if (value->is_error() || !require_sized(analyzer, to, site.caret))
    return analyzer.error;
  if (!to->is(Category::Resource))
    value = contents(analyzer, value);
  const Type *from = value->type;

  if (from->is_numeric() && to->is_numeric() && shape_converts(from, to)) {
    // A cast that only drops components becomes a swizzle, so that it can be assigned to.
    const bool is_swizzled =
        to->is(Category::Vector) ? to->columns > 1 && !to->has_long_vector : to->is(Category::Scalar) && !to->is_enum();
    if (from->is(Category::Vector) && is_swizzled && from->number == to->number && from->columns >= to->columns)
      return swizzle(analyzer, value, StringRef("xyzw").take_front(to->columns), site);
    value = convert_numeric(analyzer, value, to);
    return value->kind == Expr::Constant && to->number.is_real() ? with_site(analyzer, *value, site) : value;
  }
  if (same(from, to) && (from->innermost()->is_coherent || from->innermost()->is_reorder_coherent))
    return with_site(analyzer, *value, site);
  if (conversion_cost(from, to))
    return convert(analyzer, value, to);
  if (from->is_single() && to->is_aggregate())
    return make(analyzer, Expr::Splat, to, site, value->kind == Expr::Constant ? value : concrete(analyzer, value));
  if ((from->is_aggregate() || to->is_aggregate()) && from->stored_count >= to->stored_count &&
      (from->is_aggregate() || from->is_numeric())) {
    value = concrete(analyzer, value);
    return check_parts(analyzer, to, value, site) ? make(analyzer, Expr::Recast, to, site, value) : analyzer.error;
  }
  return analyzer.report(site, Message::CannotConvert, from, to);
}

const Expr *construct(Analyzer &analyzer, const Type *type, Exprs arguments, Site site) {
  if (!require_complete(analyzer, type, site.caret))
    return analyzer.error;
  if (arguments.size() == 1 && (type->is_single() || !type->is_numeric()))
    return cast(analyzer, arguments[0], type, site);
  if (arguments.empty() && type->is_held())
    return make(analyzer, Expr::Construct, type, site);
  if (!type->is_numeric())
    return analyzer.report(site, Message::BadConstructor, type);
  return from_parts(analyzer, type, arguments, site);
}

const Expr *list(Analyzer &analyzer, const SourceExpr &source, const Type *type) {
  Exprs elements;
  add_list_elements(analyzer, source, elements);
  if (type->is(Category::Error) || llvm::any_of(elements, [](const Expr *element) { return element->is_error(); }))
    return analyzer.error;
  if (type->is_unsized()) {
    std::uint64_t count = 0;
    for (const Expr *element : elements)
      count += (type->has_objects ? element : contents(analyzer, element))->type->scalar_count;
    const std::uint64_t each = std::max<std::uint64_t>(type->element->scalar_count, 1);
    type = analyzer.types.array(type->element, std::clamp<std::uint64_t>((count + each - 1) / each, 1, INT32_MAX));
    if (!require_complete(analyzer, type, source.site.caret))
      return analyzer.error;
  }
  return from_parts(analyzer, type, elements, source.site);
}

} // namespace bindery::sema
