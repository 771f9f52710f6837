// Arithmetic and conversions for a type that HLSL has no operators for, such as a cooperative matrix. The type of its
// components chooses the SPIR-V instruction.
#pragma once

namespace vk {
namespace detail {

template <uint opcode, class Result, class Operand> [[vk::ext_instruction(opcode)]] Result unary(Operand x);
template <uint opcode, class T> [[vk::ext_instruction(opcode)]] T binary(T x, T y);

template <class T> struct Number {
  static const bool is_real = T(0.5) != T(0);
  static const bool is_signed = !is_real && T(-1) < T(0);
};

template <class From, class To> struct Conversion {
  static const bool keeps_domain = Number<From>::is_real == Number<To>::is_real;
  static const uint between_domains =
      Number<To>::is_real ? (Number<From>::is_signed ? /* OpConvertSToF */ 111 : /* OpConvertUToF */ 112)
                          : (Number<To>::is_signed ? /* OpConvertFToS */ 110 : /* OpConvertFToU */ 109);
  static const uint between_widths =
      Number<To>::is_real ? /* OpFConvert */ 115 : Number<To>::is_signed ? /* OpSConvert */ 114 : /* OpUConvert */ 113;
  static const uint between_signs =
      Number<From>::is_signed == Number<To>::is_signed ? /* OpCopyObject */ 83 : /* OpBitcast */ 124;
  static const uint opcode = !keeps_domain ? between_domains : sizeof(From) != sizeof(To) ? between_widths : between_signs;
};

} // namespace detail

namespace util {

// The instruction for floats follows the one for integers.
template <class Component> struct ArithmeticSelector {
  static const uint real = detail::Number<Component>::is_real;
  static const uint division = real ? /* OpFDiv */ 136 : /* OpUDiv, OpSDiv */ 134 + detail::Number<Component>::is_signed;

  template <class T> static T Negate(T x) { return detail::unary</* OpSNegate */ 126 + real, T>(x); }
  template <class T> static T Add(T x, T y) { return detail::binary</* OpIAdd */ 128 + real>(x, y); }
  template <class T> static T Sub(T x, T y) { return detail::binary</* OpISub */ 130 + real>(x, y); }
  template <class T> static T Mul(T x, T y) { return detail::binary</* OpIMul */ 132 + real>(x, y); }
  template <class T> static T Div(T x, T y) { return detail::binary<division>(x, y); }
};

// As in DXC, an integer that grows is extended as the sign of `To` says, which is not how an HLSL cast does it.
template <class From, class To> struct ConversionSelector {
  template <class Result, class Operand> static Result Convert(Operand x) {
    return detail::unary<detail::Conversion<From, To>::opcode, Result>(x);
  }
};

} // namespace util
} // namespace vk
