// How large a program may grow, for the front end and the passes alike.
#pragma once

#include <cstdint>

namespace bindery::ir {

/// Arithmetic on a vector or a matrix is an operation for each component.
inline constexpr std::uint64_t operation_limit = 2'000'000;

} // namespace bindery::ir
