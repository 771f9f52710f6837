// HLSL's types and arithmetic, modelled without any of the compiler's code.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace bindery::random {

/// One component. An integer is extended to 64 bits, and a real is a count of `1 / real_one`, so nothing is rounded.
using Cell = std::int64_t;
inline constexpr Cell real_one = 256;
/// All the components of an object. A matrix goes row by row.
using Value = std::vector<Cell>;
/// Absent if HLSL leaves the result open, or if a device might round it.
using Defined = std::optional<Cell>;

struct Scalar {
  enum Domain : std::uint8_t { Bool, Signed, Unsigned, Real };
  const char *name;
  Domain domain;
  int bits;

  bool operator==(const Scalar &other) const { return domain == other.domain && bits == other.bits; }
  bool is_real() const { return domain == Real; }
  bool is_integer() const { return domain == Signed || domain == Unsigned; }
  /// Whether an operator converts an operand of this type to the other's, and keeps small values in range.
  bool gives_way_to(const Scalar &other) const;
  Cell one() const { return is_real() ? real_one : 1; }

  /// Wraps an integer, and refuses a real unless a sum of four such is exact in any order.
  Defined fit(Cell cell) const;
  Defined convert(Cell cell, const Scalar &from) const;
  bool less(Cell left, Cell right) const;
  Defined multiply(Cell left, Cell right) const;
  std::string digits(Cell cell) const;
};

inline constexpr Scalar boolean{"bool", Scalar::Bool, 32};
inline constexpr Scalar int16{"int16_t", Scalar::Signed, 16}, uint16{"uint16_t", Scalar::Unsigned, 16};
inline constexpr Scalar int32{"int", Scalar::Signed, 32}, uint32{"uint", Scalar::Unsigned, 32};
inline constexpr Scalar int64{"int64_t", Scalar::Signed, 64}, uint64{"uint64_t", Scalar::Unsigned, 64};
inline constexpr Scalar float16{"half", Scalar::Real, 16}, float32{"float", Scalar::Real, 32};
inline constexpr Scalar float64{"double", Scalar::Real, 64};

struct Struct;

struct Type {
  Scalar scalar = int32;
  int columns = 1;
  int rows = 1;
  /// It is a matrix, perhaps of one row or one column, or an array of them.
  bool has_rows = false;
  std::shared_ptr<const Struct> structure{};
  /// Of its arrays, outermost first.
  std::vector<int> lengths{};

  static Type matrix(const Scalar &scalar, int rows, int columns) { return {scalar, columns, rows, true}; }

  bool operator==(const Type &) const = default;
  bool is_array() const { return !lengths.empty(); }
  bool is_numeric() const { return !is_array() && !structure; }
  bool is_matrix() const { return is_numeric() && has_rows; }
  bool is_vector() const { return is_numeric() && !has_rows && columns > 1; }
  bool has_long_vector() const;
  bool is_scalar() const { return is_numeric() && !has_rows && columns == 1; }

  Type with(const Scalar &other) const { return {other, columns, rows, has_rows}; }
  Type transposed() const { return matrix(scalar, columns, rows); }
  /// What `[]` gives, and how many there are.
  Type element() const;
  int length() const { return is_array() ? lengths[0] : is_matrix() ? rows : columns; }
  /// The type of each cell.
  std::vector<Scalar> scalars() const;
  int size() const;
  /// As in a cast, or else a declaration of `name`.
  std::string spelling(const std::string &name = "") const;
};

Type array_of(Type element, int length);

struct Member {
  std::string name;
  Type type;
  bool row_major = false;
};

struct Struct {
  std::string name;
  std::vector<Member> members;

  std::string member_declarations() const;
};

} // namespace bindery::random
