// A length or a thread group's size, which may depend on specialization constants.
#pragma once

#include <bindery/generated/elements.hpp>
#include <bindery/generated/lowerings.hpp>

#include <string>
#include <vector>

namespace bindery {

struct Size {
  /// Every term gives 32 bits, which are 0 or 1 for a `bool`.
  struct Term {
    enum Kind : std::uint8_t {
      Number,
      Constant,  ///< A specialization constant.
      Operation, ///< Of two operands.
      Choice,    ///< Of a condition and two operands.
    };

    Kind kind = Number;
    /// The number, or the constant's default.
    std::uint32_t value = 0;
    /// The type of the constant, or of the operation's operands.
    Scalar scalar = Scalar::UInt;
    Primitive operation{};
    std::uint32_t id = 0;
    std::string name{};

    auto operator<=>(const Term &) const = default;
  };

  static Size fixed(std::uint32_t value) { return {value, std::to_string(value), {{Term::Number, value}}}; }
  bool is_specialized() const { return terms.size() > 1 || terms[0].kind == Term::Constant; }
  /// The text as an operand of another size.
  std::string operand_text() const { return terms.size() > 1 ? "(" + text + ")" : text; }

  /// With each constant at its default.
  std::uint32_t value = 0;
  /// As HLSL would write it, such as `(width + 2) * 4`.
  std::string text;
  /// Each operation follows its operands.
  std::vector<Term> terms;
};

} // namespace bindery
