#include "directx/lower/lower.hpp"

#include "directx/lower/calls.hpp"
#include "directx/lower/clean_up.hpp"
#include "directx/lower/linkage.hpp"
#include "directx/lower/memory.hpp"
#include "ir/lowerings.hpp"

#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/ADT/Sequence.h>
#include <llvm/IR/InstVisitor.h>
#include <llvm/IR/IntrinsicInst.h>

using namespace llvm;

namespace bindery::directx {
namespace {

/// What stands for an instruction; nothing if it stays.
using Replacement = std::optional<Components>;

/// Where the scalars of a part start among those of the whole.
unsigned first_scalar(llvm::Type *type, ArrayRef<unsigned> indices) {
  unsigned first = 0;
  for (const unsigned index : indices) {
    if (type->isStructTy())
      for (llvm::Type *earlier : type->subtypes().take_front(index))
        first += count_scalars(earlier);
    else
      first += index * count_scalars(ir::part_type(type, 0));
    type = ir::part_type(type, index);
  }
  return first;
}

bool is_unfolded(const Value *value) {
  const auto *aggregate = dyn_cast<ConstantAggregate>(value);
  return aggregate ? any_of(aggregate->operand_values(), is_unfolded) : isa<ConstantExpr>(value);
}

MDNode *self_referring_node(LLVMContext &context, ArrayRef<Metadata *> contents) {
  SmallVector<Metadata *, 3> operands{nullptr};
  append_range(operands, contents);
  MDNode *node = MDNode::getDistinct(context, operands);
  node->replaceOperandWith(0, node);
  return node;
}

// NOLINTBEGIN(bugprone-derived-method-shadowing-base-method): that is how InstVisitor is extended.
class FunctionLowering : public InstVisitor<FunctionLowering, Replacement> {
public:
  FunctionLowering(Shader &shader, Routine &routine, Memory &memory)
      : shader_(shader), builder_(shader, routine), memory_(memory) {}

  void run() {
    Function &function = *builder_.routine.function;
    // In this order only a phi comes before its operands, which bitcode and later steps rely on.
    SmallVector<Instruction *, 0> originals;
    BasicBlock *previous = nullptr;
    for (BasicBlock *block : ReversePostOrderTraversal<Function *>(&function)) {
      if (previous)
        block->moveAfter(previous);
      previous = block;
      append_range(originals, make_pointer_range(*block));
    }
    builder_.replace(*originals.front());
    track_helper_lanes();

    SmallVector<Instruction *, 0> replaced;
    for (Instruction *instruction : originals) {
      builder_.replace(*instruction);
      if (any_of(instruction->operand_values(), is_unfolded))
        builder_.refuse(DirectXMessage::Unsupported, "this constant expression");
      if (Replacement replacement = visit(*instruction)) {
        define(*instruction, std::move(*replacement));
        replaced.push_back(instruction);
      }
    }
    for (Instruction *instruction : replaced)
      instruction->dropAllReferences();
    for (Instruction *instruction : replaced) {
      // Only after an error is anything left that uses one.
      if (!instruction->use_empty())
        instruction->replaceAllUsesWith(PoisonValue::get(instruction->getType()));
      instruction->eraseFromParent();
    }
    if (!shader_.diagnostics.has_errors())
      clean_up(function, builder_.dominators, shader_.operations);
  }

  Replacement visitAllocaInst(AllocaInst &) { return Components(); }
  Replacement visitGetElementPtrInst(GetElementPtrInst &) { return Components(); }
  Replacement visitAddrSpaceCastInst(AddrSpaceCastInst &) { return Components(); }
  Replacement visitLoadInst(LoadInst &load) { return memory_.load(builder_, load); }
  Replacement visitStoreInst(StoreInst &store) {
    memory_.store(builder_, store);
    return Components();
  }

  Replacement visitExtractValueInst(ExtractValueInst &extract) { return part(extract, extract.getIndices()); }
  Replacement visitInsertValueInst(InsertValueInst &insert) { return with_part(insert, insert.getIndices()); }
  Replacement visitExtractElementInst(ExtractElementInst &extract) {
    return part(extract, cast<ConstantInt>(extract.getIndexOperand())->getZExtValue());
  }
  Replacement visitInsertElementInst(InsertElementInst &insert) {
    return with_part(insert, cast<ConstantInt>(insert.getOperand(2))->getZExtValue());
  }
  Replacement visitShuffleVectorInst(ShuffleVectorInst &shuffle) {
    Components sources = builder_.components(shuffle.getOperand(0)), result;
    sources.append(builder_.components(shuffle.getOperand(1)));
    for (const int index : shuffle.getShuffleMask())
      result.push_back(sources[std::max(index, 0)]);
    return result;
  }

  Replacement visitFreezeInst(FreezeInst &freeze) { return builder_.components(freeze.getOperand(0)); }
  Replacement visitFNeg(UnaryOperator &negation) {
    Value *operand = builder_.components(negation.getOperand(0)).front();
    return Components{builder_.CreateFSubFMF(ConstantFP::getNegativeZero(operand->getType()), operand, &negation)};
  }

  Replacement visitBranchInst(BranchInst &branch) { return visit_jump(branch); }
  Replacement visitSwitchInst(SwitchInst &choice) { return visit_jump(choice); }
  Replacement visitReturnInst(ReturnInst &instruction) {
    if (Value *result = instruction.getReturnValue(); result && result->getType()->isVectorTy()) {
      Value *vector = UndefValue::get(result->getType());
      for (const auto [index, component] : enumerate(builder_.components(result)))
        vector = builder_.CreateInsertElement(vector, component, builder_.getInt32(index));
      instruction.setOperand(0, vector);
    }
    define_operands(instruction);
    return std::nullopt;
  }

  Replacement visitInstruction(Instruction &instruction) {
    const bool is_known = isa<BinaryOperator, CmpInst, CastInst, SelectInst, PHINode, UnreachableInst>(instruction) &&
                          instruction.getType()->getNumContainedTypes() == 0 && !instruction.getType()->isPointerTy();
    if (!is_known ||
        any_of(instruction.operand_values(), [](Value *operand) { return operand->getType()->isVectorTy(); }))
      return builder_.refuse(DirectXMessage::Unsupported, std::string("this ") + instruction.getOpcodeName());
    if (!isa<PHINode>(instruction))
      define_operands(instruction);
    if (shader_.options.ieee_strict && isa<FPMathOperator>(instruction))
      instruction.copyFastMathFlags(FastMathFlags());
    return std::nullopt;
  }

  Replacement visitCallInst(CallInst &instruction) {
    if (const std::optional<ir::Call> call = shader_.program.calls.match(&instruction))
      return lower_call(*call);
    const llvm::Intrinsic::ID id = instruction.getIntrinsicID();
    if (id != llvm::Intrinsic::fptosi_sat && id != llvm::Intrinsic::fptoui_sat)
      return builder_.refuse(DirectXMessage::Unsupported,
                             "a call of " + instruction.getCalledOperand()->getName().str());
    // Not through the builder, which would fold what is out of range to poison.
    const auto conversion = id == llvm::Intrinsic::fptosi_sat ? Instruction::FPToSI : Instruction::FPToUI;
    Value *operand = builder_.components(instruction.getArgOperand(0)).front();
    return Components{builder_.Insert(CastInst::Create(conversion, operand, instruction.getType()))};
  }

private:
  void define(Instruction &instruction, Components replacement) {
    llvm::Type *type = instruction.getType();
    if (type->isAggregateType() || type->isVectorTy())
      builder_.set_components(&instruction, std::move(replacement));
    else if (!type->isVoidTy() && !type->isPointerTy())
      instruction.replaceAllUsesWith(replacement.front());
  }

  /// The validator refuses a read of `undef`.
  static void define_operands(Instruction &instruction) {
    for (Use &operand : instruction.operands())
      if (isa<UndefValue>(operand))
        operand = Constant::getNullValue(operand->getType());
  }

  Components part(Instruction &extract, ArrayRef<unsigned> indices) {
    const Components whole = builder_.components(extract.getOperand(0));
    return Components(ArrayRef(whole).slice(first_scalar(extract.getOperand(0)->getType(), indices),
                                            count_scalars(extract.getType())));
  }

  Components with_part(Instruction &insert, ArrayRef<unsigned> indices) {
    Components whole = builder_.components(insert.getOperand(0));
    copy(builder_.components(insert.getOperand(1)), whole.begin() + first_scalar(insert.getType(), indices));
    return whole;
  }

  Replacement visit_jump(Instruction &jump) {
    define_operands(jump);
    LLVMContext &context = shader_.context;
    if (!jump.hasMetadataOtherThanDebugLoc())
      return std::nullopt;
    if (const MDNode *hint = jump.getMetadata("hlsl.controlflow.hint")) {
      constexpr StringLiteral kind = "dx.controlflow.hints";
      jump.setMetadata(kind, self_referring_node(context, {MDString::get(context, kind), hint->getOperand(1)}));
    }
    // Drivers are told of `[loop]`; `[unroll]` has been carried out.
    if (const MDNode *loop = jump.getMetadata(LLVMContext::MD_loop)) {
      Metadata *keep = MDNode::get(context, MDString::get(context, "llvm.loop.unroll.disable"));
      jump.setMetadata(LLVMContext::MD_loop,
                       is_contained(loop->operands(), keep) ? self_referring_node(context, keep) : nullptr);
    }
    return std::nullopt;
  }

  Components lower_call(const ir::Call &call) {
    switch (call.operation()) {
    case Operation::Instruction:
      if (is_helper_ && is_helper_test(call))
        return {builder_.CreateIsNotNull(builder_.CreateAlignedLoad(builder_.getInt32Ty(), is_helper_, Align(4)))};
      return lower_instruction(builder_, call);
    case Operation::LoadTexel: return load_texel(builder_, call);
    case Operation::StoreTexel: return store_texel(builder_, call);
    case Operation::Sample: return sample(builder_, call);
    case Operation::Gather: return gather(builder_, call);
    case Operation::QueryLevelOfDetail: return query_level_of_detail(builder_, call);
    case Operation::QuerySize:
    case Operation::QueryLevels:
    case Operation::QuerySamples: return query_dimensions(builder_, call);
    case Operation::QueryStride: return {builder_.getInt32(builder_.record(call).dxil.size)};
    case Operation::QuerySamplePosition: return builder_.members(call_with_operands(DXILOp::SamplePosition, call), 2);
    case Operation::LoadMember:
    case Operation::LoadBytes: return load_from_buffer(builder_, call);
    case Operation::StoreMember:
    case Operation::StoreBytes: return store_to_buffer(builder_, call);
    case Operation::UpdateCounter: return {call_with_operands(DXILOp::UpdateCounter, call)};
    case Operation::Atomic: return lower_atomic(call);
    case Operation::Barrier: return barrier(builder_, call);
    case Operation::Input:
    case Operation::Interpolate: return read_variable(builder_, call);
    case Operation::Output: return write_variable(builder_, call);
    case Operation::EmitVertex: return {call_with_operands(DXILOp::EmitStream, call)};
    case Operation::EndPrimitive: return {call_with_operands(DXILOp::CutStream, call)};
    case Operation::Discard: return discard(call);
    case Operation::LeaveLoop: return {opaque_truth()};
    case Operation::SpecializationConstant: return builder_.components(call.operand(Role::Value));
    case Operation::WriteFeedback:
    case Operation::NewRayQuery:
    case Operation::StartRayQuery: return {call_with_operands(operation_for(call), call)};
    case Operation::DispatchMesh:
    case Operation::TraceRay:
    case Operation::CallShader:
    case Operation::ReportHit: return call_with_payload(call);
    default: return builder_.refuse(DirectXMessage::Unsupported, call.intrinsic().name);
    }
  }

  Value *call_with_operands(DXILOp op, const ir::Call &call) {
    return builder_.call(op, nullptr, builder_.arguments(call));
  }

  Components call_with_payload(const ir::Call &call) {
    const auto [pointer, type] = memory_.payload(builder_, call.operand(Role::Data));
    if (type->form != Form::Struct)
      return builder_.refuse(DirectXMessage::Unsupported, "a payload that is not a struct");
    if (call.operation() == Operation::DispatchMesh && builder_.routine.entry)
      builder_.routine.entry->payload_bytes = payload_size(*type);
    Arguments arguments = builder_.arguments(call);
    arguments[Role::Data] = {pointer};
    return {builder_.call(operation_for(call), memory_.payload_type(*type), arguments)};
  }

  Components lower_atomic(const ir::Call &call) {
    if (!call.has(Role::Pointer))
      return atomic_on_resource(builder_, call);
    Value *address = memory_.address(builder_, call.operand(Role::Pointer), call.operand(Role::Value)->getType());
    return address ? atomic_on_memory(builder_, call, address)
                   : builder_.refuse(DirectXMessage::Unsupported, "an atomic operation through this reference");
  }

  /// Drivers know this variable, and keep a branch that depends on it where it is.
  Value *opaque_truth() {
    if (opaque_truth_)
      return opaque_truth_;
    constexpr StringLiteral name = "dx.break.cond";
    ArrayType *type = ArrayType::get(builder_.getInt32Ty(), 1);
    GlobalVariable *zero = shader_.module.getNamedGlobal(name);
    if (!zero)
      zero = new GlobalVariable(shader_.module, type, true, GlobalValue::InternalLinkage, Constant::getNullValue(type),
                                name);
    const IRBuilderBase::InsertPointGuard guard(builder_);
    builder_.SetInsertPoint(builder_.routine.function->getEntryBlock().begin());
    Value *first = builder_.getInt32(0);
    Value *address = builder_.Insert(GetElementPtrInst::CreateInBounds(type, zero, {first, first}));
    return opaque_truth_ = builder_.CreateIsNull(builder_.CreateAlignedLoad(builder_.getInt32Ty(), address, Align(4)));
  }

  bool is_helper_test(const ir::Call &call) const {
    return static_cast<DXILOp>(ir::find_lowering(call, shader_.options)->term.value) == DXILOp::IsHelperLane;
  }

  /// Before DXIL had a test for it, a helper lane is one that covers no sample or has been discarded.
  void track_helper_lanes() {
    if (shader_.options.shader_model >= info(DXILOp::IsHelperLane).first_model)
      return;
    const auto could_be_test = [](const ir::Callee &callee) {
      return callee.intrinsic->operation == Operation::Instruction && callee.roles.empty();
    };
    if (none_of(shader_.program.calls.all(could_be_test), [&](const ir::Call &call) {
          return call.instruction().getFunction() == builder_.routine.function && is_helper_test(call);
        }))
      return;
    const Entry *entry = builder_.routine.entry;
    if (!entry)
      return; // The operation is refused for its shader model.
    llvm::Type *word = builder_.getInt32Ty();
    is_helper_ = builder_.local(word);
    Value *initial = builder_.getInt32(0);
    if (entry->point.stage == Stage::Pixel)
      initial =
          builder_.CreateZExt(builder_.CreateIsNull(builder_.call(DXILOp::Coverage, word, ArrayRef<Value *>())), word);
    builder_.CreateAlignedStore(initial, is_helper_, Align(4));
  }

  Components discard(const ir::Call &call) {
    if (is_helper_) {
      Value *before = builder_.CreateAlignedLoad(builder_.getInt32Ty(), is_helper_, Align(4));
      Value *now = builder_.CreateZExt(call.operand(Role::Argument), before->getType());
      builder_.CreateAlignedStore(builder_.CreateOr(before, now), is_helper_, Align(4));
    }
    return {call_with_operands(DXILOp::Discard, call)};
  }

  Shader &shader_;
  Builder builder_;
  Memory &memory_;
  Value *opaque_truth_ = nullptr;
  Value *is_helper_ = nullptr;
};
// NOLINTEND(bugprone-derived-method-shadowing-base-method)

/// Leaves only what the lowered code uses.
void remove_leftovers(Shader &shader) {
  Module &module = shader.module;
  for (NamedMDNode &node : make_early_inc_range(module.named_metadata()))
    if (node.getName().starts_with("hlsl."))
      node.eraseFromParent();
  SmallPtrSet<const Value *, 16> symbols;
  for (const ResourceRecord *record : shader.resources.all())
    symbols.insert(record->symbol);
  for (GlobalVariable &global : make_early_inc_range(module.globals())) {
    global.removeDeadConstantUsers();
    if (global.use_empty() && !symbols.contains(&global))
      global.eraseFromParent();
  }
  for (Function &function : make_early_inc_range(module))
    if (function.isDeclaration() && function.use_empty())
      function.eraseFromParent();
}

} // namespace

void lower(Shader &shader) {
  Memory memory(shader);
  for (Routine &routine : shader.routines) {
    give_linkage(routine, shader, memory);
    FunctionLowering(shader, routine, memory).run();
    memory.leave_function();
  }
  remove_leftovers(shader);
}

} // namespace bindery::directx
