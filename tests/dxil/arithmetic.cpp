// The operations whose results depend on nothing but their operands.
#include "state.hpp"

#include <cmath>

using namespace llvm;

namespace bindery::test::dxil {
namespace {

/// Adds the products of the operands from `first` on with those that are `count` further.
double dot(const Call &call, unsigned first, unsigned count) {
  double sum = 0;
  for (unsigned i = first; i < first + count; ++i)
    sum += call.real(i) * call.real(i + count);
  return sum;
}

/// These are worked out as doubles and rounded once, which is within the error that Direct3D allows.
std::optional<double> real_result(const Call &call) {
  const auto x = [&] { return call.real(1); };
  switch (call.opcode()) {
  case Opcode::FAbs: return std::abs(x());
  case Opcode::Saturate: return std::fmin(1.0, std::fmax(0.0, x()));
  case Opcode::Cos: return std::cos(x());
  case Opcode::Sin: return std::sin(x());
  case Opcode::Tan: return std::tan(x());
  case Opcode::Acos: return std::acos(x());
  case Opcode::Asin: return std::asin(x());
  case Opcode::Atan: return std::atan(x());
  case Opcode::Hcos: return std::cosh(x());
  case Opcode::Hsin: return std::sinh(x());
  case Opcode::Htan: return std::tanh(x());
  case Opcode::Exp: return std::exp2(x());
  case Opcode::Frc: return x() - std::floor(x());
  case Opcode::Log: return std::log2(x());
  case Opcode::Sqrt: return std::sqrt(x());
  case Opcode::Rsqrt: return 1 / std::sqrt(x());
  case Opcode::Round_ne: return std::nearbyint(x());
  case Opcode::Round_ni: return std::floor(x());
  case Opcode::Round_pi: return std::ceil(x());
  case Opcode::Round_z: return std::trunc(x());
  case Opcode::FMax: return std::fmax(x(), call.real(2));
  case Opcode::FMin: return std::fmin(x(), call.real(2));
  case Opcode::FMad: return real_of(from_number(call.type(), x() * call.real(2))) + call.real(3);
  case Opcode::Fma: return std::fma(x(), call.real(2), call.real(3));
  case Opcode::Dot2: return dot(call, 1, 2);
  case Opcode::Dot3: return dot(call, 1, 3);
  case Opcode::Dot4: return dot(call, 1, 4);
  case Opcode::Dot2AddHalf: return x() + dot(call, 2, 2);
  case Opcode::LegacyF16ToF32: return real_of(from_bits(Type::getHalfTy(call.type()->getContext()), call.word(1)));
  default: return std::nullopt;
  }
}

std::int64_t byte_of(const APInt &word, unsigned index, bool is_signed) {
  const APInt byte = word.extractBits(8, 8 * index);
  return is_signed ? byte.getSExtValue() : static_cast<std::int64_t>(byte.getZExtValue());
}

std::uint64_t masked_sum_of_differences(const Call &call) {
  std::uint64_t sum = call.word(3);
  for (unsigned i = 0; i < 4; ++i)
    if (const std::int64_t reference = byte_of(call.bits(1), i, false); reference != 0)
      sum += std::abs(reference - byte_of(call.bits(2), i, false));
  return sum;
}

std::uint64_t packed_dot(const Call &call, bool is_signed) {
  std::uint64_t sum = call.word(1);
  for (unsigned i = 0; i < 4; ++i)
    sum += byte_of(call.bits(2), i, is_signed) * byte_of(call.bits(3), i, is_signed);
  return sum;
}

std::uint64_t pack(const Call &call) {
  enum Mode : std::uint8_t { Truncate, UnsignedClamp, SignedClamp };
  std::uint64_t word = 0;
  for (unsigned i = 0; i < 4; ++i) {
    std::int64_t value = call.bits(2 + i).getSExtValue();
    if (call.word(1) == UnsignedClamp)
      value = std::clamp<std::int64_t>(value, 0, UINT8_MAX);
    else if (call.word(1) == SignedClamp)
      value = std::clamp<std::int64_t>(value, INT8_MIN, INT8_MAX);
    word |= (value & UINT8_MAX) << 8 * i;
  }
  return word;
}

/// Direct3D rounds towards zero when it converts to a narrower float.
std::uint64_t half_bits(double value) {
  APFloat half(value);
  bool loses_information = false;
  half.convert(APFloat::IEEEhalf(), APFloat::rmTowardZero, &loses_information);
  return half.bitcastToAPInt().getZExtValue();
}

std::optional<std::uint64_t> bits_result(const Call &call) {
  const auto a = [&] { return call.bits(1); };
  const auto b = [&] { return call.bits(2); };
  const auto unless_all = [&](unsigned count) { return count == a().getBitWidth() ? ~0U : count; };
  const auto real = [&] { return cast<ConstantFP>(defined(call.operand(1)))->getValue(); };
  switch (call.opcode()) {
  case Opcode::IsNaN: return real().isNaN();
  case Opcode::IsInf: return real().isInfinity();
  case Opcode::IsFinite: return real().isFinite();
  case Opcode::IsNormal: return real().isNormal();
  case Opcode::Bfrev: return a().reverseBits().getZExtValue();
  case Opcode::Countbits: return a().popcount();
  case Opcode::FirstbitLo: return unless_all(a().countr_zero());
  case Opcode::FirstbitHi: return unless_all(a().countl_zero());
  case Opcode::FirstbitSHi: return unless_all(a().getNumSignBits());
  case Opcode::IMax: return APIntOps::smax(a(), b()).getZExtValue();
  case Opcode::IMin: return APIntOps::smin(a(), b()).getZExtValue();
  case Opcode::UMax: return APIntOps::umax(a(), b()).getZExtValue();
  case Opcode::UMin: return APIntOps::umin(a(), b()).getZExtValue();
  case Opcode::IMad:
  case Opcode::UMad: return (a() * b() + call.bits(3)).getZExtValue();
  case Opcode::Msad: return masked_sum_of_differences(call);
  case Opcode::MakeDouble: return b().concat(a()).getZExtValue();
  case Opcode::LegacyF32ToF16: return half_bits(call.real(1));
  case Opcode::Dot4AddI8Packed: return packed_dot(call, true);
  case Opcode::Dot4AddU8Packed: return packed_dot(call, false);
  case Opcode::Pack4x8: return pack(call);
  default: return std::nullopt;
  }
}

} // namespace

Constant *run_arithmetic(const Call &call) {
  if (call.type()->isVectorTy())
    return by_components(call.type(), [&](unsigned i) { return run_arithmetic(call.on_component(i)); });
  if (const std::optional<double> real = real_result(call))
    return from_number(call.type(), *real);
  if (const std::optional<std::uint64_t> bits = bits_result(call))
    return from_bits(call.type(), *bits);
  if (call.opcode() == Opcode::SplitDouble) {
    const std::uint64_t bits = call.bits(1).getZExtValue();
    return call.members({from_bits(call.member_type(), bits), from_bits(call.member_type(), bits >> 32)});
  }
  if (call.opcode() == Opcode::Unpack4x8) {
    const auto byte = [&](unsigned i) { return from_bits(call.member_type(), byte_of(call.bits(2), i, call.word(1))); };
    return call.members({byte(0), byte(1), byte(2), byte(3)});
  }
  return run_reduction(call);
}

} // namespace bindery::test::dxil
