// Which of a table's names a misspelt one was meant to be.
#pragma once

#include <bindery/table.hpp>

#include <llvm/ADT/StringRef.h>

#include <algorithm>

namespace bindery {

/// Null if none is near enough: a third of the letters may be wrong.
template <class Id> auto *nearest_row(llvm::StringRef name) {
  const auto distance = [&](const auto &row) { return name.edit_distance_insensitive(row.name); };
  const auto *nearest = std::ranges::min_element(rows<Id>, {}, distance);
  return distance(*nearest) <= (name.size() + 1) / 3 && name.size() > 3 ? nearest : nullptr;
}

} // namespace bindery
