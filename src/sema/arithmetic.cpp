#include "sema/arithmetic.hpp"

#include <llvm/ADT/APFloat.h>
#include <llvm/ADT/APSInt.h>

#include <cmath>

namespace bindery::sema {
namespace {

template <class T> std::optional<bool> compare(Primitive operation, T x, T y) {
  switch (operation) {
  case Primitive::Less: return x < y;
  case Primitive::LessEqual: return x <= y;
  case Primitive::Greater: return x > y;
  case Primitive::GreaterEqual: return x >= y;
  case Primitive::Equal: return x == y;
  case Primitive::NotEqual: return x != y;
  default: return std::nullopt;
  }
}

std::optional<std::uint64_t> apply_to_integers(Primitive operation, Number number, std::uint64_t x, std::uint64_t y) {
  const bool is_signed = number.domain() == Domain::Signed;
  const auto signed_x = static_cast<std::int64_t>(x), signed_y = static_cast<std::int64_t>(y);
  const unsigned shift = y % info(number.scalar).bits;
  switch (operation) {
  case Primitive::Add: return x + y;
  case Primitive::Sub: return x - y;
  case Primitive::Mul: return x * y;
  case Primitive::And: return x & y;
  case Primitive::Or: return x | y;
  case Primitive::Xor: return x ^ y;
  case Primitive::Neg: return -x;
  case Primitive::Not: return number.is_bool() ? x ^ 1 : ~x;
  case Primitive::Shl: return x << shift;
  case Primitive::Shr: return is_signed ? signed_x >> shift : x >> shift;
  case Primitive::Div:
  case Primitive::Rem:
    if (y == 0)
      return std::nullopt;
    if (is_signed && signed_y == -1)
      return operation == Primitive::Div ? -x : 0;
    if (is_signed)
      return operation == Primitive::Div ? signed_x / signed_y : signed_x % signed_y;
    return operation == Primitive::Div ? x / y : x % y;
  default: return is_signed ? compare(operation, signed_x, signed_y) : compare(operation, x, y);
  }
}

std::optional<ScalarValue> apply_to_reals(Primitive operation, double x, double y) {
  switch (operation) {
  case Primitive::Add: return ScalarValue{.real = x + y};
  case Primitive::Sub: return ScalarValue{.real = x - y};
  case Primitive::Mul: return ScalarValue{.real = x * y};
  case Primitive::Div: return ScalarValue{.real = x / y};
  case Primitive::Rem: return ScalarValue{.real = std::fmod(x, y)};
  case Primitive::Neg: return ScalarValue{.real = -x};
  default: break;
  }
  const std::optional<bool> truth = compare(operation, x, y);
  return truth ? std::optional(ScalarValue{.integer = *truth}) : std::nullopt;
}

} // namespace

ScalarValue fit(ScalarValue value, Number number) {
  const int bits = info(number.scalar).bits;
  switch (number.domain()) {
  case Domain::Boolean: return {.integer = value.integer != 0};
  case Domain::Signed: return {.integer = llvm::SignExtend64(value.integer, bits)};
  case Domain::Unsigned: return {.integer = static_cast<std::int64_t>(value.integer & llvm::maxUIntN(bits))};
  case Domain::Real: break;
  }
  if (bits != 16)
    return {.real = bits == 32 ? static_cast<float>(value.real) : value.real};
  llvm::APFloat half(value.real);
  bool is_inexact = false;
  half.convert(llvm::APFloat::IEEEhalf(), llvm::APFloat::rmNearestTiesToEven, &is_inexact);
  return {.real = half.convertToDouble()};
}

ScalarValue convert(ScalarValue value, Number from, Number to) {
  if (from.is_real() && to.is_bool()) {
    value.integer = value.real != 0;
  } else if (from.is_real() && to.is_integer()) {
    llvm::APSInt saturated(info(to.scalar).bits, to.domain() == Domain::Unsigned);
    bool is_exact = false;
    llvm::APFloat(value.real).convertToInteger(saturated, llvm::APFloat::rmTowardZero, &is_exact);
    value.integer = static_cast<std::int64_t>(saturated.getZExtValue());
  } else if (!from.is_real() && to.is_real()) {
    // Going through a double would round twice.
    const auto nearest = [&](auto integer) {
      return info(to.scalar).bits == 32 ? static_cast<float>(integer) : static_cast<double>(integer);
    };
    value.real =
        from.domain() == Domain::Unsigned ? nearest(static_cast<std::uint64_t>(value.integer)) : nearest(value.integer);
  }
  return fit(value, to);
}

std::optional<ScalarValue> apply(Primitive operation, Number number, ScalarValue x, ScalarValue y) {
  if (number.is_real())
    return apply_to_reals(operation, x.real, y.real);
  const std::optional<std::uint64_t> bits = apply_to_integers(operation, number, x.integer, y.integer);
  return bits ? std::optional(ScalarValue{.integer = static_cast<std::int64_t>(*bits)}) : std::nullopt;
}

} // namespace bindery::sema
