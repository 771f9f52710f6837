// Implicit conversions, casts, constructors and initializer lists.
#include "sema/analyzer.hpp"

namespace bindery::sema {
namespace {

/// For each scalar or object of a type in turn: null for a number, or the object's type. It stops at `limit`.
void list_objects(const Type *type, size_t limit, std::vector<const Type *> &parts) {
  if (!type->has_objects)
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

} // namespace

const Expr *as_truth(const Expr *value) {
  const Type *type = value->type, *source = value->kind == Expr::Convert ? value->operands[0]->type : nullptr;
  if (source && type->number == Number{Scalar::Int} && source->is(type->category) &&
      source->scalar_count == type->scalar_count)
    value = value->operands[0];
  return value->type->is_numeric() && value->type->operand_number().is_bool() ? value : nullptr;
}

const Expr *Analyzer::convert(const Expr *value, const Type *to) {
  const Type *from = value->type;
  if (same(from, to))
    return value;
  if (value->is_error() || to->is(Category::Error))
    return error_;
  if (!conversion_cost(from, to))
    return report(value->site, Message::CannotConvert, from, to);
  if (from->is_numeric()) {
    if (from->scalar_count > to->scalar_count)
      report(value->site, Message::Truncation, from, to);
    return convert_numeric(value, to);
  }
  if (from->is(Category::HeapEntry)) {
    if (value->kind != Expr::HeapEntry)
      return report(value->site, Message::CannotConvert, from, to);
    Expr *typed = arena_.make(*value);
    typed->type = to;
    return typed;
  }
  if (from->is(Category::Array) && to->length == 0)
    return value;
  if (have_same_layout(from, to))
    return make(Expr::Construct, to, value->site, value);
  return convert_struct(contents(value), to);
}

const Expr *Analyzer::convert_struct(const Expr *value, const Type *to) {
  if (derives_from(value->type, to))
    return as_base(value, to);
  const auto cost = [&](const Function *conversion) {
    const bool is_direct = conversion->type->is_numeric() || same(conversion->type, to);
    return (is_direct ? conversion_cost(conversion->type, to) : std::nullopt).value_or(~Cost{0});
  };
  Function *best = *std::ranges::min_element(value->type->record->conversions, {}, cost);
  return convert(make_call(*best, value, {}, value->site), to);
}

const Expr *Analyzer::convert_numeric(const Expr *value, const Type *to) {
  if (value->type->number.is_literal() && !to->number.is_literal())
    value = settle_literal(value, to->number);
  else if (const Expr *truth = to->number.is_bool() ? as_truth(value) : nullptr)
    value = truth;
  if (same(value->type, to))
    return value;
  if (value->kind == Expr::Constant && to->is(Category::Scalar))
    return constant(to->canonical, sema::convert(value->value, value->type->number, to->number), value->site);
  if (const Type *from = value->type; from->is_enum() && from->record->is_natural_enum &&
                                      from->number.scalar == Scalar::UInt && options_.target == Target::SPIRV &&
                                      value->kind != Expr::Constant &&
                                      (to->number.is_real() || info(to->number.scalar).bits > 32))
    report(value->site, Message::LargeEnumIsSigned, from);
  return make(Expr::Convert, to->canonical, value->site, value);
}

const Expr *Analyzer::settle_literal(const Expr *value, Number to) {
  const Number from = value->type->number;
  if (value->kind == Expr::Constant)
    return constant(types_.scalar(to), sema::convert(value->value, from, to), value->site);

  // A choice gives each literal straight to its new type. Arithmetic is done in its own domain first.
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
      operand = convert_numeric(operand, types_.like(operand->type, to));
    else if (operand->type->number.is_literal())
      operand = concrete(operand);
  Expr *result = arena_.make(*value);
  result->type = types_.like(value->type, to);
  result->operands = arena_.copy(operands);
  if (value->kind == Expr::Intrinsic)
    result->intrinsic = settle_literal(*value->intrinsic, to);
  return result;
}

const IntrinsicUse *Analyzer::settle_literal(const IntrinsicUse &use, Number to) {
  llvm::SmallVector<const Type *, 4> types;
  for (const Type *type : use.types)
    types.push_back(type->number.is_literal() ? types_.like(type, to) : type);
  return arena_.make(IntrinsicUse{use.intrinsic, to.scalar, use.parameters, arena_.copy(types)});
}

const Expr *Analyzer::concrete(const Expr *value) {
  return value->type->number.is_literal() ? convert_numeric(value, types_.like(value->type, concrete_number(*value)))
                                          : value;
}

const Expr *Analyzer::cast(const Expr *value, const Type *to, Site site) {
  if (to->is(Category::Void))
    return make(Expr::Comma, to, site, concrete(value));
  if (value->is_error() || !require_sized(to, site.caret))
    return error_;
  if (!to->is(Category::Resource))
    value = contents(value);
  const Type *from = value->type;

  if (from->is_numeric() && to->is_numeric() && shape_converts(from, to)) {
    // Dropping components leaves something that can be assigned to.
    if (from->is(Category::Vector) && to->is(Category::Vector) && from->number == to->number && to->columns > 1 &&
        from->columns >= to->columns)
      return swizzle(value, StringRef("xyzw").take_front(to->columns), site);
    return convert_numeric(value, to);
  }
  if (conversion_cost(from, to))
    return convert(value, to);
  if (from->is_single() && to->is_aggregate())
    return make(Expr::Splat, to, site, value->kind == Expr::Constant ? value : concrete(value));
  if ((from->is_aggregate() || to->is_aggregate()) && from->stored_count >= to->stored_count &&
      (from->is_aggregate() || from->is_numeric())) {
    value = concrete(value);
    return check_parts(to, value, site) ? make(Expr::Recast, to, site, value) : error_;
  }
  return report(site, Message::CannotConvert, from, to);
}

const Expr *Analyzer::construct(const Type *type, Exprs arguments, Site site) {
  if (!require_complete(type, site.caret))
    return error_;
  if (arguments.size() == 1 && (type->is_single() || !type->is_numeric()))
    return cast(arguments[0], type, site);
  if (arguments.empty() && type->traits().contains(Trait::RayQuery))
    return make(Expr::Construct, type, site);
  if (!type->is_numeric())
    return report(site, Message::BadConstructor, type);
  return from_parts(type, arguments, site);
}

const Expr *Analyzer::list(const SourceExpr &source, const Type *type) {
  Exprs elements;
  add_list_elements(source, elements);
  if (type->is(Category::Error) || llvm::any_of(elements, [](const Expr *element) { return element->is_error(); }))
    return error_;
  if (type->is_unsized()) {
    std::uint64_t count = 0;
    for (const Expr *element : elements)
      count += (type->has_objects ? element : contents(element))->type->scalar_count;
    const std::uint64_t each = std::max<std::uint64_t>(type->element->scalar_count, 1);
    type = types_.array(type->element, std::clamp<std::uint64_t>((count + each - 1) / each, 1, INT32_MAX));
    if (!require_complete(type, source.site.caret))
      return error_;
  }
  return from_parts(type, elements, source.site);
}

void Analyzer::add_list_elements(const SourceExpr &source, Exprs &into) {
  for (const SourceExpr *element : source.operands)
    if (element->kind == SourceExpr::List)
      add_list_elements(*element, into);
    else
      into.push_back(expression(*element));
}

const Expr *Analyzer::from_parts(const Type *type, Exprs operands, Site site) {
  std::uint64_t count = 0;
  std::vector<const Type *> objects;
  if (type->has_objects && !can_list_parts(type, site))
    return error_;
  if (type->has_objects)
    list_objects(type, type->scalar_count, objects);
  for (const Expr *&operand : operands) {
    const Type *object = count < objects.size() ? objects[count] : nullptr;
    if (!object)
      operand = contents(operand);
    else if (operand->type->is(Category::HeapEntry))
      operand = convert(operand, object);
    if (operand->is_error())
      return error_;
    if (const Type *leaf = type->innermost(); operand->type->number.is_literal() && leaf->is_numeric())
      operand = convert_numeric(operand, types_.like(operand->type, leaf->number));
    else if (operand->kind != Expr::Constant)
      operand = concrete(operand);
    count += operand->type->scalar_count;
  }
  if (const Record *record = type->innermost()->record; record && record->has_errors)
    return error_;
  if (count != type->scalar_count)
    return report(site, Message::WrongScalarCount, type, type->scalar_count, count);
  return check_parts(type, operands, site) ? make(Expr::Construct, type, site, operands) : error_;
}

bool Analyzer::can_list_parts(const Type *type, Site site) {
  constexpr std::uint64_t part_limit = 1 << 18;
  if (type->part_count > part_limit)
    return report(site, Message::TooManyParts, type, part_limit), false;
  effort_.add_scalars(type->part_count);
  return true;
}

bool Analyzer::check_parts(const Type *type, ArrayRef<const Expr *> operands, Site site) {
  if (!type->has_objects && llvm::none_of(operands, [](const Expr *operand) { return operand->type->has_objects; }))
    return true;
  if (!can_list_parts(type, site))
    return false;
  std::vector<const Type *> wanted, given;
  list_objects(type, type->scalar_count, wanted);
  for (const Expr *operand : operands)
    list_objects(operand->type, wanted.size(), given);
  const Type *number = types_.scalar(Scalar::Float);
  for (const auto [to, from] : llvm::zip(wanted, given))
    if (!same(from ? from : number, to ? to : number) || (from && !from->is(Category::Resource)))
      return report(site, Message::CannotConvert, from ? from : number, to ? to : number), false;
  return true;
}

} // namespace bindery::sema
