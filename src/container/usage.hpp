// Which constants and signature elements a program's code uses, for the programs whose metadata does not say.
#pragma once

#include "container/program.hpp"

#include <set>

namespace bindery::container {

struct Usage {
  /// The id of a constant buffer, and the offset of a scalar that is read from it. An index that is not constant counts
  /// as zero, which still lies within the array.
  std::set<std::pair<std::uint32_t, std::uint32_t>> constants;
  /// An element's signature, and its index there.
  std::set<std::pair<DXILSignature, std::int64_t>> elements;
  bool makes_handles = false;
};

/// The program must have been read with its code.
Usage find_usage(const Program &program);

} // namespace bindery::container
