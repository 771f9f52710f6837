// First-fit allocation of register and binding numbers.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <tuple>
#include <vector>

namespace bindery::detail {

/// Numbers from `first` up to but not including `end`, in one of several independent groups.
struct Range {
  static constexpr std::uint64_t limit = std::uint64_t{1} << 32;

  std::uint64_t group = 0;
  std::uint64_t first = 0;
  std::uint64_t end = 0;
  /// The caller's own.
  std::size_t owner = 0;

  bool operator<(const Range &other) const {
    return std::tie(group, first, end, owner) < std::tie(other.group, other.first, other.end, other.owner);
  }
};

/// The gaps between some ranges. Each allocation takes logarithmic time.
class FreeRanges {
public:
  /// `taken` is sorted. For each `take` that will follow, it has an empty range at the group and number to start from.
  explicit FreeRanges(const std::vector<Range> &taken) {
    std::uint64_t reached = 0;
    for (std::size_t i = 0; i < taken.size(); ++i) {
      const bool is_last = i + 1 == taken.size() || taken[i + 1].group != taken[i].group;
      const std::uint64_t end = is_last ? Range::limit : taken[i + 1].first;
      reached = (std::max)(reached, taken[i].end);
      if (reached < end)
        gaps_.push_back({taken[i].group, reached, end});
      if (is_last)
        reached = 0;
    }
    while (leaves_ < gaps_.size())
      leaves_ *= 2;
    longest_.resize(2 * leaves_);
    for (std::size_t gap = 0; gap < gaps_.size(); ++gap)
      update(gap);
  }

  /// Takes the first `count` free numbers in a row from `start` on, or all up to the limit if `count` is 0.
  std::optional<std::uint32_t> take(std::uint64_t group, std::uint64_t start, std::uint64_t count) {
    const auto from = std::partition_point(gaps_.begin(), gaps_.end(), [&](const Range &gap) {
      return std::tie(gap.group, gap.end) <= std::tie(group, count == 0 ? last_number : start);
    });
    const std::size_t found = find(1, 0, leaves_, from - gaps_.begin(), count == 0 ? 1 : count);
    if (found >= gaps_.size() || gaps_[found].group != group)
      return std::nullopt;
    Range &gap = gaps_[found];
    const auto number = static_cast<std::uint32_t>(gap.first);
    gap.first = count == 0 ? gap.end : gap.first + count;
    update(found);
    return number;
  }

private:
  static constexpr std::uint64_t last_number = Range::limit - 1;

  /// The first gap from `from` on that has room, under the node that covers `first` to `end`; `leaves_` if none.
  std::size_t find(std::size_t node, std::size_t first, std::size_t end, std::size_t from, std::uint64_t count) const {
    if (end <= from || longest_[node] < count)
      return leaves_;
    if (node >= leaves_)
      return first;
    const std::size_t middle = (first + end) / 2;
    const std::size_t left = find(2 * node, first, middle, from, count);
    return left != leaves_ ? left : find(2 * node + 1, middle, end, from, count);
  }

  void update(std::size_t gap) {
    longest_[leaves_ + gap] = gaps_[gap].end - gaps_[gap].first;
    for (std::size_t node = (leaves_ + gap) / 2; node != 0; node /= 2)
      longest_[node] = (std::max)(longest_[2 * node], longest_[2 * node + 1]);
  }

  std::vector<Range> gaps_;
  /// A binary tree over the gaps: each node has the length of the longest under it.
  std::vector<std::uint64_t> longest_;
  std::size_t leaves_ = 1;
};

} // namespace bindery::detail
