// The C struct whose members lie where a buffer's do.
#pragma once

#include <bindery/layout.hpp>

#include <optional>
#include <string>
#include <vector>

namespace bindery::header {

/// A member of a C struct, or the struct itself. Figures are in bytes.
struct Field {
  std::string name;
  /// The HLSL type, for a comment.
  std::string remark;
  std::uint32_t offset = 0;
  /// Of the scalar or the struct, without `lengths`.
  std::uint32_t element_size = 0;
  std::uint32_t alignment = 1;
  /// Outermost first.
  std::vector<std::uint32_t> lengths;
  /// The C type; empty for a struct.
  std::string scalar;
  /// The bit fields that share the scalar.
  struct Bits {
    std::string name;
    unsigned width;
    bool is_signed;
    bool operator==(const Bits &) const = default;
  };
  std::vector<Bits> bit_fields;
  /// Of a struct, in the order of their offsets, with padding.
  std::vector<Field> members;

  std::uint32_t size() const;
  bool operator==(const Field &) const = default;
};

/// The struct for a block or for the element of a structured buffer. It has no members if the type holds no data, and
/// there is none if the type is too large or a member lies inside another.
std::optional<Field> host_struct(const Declaration &declaration, LayoutStyle style);

} // namespace bindery::header
