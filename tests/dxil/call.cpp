// The operands and results of `dx.op` calls.
#include "state.hpp"

using namespace llvm;

namespace bindery::test::dxil {

Call Call::in_lane(std::uint32_t index) const {
  const auto *found = find_if(active, [&](const Lane *other) { return other->index_in_wave == index; });
  if (found == active.end())
    throw UndefinedOperand();
  return in(**found);
}

Constant *Call::operand(unsigned number) const {
  if (number >= instruction.arg_size())
    fail("the call has too few operands for its opcode");
  return component_of(lane.value_of(instruction.getArgOperand(number)), component);
}

std::int64_t Call::offset(unsigned number) const {
  return isa<UndefValue>(instruction.getArgOperand(number)) ? 0 : bits(number).getSExtValue();
}

View &Call::view(unsigned number) const {
  View &own = dispatch().views.at(word(number));
  for (Lane *other : active)
    if (const View &theirs = dispatch().views.at(in(*other).word(number));
        theirs.data != own.data && !own.is_non_uniform)
      fail("lanes use " + own.name + " and " + theirs.name + " together, without the non-uniform flag");
  return own;
}

/// A quad's lanes are its upper left, upper right, lower left and lower right, so each axis is one bit of the index.
double Call::derivative(unsigned number, unsigned axis, bool is_fine) const {
  const std::uint32_t step = 1U << axis;
  const std::uint32_t first = lane.index_in_wave & ~(is_fine ? step : 3U);
  return in_lane(first + step).real(number) - in_lane(first).real(number);
}

Constant *Call::members(ArrayRef<Constant *> given) const {
  auto *result = dyn_cast<StructType>(type());
  if (!result)
    fail("the call has the wrong type for its opcode");
  SmallVector<Constant *> all;
  for (const auto [index, member] : enumerate(result->elements()))
    all.push_back(index < given.size() && given[index] ? given[index] : UndefValue::get(member));
  return ConstantStruct::get(result, all);
}

Constant *Call::loaded(const std::array<Constant *, 4> &components) const {
  const auto [x, y, z, w] = components;
  return members({x, y, z, w, from_bits(Type::getInt32Ty(instruction.getContext()), 1)});
}

} // namespace bindery::test::dxil
