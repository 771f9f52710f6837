// The bitcode of a function's body.
#include "directx/bitcode/numbering.hpp"

#include <llvm/Bitcode/LLVMBitCodes.h>
#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/InstVisitor.h>
#include <llvm/IR/Operator.h>

using namespace llvm;

namespace bindery::directx {
namespace {

unsigned binary_code(unsigned opcode) {
  switch (opcode) {
  case Instruction::Add:
  case Instruction::FAdd: return bitc::BINOP_ADD;
  case Instruction::Sub:
  case Instruction::FSub: return bitc::BINOP_SUB;
  case Instruction::Mul:
  case Instruction::FMul: return bitc::BINOP_MUL;
  case Instruction::UDiv: return bitc::BINOP_UDIV;
  case Instruction::SDiv:
  case Instruction::FDiv: return bitc::BINOP_SDIV;
  case Instruction::URem: return bitc::BINOP_UREM;
  case Instruction::SRem:
  case Instruction::FRem: return bitc::BINOP_SREM;
  // LLVM's opcodes and bitcode's codes list the shifts and the bitwise operators in the same order.
  default: return bitc::BINOP_SHL + (opcode - Instruction::Shl);
  }
}

unsigned cast_code(unsigned opcode) {
  static_assert(Instruction::FPExt - Instruction::Trunc == bitc::CAST_FPEXT - bitc::CAST_TRUNC);
  return opcode == Instruction::BitCast ? unsigned{bitc::CAST_BITCAST}
                                        : bitc::CAST_TRUNC + (opcode - Instruction::Trunc);
}

unsigned atomic_code(AtomicRMWInst::BinOp operation) {
  static_assert(AtomicRMWInst::UMin - AtomicRMWInst::Xchg == bitc::RMW_UMIN - bitc::RMW_XCHG);
  return bitc::RMW_XCHG + (operation - AtomicRMWInst::Xchg);
}

// NOLINTBEGIN(bugprone-derived-method-shadowing-base-method): that is how InstVisitor is extended.
/// Each visit fills the record, and gives its code.
class BodyWriter : public InstVisitor<BodyWriter, unsigned> {
public:
  BodyWriter(const Function &function, Numbering &numbering, BitstreamWriter &stream)
      : function_(function), numbering_(numbering), stream_(stream), next_value_(numbering.enter(function)) {}

  void write() {
    stream_.EmitRecord(bitc::FUNC_CODE_DECLAREBLOCKS, Record{function_.size()});
    write_local_nodes();
    for (const Instruction &instruction : instructions(function_)) {
      record_.clear();
      const unsigned code = visit(const_cast<Instruction &>(instruction));
      stream_.EmitRecord(code, record_);
      next_value_ += !instruction.getType()->isVoidTy();
      if (numbering_.view == BitcodeView::Debug)
        write_location(instruction.getDebugLoc());
    }
    write_attachments();
  }

  unsigned visitBinaryOperator(BinaryOperator &instruction) {
    add_operand_pair(instruction);
    record_.push_back(binary_code(instruction.getOpcode()));
    add_fast_flag(instruction);
    return bitc::FUNC_CODE_INST_BINOP;
  }
  unsigned visitCmpInst(CmpInst &instruction) {
    add_operand_pair(instruction);
    record_.push_back(instruction.getPredicate());
    add_fast_flag(instruction);
    return bitc::FUNC_CODE_INST_CMP2;
  }
  unsigned visitCastInst(CastInst &instruction) {
    add_typed(instruction.getOperand(0));
    record_.append({numbering_.type_of(&instruction), cast_code(instruction.getOpcode())});
    return bitc::FUNC_CODE_INST_CAST;
  }
  unsigned visitSelectInst(SelectInst &instruction) {
    add_typed(instruction.getTrueValue());
    add(instruction.getFalseValue());
    add_typed(instruction.getCondition());
    return bitc::FUNC_CODE_INST_VSELECT;
  }
  unsigned visitPHINode(PHINode &phi) {
    record_.push_back(numbering_.type_of(&phi));
    for (const auto [value, block] : zip(phi.incoming_values(), phi.blocks()))
      record_.append({with_sign_last(int64_t{next_value_} - numbering_.value(value)), numbering_.value(block)});
    return bitc::FUNC_CODE_INST_PHI;
  }

  unsigned visitExtractValueInst(ExtractValueInst &instruction) {
    add_typed(instruction.getAggregateOperand());
    append_range(record_, instruction.indices());
    return bitc::FUNC_CODE_INST_EXTRACTVAL;
  }
  unsigned visitInsertValueInst(InsertValueInst &instruction) {
    add_all_typed(instruction);
    append_range(record_, instruction.indices());
    return bitc::FUNC_CODE_INST_INSERTVAL;
  }
  unsigned visitExtractElementInst(ExtractElementInst &instruction) {
    add_all_typed(instruction);
    return bitc::FUNC_CODE_INST_EXTRACTELT;
  }
  unsigned visitInsertElementInst(InsertElementInst &instruction) {
    add_operand_pair(instruction);
    add_typed(instruction.getOperand(2));
    return bitc::FUNC_CODE_INST_INSERTELT;
  }
  unsigned visitShuffleVectorInst(ShuffleVectorInst &shuffle) {
    add_operand_pair(shuffle);
    add(shuffle.getShuffleMaskForBitcode());
    return bitc::FUNC_CODE_INST_SHUFFLEVEC;
  }

  unsigned visitAllocaInst(AllocaInst &local) {
    constexpr uint64_t type_is_of_value = 1 << 6;
    record_.append({numbering_.type(local.getAllocatedType()), numbering_.type_of(local.getArraySize()),
                    numbering_.value(local.getArraySize()), encode(local.getAlign()) | type_is_of_value});
    return bitc::FUNC_CODE_INST_ALLOCA;
  }
  unsigned visitGetElementPtrInst(GetElementPtrInst &address) {
    record_.append({address.isInBounds(), numbering_.type(address.getSourceElementType())});
    add_all_typed(address);
    return bitc::FUNC_CODE_INST_GEP;
  }
  unsigned visitLoadInst(LoadInst &load) {
    add_all_typed(load);
    record_.append({numbering_.type_of(&load), encode(load.getAlign()), load.isVolatile()});
    return bitc::FUNC_CODE_INST_LOAD;
  }
  unsigned visitStoreInst(StoreInst &store) {
    add_typed(store.getPointerOperand());
    add_typed(store.getValueOperand());
    record_.append({encode(store.getAlign()), store.isVolatile()});
    return bitc::FUNC_CODE_INST_STORE;
  }
  unsigned visitAtomicRMWInst(AtomicRMWInst &atomic) {
    add_operand_pair(atomic);
    record_.append({atomic_code(atomic.getOperation()), /*volatile*/ 0, bitc::ORDERING_SEQCST, across_threads});
    return bitc::FUNC_CODE_INST_ATOMICRMW_OLD;
  }
  unsigned visitAtomicCmpXchgInst(AtomicCmpXchgInst &atomic) {
    add_typed(atomic.getPointerOperand());
    add_typed(atomic.getCompareOperand());
    add(atomic.getNewValOperand());
    record_.append({/*volatile*/ 0, bitc::ORDERING_SEQCST, across_threads, bitc::ORDERING_SEQCST, /*weak*/ 0});
    return bitc::FUNC_CODE_INST_CMPXCHG;
  }

  unsigned visitCallInst(CallInst &call) {
    const Function *callee = call.getCalledFunction();
    record_.append({/*attributes*/ 0, 1 << bitc::CALL_EXPLICIT_TYPE, signature_of(callee)});
    add(callee);
    for (const Use &argument : call.args())
      add(argument);
    return bitc::FUNC_CODE_INST_CALL;
  }
  unsigned visitReturnInst(ReturnInst &instruction) {
    add_all_typed(instruction);
    return bitc::FUNC_CODE_INST_RET;
  }
  unsigned visitBranchInst(BranchInst &branch) {
    for (unsigned i = 0; i < branch.getNumSuccessors(); ++i)
      record_.push_back(numbering_.value(branch.getSuccessor(i)));
    if (branch.isConditional())
      add(branch.getCondition());
    return bitc::FUNC_CODE_INST_BR;
  }
  unsigned visitSwitchInst(SwitchInst &choice) {
    record_.push_back(numbering_.type_of(choice.getCondition()));
    add(choice.getCondition());
    record_.push_back(numbering_.value(choice.getDefaultDest()));
    for (const auto &option : choice.cases())
      record_.append({numbering_.value(option.getCaseValue()), numbering_.value(option.getCaseSuccessor())});
    return bitc::FUNC_CODE_INST_SWITCH;
  }
  unsigned visitInstruction([[maybe_unused]] Instruction &instruction) {
    assert(isa<UnreachableInst>(instruction) && "lowering refuses what LLVM 3.7 lacks");
    return bitc::FUNC_CODE_INST_UNREACHABLE;
  }

private:
  static constexpr uint64_t across_threads = 1;

  unsigned signature_of(const Function *callee) {
    const auto [entry, is_new] = signatures_.try_emplace(callee);
    if (is_new)
      entry->second = numbering_.type(Numbering::pointee(callee));
    return entry->second;
  }

  void add(const Value *value) { record_.push_back(static_cast<uint32_t>(next_value_ - numbering_.value(value))); }

  /// Only a forward reference is followed by its type, since a reader knows the types of the values that it has read.
  void add_typed(const Value *value) {
    add(value);
    if (numbering_.value(value) >= next_value_)
      record_.push_back(numbering_.type_of(value));
  }

  void add_all_typed(const Instruction &instruction) {
    for (const Use &operand : instruction.operands())
      add_typed(operand);
  }

  void add_operand_pair(const Instruction &instruction) {
    add_typed(instruction.getOperand(0));
    add(instruction.getOperand(1));
  }

  /// DXIL's arithmetic is either precise or has every flag.
  void add_fast_flag(const Instruction &instruction) {
    constexpr uint64_t fast =
        bitc::UnsafeAlgebra | bitc::NoNaNs | bitc::NoInfs | bitc::NoSignedZeros | bitc::AllowReciprocal;
    if (isa<FPMathOperator>(instruction) && instruction.getFastMathFlags().any())
      record_.push_back(fast);
  }

  void write_local_nodes() {
    if (numbering_.local_nodes.empty())
      return;
    stream_.EnterSubblock(bitc::METADATA_BLOCK_ID, 3);
    for (const Value *value : numbering_.local_nodes)
      stream_.EmitRecord(bitc::METADATA_VALUE, Record{numbering_.type_of(value), numbering_.value(value)});
    stream_.ExitBlock();
  }

  void write_location(const DILocation *place) {
    if (!place)
      return;
    if (std::exchange(last_place_, place) == place)
      return stream_.EmitRecord(bitc::FUNC_CODE_DEBUG_LOC_AGAIN, Record{});
    const DILocation *caller = place->getInlinedAt();
    stream_.EmitRecord(bitc::FUNC_CODE_DEBUG_LOC,
                       Record{place->getLine(), place->getColumn(), numbering_.metadata(place->getScope()) + 1,
                              caller ? numbering_.metadata(caller) + 1 : 0});
  }

  void write_attachments() {
    bool is_open = false;
    for (const auto &[index, instruction] : enumerate(instructions(function_))) {
      record_.assign({index});
      for (const auto &[kind, node] : numbering_.attachments(instruction))
        record_.append({kind, numbering_.metadata(node)});
      if (record_.size() == 1)
        continue;
      if (!std::exchange(is_open, true))
        stream_.EnterSubblock(bitc::METADATA_ATTACHMENT_ID, 3);
      stream_.EmitRecord(bitc::METADATA_ATTACHMENT, record_);
    }
    if (is_open)
      stream_.ExitBlock();
  }

  const Function &function_;
  const Numbering &numbering_;
  BitstreamWriter &stream_;
  unsigned next_value_;
  Record record_;
  SmallDenseMap<const Function *, unsigned, 16> signatures_;
  const DILocation *last_place_ = nullptr;
};
// NOLINTEND(bugprone-derived-method-shadowing-base-method)

} // namespace

void write_function_body(const Function &function, Numbering &numbering, BitstreamWriter &stream) {
  BodyWriter(function, numbering, stream).write();
}

} // namespace bindery::directx
