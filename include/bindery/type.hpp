// HLSL's data types, with all that layouts, emitted types and reflection need and LLVM's types forget.
#pragma once

#include <bindery/generated/elements_rows.hpp>

namespace bindery {

enum class Form : std::uint8_t { Void, Scalar, Vector, Matrix, Array, Struct };
enum class Orientation : std::uint8_t { ColumnMajor, RowMajor };

struct Member;

/// A view: an array's element and a struct's members belong to the caller.
struct Type {
  Form form = Form::Void;

  // Scalars, vectors and matrices. A vector is one row.
  Scalar scalar = Scalar::Float;
  std::optional<Normalization> normalization;
  std::uint8_t rows = 1;
  std::uint8_t columns = 1;
  Orientation orientation = Orientation::ColumnMajor;

  // Arrays.
  std::uint32_t length = 0;
  const Type *element = nullptr;

  // Structs.
  std::string_view name;
  Span<Member> members;

  constexpr bool is_numeric() const { return form == Form::Scalar || form == Form::Vector || form == Form::Matrix; }
};

struct Member {
  std::string_view name;
  const Type *type = nullptr;
  /// In bytes, from `packoffset` or a loose global's `register(cN)`.
  std::optional<std::uint32_t> pack_offset{};
  /// In bytes, from `[[vk::offset]]`.
  std::optional<std::uint32_t> vulkan_offset{};
  /// The struct inherits from this member's type.
  bool is_base = false;
};

constexpr Type scalar_type(Scalar scalar) {
  Type type;
  type.form = Form::Scalar;
  type.scalar = scalar;
  return type;
}

constexpr Type vector_type(Scalar scalar, std::uint8_t components) {
  Type type = scalar_type(scalar);
  type.form = Form::Vector;
  type.columns = components;
  return type;
}

constexpr Type matrix_type(Scalar scalar, std::uint8_t row_count, std::uint8_t column_count,
                           Orientation orientation = Orientation::ColumnMajor) {
  Type type = vector_type(scalar, column_count);
  type.form = Form::Matrix;
  type.rows = row_count;
  type.orientation = orientation;
  return type;
}

constexpr Type array_type(const Type *element, std::uint32_t length) {
  Type type;
  type.form = Form::Array;
  type.element = element;
  type.length = length;
  return type;
}

constexpr Type struct_type(std::string_view name, Span<Member> members) {
  Type type;
  type.form = Form::Struct;
  type.name = name;
  type.members = members;
  return type;
}

} // namespace bindery
