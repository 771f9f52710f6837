// Which name a misspelt one was meant to be.
#pragma once

#include <bindery/table.hpp>

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringRef.h>

namespace bindery {

/// The index of the nearest candidate, or none if more than a third of the letters would have to change.
std::optional<size_t> nearest_name(llvm::StringRef wrong, llvm::ArrayRef<llvm::StringRef> candidates);

/// The same among the names of a table's rows. It gives null if none is near enough.
template <class Id> const typename TableOf<Id>::Row *nearest_row(llvm::StringRef wrong) {
  // Short flags that differ in one letter, such as -Gec and -Ges, have nothing to do with each other.
  if (wrong.size() <= 3)
    return nullptr;
  llvm::SmallVector<llvm::StringRef> names;
  for (const auto &row : rows<Id>)
    names.emplace_back(row.name);
  const std::optional<size_t> nearest = nearest_name(wrong, names);
  return nearest ? &rows<Id>[*nearest] : nullptr;
}

} // namespace bindery
