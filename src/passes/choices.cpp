// Neither target can hold a resource in a variable. So a call whose resource is chosen at run time becomes a branch,
// with a copy of the call for each resource that it may get:
//
//   sky = dark ? night : day;            number = dark ? 1 : 0;
//   color = sky.Load(texel);             if (number == 1) color = night.Load(texel); else color = day.Load(texel);
//
// A branch that parts the lanes of a quad would spoil their derivatives. Unless the choice is known to be uniform,
// sampling takes its derivatives before the branch and passes them as gradients. A call that cannot take gradients is
// made by the whole quad, once for each resource that any of its lanes has chosen.
#include "passes/choices.hpp"

#include "ir/program.hpp"

#include <bindery/generated/intrinsics_rows.hpp>

#include <llvm/ADT/MapVector.h>

using namespace llvm;

namespace bindery::passes {
namespace {

bool has_operand(const IntrinsicInfo &intrinsic, Role role) { return is_contained(intrinsic.operand_roles, role); }

/// A phi cannot hold every aggregate, so a result is merged as its scalars and vectors.
void take_apart(IRBuilderBase &builder, Value *whole, ir::Values &parts) {
  llvm::Type *type = whole->getType();
  if (type->isAggregateType())
    for (unsigned i = 0; i < ir::part_count(type); ++i)
      take_apart(builder, builder.CreateExtractValue(whole, i), parts);
  else if (!type->isVoidTy())
    parts.push_back(whole);
}

Value *put_together(IRBuilderBase &builder, llvm::Type *type, ArrayRef<Value *> &parts) {
  if (!type->isAggregateType())
    return parts.consume_front();
  Value *whole = PoisonValue::get(type);
  for (unsigned i = 0; i < ir::part_count(type); ++i)
    whole =
        builder.CreateInsertValue(whole, put_together(builder, ExtractValueInst::getIndexedType(type, i), parts), i);
  return whole;
}

/// Replaces one call.
class Brancher {
public:
  Brancher(const PassContext &context, const Choice &choice)
      : context_(context), choice_(choice), call_(choice.call), parts_(resource_parts(call_)),
        builder_(context, call_.instruction()) {}

  void run() {
    if (call_.operation() == Operation::Barrier)
      return widen_barrier();
    const bool parts_quads = call_.intrinsic().needs_derivatives && choice_.uniformity == Uniformity::None;
    ir::Values results = parts_quads && !pass_gradients() ? call_by_quads() : call_by_lanes();
    CallInst &old = call_.instruction();
    if (ArrayRef<Value *> rest = results; !old.getType()->isVoidTy())
      old.replaceAllUsesWith(put_together(builder_, old.getType(), rest));
    old.eraseFromParent();
  }

private:
  Value *apply(const IntrinsicInfo &intrinsic, Scalar scalar, Value *argument) {
    return context_.calls.create(builder_, intrinsic, scalar, argument->getType(), {{Role::Argument, argument}},
                                 call_.location());
  }
  Value *apply(std::string_view name, Value *real) { return apply(info(*named<Intrinsic>(name)), Scalar::Float, real); }

  /// Puts a call of another intrinsic, with the same result, in the place of the call.
  void replace_call(const IntrinsicInfo &intrinsic, ArrayRef<ir::Operand> operands) {
    CallInst &old = call_.instruction();
    CallInst *made = context_.calls.create(builder_, intrinsic, call_.scalar(), old.getType(), operands, 0);
    made->copyMetadata(old);
    old.replaceAllUsesWith(made);
    old.eraseFromParent();
    call_ = *context_.calls.match(made);
    builder_.SetInsertPoint(made);
  }

  /// A whole group must reach one barrier, so it cannot be in a branch. One for all writeable resources covers them
  /// all.
  void widen_barrier() {
    const auto is_general = [](const IntrinsicInfo &row) {
      return row.operation == Operation::Barrier && has_operand(row, Role::Memory) &&
             has_operand(row, Role::Semantics) && row.implies.empty();
    };
    replace_call(*find_if(rows<Intrinsic>, is_general),
                 {{Role::Memory, builder_.getInt32(ir::mask_of(BarrierFlag::UAVMemory))},
                  {Role::Semantics, call_.operand(Role::Semantics)}});
  }

  /// Returns false if the call has no form with gradients. On DirectX, comparing with them is an optional feature.
  bool pass_gradients() {
    ir::Operands operands = call_.operands();
    erase_if(operands, [](const ir::Operand &operand) { return operand.role == Role::Bias; });
    const IntrinsicInfo *with_gradients = find_if(rows<Intrinsic>, [&](const IntrinsicInfo &row) {
      return row.operation == call_.operation() && has_operand(row, Role::GradientX) &&
             has_operand(row, Role::Reference) == call_.has(Role::Reference) &&
             has_operand(row, Role::Sampler) == call_.has(Role::Sampler) &&
             all_of(operands, [&](const ir::Operand &operand) { return has_operand(row, operand.role); });
    });
    if (with_gradients == rows<Intrinsic>.end() ||
        (call_.has(Role::Reference) && context_.options.target == Target::DirectX))
      return false;

    // An array's layer, which comes last, has no gradient.
    const ConstantInt *chosen = choice_.alternatives[0][0];
    const Kind kind =
        context_.resources[(chosen ? chosen : cast<ConstantInt>(parts_[0]))->getZExtValue()].resource.kind;
    const ir::Values location = builder_.components(call_.operand(Role::Location));
    Value *direction = builder_.vector(ArrayRef(location).take_front(info(info(kind).shape).coordinates));
    // A level is the logarithm of the gradients' length, so adding a bias to it is scaling them.
    Value *bias = call_.operand(Role::Bias);
    Value *scale = bias ? builder_.splat(apply("exp2", bias), direction->getType()) : nullptr;
    for (const auto &[role, name] : {std::pair(Role::GradientX, "ddx"), std::pair(Role::GradientY, "ddy")}) {
      Value *gradient = apply(name, direction);
      operands.push_back({role, scale ? builder_.CreateFMul(gradient, scale) : gradient});
    }
    replace_call(*with_gradients, operands);
    return true;
  }

  /// Makes the call with an alternative's resources, and returns the parts of its result.
  ir::Values call_with(const Alternative &alternative, const ResourceParts<Value> &given) {
    Instruction *copy = call_.instruction().clone();
    for (Use &operand : cast<CallInst>(copy)->args()) {
      const size_t place = 2 * (find(resource_roles, call_.role_of(operand)) - resource_roles.begin());
      if (place == alternative.size() || !alternative[place])
        continue;
      Value *index = alternative[place + 1] ? alternative[place + 1] : given[place + 1];
      if (!alternative[place + 1] && choice_.has_varying_index[place / 2])
        index = apply(ir::intrinsic_for(Operation::NonUniform), Scalar::UInt, index);
      Instruction *handle = builder_.Insert(cast<Instruction>(operand)->clone());
      handle->setOperand(0, alternative[place]);
      handle->setOperand(1, index);
      operand = handle;
    }
    ir::Values results;
    take_apart(builder_, builder_.Insert(copy), results);
    return results;
  }

  BasicBlock *new_block(BasicBlock *before) {
    return BasicBlock::Create(builder_.getContext(), "", before->getParent(), before);
  }

  /// Ends the block before the call, and returns the new one that starts with it.
  BasicBlock *split_before_call() {
    BasicBlock *head = call_.instruction().getParent(), *join = head->splitBasicBlock(&call_.instruction());
    head->getTerminator()->eraseFromParent();
    builder_.SetInsertPoint(head);
    return join;
  }

  /// Branches to `join`, where the values go into `phis`. The first branch makes those.
  void arrive(BasicBlock *join, ArrayRef<Value *> values, ir::Values &phis) {
    for (const auto [i, value] : enumerate(values)) {
      if (i == phis.size())
        phis.push_back(PHINode::Create(value->getType(), 2, "", call_.instruction().getIterator()));
      cast<PHINode>(phis[i])->addIncoming(value, builder_.GetInsertBlock());
    }
    builder_.CreateBr(join);
  }

  ir::Values call_by_lanes() {
    ir::Values results;
    branch(choice_.alternatives, 0, split_before_call(), results);
    builder_.SetInsertPoint(&call_.instruction());
    return results;
  }

  /// Tells apart alternatives that agree in the parts before `place`.
  void branch(ArrayRef<Alternative> alternatives, size_t place, BasicBlock *join, ir::Values &results) {
    if (alternatives.size() == 1)
      return arrive(join, call_with(alternatives[0], parts_), results);
    MapVector<ConstantInt *, std::vector<Alternative>> groups;
    for (const Alternative &alternative : alternatives)
      groups[alternative[place]].push_back(alternative);
    if (groups.size() == 1)
      return branch(alternatives, place + 1, join, results);

    // The last arm also takes what matches none: a variable without a value, or an index out of range.
    SmallVector<BasicBlock *> arms;
    while (arms.size() < groups.size())
      arms.push_back(new_block(join));
    if (arms.size() == 2) {
      builder_.CreateCondBr(builder_.CreateICmpEQ(parts_[place], groups.front().first), arms[0], arms[1]);
    } else {
      SwitchInst *dispatch = builder_.CreateSwitch(parts_[place], arms.back());
      for (const auto [group, arm] : zip(groups, drop_end(arms)))
        dispatch->addCase(group.first, arm);
    }
    for (const auto [group, arm] : zip(groups, arms)) {
      builder_.SetInsertPoint(arm);
      branch(group.second, place + 1, join, results);
    }
  }

  /// Gives each lane whose number is 0 that of another lane in its quad, if any has one. Between a lane with 0 and its
  /// neighbour, the size of the derivative is the neighbour's number. Unlike quad operations, that needs no feature.
  Value *share_in_quad(Value *number) {
    Value *real = builder_.convert(number, Scalar::UInt, Scalar::Float);
    for (const std::string_view derivative : {"ddx_fine", "ddy_fine"}) {
      Value *neighbours = apply("abs", apply(derivative, real));
      real =
          builder_.CreateSelect(builder_.CreateFCmpOEQ(real, ConstantFP::getZero(real->getType())), neighbours, real);
    }
    return builder_.convert(real, Scalar::Float, Scalar::UInt);
  }

  ir::Values call_by_quads() {
    Value *zero = builder_.getInt32(0), *one = builder_.getInt32(1);
    ir::Values results;
    take_apart(builder_, Constant::getNullValue(call_.instruction().getType()), results);
    for (const Alternative &alternative : choice_.alternatives) {
      Value *is_chosen = builder_.getTrue();
      for (const auto [part, wanted] : zip(parts_, alternative))
        if (wanted)
          is_chosen = builder_.CreateAnd(builder_.CreateICmpEQ(part, wanted), is_chosen);

      // A lane that has chosen another resource has no index into this array, so it borrows one.
      ResourceParts<Value> given = parts_;
      Value *borrowed = nullptr;
      for (size_t place = 0; place < given.size(); place += 2)
        if (alternative[place] && !alternative[place + 1] &&
            context_.resources[alternative[place]->getZExtValue()].array_length) {
          borrowed = share_in_quad(builder_.CreateSelect(is_chosen, builder_.CreateAdd(given[place + 1], one), zero));
          given[place + 1] = builder_.CreateSub(borrowed, one);
        }
      const auto call_and_keep = [&] {
        ir::Values own = call_with(alternative, given);
        for (auto [value, earlier] : zip(own, results))
          value = builder_.CreateSelect(is_chosen, value, earlier);
        return own;
      };
      // Vulkan promises derivatives only where a whole primitive takes the same branch, so there is none if every lane
      // can make the call.
      if (!borrowed && context_.options.target == Target::SPIRV) {
        results = call_and_keep();
        continue;
      }

      Value *is_wanted =
          builder_.CreateIsNotNull(borrowed ? borrowed : share_in_quad(builder_.CreateSelect(is_chosen, one, zero)));
      BasicBlock *join = split_before_call(), *wanted = new_block(join), *skipped = new_block(join);
      builder_.CreateCondBr(is_wanted, wanted, skipped);
      ir::Values merged;
      builder_.SetInsertPoint(wanted);
      arrive(join, call_and_keep(), merged);
      builder_.SetInsertPoint(skipped);
      arrive(join, results, merged);
      builder_.SetInsertPoint(&call_.instruction());
      results = merged;
    }
    return results;
  }

  const PassContext &context_;
  const Choice &choice_;
  ir::Call call_;
  const ResourceParts<Value> parts_;
  BuilderAt builder_;
};

} // namespace

bool branch_on_choices(const PassContext &context, const ir::Program &program, Function &function, ChoiceWork &work) {
  const std::vector<Choice> choices = find_choices(context, program, function, work);
  // Splitting a block moves the code after the call, of which there is least when the later calls have been done.
  for (const Choice &choice : reverse(choices))
    // If the call is not allowed, the message must name it and not what would take its place.
    if (check_availability(context, program, choice.call))
      Brancher(context, choice).run();
  return !choices.empty();
}

} // namespace bindery::passes
