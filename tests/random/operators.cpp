#include "operators.hpp"

#include <algorithm>
#include <bit>

namespace bindery::random {
namespace {

using Bits = std::uint64_t;

bool any(const Scalar &) { return true; }
bool truths(const Scalar &scalar) { return scalar == boolean; }
bool numbers(const Scalar &scalar) { return !truths(scalar); }
bool integers(const Scalar &scalar) { return scalar.is_integer(); }
bool signed_numbers(const Scalar &scalar) { return scalar.is_real() || scalar.domain == Scalar::Signed; }
bool short_reals(const Scalar &scalar) { return scalar.is_real() && scalar.bits < 64; }
bool words(const Scalar &scalar) { return scalar == uint32; }

Cell add(Cell left, Cell right) { return static_cast<Cell>(Bits(left) + Bits(right)); }
Cell negate(Cell cell) { return add(~cell, 1); }
Cell floor(Cell cell) { return cell & -real_one; }
Cell round_to_even(Cell cell) { return floor(cell + real_one / 2 - 1 + (floor(cell) / real_one & 1)); }
Cell least(const Scalar &scalar, Cell left, Cell right) { return scalar.less(left, right) ? left : right; }
Cell greatest(const Scalar &scalar, Cell left, Cell right) { return scalar.less(left, right) ? right : left; }

Defined divide(const Scalar &scalar, Cell left, Cell right) {
  if (right == 0 || (scalar.domain == Scalar::Signed && right == -1))
    return std::nullopt;
  return scalar.domain == Scalar::Signed ? left / right : static_cast<Cell>(Bits(left) / Bits(right));
}

Defined multiply_add(const Scalar &scalar, Cell left, Cell right, Cell addend) {
  const Defined product = scalar.multiply(left, right);
  return product ? Defined(add(*product, addend)) : std::nullopt;
}

Defined remainder(const Scalar &scalar, Cell left, Cell right) {
  const Defined quotient = divide(scalar, left, right);
  return quotient ? multiply_add(scalar, negate(*quotient), right, left) : std::nullopt;
}

Cell shift_right(const Scalar &scalar, Cell cell, Cell count) {
  count &= scalar.bits - 1;
  return scalar.domain == Scalar::Signed ? cell >> count : static_cast<Cell>(Bits(cell) >> count);
}

Cell reverse_word(Cell cell) {
  Cell reversed = 0;
  for (int i = 0; i < 32; ++i)
    reversed |= (cell >> i & 1) << (31 - i);
  return reversed;
}

} // namespace

#define GIVES(result) []([[maybe_unused]] const Scalar &type, const Value &x) -> Defined { return result; }

const std::vector<Operator> &operators() {
  using enum Operator::Form;
  static const std::vector<Operator> all = {
      {"+", Infix, 2, numbers, GIVES(add(x[0], x[1]))},
      {"-", Infix, 2, numbers, GIVES(add(x[0], negate(x[1])))},
      {"*", Infix, 2, numbers, GIVES(type.multiply(x[0], x[1]))},
      {"/", Infix, 2, integers, GIVES(divide(type, x[0], x[1]))},
      {"%", Infix, 2, integers, GIVES(remainder(type, x[0], x[1]))},
      {"&", Infix, 2, integers, GIVES(x[0] & x[1])},
      {"|", Infix, 2, integers, GIVES(x[0] | x[1])},
      {"^", Infix, 2, integers, GIVES(x[0] ^ x[1])},
      {"<<", Infix, 2, integers, GIVES(x[0] << (x[1] & (type.bits - 1)))},
      {">>", Infix, 2, integers, GIVES(shift_right(type, x[0], x[1]))},
      {"<", Comparison, 2, numbers, GIVES(type.less(x[0], x[1]))},
      {">", Comparison, 2, numbers, GIVES(type.less(x[1], x[0]))},
      {"<=", Comparison, 2, numbers, GIVES(!type.less(x[1], x[0]))},
      {">=", Comparison, 2, numbers, GIVES(!type.less(x[0], x[1]))},
      {"==", Comparison, 2, any, GIVES(x[0] == x[1])},
      {"!=", Comparison, 2, any, GIVES(x[0] != x[1])},
      {"-", Prefix, 1, numbers, GIVES(negate(x[0]))},
      {"~", Prefix, 1, integers, GIVES(~x[0])},
      {"!", Prefix, 1, truths, GIVES(!x[0])},
      {"and", Function, 2, truths, GIVES(x[0] & x[1])},
      {"or", Function, 2, truths, GIVES(x[0] | x[1])},
      {"min", Function, 2, numbers, GIVES(least(type, x[0], x[1]))},
      {"max", Function, 2, numbers, GIVES(greatest(type, x[0], x[1]))},
      {"mad", Function, 3, numbers, GIVES(multiply_add(type, x[0], x[1], x[2]))},
      {"abs", Function, 1, signed_numbers, GIVES(x[0] < 0 ? negate(x[0]) : x[0])},
      {"floor", Function, 1, short_reals, GIVES(floor(x[0]))},
      {"ceil", Function, 1, short_reals, GIVES(-floor(-x[0]))},
      {"trunc", Function, 1, short_reals, GIVES(x[0] / real_one * real_one)},
      {"round", Function, 1, short_reals, GIVES(round_to_even(x[0]))},
      {"frac", Function, 1, short_reals, GIVES(x[0] - floor(x[0]))},
      {"saturate", Function, 1, short_reals, GIVES(std::clamp<Cell>(x[0], 0, real_one))},
      {"step", Function, 2, short_reals, GIVES(x[1] < x[0] ? 0 : real_one)},
      {"countbits", Function, 1, words, GIVES(std::popcount(Bits(x[0])))},
      {"reversebits", Function, 1, words, GIVES(reverse_word(x[0]))},
      {"firstbithigh", Function, 1, words, GIVES(63 - std::countl_zero(Bits(x[0])))},
      {"firstbitlow", Function, 1, words, GIVES(x[0] == 0 ? -1 : std::countr_zero(Bits(x[0])))},
  };
  return all;
}

Expression operate(const Operator &op, const std::vector<Expression> &operands) {
  const Type &widest =
      std::ranges::max_element(operands, {}, [](const Expression &operand) { return operand.type.size(); })->type;
  const std::string text = op.form == Operator::Function ? op.name + "(" + joined(operands) + ")"
                           : op.form == Operator::Prefix
                               ? "(" + op.name + operands[0].text + ")"
                               : "(" + operands[0].text + " " + op.name + " " + operands[1].text + ")";
  return componentwise(op.form == Operator::Comparison ? widest.with(boolean) : widest, text, operands, op.operation);
}

Expression infix(const Expression &left, const std::string &name, const Expression &right) {
  return operate(*std::ranges::find(operators(), name, &Operator::name), {left, right});
}

Expression product(const Type &type, const std::string &function, const Expression &left, const Expression &right) {
  return {type, function + "(" + joined({left, right}) + ")", [type, left, right](Machine &machine) {
            const Value a = left.run(machine);
            const Value b = right.run(machine);
            const int inner = left.type.columns;
            const int columns = right.type.size() / inner;
            Value result(type.size());
            for (int i = 0; i < type.size(); ++i) {
              for (int k = 0; k < inner; ++k)
                result[i] = machine.take(
                    multiply_add(type.scalar, a[i / columns * inner + k], b[k * columns + i % columns], result[i]));
              result[i] = machine.take(type.scalar.fit(result[i]));
            }
            return result;
          }};
}

} // namespace bindery::random
