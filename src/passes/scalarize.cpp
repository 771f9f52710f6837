// DXIL computes on scalars and long vectors only, so here a long vector counts as one scalar. LLVM's Scalarizer knows
// neither matrices nor which of our calls work by component.
#include "ir/debug_records.hpp"
#include "passes/steps.hpp"

#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/IR/IntrinsicInst.h>

using namespace llvm;

namespace bindery::passes {
namespace {

void add_scalar_types(llvm::Type *type, SmallVectorImpl<llvm::Type *> &into) {
  if (!ir::is_taken_apart(type))
    return into.push_back(type);
  for (unsigned i = 0; i < ir::part_count(type); ++i)
    add_scalar_types(ir::part_type(type, i), into);
}

SmallVector<llvm::Type *, 16> scalar_types(llvm::Type *type) {
  SmallVector<llvm::Type *, 16> types;
  add_scalar_types(type, types);
  return types;
}

/// Where a part's scalars start among those of the whole.
size_t first_scalar(llvm::Type *type, ArrayRef<unsigned> indices) {
  size_t first = 0;
  for (const unsigned index : indices) {
    for (unsigned i = 0; i < index; ++i)
      first += scalar_types(ir::part_type(type, i)).size();
    type = ir::part_type(type, index);
  }
  return first;
}

bool is_componentwise(const ir::Call &call) {
  const IntrinsicInfo &intrinsic = call.intrinsic();
  switch (intrinsic.operation) {
  case Operation::Divide:
  case Operation::Remainder:
  case Operation::NonUniform: return true;
  case Operation::Instruction:
    return !intrinsic.parameters.empty() && intrinsic.parameters[0].pattern.columns == Extent::Like &&
           (intrinsic.result.columns == Extent::Like || intrinsic.result.basis == Basis::Void);
  default: return false;
  }
}

class Scalarizer {
public:
  Scalarizer(const PassContext &context, Function &function)
      : context_(context), builder_(function.getContext(), context.calls, context.options.target) {}

  void run(Function &function) {
    for (BasicBlock *block : ReversePostOrderTraversal(&function))
      for (Instruction *instruction : SmallVector<Instruction *, 32>(make_pointer_range(*block)))
        visit(*instruction);
    for (PHINode *phi : phis_)
      for (const auto [block, incoming] : zip(phi->blocks(), phi->incoming_values())) {
        const ir::Values given = scalars(incoming);
        for (const auto [part, value] : zip(parts_[phi], given))
          cast<PHINode>(part)->addIncoming(value, block);
      }
    ir::follow_scalars(function, [&](Value *whole) { return parts_.lookup(whole); });
    remove_dead_code(context_, function);
  }

private:
  void visit(Instruction &instruction) {
    const auto has_parts = [](const Value *value) { return ir::is_taken_apart(value->getType()); };
    if (!has_parts(&instruction) && none_of(instruction.operand_values(), has_parts))
      return;
    builder_.SetInsertPoint(&instruction);
    builder_.setFastMathFlags(isa<FPMathOperator>(instruction) ? instruction.getFastMathFlags() : FastMathFlags());
    ir::Values result = split(instruction);
    if (result.empty()) {
      for (Use &operand : instruction.operands())
        if (has_parts(operand) && !isa<Constant>(operand)) {
          const ir::Values given = scalars(operand);
          ArrayRef<Value *> rest = given;
          operand = gather(operand->getType(), rest);
        }
    } else if (has_parts(&instruction)) {
      parts_[&instruction] = std::move(result);
    } else {
      instruction.replaceAllUsesWith(result[0]);
    }
  }

  /// Returns the scalars that replace the instruction, or none if it stays as it is.
  ir::Values split(Instruction &instruction) {
    ir::Values result;
    if (auto *phi = dyn_cast<PHINode>(&instruction)) {
      for (llvm::Type *type : scalar_types(phi->getType()))
        result.push_back(builder_.CreatePHI(type, phi->getNumIncomingValues()));
      phis_.push_back(phi);
    } else if (const auto *extract = dyn_cast<ExtractValueInst>(&instruction)) {
      const ir::Values all = scalars(extract->getOperand(0));
      result.assign(ArrayRef(all).slice(first_scalar(extract->getOperand(0)->getType(), extract->getIndices()),
                                        scalar_types(extract->getType()).size()));
    } else if (const auto *insert = dyn_cast<InsertValueInst>(&instruction)) {
      result = scalars(insert->getOperand(0));
      copy(scalars(insert->getOperand(1)), result.begin() + first_scalar(insert->getType(), insert->getIndices()));
    } else if (const auto *shuffle = dyn_cast<ShuffleVectorInst>(&instruction)) {
      for (const int index : shuffle->getShuffleMask())
        result.push_back(shuffled(*shuffle, index));
    } else if (isa<ExtractElementInst>(instruction)) {
      const ir::Values all = scalars(instruction.getOperand(0));
      result.push_back(all[0]);
      for (unsigned i = 1; i < all.size(); ++i)
        result[0] = if_index_is(instruction.getOperand(1), i, all[i], result[0]);
    } else if (isa<InsertElementInst>(instruction)) {
      result = scalars(instruction.getOperand(0));
      for (const auto [i, part] : enumerate(result))
        part = if_index_is(instruction.getOperand(2), i, instruction.getOperand(1), part);
    } else if (const std::optional<ir::Call> call = context_.calls.match(&instruction)) {
      if (is_componentwise(*call) && ir::is_taken_apart(call->instruction().getArgOperand(0)->getType()))
        result = split_call(*call);
    } else if (!isa<LoadInst, StoreInst, ReturnInst, CallInst>(instruction) || isa<IntrinsicInst>(instruction)) {
      for (unsigned i = 0; i < scalar_types(instruction.getType()).size(); ++i)
        result.push_back(one_component(instruction, i));
    }
    return result;
  }

  Value *shuffled(const ShuffleVectorInst &shuffle, unsigned index) {
    const unsigned width = ir::columns_of(shuffle.getOperand(0)->getType());
    Value *source = shuffle.getOperand(index / width);
    return ir::is_long_vector(source->getType()) ? builder_.part(source, index % width)
                                                 : scalars(source)[index % width];
  }

  Value *if_index_is(Value *index, unsigned wanted, Value *then, Value *otherwise) {
    Value *condition = builder_.CreateICmpEQ(index, builder_.getInt32(wanted));
    if (const auto *known = dyn_cast<ConstantInt>(condition))
      return known->isOne() ? then : otherwise;
    return builder_.CreateSelect(condition, then, otherwise);
  }

  Value *component(Value *operand, unsigned index) {
    return ir::is_taken_apart(operand->getType()) ? scalars(operand)[index] : operand;
  }

  Value *one_component(Instruction &instruction, unsigned index) {
    llvm::Type *type = scalar_types(instruction.getType())[index];
    Value *first = component(instruction.getOperand(0), index);
    if (const auto *call = dyn_cast<CallInst>(&instruction))
      return builder_.CreateIntrinsic(call->getIntrinsicID(), {type, first->getType()}, first);
    Instruction *copy = instruction.clone();
    copy->mutateType(type);
    for (Use &operand : copy->operands())
      operand = component(operand, index);
    return builder_.Insert(copy);
  }

  ir::Values split_call(const ir::Call &call) {
    llvm::Type *whole = call.instruction().getType();
    SmallVector<llvm::Type *, 2> members;
    for (llvm::Type *member : whole->isStructTy() ? whole->subtypes() : ArrayRef(whole))
      members.push_back(member->getScalarType());
    const unsigned width = ir::columns_of(call.instruction().getArgOperand(0)->getType());
    ir::Values result(members.size() * width);
    for (unsigned i = 0; i < width; ++i) {
      ir::Operands operands = call.operands();
      for (const auto [position, operand] : enumerate(operands)) {
        const Span<Parameter> parameters = call.intrinsic().parameters;
        if (position >= parameters.size() || parameters[position].pattern.columns == Extent::Like) {
          operand.value = component(operand.value, i);
        } else if (ir::is_taken_apart(operand.value->getType())) {
          operand.value = builder_.vector(scalars(operand.value));
        }
      }
      Value *made = context_.calls.create(
          builder_, call.intrinsic(), call.scalar(),
          whole->isStructTy() ? StructType::get(whole->getContext(), members) : members[0], operands, call.location());
      for (unsigned member = 0; member < members.size(); ++member)
        result[(member * width) + i] = builder_.part(made, member);
    }
    return result;
  }

  ir::Values scalars(Value *value) {
    if (const auto found = parts_.find(value); found != parts_.end())
      return found->second;
    // A vector or matrix that is not split has its scalars extracted right after its definition, to dominate every use.
    const IRBuilderBase::InsertPointGuard position(builder_);
    if (auto *definition = dyn_cast<Instruction>(value); definition && ir::is_taken_apart(value->getType()))
      builder_.SetInsertPoint(definition->getNextNode());
    else if (auto *argument = dyn_cast<Argument>(value))
      builder_.SetInsertPointPastAllocas(argument->getParent());
    ir::Values all;
    take_apart(value, all);
    if (all.size() > 1)
      parts_[value] = all;
    return all;
  }

  void take_apart(Value *value, ir::Values &into) {
    if (!ir::is_taken_apart(value->getType()))
      return into.push_back(value);
    for (unsigned i = 0; i < ir::part_count(value->getType()); ++i)
      take_apart(builder_.part(value, i), into);
  }

  Value *gather(llvm::Type *type, ArrayRef<Value *> &rest) {
    if (!ir::is_taken_apart(type))
      return rest.consume_front();
    Value *whole = PoisonValue::get(type);
    for (unsigned i = 0; i < ir::part_count(type); ++i) {
      Value *part = gather(ir::part_type(type, i), rest);
      whole = type->isVectorTy() ? builder_.CreateInsertElement(whole, part, builder_.getInt32(i))
                                 : builder_.CreateInsertValue(whole, part, i);
    }
    return whole;
  }

  const PassContext &context_;
  ir::Builder builder_;
  DenseMap<Value *, ir::Values> parts_;
  SmallVector<PHINode *> phis_;
};

} // namespace

void scalarize(const PassContext &context, Function &function) { Scalarizer(context, function).run(function); }

} // namespace bindery::passes
