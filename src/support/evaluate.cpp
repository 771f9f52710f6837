#include "support/evaluate.hpp"

#include <bindery/generated/elements_rows.hpp>

#include <llvm/Support/MathExtras.h>

#include <bit>
#include <cmath>

namespace bindery {
namespace {

double of_reals(Evaluation function, double x, double y) {
  switch (function) {
  case Evaluation::Minimum: return std::fmin(x, y);
  case Evaluation::Maximum: return x == y && std::signbit(x) ? y : std::fmax(x, y);
  case Evaluation::Floor: return std::floor(x);
  case Evaluation::Ceiling: return std::ceil(x);
  case Evaluation::Round: return x - std::remainder(x, 1.0);
  case Evaluation::Truncate: return std::trunc(x);
  case Evaluation::SquareRoot: return std::sqrt(x);
  case Evaluation::Power: return x != 0 ? std::pow(x, y) : NAN;
  case Evaluation::Exp2: return std::exp2(x);
  case Evaluation::Log2: return std::log2(x);
  case Evaluation::Sine: return std::sin(x);
  case Evaluation::Cosine: return std::cos(x);
  case Evaluation::Tangent: return std::tan(x);
  case Evaluation::Arcsine: return std::asin(x);
  case Evaluation::Arccosine: return std::acos(x);
  case Evaluation::Arctangent: return std::atan(x);
  case Evaluation::HyperbolicSine: return std::sinh(x);
  case Evaluation::HyperbolicCosine: return std::cosh(x);
  case Evaluation::HyperbolicTangent: return std::tanh(x);
  default: return NAN;
  }
}

std::optional<std::int64_t> of_integers(Evaluation function, const ScalarInfo &type, std::int64_t x, std::int64_t y) {
  const bool is_signed = type.domain == Domain::Signed;
  const bool is_less = is_signed ? x < y : static_cast<std::uint64_t>(x) < static_cast<std::uint64_t>(y);
  const std::uint64_t bits = x & llvm::maxUIntN(type.bits);
  switch (function) {
  case Evaluation::Minimum: return is_less ? x : y;
  case Evaluation::Maximum: return is_less ? y : x;
  case Evaluation::CountBits: return std::popcount(bits);
  case Evaluation::LowestBit: return bits == 0 ? -1 : std::countr_zero(bits);
  case Evaluation::HighestBit: return 63 - std::countl_zero<std::uint64_t>(is_signed && x < 0 ? ~x : x);
  default: return std::nullopt;
  }
}

} // namespace

std::optional<ScalarValue> evaluate(Evaluation function, Scalar scalar, llvm::ArrayRef<ScalarValue> arguments) {
  const ScalarValue &x = arguments.front(), &y = arguments.back();
  if (info(scalar).domain == Domain::Real) {
    const double result = of_reals(function, x.real, y.real);
    return std::isnan(result) ? std::nullopt : std::optional(ScalarValue{.real = result});
  }
  const std::optional<std::int64_t> result = of_integers(function, info(scalar), x.integer, y.integer);
  return result ? std::optional(ScalarValue{.integer = *result}) : std::nullopt;
}

} // namespace bindery
