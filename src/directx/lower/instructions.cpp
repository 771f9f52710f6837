// Intrinsics whose row of the Lowering table is one DXIL operation.
#include "directx/lower/calls.hpp"
#include "ir/lowerings.hpp"

#include <llvm/ADT/Sequence.h>

using namespace llvm;

namespace bindery::directx {
namespace {

Components term_operands(const Term &term, Builder &builder, const ir::Call &call, unsigned row, unsigned column) {
  Components operands;
  for (const Term &operand : term.operands) {
    if (operand.kind == TermKind::Integer)
      operands.push_back(builder.getInt32(operand.value));
    else if (operand.text == "row" || operand.text == "column")
      operands.push_back(builder.getInt32(operand.text == "row" ? row : column));
    else
      operands.append(builder.components(ir::operand_named(call, operand.text)));
  }
  return operands;
}

/// Whether there are as many operands as the DXIL operation takes, with a constant for each `i8` parameter.
bool suit(const DXILOpInfo &op, ArrayRef<Value *> operands) {
  for (const DXILOperands &group : op.signature.operands) {
    if (std::cmp_less(operands.size(), group.count) ||
        (group.type == DXILType::I8 && !all_of(operands.take_front(group.count), IsaPred<Constant>)))
      return false;
    operands = operands.drop_front(group.count);
  }
  return operands.empty();
}

/// The overload is the type of the first overloaded operand or, if there is none, the result's scalar type.
llvm::Type *overload_of(const DXILOpInfo &op, ArrayRef<Value *> operands, llvm::Type *result) {
  for (const DXILOperands &group : op.signature.operands) {
    if (group.type == DXILType::Overload)
      return operands.front()->getType();
    operands = operands.drop_front(group.count);
  }
  return scalar_of(result);
}

/// Minimum precision is never precise.
bool is_precise(const CallInst &call, const Options &options) {
  const auto has_16_bits = [](const Value *operand) { return operand->getType()->getScalarSizeInBits() == 16; };
  if (!options.enable_16bit_types && any_of(call.args(), has_16_bits))
    return false;
  return isa<FPMathOperator>(call) && (options.ieee_strict || !call.getFastMathFlags().any());
}

bool is_long(const Value *value) { return ir::is_long_vector(value->getType()); }

/// Calls an operation that takes no vectors for each component of the long vectors among its operands. There are
/// `count` long vectors as results, which are the members of what it gives if there are several.
Components for_each_component(Builder &builder, ArrayRef<Value *> operands, unsigned count,
                              function_ref<Value *(ArrayRef<Value *>)> emit) {
  SmallVector<Components, 2> scalars(count);
  for (const unsigned index : seq(ir::columns_of((*find_if(operands, is_long))->getType()))) {
    Components own;
    for (Value *operand : operands)
      own.push_back(is_long(operand) ? builder.CreateExtractElement(operand, builder.getInt32(index)) : operand);
    Value *result = emit(own);
    for (const auto [member, list] : enumerate(scalars))
      list.push_back(result->getType()->isStructTy() ? builder.CreateExtractValue(result, member) : result);
  }
  return to_vector<4>(map_range(scalars, [&](const Components &list) { return builder.vector(list); }));
}

} // namespace

Components lower_instruction(Builder &builder, const ir::Call &call) {
  const Term &term = ir::find_lowering(call, builder.shader.options)->term;
  const DXILOpInfo &op = rows<DXILOp>[term.value];
  llvm::Type *type = call.instruction().getType();
  const auto emit = [&](ArrayRef<Value *> operands) {
    Value *result = builder.call(op.id, overload_of(op, operands, type), operands);
    if (auto *made = dyn_cast<CallInst>(result); made && is_precise(call.instruction(), builder.shader.options))
      made->setMetadata("dx.precise", MDNode::get(made->getContext(), ConstantAsMetadata::get(builder.getInt32(1))));
    return result;
  };

  const auto refuse = [&] { return builder.refuse(DirectXMessage::UnfitLowering, call.intrinsic().name, op.name); };
  const Components first = term_operands(term, builder, call, 0, 0);
  if (!suit(op, first))
    return refuse();
  Components results;
  if (!op.signature.takes_vectors && any_of(first, is_long)) {
    results = for_each_component(builder, first, count_scalars(type), emit);
  } else if (info(op.signature.result).members.empty() || ir::is_hit_object(type)) {
    const unsigned columns = ir::columns_of(type);
    for (const unsigned index : seq(count_scalars(type)))
      results.push_back(emit(term_operands(term, builder, call, index / columns, index % columns)));
  } else if (Value *whole = emit(first); count_scalars(type) <= ir::part_count(whole->getType())) {
    results = builder.members(whole, count_scalars(type));
  }
  if (type->isVoidTy())
    return {};
  const auto has_same_type = [](const Value *a, const Value *b) { return a->getType() == b->getType(); };
  return equal(results, builder.components(Constant::getNullValue(type)), has_same_type) ? results : refuse();
}

} // namespace bindery::directx
