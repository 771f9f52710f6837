#include "irgen/generator.hpp"

using namespace llvm;

namespace bindery::irgen {
namespace {

bool names_place(const Expr &e) { return e.kind >= Expr::Variable && e.kind <= Expr::Contents; }

} // namespace

Leaves Generator::value(const Expr &e) {
  const SaveAndRestore deeper(depth_, depth_ + 1);
  if (names_place(e))
    return load(place(e));
  return may_go_on(e.site.caret, operations_in(e.type)) ? compute(e) : zero(e.type);
}

void Generator::evaluate(const Expr &e) {
  if (names_place(e))
    place(e);
  else
    value(e);
}

Constant *Generator::constant(SourceType type, ScalarValue known) {
  if (type->number.is_real())
    return ConstantFP::get(llvm_type(type), known.real);
  return ConstantInt::get(llvm_type(type), known.integer, false, true);
}

Leaves Generator::compute(const Expr &e) {
  const auto operand = [&](size_t i) -> const Expr & { return *e.operands[i]; };
  switch (e.kind) {
  case Expr::Constant: return {constant(e.type, e.value)};
  case Expr::HeapEntry: return heap_entry(e);
  case Expr::Convert: return {convert(single(operand(0)), operand(0).type, e.type)};
  case Expr::Recast: return operand(0).type->is_unsized() ? load(bounded(e)) : construct(e);
  case Expr::Construct:
  case Expr::Splat: return construct(e);
  case Expr::Unary: return {builder_.apply(*e.operation, single(operand(0)))};
  case Expr::Binary: {
    Value *left = single(operand(0)), *right = single(operand(1));
    return {builder_.apply(*e.operation, operand(0).type->number.scalar, left, right)};
  }
  case Expr::Select: {
    Value *condition = single(operand(0)), *left = single(operand(1)), *right = single(operand(2));
    return {builder_.choose(condition, left, right)};
  }
  case Expr::Conditional: return conditional(e);
  case Expr::Assign:
  case Expr::AssignOldValue: {
    Place target;
    return assign(e, target);
  }
  case Expr::Comma: evaluate(operand(0)); return e.operands.size() == 1 ? Leaves() : value(operand(1));
  case Expr::Call: return call(e);
  case Expr::Intrinsic: return intrinsic(e);
  default: return {};
  }
}

Place Generator::place(const Expr &e) {
  const SaveAndRestore deeper(depth_, depth_ + 1);
  if (!may_go_on(e.site.caret))
    return values(e.type, zero(e.type));
  Place result;
  switch (e.kind) {
  case Expr::Variable: result = variable(*e.variable); break;
  case Expr::This: result = frame_->self; break;
  case Expr::Member: result = field(place(*e.operands[0]), *e.field); break;
  case Expr::Index: {
    Place object = place(*e.operands[0]);
    result = index(std::move(object), single(*e.operands[1]));
    break;
  }
  case Expr::Swizzle: {
    SmallVector<Place::Component, 4> components;
    const bool has_rows = e.operands[0]->type->is(Category::Matrix);
    for (const unsigned code : e.components)
      components.push_back({has_rows ? builder_.getInt32(code / 4) : nullptr, builder_.getInt32(code % 4)});
    result = select(place(*e.operands[0]), e.type, components);
    break;
  }
  case Expr::Pointee:
    result = {.type = e.type, .where = InPointee{e.operands[0]->type, single(*e.operands[0])}, .is_writable = true};
    break;
  case Expr::Element:
  case Expr::Contents: result = element(e); break;
  case Expr::Assign:
    if (const Leaves assigned = assign(e, result); !result.is_readable())
      result = values(e.type, assigned);
    break;
  case Expr::Recast: result = e.operands[0]->type->is_unsized() ? bounded(e) : values(e.type, value(e)); break;
  default: result = values(e.type, value(e));
  }
  result.location = e.site.caret;
  return result;
}

Place Generator::bounded(const Expr &e) {
  Place array = place(*e.operands[0]);
  if (!array.is<InBuffer>()) {
    give_up(e.site, Message::UnboundedCopy);
    return values(e.type, zero(e.type));
  }
  array.type = e.type;
  return array;
}

Place Generator::element(const Expr &e) {
  const Leaves resource = value(*e.operands[0]);
  ir::Values indices;
  for (const Expr *position : e.operands.drop_front())
    indices.push_back(single(*position));
  return contents_of(e.operands[0]->type, resource, indices);
}

Place Generator::contents_of(SourceType resource, ArrayRef<Value *> leaves, ArrayRef<Value *> indices) {
  Place result{.type = resource->element, .is_writable = resource->has_writeable_contents()};
  if (resource->traits().contains(Trait::Texels))
    result.where = InTexel{resource, arena_.copy(leaves), indices.empty() ? nullptr : indices[0],
                           indices.size() > 1 ? indices[1] : nullptr};
  else
    result.where = InBuffer{resource, arena_.copy(leaves), ir::Values(indices)};
  return result;
}

Leaves Generator::conditional(const Expr &e) {
  Value *condition = single(*e.operands[0]);
  if (const auto *known = dyn_cast<ConstantInt>(condition))
    return value(*e.operands[known->isOne() ? 1 : 2]);
  BasicBlock *if_true = new_block("true"), *if_false = new_block("false");
  builder_.CreateCondBr(condition, if_true, if_false);
  SmallVector<Arrival, 2> arrivals;
  for (BasicBlock *block : {if_true, if_false}) {
    enter(block);
    Leaves result = value(*e.operands[arrivals.size() + 1]);
    arrivals.push_back({builder_.GetInsertBlock(), std::move(result)});
  }
  return meet(arrivals, e.type);
}

Leaves Generator::assign(const Expr &e, Place &target) {
  // As in C++17, the right operand comes first.
  Leaves result = value(*e.operands[1]);
  if (const Expr &cast = *e.operands[0]; cast.kind == Expr::Recast || cast.kind == Expr::Convert) {
    target = values(e.type, result);
    store_through_cast(place(*cast.operands[0]), target);
    return result;
  }
  target = place(*e.operands[0]);
  Value *old = nullptr;
  if (e.operation) {
    const SourceType worked = e.operands[1]->type;
    old = load(target)[0];
    Value *combined = builder_.apply(*e.operation, worked->number.scalar, convert(old, e.type, worked), result[0]);
    result = {convert(combined, worked, e.type)};
  }
  store(target, result);
  if (e.kind == Expr::AssignOldValue)
    return {old};
  if (const sema::Field *bits = target.bit_field; bits && !bits->type->number.is_bool())
    return {extract_bits(insert_bits(Constant::getNullValue(result[0]->getType()), result[0], *bits), *bits)};
  return result;
}

} // namespace bindery::irgen
