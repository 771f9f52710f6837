// In Direct3D a discarded pixel goes on as a helper lane, so that its neighbours' derivatives stay right. Without an
// extension, SPIR-V before 1.6 can only end the invocation. So a discard that a derivative may follow only sets a flag:
//
//   if (alpha < 0.5) discard;            is_discarded = alpha < 0.5;
//   counts[0] += 1;                      if (!is_discarded) counts[0] += 1;
//   normal = normals.Sample(s, uv);      normal = normals.Sample(s, uv);
//                                        if (is_discarded) discard;
//
// The pixel ends as soon as no derivative can follow, or when it finds that its whole quad is discarded.
#include "ir/functions.hpp"
#include "passes/steps.hpp"

#include <bindery/generated/intrinsics_rows.hpp>

#include <llvm/ADT/SetVector.h>
#include <llvm/Analysis/LoopInfo.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>
#include <spirv/unified1/spirv.hpp>

using namespace llvm;

namespace bindery::passes {
namespace {

using Blocks = SmallSetVector<BasicBlock *, 16>;

/// Testing the quad adds about ten operations to every pixel, and a capability to the module. It is done only where it
/// can save a hundred times as many.
constexpr std::uint64_t least_saving = 1000;
constexpr std::uint64_t cost_of_texture_read = 16;

const IntrinsicInfo &intrinsic_named(std::string_view name) { return info(*named<Intrinsic>(name)); }

class Demotion {
public:
  Demotion(const PassContext &context, const ir::EntryPoint &entry)
      : context_(context), entry_(entry), function_(*entry.function) {}

  bool run() {
    SmallVector<ir::Call> discards = context_.calls.all(Operation::Discard);
    erase_if(discards, [&](const ir::Call &call) { return call.instruction().getFunction() != &function_; });
    if (discards.empty())
      return false;
    find_reads();
    erase_if(discards, [&](const ir::Call &call) { return !is_before_read(call.instruction()); });
    if (discards.empty())
      return false;

    BuilderAt start(context_, function_.getEntryBlock().front());
    flag_ = start.CreateAlloca(start.getInt1Ty());
    start.CreateStore(start.getFalse(), flag_);
    for (const ir::Call &discard : discards)
      set_flag(discard);
    find_helper_code();
    const Blocks tests = places_to_test();
    end_after_last_read();
    SmallVector<Instruction *, 0> code;
    for (BasicBlock *block : helper_code_)
      append_range(code, make_pointer_range(*block));
    for (Instruction *instruction : code)
      make_helper_harmless(*instruction);
    for (BasicBlock *block : tests)
      end_if_quad_is_discarded(*block);
    return true;
  }

private:
  bool reads_helper_lanes(Instruction &instruction) const {
    const Set<ir::Action> actions = ir::actions_of(context_.calls, instruction);
    return actions.contains(ir::Action::ReadOfQuad) ||
           (entry_.waves_include_helper_lanes && actions.contains(ir::Action::WaveOperation));
  }

  void find_reads() {
    last_reads_.clear();
    before_read_.clear();
    for (Instruction &instruction : instructions(function_))
      if (reads_helper_lanes(instruction)) {
        last_reads_[instruction.getParent()] = &instruction;
        before_read_.insert(instruction.getParent());
      }
    for (size_t next = 0; next < before_read_.size();)
      before_read_.insert_range(predecessors(before_read_[next++]));
  }

  bool leads_to_read(BasicBlock *block) const {
    return any_of(successors(block), [&](BasicBlock *next) { return before_read_.contains(next); });
  }

  bool is_before_read(Instruction &instruction) const {
    const Instruction *last = last_reads_.lookup(instruction.getParent());
    return (last && instruction.comesBefore(last)) || leads_to_read(instruction.getParent());
  }

  Value *is_discarded(BuilderAt &builder) const { return builder.CreateLoad(builder.getInt1Ty(), flag_); }

  Value *call(BuilderAt &builder, const IntrinsicInfo &intrinsic, Scalar scalar, llvm::Type *result,
              ArrayRef<Value *> arguments) const {
    ir::Operands operands;
    for (Value *argument : arguments)
      operands.push_back({Role::Argument, argument});
    return context_.calls.create(builder, intrinsic, scalar, result, operands, entry_.location);
  }

  void end_if(BuilderAt &builder, Value *condition) const {
    call(builder, ir::intrinsic_for(Operation::Discard), Scalar::Bool, builder.getVoidTy(), condition);
  }

  void set_flag(const ir::Call &discard) {
    CallInst &old = discard.instruction();
    BuilderAt builder(context_, old);
    builder.CreateStore(builder.CreateOr(is_discarded(builder), discard.operand(Role::Argument)), flag_);
    after_discards_.insert(old.getParent()->splitBasicBlock(old.getNextNode()));
    old.eraseFromParent();
  }

  /// Finds the blocks that a discarded pixel must still run. A block is split after the last instruction on its path
  /// that reads helper lanes, so that the pixel can end there.
  void find_helper_code() {
    find_reads();
    helper_code_ = after_discards_;
    for (size_t visited = 0; visited < helper_code_.size();) {
      BasicBlock *block = helper_code_[visited++];
      if (!leads_to_read(block))
        block->splitBasicBlock(last_reads_[block]->getNextNode());
      for (BasicBlock *next : successors(block))
        if (before_read_.contains(next))
          helper_code_.insert(next);
    }
  }

  void end_after_last_read() {
    Blocks beyond;
    for (BasicBlock *block : helper_code_)
      for (BasicBlock *next : successors(block))
        if (!helper_code_.contains(next))
          beyond.insert(next);
    for (BasicBlock *block : beyond) {
      SmallSetVector<BasicBlock *, 2> sources(from_range, predecessors(block));
      sources.remove_if([&](BasicBlock *source) { return !helper_code_.contains(source); });
      BuilderAt builder(context_, *SplitBlockPredecessors(block, sources.getArrayRef(), "")->getTerminator());
      end_if(builder, is_discarded(builder));
    }
  }

  bool has_much_work(const LoopInfo &loops, const DominatorTree &dominators) const {
    std::uint64_t work = 0;
    for (BasicBlock *block : helper_code_) {
      std::uint64_t runs = 1;
      for (const Loop *loop = loops.getLoopFor(block); loop && runs < least_saving; loop = loop->getParentLoop())
        runs *= count_iterations(context_, *loop, dominators, least_saving).value_or(least_saving);
      for (Instruction &instruction : *block)
        work += runs * (reads_helper_lanes(instruction) ? cost_of_texture_read : operations_in(instruction));
      if (work >= least_saving)
        return true;
    }
    return false;
  }

  /// Chooses where to test whether the whole quad is discarded. The test needs all four lanes, so it goes in a block
  /// that dominates the later reads of helper lanes, which need all four too. A loop with a discard in it is also
  /// tested in each iteration, since it may have no other way to end.
  Blocks places_to_test() const {
    const DominatorTree dominators(function_);
    const LoopInfo loops(dominators);
    SmallPtrSet<const BasicBlock *, 16> bypassed;
    for (BasicBlock *block : helper_code_)
      for (BasicBlock *from : predecessors(block))
        for (const DomTreeNode *node = dominators[from]; node != dominators[block]->getIDom(); node = node->getIDom())
          bypassed.insert(node->getBlock());

    Blocks tests;
    for (BasicBlock *block : after_discards_)
      for (const Loop *loop = loops.getLoopFor(block); loop && tests.insert(loop->getHeader());)
        loop = loop->getParentLoop();
    Blocks reached = has_much_work(loops, dominators) ? after_discards_ : Blocks();
    for (size_t i = 0; i < reached.size(); ++i)
      if (!bypassed.contains(reached[i]))
        tests.insert(reached[i]);
      else
        for (BasicBlock *next : successors(reached[i]))
          if (helper_code_.contains(next))
            reached.insert(next);
    return tests;
  }

  /// Lanes compare their flags through fine derivatives, which need no extension and are zero where neighbours agree.
  void end_if_quad_is_discarded(BasicBlock &block) const {
    BuilderAt builder(context_, *block.getFirstInsertionPt());
    llvm::Type *real = builder.getFloatTy();
    // Discarded lanes are marked with an arbitrary number. A lane that has left a loop supplies whatever its register
    // holds, which is unlikely to be that number.
    Constant *mark = ConstantFP::get(real, 0.7183), *zero = ConstantFP::getZero(real);
    Value *are_discarded = is_discarded(builder);
    for (const std::string_view derivative : {"ddx_fine", "ddy_fine"}) {
      Value *change = call(builder, intrinsic_named(derivative), Scalar::Float, real,
                           builder.CreateSelect(are_discarded, mark, zero));
      are_discarded = builder.CreateAnd(are_discarded, builder.CreateFCmpOEQ(change, zero));
    }
    end_if(builder, are_discarded);
  }

  /// Puts the instruction under a branch, and gives the phi that stands for its result, if it has one.
  static PHINode *skip_if(Value *condition, Instruction &instruction, Value *instead = nullptr) {
    BasicBlock *before = instruction.getParent();
    Instruction *arm = SplitBlockAndInsertIfElse(condition, &instruction, /*Unreachable=*/false);
    BasicBlock *after = instruction.getParent();
    instruction.moveBefore(arm->getIterator());
    if (instruction.getType()->isVoidTy())
      return nullptr;
    PHINode *result = PHINode::Create(instruction.getType(), 2, "", after->begin());
    instruction.replaceAllUsesWith(result);
    result->addIncoming(instead ? instead : Constant::getNullValue(instruction.getType()), before);
    result->addIncoming(&instruction, arm->getParent());
    return result;
  }

  static bool is_inline_atomic(const CallInst &call) {
    const Function &callee = *call.getCalledFunction();
    const std::uint64_t opcode = callee.getFnAttributeAsParsedInteger(ir::key::spirv_instruction);
    return !callee.hasFnAttribute(ir::key::spirv_set) &&
           ((opcode >= spv::OpAtomicExchange && opcode <= spv::OpAtomicXor) ||
            is_contained<std::uint64_t>({spv::OpAtomicFAddEXT, spv::OpAtomicFMinEXT, spv::OpAtomicFMaxEXT}, opcode));
  }

  void make_helper_harmless(Instruction &instruction) const {
    // A `[noinline]` function with anything that a helper lane must skip has been inlined.
    if (!isa<CallInst>(instruction) || reads_helper_lanes(instruction) || ir::kept_callee(instruction))
      return;
    BuilderAt builder(context_, instruction);
    const std::optional<ir::Call> made = context_.calls.match(&instruction);
    if (!made) {
      // An inline SPIR-V instruction without a result is there for its effect, and so is an atomic one.
      if (instruction.getType()->isVoidTy() || is_inline_atomic(cast<CallInst>(instruction)))
        skip_if(is_discarded(builder), instruction);
    } else if (made->is_wave_operation()) {
      leave_out_of_wave(builder, instruction);
    } else if (&made->intrinsic() == &intrinsic_named("IsHelperLane")) {
      skip_if(is_discarded(builder), instruction, builder.getTrue());
    } else if (made->intrinsic().effect == Effect::Writes && !made->has(Role::Object) &&
               !is_contained({Operation::Output, Operation::Discard, Operation::Barrier}, made->operation())) {
      // A skipped compare-exchange returns its comparand, as if it had succeeded, so that a loop which retries it ends.
      skip_if(is_discarded(builder), instruction, made->operand(Role::Comparand));
    }
  }

  /// A helper lane adds nothing to a wave operation. It takes a live lane's result, so that what is uniform in the wave
  /// stays so. If only helper lanes are left they run it themselves, so that a loop which waits for its turn ends.
  void leave_out_of_wave(BuilderAt &builder, Instruction &operation) const {
    llvm::Type *word = builder.getInt32Ty();
    Value *is_helper = is_discarded(builder), *nobody = Constant::getAllOnesValue(word);
    Value *lane = call(builder, intrinsic_named("WaveGetLaneIndex"), Scalar::UInt, word, {});
    Value *live = call(builder, intrinsic_named("WaveActiveMin"), Scalar::UInt, word,
                       builder.CreateSelect(is_helper, nobody, lane));
    Value *copies = builder.CreateAnd(is_helper, builder.CreateICmpNE(live, nobody));
    PHINode *own = skip_if(copies, operation);
    builder.SetInsertPoint(own->getParent()->getFirstInsertionPt());
    Value *result = call(builder, intrinsic_named("WaveReadLaneAt"), Scalar::UInt, own->getType(),
                         {own, builder.CreateSelect(copies, live, lane)});
    own->replaceUsesWithIf(result, [&](const Use &use) { return use.getUser() != result; });
  }

  const PassContext &context_;
  const ir::EntryPoint &entry_;
  Function &function_;
  AllocaInst *flag_ = nullptr;
  DenseMap<const BasicBlock *, Instruction *> last_reads_;
  /// The blocks from whose start a read of helper lanes can be reached.
  Blocks before_read_;
  Blocks after_discards_;
  Blocks helper_code_;
};

} // namespace

bool emulate_demotion(const PassContext &context, const ir::EntryPoint &entry) {
  return Demotion(context, entry).run();
}

} // namespace bindery::passes
