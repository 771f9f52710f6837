// Buffer layouts, written apart from the library's so that each checks the other.
#pragma once

#include "types.hpp"

namespace bindery::random {

enum class Rule : std::uint8_t { Packed, Registers, Std140, Std430, Relaxed140, Relaxed430 };

/// In bytes.
struct Layout {
  /// Of each cell.
  std::vector<int> offsets;
  int size = 0;
  int alignment = 1;
  /// It is placed as a scalar or a vector is.
  bool is_vector = false;
};

Layout lay_out(const Type &type, Rule rule, bool row_major = false);

/// Fills the gaps in a buffer. It is not zero, so that reading one shows.
inline constexpr const char *unused_byte = "85";

/// The bytes of a buffer as a `DATA` or `EXPECT` directive gives them, with `filler` for each that no cell has.
std::string buffer_text(const Type &type, const Value &value, Rule rule, const std::string &filler);

} // namespace bindery::random
