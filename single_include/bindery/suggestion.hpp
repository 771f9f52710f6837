// An addition to the bindery.hpp beside this file. Generated: edit the library, not this.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#pragma once
#include "bindery.hpp"
// Which name a misspelt one was meant to be.


namespace bindery {

/// Keeps the nearest of the names that it is shown. Up to a third of the letters may be wrong, and case does not count.
class Suggestion {
public:
  constexpr explicit Suggestion(std::string_view wrong) : wrong_(wrong), distance_(2 * (wrong.size() / 3 + 1)) {}

  constexpr void consider(std::string_view name) {
    const std::size_t difference =
        detail::greater(name.size(), wrong_.size()) - detail::lesser(name.size(), wrong_.size());
    if (wrong_.size() > longest || 2 * difference >= distance_ || name == wrong_)
      return;
    // Between names with as many edits, one of the same length wins.
    if (const std::size_t distance = 2 * edits_to(name) + (difference != 0); distance < distance_) {
      distance_ = distance;
      best_ = name;
    }
  }

  template <class Id> constexpr void consider_rows() {
    for (const auto &row : rows<Id>)
      consider(row.name);
  }

  /// It is empty if no name was near enough.
  constexpr std::string_view best() const { return best_; }

private:
  static constexpr std::size_t longest = 128;

  static constexpr bool same(char a, char b) {
    return a == b || ((a ^ b) == 'a' - 'A' && (a | b) >= 'a' && (a | b) <= 'z');
  }

  /// How many letters must be inserted, deleted, replaced or swapped with the next. Entry `j` of row `i` of the table
  /// is that number for the first `i` letters of the name and the first `j` of the wrong one, and only the last three
  /// rows are kept.
  constexpr std::size_t edits_to(std::string_view name) const {
    std::size_t table[3][longest + 1]{};
    for (std::size_t i = 0; i <= name.size(); ++i)
      for (std::size_t j = 0; j <= wrong_.size(); ++j) {
        std::size_t *const row = table[i % 3], *const above = table[(i + 2) % 3];
        row[j] = i == 0 || j == 0 ? i + j
                                  : detail::lesser(detail::lesser(above[j], row[j - 1]) + 1,
                                                   above[j - 1] + !same(name[i - 1], wrong_[j - 1]));
        if (i > 1 && j > 1 && same(name[i - 1], wrong_[j - 2]) && same(name[i - 2], wrong_[j - 1]))
          row[j] = detail::lesser(row[j], table[(i + 1) % 3][j - 2] + 1);
      }
    return table[name.size() % 3][wrong_.size()];
  }

  std::string_view wrong_, best_;
  /// A name must be nearer than this to be kept. An edit counts for two.
  std::size_t distance_;
};

} // namespace bindery
