#include "wave.hpp"

#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/IR/CFG.h>

using namespace llvm;

namespace bindery::test::dxil {
namespace {

/// The place of a lane that has returned.
constexpr unsigned finished = ~0U;
/// A wave that runs more blocks is taken to be in an endless loop.
constexpr unsigned most_blocks = 200'000;

Constant *run_call(const Call &call) {
  const StringRef name = call.instruction.getCalledOperand()->getName();
  if (!name.starts_with("dx.op."))
    fail("the function " + name + " is not defined");
  for (const auto run : {run_handle_operation, run_resource_access, run_arithmetic, run_thread_operation, run_sampling})
    if (Constant *result = run(call))
      return result;
  lacks("operation " + Twine(call.word(0)) + " (" + name + ")");
}

std::optional<Opcode> opcode_of(const Instruction &instruction) {
  const auto *call = dyn_cast<CallInst>(&instruction);
  if (!call || !call->getCalledOperand()->getName().starts_with("dx.op."))
    return std::nullopt;
  return static_cast<Opcode>(cast<ConstantInt>(call->getArgOperand(0))->getZExtValue());
}

/// Every kind of barrier says so in the lowest bit of its last operand.
bool waits_for_group(const Instruction &instruction) {
  return is_contained({Opcode::Barrier, Opcode::BarrierByMemoryType, Opcode::BarrierByMemoryHandle},
                      opcode_of(instruction)) &&
         cast<ConstantInt>(*std::prev(cast<CallInst>(instruction).arg_end()))->getValue()[0];
}

/// Whether an undefined operand does more than make the result undefined.
bool has_effect(const Instruction &instruction) {
  return instruction.getType()->isVoidTy() || instruction.isAtomic() ||
         is_contained({Opcode::AtomicBinOp, Opcode::AtomicCompareExchange, Opcode::BufferUpdateCounter},
                      opcode_of(instruction));
}

} // namespace

BlockOrder::BlockOrder(Function &function) : dominators_(function), loops_(dominators_) {
  const ReversePostOrderTraversal<Function *> traversal(&function);
  add(nullptr, std::vector(traversal.begin(), traversal.end()));
}

void BlockOrder::add(const Loop *loop, ArrayRef<BasicBlock *> forward_order) {
  for (BasicBlock *block : forward_order) {
    if (const Loop *own = loops_.getLoopFor(block); own == loop) {
      places_[block] = blocks_.size();
      blocks_.push_back(block);
    } else if (own && own->getHeader() == block && own->getParentLoop() == loop) {
      add(own, forward_order);
      loop_ends_[block] = blocks_.size();
      blocks_.push_back(block);
    }
  }
}

unsigned BlockOrder::place_after(const BasicBlock &from, const BasicBlock &to) const {
  if (places_.at(&to) > places_.at(&from))
    return places_.at(&to);
  if (!dominators_.dominates(&to, &from))
    fail("the control flow is not reducible");
  return loop_ends_.at(&to);
}

Wave::Wave(const BlockOrders &orders, const Function &entry_point, MutableArrayRef<Lane> lanes)
    : orders_(orders), lanes_(lanes),
      frames_{{&orders.at(&entry_point), nullptr, std::vector<unsigned>(lanes.size(), 0)}} {}

const Instruction *Wave::run() {
  while (Instruction *next = advance()) {
    Instruction &instruction = *next;
    try {
      for (Lane *lane : frames_.back().active)
        if (const Watcher watcher = lane->group.dispatch.watcher)
          watcher(instruction, *lane);
      if (const auto *call = dyn_cast<CallInst>(next); call && !call->getCalledFunction()->isDeclaration()) {
        enter_function(*call);
        continue;
      }
      const std::vector<Lane *> &active = frames_.back().active;
      for (Lane *lane : active)
        step(instruction, *lane);
      if (!waits_for_group(instruction))
        continue;
      if (active.size() + count(frames_.front().places, finished) != lanes_.size())
        fail("only some lanes of a wave are at the barrier");
      return &instruction;
    } catch (Outcome &outcome) {
      if (outcome.status == Outcome::Failed)
        raw_string_ostream(outcome.reason) << ", at" << instruction;
      throw;
    }
  }
  return nullptr;
}

Instruction *Wave::advance() {
  for (; !frames_.empty(); frames_.pop_back())
    if (Frame &frame = frames_.back(); frame.next || enter_block(frame))
      return std::exchange(frame.next, frame.next->getNextNode());
  return nullptr;
}

bool Wave::enter_block(Frame &frame) {
  const unsigned earliest = *min_element(frame.places);
  if (earliest == finished)
    return false;
  if (++blocks_run_ > most_blocks)
    fail("the shader does not end");
  frame.active.clear();
  for (Lane &lane : lanes_)
    if (frame.places[lane.index_in_wave] == earliest)
      frame.active.push_back(&lane);
  frame.next = &*frame.order->block_at(earliest).getFirstNonPHIIt();
  return true;
}

void Wave::enter_function(const CallInst &call) {
  const Function &callee = *call.getCalledFunction();
  Frame frame{&orders_.at(&callee), &call, std::vector<unsigned>(lanes_.size(), finished)};
  for (Lane *lane : frames_.back().active) {
    frame.places[lane->index_in_wave] = 0;
    for (const auto [parameter, argument] : zip_equal(callee.args(), call.args())) {
      if (argument->getType()->isPointerTy())
        lacks("pointers as arguments");
      Constant *value = lane->value_of(argument);
      lane->results[&parameter] = value;
    }
  }
  frames_.push_back(std::move(frame));
}

void Wave::step(Instruction &instruction, Lane &lane) {
  Constant *result = nullptr;
  try {
    if (instruction.isTerminator())
      leave_block(instruction, lane);
    else if (const auto *call = dyn_cast<CallInst>(&instruction))
      result = run_call({*call, lane, frames_.back().active});
    else
      result = run_instruction(instruction, lane);
  } catch (const UndefinedOperand &) {
    if (has_effect(instruction))
      fail("an undefined value or address is used");
    result = UndefValue::get(instruction.getType());
  }
  if (result)
    lane.results[&instruction] = result;
}

void Wave::leave_block(Instruction &terminator, Lane &lane) {
  Frame &frame = frames_.back();
  if (const auto *exit = dyn_cast<ReturnInst>(&terminator)) {
    if (Constant *value = exit->getReturnValue() ? lane.value_of(exit->getReturnValue()) : nullptr)
      lane.results[frame.call] = value;
    frame.places[lane.index_in_wave] = finished;
    return;
  }
  BasicBlock *next = nullptr;
  if (const auto *branch = dyn_cast<BranchInst>(&terminator))
    next = branch->getSuccessor(branch->isConditional() && bits_of(lane.value_of(branch->getCondition())).isZero());
  else if (auto *choice = dyn_cast<SwitchInst>(&terminator))
    next = choice->findCaseValue(cast<ConstantInt>(defined(lane.value_of(choice->getCondition()))))->getCaseSuccessor();
  else
    fail("a lane gets to the end of a block that leads nowhere");

  // All the phis read before any is written, since one may be the operand of another.
  SmallVector<Constant *> incoming;
  for (const PHINode &phi : next->phis())
    incoming.push_back(lane.value_of(phi.getIncomingValueForBlock(terminator.getParent())));
  for (const auto [phi, value] : zip(next->phis(), incoming))
    lane.results[&phi] = value;
  frame.places[lane.index_in_wave] = frame.order->place_after(*terminator.getParent(), *next);
}

} // namespace bindery::test::dxil
