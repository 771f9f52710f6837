// HLSL's data types, with all that layouts, emitted types and reflection need and LLVM's types forget.
#pragma once

#include <bindery/generated/elements_rows.hpp>

namespace bindery {

enum class Form : std::uint8_t { Void, Scalar, Vector, Matrix, Array, Struct };
enum class Orientation : std::uint8_t { ColumnMajor, RowMajor };

/// A vector with more components is long, which only DirectX allows, from shader model 6.9 on.
inline constexpr int most_short_components = info(VectorLength::Short).most;

struct Member;

/// A view: an array's element and a struct's members belong to the caller.
struct Type {
  Form form = Form::Void;

  // Scalars, vectors and matrices. A vector is one row.
  Scalar scalar = Scalar::Float;
  Optional<Normalization> normalization;
  std::uint16_t rows = 1;
  std::uint16_t columns = 1;
  Orientation orientation = Orientation::ColumnMajor;

  // Arrays.
  std::uint32_t length = 0;
  const Type *element = nullptr;

  // Structs.
  std::string_view name;
  Span<Member> members;

  /// The compiler's number for what only SPIR-V can say of the type, as of a `vk::BufferPointer`; otherwise 0.
  std::uint32_t spirv_number = 0;
  /// A `vk::SpirvType` is a struct without members that has this size and alignment.
  std::uint32_t opaque_size = 0, opaque_alignment = 0;

  constexpr bool is_opaque() const { return opaque_alignment != 0; }
  constexpr bool is_numeric() const { return form == Form::Scalar || form == Form::Vector || form == Form::Matrix; }
};

/// The fields that share a member follow one another from its lowest bit.
struct BitField {
  std::string_view name;
  std::uint8_t width = 0;
  /// Its sign may be another than that of the member's type, which is the first field's.
  bool is_signed = false;
};

/// In DirectX's constants, DXC places a few members by more than their types say: see docs/library.md.
enum class Placement : std::uint8_t { Usual, OnWord, OnRegister, AsMinimumPrecision };

struct Member {
  std::string_view name;
  const Type *type = nullptr;
  /// In bytes, from `packoffset` or a loose global's `register(cN)`.
  Optional<std::uint32_t> pack_offset{};
  /// In bytes, from `[[vk::offset]]`.
  Optional<std::uint32_t> vulkan_offset{};
  /// The struct inherits from this member's type.
  bool is_base = false;
  /// If it holds bit fields, all of them.
  Span<BitField> bit_fields{};
  /// From a ray payload's `read(…)` and `write(…)`: bits of the `PayloadStage` table.
  Optional<std::uint16_t> payload_access{};
  Placement placement = Placement::Usual;
};

constexpr Type scalar_type(Scalar scalar) {
  Type type;
  type.form = Form::Scalar;
  type.scalar = scalar;
  return type;
}

constexpr Type vector_type(Scalar scalar, std::uint16_t components) {
  Type type = scalar_type(scalar);
  type.form = Form::Vector;
  type.columns = components;
  return type;
}

constexpr Type matrix_type(Scalar scalar, std::uint16_t row_count, std::uint16_t column_count,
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

// A `Type` would outlive a temporary name or list of members. A `TypeStore` can keep them.
template <class Range, class = detail::IfTemporaryOwner<Range>> void struct_type(std::string_view, Range &&) = delete;
template <class String, class = detail::IfTemporaryOwner<String>> void struct_type(String &&, Span<Member>) = delete;

/// As in `unorm float4`.
constexpr Type normalized(Normalization normalization, Type type) {
  type.normalization = normalization;
  return type;
}

/// A matrix is stored as this many rows or columns, each a `major_vector`.
constexpr std::uint16_t major_count(const Type &matrix) {
  return matrix.orientation == Orientation::RowMajor ? matrix.rows : matrix.columns;
}
constexpr Type major_vector(const Type &matrix) {
  return vector_type(matrix.scalar, matrix.orientation == Orientation::RowMajor ? matrix.columns : matrix.rows);
}

constexpr bool has_long_vector(const Type &type) {
  for (const Member &member : type.members)
    if (has_long_vector(*member.type))
      return true;
  return type.element ? has_long_vector(*type.element) : type.columns > most_short_components;
}

/// The width in which a scalar is computed where minimum precision means 16 bits.
constexpr std::uint32_t narrow_bits(Scalar scalar) {
  return info(scalar).minimum_bits ? 16 : detail::as_word(info(scalar).bits);
}

/// The scalar of exactly this width and the usual encoding, or `otherwise` if there is none.
constexpr Scalar scalar_of(Domain domain, std::uint32_t bits, Scalar otherwise) {
  for (const ScalarInfo &row : rows<Scalar>) {
    if (row.domain != domain || static_cast<std::uint32_t>(row.bits) != bits || row.minimum_bits != 0 ||
        row.encoding != Encoding::Usual)
      continue;
    if (!row.is_like_another)
      return row.id;
    otherwise = row.id;
  }
  return otherwise;
}

namespace detail {

constexpr bool is_made_of(const Type &type, bool ScalarInfo::*property) {
  for (const Member &member : type.members)
    if (!is_made_of(*member.type, property))
      return false;
  return type.element ? is_made_of(*type.element, property) : !type.is_numeric() || info(type.scalar).*property;
}

/// Whether each scalar in a type has a property. Mostly all scalars do, and the type need not be walked.
constexpr bool all_scalars(const Type &type, bool ScalarInfo::*property) {
  for (const ScalarInfo &row : rows<Scalar>)
    if (!(row.*property))
      return is_made_of(type, property);
  return true;
}

} // namespace detail

constexpr bool operator==(const Type &a, const Type &b);

constexpr bool operator==(const Member &a, const Member &b) {
  if (a.bit_fields.size() != b.bit_fields.size())
    return false;
  for (std::size_t i = 0; i < a.bit_fields.size(); ++i)
    if (a.bit_fields[i].name != b.bit_fields[i].name || a.bit_fields[i].width != b.bit_fields[i].width ||
        a.bit_fields[i].is_signed != b.bit_fields[i].is_signed)
      return false;
  return a.name == b.name && a.pack_offset == b.pack_offset && a.vulkan_offset == b.vulkan_offset &&
         a.is_base == b.is_base && a.payload_access == b.payload_access && a.placement == b.placement &&
         (a.type == b.type || *a.type == *b.type);
}

/// Compares what the types mean, not where they are stored.
constexpr bool operator==(const Type &a, const Type &b) {
  if (a.form != b.form)
    return false;
  if (a.is_numeric())
    return a.scalar == b.scalar && a.normalization == b.normalization && a.rows == b.rows && a.columns == b.columns &&
           (a.form != Form::Matrix || a.orientation == b.orientation);
  if (a.form == Form::Array)
    return a.length == b.length && *a.element == *b.element;
  if (a.name != b.name || a.members.size() != b.members.size())
    return false;
  for (std::size_t i = 0; i < a.members.size(); ++i)
    if (!(a.members[i] == b.members[i]))
      return false;
  return true;
}
constexpr bool operator!=(const Type &a, const Type &b) { return !(a == b); }

} // namespace bindery
