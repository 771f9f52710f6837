// The operations that depend on which thread runs them, and on the other lanes of its wave or quad.
#include "state.hpp"

#include <cmath>

using namespace llvm;

namespace bindery::test::dxil {
namespace {

constexpr unsigned mask_bits = 128;

/// A bit for each active lane whose view of the call passes the test.
APInt ballot(const Call &call, function_ref<bool(const Call &)> test) {
  APInt lanes(mask_bits, 0);
  for (Lane *other : call.active)
    lanes.setBitVal(other->index_in_wave, test(call.in(*other)));
  return lanes;
}

/// The mask that four operands make up.
APInt mask_from(const Call &call, unsigned first) {
  return call.bits(first + 3).concat(call.bits(first + 2)).concat(call.bits(first + 1)).concat(call.bits(first));
}

Constant *mask_result(const Call &call, const APInt &lanes) {
  const auto word = [&](unsigned i) { return from_bits(call.member_type(), lanes.extractBitsAsZExtValue(32, 32 * i)); };
  return call.members({word(0), word(1), word(2), word(3)});
}

enum class Reduction : std::uint8_t { Sum, Product, Min, Max, And, Or, Xor };

/// The operations number their reductions in different ways.
Reduction reduction_at(const Call &call, unsigned operand, std::initializer_list<Reduction> numbering) {
  if (call.word(operand) >= numbering.size())
    fail("the wave operation has no such kind");
  return numbering.begin()[call.word(operand)];
}

Constant *combine(Reduction reduction, bool is_unsigned, Constant *left, Constant *right) {
  Type *type = left->getType();
  if (type->isFloatingPointTy()) {
    const double a = real_of(left), b = real_of(right);
    return from_number(type, reduction == Reduction::Sum       ? a + b
                             : reduction == Reduction::Product ? a * b
                             : reduction == Reduction::Min     ? std::fmin(a, b)
                                                               : std::fmax(a, b));
  }
  const APInt a = bits_of(left), b = bits_of(right);
  const bool is_less = is_unsigned ? a.ult(b) : a.slt(b);
  switch (reduction) {
  case Reduction::Sum: return ConstantInt::get(type, a + b);
  case Reduction::Product: return ConstantInt::get(type, a * b);
  case Reduction::Min: return is_less ? left : right;
  case Reduction::Max: return is_less ? right : left;
  case Reduction::And: return ConstantInt::get(type, a & b);
  case Reduction::Or: return ConstantInt::get(type, a | b);
  default: return ConstantInt::get(type, a ^ b);
  }
}

/// Combines the first operand of the active lanes that are in the mask.
Constant *reduce(const Call &call, const APInt &lanes, Reduction reduction, bool is_unsigned = false) {
  Constant *total = nullptr;
  for (Lane *other : call.active)
    if (Constant *value = call.in(*other).operand(1); lanes[other->index_in_wave])
      total = total ? combine(reduction, is_unsigned, total, value) : value;
  return total ? total : from_number(call.type(), reduction == Reduction::And ? -1 : reduction == Reduction::Product);
}

/// The results that are one integer or `bool`.
std::optional<std::uint32_t> word_result(const Call &call, const APInt &earlier) {
  const Lane &lane = call.lane;
  const Program &program = call.dispatch().program;
  const auto &[x, y, z] = lane.id_in_group;
  const auto votes = [&] { return ballot(call, [](const Call &other) { return other.word(1) != 0; }); };
  switch (call.opcode()) {
  case Opcode::ThreadId: {
    const std::uint32_t axis = call.word(1);
    return lane.group.id.at(axis) * program.num_threads[axis] + lane.id_in_group[axis];
  }
  case Opcode::GroupId: return lane.group.id.at(call.word(1));
  case Opcode::ThreadIdInGroup: return lane.id_in_group.at(call.word(1));
  case Opcode::FlattenedThreadIdInGroup: return x + program.num_threads[0] * (y + program.num_threads[1] * z);
  case Opcode::IsHelperLane: return false;
  case Opcode::WaveIsFirstLane: return &lane == call.active.front();
  case Opcode::WaveGetLaneIndex: return lane.index_in_wave;
  case Opcode::WaveGetLaneCount: return program.wave_size;
  case Opcode::WaveAnyTrue: return !votes().isZero();
  case Opcode::WaveAllTrue: return votes().popcount() == call.active.size();
  case Opcode::WaveActiveAllEqual:
    return all_of(call.active, [&](Lane *other) { return call.in(*other).bits(1) == call.bits(1); });
  case Opcode::WaveAllBitCount: return votes().popcount();
  case Opcode::WavePrefixBitCount: return (votes() & earlier).popcount();
  case Opcode::WaveMultiPrefixBitCount: return (votes() & earlier & mask_from(call, 2)).popcount();
  case Opcode::QuadVote: {
    std::uint32_t count = 0;
    for (std::uint32_t corner = 0; corner < 4; ++corner)
      count += call.in_lane(lane.index_in_wave ^ corner).word(1);
    const bool needs_all = call.word(2) != 0;
    return needs_all ? count == 4 : count != 0;
  }
  default: return std::nullopt;
  }
}

} // namespace

Constant *run_thread_operation(const Call &call) {
  if (call.type()->isVectorTy())
    return by_components(call.type(), [&](unsigned i) { return run_thread_operation(call.on_component(i)); });
  using enum Reduction;
  const std::uint32_t index = call.lane.index_in_wave;
  const APInt all = APInt::getAllOnes(mask_bits), earlier = APInt::getLowBitsSet(mask_bits, index);
  if (const std::optional<std::uint32_t> word = word_result(call, earlier))
    return from_bits(call.type(), *word);
  switch (call.opcode()) {
  case Opcode::WaveActiveBallot:
    return mask_result(call, ballot(call, [](const Call &other) { return other.word(1) != 0; }));
  case Opcode::WaveMatch:
    return mask_result(
        call, ballot(call, [&](const Call &other) { return defined(other.operand(1)) == defined(call.operand(1)); }));
  case Opcode::WaveReadLaneAt: return call.in_lane(call.word(2)).operand(1);
  case Opcode::WaveReadLaneFirst: return call.in(*call.active.front()).operand(1);
  case Opcode::WaveActiveOp: return reduce(call, all, reduction_at(call, 2, {Sum, Product, Min, Max}), call.word(3));
  case Opcode::WaveActiveBit: return reduce(call, all, reduction_at(call, 2, {And, Or, Xor}));
  case Opcode::WavePrefixOp: return reduce(call, earlier, reduction_at(call, 2, {Sum, Product}));
  case Opcode::WaveMultiPrefixOp:
    return reduce(call, earlier & mask_from(call, 2), reduction_at(call, 6, {Sum, And, Or, Xor, Product}));
  case Opcode::QuadReadLaneAt: return call.in_lane((index & ~3U) + call.word(2)).operand(1);
  // Across x, across y and across the diagonal are 0, 1 and 2.
  case Opcode::QuadOp: return call.in_lane(index ^ (call.word(2) + 1)).operand(1);
  case Opcode::DerivCoarseX: return from_number(call.type(), call.derivative(1, 0));
  case Opcode::DerivCoarseY: return from_number(call.type(), call.derivative(1, 1));
  case Opcode::DerivFineX: return from_number(call.type(), call.derivative(1, 0, /*is_fine=*/true));
  case Opcode::DerivFineY: return from_number(call.type(), call.derivative(1, 1, /*is_fine=*/true));
  // Every store is visible at once, so a fence has nothing to do. Waiting for the group is up to `Wave`.
  case Opcode::Barrier:
  case Opcode::BarrierByMemoryType:
  case Opcode::BarrierByMemoryHandle: return call.nothing();
  default: return nullptr;
  }
}

} // namespace bindery::test::dxil
