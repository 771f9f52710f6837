// How many of Vulkan's locations a stage variable takes.
#pragma once

#include <bindery/type.hpp>

namespace bindery::ir {

/// One for each row of a matrix, whatever its orientation, and two for a row or a vector of more than 128 bits.
constexpr std::uint32_t location_count(const Type &type) {
  constexpr int location_bits = 128;
  if (type.form == Form::Array)
    return type.length * location_count(*type.element);
  const bool is_vector = type.rows == 1 || type.columns == 1;
  const int bits = info(type.scalar).bits * (is_vector ? type.rows * type.columns : type.columns);
  return (is_vector ? 1 : type.rows) * (bits > location_bits ? 2 : 1);
}

} // namespace bindery::ir
