#include "spirv/function_writer.hpp"

#include "ir/functions.hpp"
#include "ir/values.hpp"
#include "spirv/control_flow.hpp"
#include "spirv/debug_code.hpp"
#include "spirv/inline_spirv.hpp"

#include <llvm/Analysis/LoopInfo.h>
#include <llvm/IR/DebugInfoMetadata.h>

using namespace llvm;

namespace bindery::spirv {
namespace {

Word loop_control(MDNode *hints) {
  if (!hints)
    return spv::LoopControlMaskNone;
  if (findOptionMDForLoopID(hints, "llvm.loop.unroll.disable"))
    return spv::LoopControlDontUnrollMask;
  for (const StringRef name : {"llvm.loop.unroll.full", "llvm.loop.unroll.enable", "llvm.loop.unroll.count"})
    if (findOptionMDForLoopID(hints, name))
      return spv::LoopControlUnrollMask;
  return spv::LoopControlMaskNone;
}

Word selection_control(const Instruction &branch) {
  const MDNode *hint = branch.hasMetadata() ? branch.getMetadata(ir::key::control_flow_hint) : nullptr;
  if (!hint)
    return spv::SelectionControlMaskNone;
  return mdconst::extract<ConstantInt>(hint->getOperand(1))->isOne() ? spv::SelectionControlDontFlattenMask
                                                                     : spv::SelectionControlFlattenMask;
}

class FunctionWriter {
public:
  FunctionWriter(Unit &unit, EntryBuilder &entry, Function &function, const Structure &structure)
      : emitter_(unit, entry, function, structure.dominators), module_(unit.module), code_(emitter_.code),
        values_(emitter_.values), function_(function), structure_(structure) {}

  void write(Id id, DebugInfo *debug_info) {
    module_.check_limit(SPIRVLimit::Constructs, structure_.nesting);
    const SmallVector<Typed> parameters = declare_parameters();
    place_interlock();
    if (debug_info && function_.getSubprogram())
      debug_code_.emplace(emitter_, *debug_info, structure_.dominators, id);
    for (BasicBlock *block : structure_.order) {
      labels_[block] = module_.new_id();
      for (PHINode &phi : block->phis())
        for (Use &incoming : phi.incoming_values())
          outgoing_[phi.getIncomingBlock(incoming)].push_back(&incoming);
    }
    for (BasicBlock *block : structure_.order)
      write_block(*block);
    for (const auto &[position, incoming] : phi_operands_)
      code_.patch(position, incoming_ids_.lookup(incoming));
    if (debug_code_)
      debug_code_->finish();
    module_.origin.instruction = nullptr;
    code_.finish(id, result_type_, parameters,
                 ir::is_kept(function_) ? spv::FunctionControlDontInlineMask : spv::FunctionControlMaskNone);
  }

private:
  /// Integers in memory are always unsigned, so a reference points to unsigned ones.
  SmallVector<Typed> declare_parameters() {
    result_type_ = data_type(module_, function_.getReturnType());
    SmallVector<Typed> parameters;
    for (Argument &argument : function_.args()) {
      const bool is_reference = argument.getType()->isPointerTy();
      const DataType *type =
          data_type(module_, is_reference ? referenced_type(emitter_.unit.program, argument) : argument.getType());
      const Typed parameter{module_.new_id(),
                            is_reference ? module_.pointer_type(spv::StorageClassFunction, type) : type};
      if (is_reference)
        emitter_.variables[&argument] = parameter;
      else
        values_.define(&argument, parameter);
      parameters.push_back(parameter);
    }
    return parameters;
  }

  void place_interlock() {
    const SmallVector<ir::Call> accesses = ordered_accesses(emitter_.unit.program, function_);
    if (accesses.empty())
      return;
    module_.origin.instruction = &accesses.front().instruction();
    if (emitter_.entry.stage() != Stage::Pixel)
      return module_.report(SPIRVMessage::OrderedOutsidePixel, declaration_of(emitter_, accesses.front()).name);
    emitter_.entry.add_mode(SPIRVMode::PixelInterlockOrdered);
    interlock_start_ = interlock_start(accesses, emitter_.unit.program.calls, structure_);
  }

  void write_block(BasicBlock &block) {
    code_.start_block(labels_[&block], &block);
    for (Instruction &instruction : block) {
      module_.origin.instruction = &instruction;
      if (auto *phi = dyn_cast<PHINode>(&instruction)) {
        write_phi(*phi);
        continue;
      }
      write_debug_info(instruction);
      if (&instruction == interlock_start_)
        code_.add(spv::OpBeginInvocationInterlockEXT);
      if (interlock_start_ && ends_invocation(instruction))
        code_.add(spv::OpEndInvocationInterlockEXT);
      write(instruction);
    }
  }

  void write_debug_info(Instruction &instruction) {
    if (const DILocation *location = instruction.getDebugLoc();
        location && location->getLine() != 0 && emitter_.unit.options.spirv.debug_has(&SPIRVDebugInfo::has_lines))
      code_.set_line({module_.string(location->getFilename()), location->getLine(), location->getColumn()});
    // Nothing may follow an instruction that has ended the block.
    if (debug_code_ && !isa<UnreachableInst>(instruction))
      debug_code_->write_before(instruction);
  }

  void write(Instruction &instruction) {
    if (instruction.isTerminator())
      write_terminator(instruction);
    else if (auto *call = dyn_cast<CallInst>(&instruction))
      emit_call(emitter_, *call);
    else if (isa<LoadInst, StoreInst>(instruction))
      emit_memory_access(emitter_, instruction);
    // A pointer is worked out where it is used.
    else if (!instruction.getType()->isPointerTy() && !values_.rearrange(instruction))
      emit_arithmetic(emitter_, instruction);
  }

  /// The first value to arrive settles a phi's sign.
  Typed result_of(PHINode &phi, Value *first) {
    Typed &result = phis_[&phi];
    if (!result) {
      const std::optional<bool> sign = values_.is_signed(first);
      result = {module_.new_id(),
                data_type(module_, phi.getType(), sign ? *sign : wanted_sign(emitter_, phi).value_or(false))};
      values_.define(&phi, result);
    }
    return result;
  }

  void write_phi(PHINode &phi) {
    const Typed result = phis_[&phi];
    WordList operands{result.type->id, result};
    SmallVector<const Use *> incoming;
    SmallPtrSet<const BasicBlock *, 8> sources;
    for (const Use &use : phi.incoming_values())
      if (sources.insert(phi.getIncomingBlock(use)).second) {
        operands.append({0, labels_[phi.getIncomingBlock(use)]});
        incoming.push_back(&use);
      }
    code_.add(spv::OpPhi, operands);
    for (const auto [i, use] : enumerate(reverse(incoming)))
      phi_operands_.emplace_back(code_.last_word() - 1 - 2 * i, use);
  }

  void write_merge(const Instruction &terminator) {
    const passes::Construct construct = structure_.constructs.lookup(terminator.getParent());
    if (construct.continue_target)
      code_.add(spv::OpLoopMerge,
                {labels_[construct.merge], labels_[construct.continue_target], loop_control(construct.loop_hints)});
    else if (construct.merge)
      code_.add(spv::OpSelectionMerge, {labels_[construct.merge], selection_control(terminator)});
  }

  void write_switch(SwitchInst &instruction) {
    Typed selector = values_.get(instruction.getCondition());
    // Literals of 32 or 64 bits need no sign extension.
    if (selector.type->size < 32)
      selector = code_.convert(selector, module_.integer_type());
    module_.check_limit(SPIRVLimit::Cases, instruction.getNumCases());
    WordList operands{selector, labels_[instruction.getDefaultDest()]};
    for (const auto &option : instruction.cases()) {
      const uint64_t bits = option.getCaseValue()->getZExtValue();
      operands.push_back(Lo_32(bits));
      if (selector.type->size == 64)
        operands.push_back(Hi_32(bits));
      operands.push_back(labels_[option.getCaseSuccessor()]);
    }
    write_merge(instruction);
    code_.add(spv::OpSwitch, operands);
  }

  void write_branch(BranchInst &branch) {
    if (branch.isUnconditional() || branch.getSuccessor(0) == branch.getSuccessor(1)) {
      write_merge(branch);
      return code_.add(spv::OpBranch, labels_[branch.getSuccessor(0)]);
    }
    const Id condition = values_.get(branch.getCondition());
    write_merge(branch);
    code_.add(spv::OpBranchConditional, {condition, labels_[branch.getSuccessor(0)], labels_[branch.getSuccessor(1)]});
  }

  void write_return(const ReturnInst &instruction) {
    if (Value *value = instruction.getReturnValue())
      code_.add(spv::OpReturnValue, {values_.get(value, result_type_)});
    // Vulkan lets an amplification shader end only by dispatching.
    else if (emitter_.entry.stage() == Stage::Amplification && !ir::is_kept(function_))
      code_.add(spv::OpEmitMeshTasksEXT, WordList(3, module_.number(0)));
    else
      code_.add(spv::OpReturn);
  }

  bool ends_invocation(Instruction &instruction) const {
    const std::optional<ir::Call> call = emitter_.unit.program.calls.match(&instruction);
    return call ? spirv::ends_invocation(*call, emitter_.unit.options) : isa<ReturnInst>(instruction);
  }

  void write_terminator(Instruction &terminator) {
    for (const Use *incoming : outgoing_.lookup(terminator.getParent())) {
      const Typed phi = result_of(*cast<PHINode>(incoming->getUser()), *incoming);
      incoming_ids_[incoming] = values_.get(incoming->get(), phi.type);
    }
    if (auto *branch = dyn_cast<BranchInst>(&terminator))
      write_branch(*branch);
    else if (auto *choice = dyn_cast<SwitchInst>(&terminator))
      write_switch(*choice);
    else if (auto *instruction = dyn_cast<ReturnInst>(&terminator))
      write_return(*instruction);
    else if (Instruction *last = terminator.getPrevNode(); !last || !ends_invocation(*last))
      code_.add(spv::OpUnreachable);
  }

  Emitter emitter_;
  ModuleBuilder &module_;
  CodeBuilder &code_;
  Values &values_;
  Function &function_;
  const Structure &structure_;
  std::optional<DebugCode> debug_code_;
  const DataType *result_type_ = nullptr;
  const Instruction *interlock_start_ = nullptr;
  DenseMap<const BasicBlock *, Id> labels_;
  DenseMap<const PHINode *, Typed> phis_;
  /// For filling in phis at the end: the phi operands that each block supplies, their ids, and the word that each id
  /// goes in.
  DenseMap<const BasicBlock *, SmallVector<const Use *, 2>> outgoing_;
  DenseMap<const Use *, Id> incoming_ids_;
  std::vector<std::pair<size_t, const Use *>> phi_operands_;
};

} // namespace

llvm::Type *referenced_type(ir::Program &program, const Argument &argument) {
  const Type &type = *signature_of(program.types, *argument.getParent())[argument.getArgNo() + 1];
  return ir::value_type(argument.getContext(), type, SPIRV);
}

void write_function(Unit &unit, EntryBuilder &entry, Function &function, const Structure &structure, Id id,
                    DebugInfo *debug_info) {
  FunctionWriter(unit, entry, function, structure).write(id, debug_info);
}

} // namespace bindery::spirv
