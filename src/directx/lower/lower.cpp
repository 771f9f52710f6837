#include "directx/lower/lower.hpp"

#include "directx/lower/calls.hpp"
#include "directx/lower/clean_up.hpp"
#include "directx/lower/linkage.hpp"
#include "directx/lower/memory.hpp"
#include "ir/debug_records.hpp"
#include "ir/functions.hpp"

#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/IR/InstVisitor.h>
#include <llvm/IR/IntrinsicInst.h>

using namespace llvm;

namespace bindery::directx {
namespace {

/// The scalars that replace an instruction, or nothing if it stays.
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
      : shader_(shader), boundary_(routine, shader, memory), builder_(shader, routine), memory_(memory),
        calls_(builder_, memory) {}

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
    boundary_.receive_arguments(builder_);
    calls_.track_helper_lanes();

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
    for (const auto &[phi, original] : hit_object_phis_)
      for (const auto [block, incoming] : zip(original->blocks(), original->incoming_values()))
        phi->addIncoming(builder_.components(incoming).front(), block);
    calls_.finish();
    ir::follow_scalars(function, [&](Value *whole) {
      return ir::is_taken_apart(whole->getType()) ? builder_.components(whole) : Components();
    });
    memory_.describe_arrays();
    for (Instruction *instruction : replaced)
      instruction->dropAllReferences();
    for (Instruction *instruction : replaced) {
      // A replaced instruction still has users only if an error was reported.
      if (!instruction->use_empty())
        instruction->replaceAllUsesWith(PoisonValue::get(instruction->getType()));
      instruction->eraseFromParent();
    }
    if (!shader_.diagnostics.has_errors())
      clean_up(function, builder_.dominators, builder_.loops, shader_.operations);
  }

  Replacement visitAllocaInst(AllocaInst &) { return Components(); }
  Replacement visitGetElementPtrInst(GetElementPtrInst &) { return Components(); }
  Replacement visitAddrSpaceCastInst(AddrSpaceCastInst &) { return Components(); }
  Replacement visitLoadInst(LoadInst &load) {
    const auto *parameter = dyn_cast<Argument>(load.getPointerOperand());
    return parameter ? boundary_.load(builder_, *parameter) : memory_.load(builder_, load);
  }
  Replacement visitStoreInst(StoreInst &store) {
    if (const auto *parameter = dyn_cast<Argument>(store.getPointerOperand()))
      boundary_.store(builder_, *parameter, store.getValueOperand());
    else
      memory_.store(builder_, store);
    return Components();
  }

  Replacement visitExtractValueInst(ExtractValueInst &extract) { return part(extract, extract.getIndices()); }
  Replacement visitInsertValueInst(InsertValueInst &insert) { return with_part(insert, insert.getIndices()); }
  Replacement visitExtractElementInst(ExtractElementInst &extract) {
    if (!isa<Constant>(extract.getIndexOperand()))
      return Components{memory_.load_component(builder_, extract.getVectorOperand(), extract.getIndexOperand())};
    if (ir::is_long_vector(extract.getVectorOperandType()))
      return std::nullopt;
    return part(extract, cast<ConstantInt>(extract.getIndexOperand())->getZExtValue());
  }
  Replacement visitInsertElementInst(InsertElementInst &insert) {
    if (ir::is_long_vector(insert.getType())) {
      insert.setOperand(1, builder_.components(insert.getOperand(1)).front());
      return std::nullopt;
    }
    return with_part(insert, cast<ConstantInt>(insert.getOperand(2))->getZExtValue());
  }
  Replacement visitShuffleVectorInst(ShuffleVectorInst &shuffle) {
    if (ir::is_long_vector(shuffle.getType()))
      return std::nullopt;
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
    if (Value *result = instruction.getReturnValue(); result && boundary_.is_export()) {
      boundary_.give_result(builder_, result);
      return Components();
    }
    define_operands(instruction);
    return std::nullopt;
  }

  Replacement visitPHINode(PHINode &phi) {
    if (!ir::is_hit_object(phi.getType()))
      return visitInstruction(phi);
    PHINode *typed = builder_.CreatePHI(shader_.operations.type(DXILType::HitObject), phi.getNumIncomingValues());
    hit_object_phis_.emplace_back(typed, &phi);
    return Components{typed};
  }
  Replacement visitSelectInst(SelectInst &select) {
    if (!ir::is_hit_object(select.getType()))
      return visitInstruction(select);
    const auto operand = [&](unsigned index) { return builder_.components(select.getOperand(index)).front(); };
    Value *condition = operand(0), *first = operand(1);
    return Components{builder_.CreateSelect(condition, first, operand(2))};
  }

  Replacement visitInstruction(Instruction &instruction) {
    const bool is_known = isa<BinaryOperator, CmpInst, CastInst, SelectInst, PHINode, UnreachableInst>(instruction) &&
                          !ir::is_taken_apart(instruction.getType()) && !instruction.getType()->isPointerTy();
    if (!is_known ||
        any_of(instruction.operand_values(), [](Value *operand) { return ir::is_taken_apart(operand->getType()); }))
      return builder_.refuse(DirectXMessage::Unsupported, std::string("this ") + instruction.getOpcodeName());
    if (!isa<PHINode>(instruction))
      define_operands(instruction);
    if (auto *binary = dyn_cast<BinaryOperator>(&instruction))
      if (Value *lowered = lower_arithmetic(builder_, *binary))
        return Components{lowered};
    if (shader_.options.ieee_strict && isa<FPMathOperator>(instruction))
      instruction.copyFastMathFlags(FastMathFlags());
    return std::nullopt;
  }

  Replacement visitCallInst(CallInst &instruction) {
    if (const std::optional<ir::Call> call = shader_.program.calls.match(&instruction))
      return calls_.lower(*call);
    if (shader_.imports.contains(instruction.getCalledFunction()))
      return call_import(builder_, instruction);
    if (ir::kept_callee(instruction)) {
      define_operands(instruction);
      return std::nullopt;
    }
    const llvm::Intrinsic::ID id = instruction.getIntrinsicID();
    if (id != llvm::Intrinsic::fptosi_sat && id != llvm::Intrinsic::fptoui_sat)
      return builder_.refuse(DirectXMessage::Unsupported,
                             "a call of " + instruction.getCalledOperand()->getName().str());
    // The builder is bypassed, because it would fold a constant that is out of range to poison.
    const auto conversion = id == llvm::Intrinsic::fptosi_sat ? Instruction::FPToSI : Instruction::FPToUI;
    Value *operand = builder_.components(instruction.getArgOperand(0)).front();
    return Components{builder_.Insert(CastInst::Create(conversion, operand, instruction.getType()))};
  }

private:
  void define(Instruction &instruction, Components replacement) {
    llvm::Type *type = instruction.getType();
    if (ir::is_taken_apart(type) || ir::is_hit_object(type))
      builder_.set_components(&instruction, std::move(replacement));
    else if (!type->isVoidTy() && !replacement.empty())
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
    if (const MDNode *hint = jump.getMetadata(ir::key::control_flow_hint)) {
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

  Shader &shader_;
  Boundary boundary_;
  Builder builder_;
  Memory &memory_;
  CallLowering calls_;
  /// Each phi of DXIL's type for hit objects, with the one that it replaces. It gets its operands last.
  SmallVector<std::pair<PHINode *, PHINode *>, 0> hit_object_phis_;
};
// NOLINTEND(bugprone-derived-method-shadowing-base-method)

/// Leaves only what the lowered code uses.
void remove_leftovers(Shader &shader) {
  Module &module = shader.module;
  for (NamedMDNode &node : make_early_inc_range(module.named_metadata()))
    if (node.getName().starts_with(ir::key::prefix))
      node.eraseFromParent();
  SmallPtrSet<const Value *, 16> symbols;
  for (const ResourceRecord *record : shader.resources.all())
    symbols.insert(record->symbol);
  for (GlobalVariable &global : make_early_inc_range(module.globals())) {
    global.removeDeadConstantUsers();
    if (global.use_empty() && !symbols.contains(&global) && !global.hasAppendingLinkage())
      global.eraseFromParent();
  }
  for (Function &function : make_early_inc_range(module))
    if (function.isDeclaration() && function.use_empty())
      function.eraseFromParent();
}

} // namespace

void lower(Shader &shader) {
  Memory memory(shader);
  declare_imports(shader);
  for (Routine &routine : shader.routines) {
    FunctionLowering(shader, routine, memory).run();
    if (const DenormalMode mode = shader.options.denormal_mode; mode != DenormalMode::Any)
      routine.function->addFnAttr("fp32-denorm-mode", info(mode).name);
    memory.leave_function();
  }
  remove_leftovers(shader);
}

} // namespace bindery::directx
