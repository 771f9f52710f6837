#include "support/suggestion.hpp"

#include <algorithm>

namespace bindery {

std::optional<size_t> nearest_name(llvm::StringRef wrong, llvm::ArrayRef<llvm::StringRef> candidates) {
  // The time that a comparison takes grows with the square of the length.
  constexpr size_t longest = 128;
  if (wrong.size() > longest)
    return std::nullopt;
  // Distances are in half edits. Swapping two letters is one edit, and a difference in length adds half of one.
  unsigned best_distance = 2 * ((wrong.size() / 3) + 1);
  std::optional<size_t> best;
  for (const auto [i, candidate] : llvm::enumerate(candidates)) {
    if (candidate.size() > wrong.size() + best_distance)
      continue;
    const unsigned edits = wrong.edit_distance_insensitive(candidate, true, best_distance);
    const bool is_swapped = edits == 2 && std::ranges::is_permutation(wrong, candidate);
    const unsigned distance = (is_swapped ? 2 : 2 * edits) + (candidate.size() != wrong.size());
    if (distance < best_distance && candidate != wrong) {
      best_distance = distance;
      best = i;
    }
  }
  return best;
}

} // namespace bindery
