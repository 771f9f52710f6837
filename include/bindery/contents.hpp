// The LLVM type in which a buffer's handle holds its element, so that LLVM's back ends give it the right layout.
//
// An LLVM type has no offsets: a back end works them out from sizes. So each gap is a member of a packed struct, and on
// SPIR-V, where LLVM takes a vector of three for one of four, a vector that has no room for a fourth is not a vector:
//
//   { float a; float3 b; float c; }      <{ float, float, float, float, float, target("spirv.Padding", 12) }>
//   float3[2], 16 bytes apart            [2 x <{ <3 x float> }>]
//   float3[2], 12 bytes apart            [2 x [3 x float]]
#pragma once

#include <bindery/layout.hpp>
#include <bindery/text.hpp>

namespace bindery::detail {

constexpr std::string_view padding_name(Target target) { return target == DirectX ? "dx.Padding" : "spirv.Padding"; }

/// A type, with the bytes that LLVM counts for it.
template <class Made> struct Sized {
  Made type;
  std::uint32_t size;
};

/// A `Maker` builds the types, as text or as LLVM's own. It also makes the structs, which only the latter spell out.
template <class Maker> class Contents {
public:
  using Part = Sized<typename Maker::Made>;

  constexpr Contents(Maker &maker, Target target, LayoutStyle style) : maker_(maker), target_(target), style_(style) {
    style_.is_directx_block = false;
  }

  /// What a structured buffer repeats. LLVM takes the stride of a bare vector from its components.
  constexpr typename Maker::Made structure(const Type &type) {
    const std::uint32_t stride = stride_of(type, style_);
    if (type.form == Form::Vector && type.columns == 3 && stride == 3 * scalar_size(type))
      return maker_.vector(type.scalar, 3);
    return step(part(type, stride), stride, type);
  }

  /// The next value starts `room` bytes after this one does.
  constexpr Part part(const Type &type, std::uint32_t room) {
    if (type.form == Form::Struct)
      return maker_.structure(*this, type, style_);
    if (type.form == Form::Array)
      return repeat(*type.element, type.length, stride_of(*type.element, style_), room);
    if (!is_vector(type))
      return repeat(major_vector(type), major_count(type), lay_out(type, style_).stride, room);
    const std::uint32_t count = type.rows * type.columns, size = count * scalar_size(type);
    if (type.form == Form::Scalar || (target_ == SPIRV && count == 1))
      return {maker_.scalar(type.scalar), size};
    if (is_split(type, room))
      return {maker_.array(maker_.scalar(type.scalar), count), size};
    return {maker_.vector(type.scalar, count), is_triple(type) ? 4 * scalar_size(type) : size};
  }

  constexpr bool is_split(const Type &type, std::uint32_t room) const {
    return is_triple(type) && room < 4 * scalar_size(type);
  }

private:
  constexpr bool is_vector(const Type &type) const {
    const bool is_flat = target_ == SPIRV && info(style_.rule).flattens_thin_matrices;
    return type.form == Form::Matrix ? is_flat && (type.rows == 1 || type.columns == 1) : type.is_numeric();
  }
  constexpr bool is_triple(const Type &type) const {
    return target_ == SPIRV && is_vector(type) && type.rows * type.columns == 3;
  }

  /// An element of an array, with the gap after it.
  constexpr typename Maker::Made step(const Part &element, std::uint32_t stride, const Type &type) {
    const bool is_bare_triple = is_triple(type) && !is_split(type, stride);
    return element.size < stride || is_bare_triple ? maker_.padded(element.type, stride - element.size) : element.type;
  }

  constexpr Part repeat(const Type &type, std::uint32_t count, std::uint32_t stride, std::uint32_t room) {
    const Part element = part(type, stride);
    const bool is_whole = count * stride <= room && (element.size == stride || target_ == SPIRV);
    if (count == 0 || is_whole || !info(style_.rule).reuses_padding)
      return {maker_.array(step(element, stride, type), count), count * stride};
    // The next member may use the gap after the last element, so that one stands outside the array.
    const std::uint32_t before_last = (count - 1) * stride;
    const Part last = part(type, room - lesser(room, before_last));
    if (target_ == DirectX)
      return {maker_.pair(maker_.array(step(element, stride, type), count - 1), last.type), before_last + last.size};
    // LLVM's SPIR-V back end would put a bare one back into the array, gap and all. Nor can an array be empty there.
    const auto apart = maker_.padded(last.type, 0);
    return {count == 1 ? maker_.array(apart, 1)
                       : maker_.pair(maker_.array(step(element, stride, type), count - 1), apart),
            before_last + last.size};
  }

  Maker &maker_;
  Target target_;
  LayoutStyle style_;
};

struct TextMaker {
  using Made = Text;
  Target target;

  static constexpr Text scalar(Scalar scalar) { return Text() << info(scalar).llvm_type; }
  static constexpr Text vector(Scalar of, std::uint32_t count) {
    return Text() << "<" << count << " x " << scalar(of) << ">";
  }
  static constexpr Text array(const Text &element, std::uint32_t count) {
    return Text() << "[" << count << " x " << element << "]";
  }
  static constexpr Text pair(const Text &a, const Text &b) { return Text() << "<{ " << a << ", " << b << " }>"; }
  constexpr Text padded(const Text &element, std::uint32_t gap) const {
    return gap == 0 ? Text() << "<{ " << element << " }>"
                    : pair(element, Text() << "target(\"" << padding_name(target) << "\", " << gap << ")");
  }
  static constexpr Sized<Text> structure(Contents<TextMaker> &, const Type &type, LayoutStyle style) {
    return {Text() << "%struct." << type.name, lay_out(type, style).size};
  }
};

} // namespace bindery::detail
