// Sorted ranges of numbers: finding those that overlap, and the room between them.
#pragma once

#include <bindery/table.hpp>

namespace bindery {

/// An owning array that grows. `<vector>` and `<algorithm>` would double the time that the library takes to compile.
template <class T> class Array {
public:
  Array() = default;
  explicit Array(std::size_t size) : data_(new T[size]{}), size_(size), capacity_(size) {}
  Array(const Array &other) {
    for (const T &value : other)
      push_back(value);
  }
  Array(Array &&other) noexcept { swap(other); }
  Array &operator=(Array other) noexcept {
    swap(other);
    return *this;
  }
  ~Array() { delete[] data_; }

  void push_back(T value) {
    if (size_ == capacity_) {
      Array larger(2 * size_ + 8);
      larger.size_ = size_;
      for (std::size_t i = 0; i < size_; ++i)
        larger[i] = data_[i];
      swap(larger);
    }
    data_[size_++] = value;
  }

  const T *data() const { return data_; }
  const T *begin() const { return data_; }
  const T *end() const { return data_ + size_; }
  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  T &operator[](std::size_t index) { return data_[index]; }
  const T &operator[](std::size_t index) const { return data_[index]; }

private:
  void swap(Array &other) noexcept {
    trade(data_, other.data_);
    trade(size_, other.size_);
    trade(capacity_, other.capacity_);
  }
  template <class U> static void trade(U &a, U &b) {
    const U first = a;
    a = b;
    b = first;
  }

  T *data_ = nullptr;
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
};

namespace detail {

/// Numbers from `first` up to but not including `end`, in one of several independent groups.
struct Range {
  static constexpr std::uint64_t limit = std::uint64_t{1} << 32;

  std::uint64_t group = 0;
  std::uint64_t first = 0;
  std::uint64_t end = 0;
  /// The caller's own.
  std::size_t owner = 0;

  bool precedes(const Range &other) const {
    return group != other.group   ? group < other.group
           : first != other.first ? first < other.first
                                  : owner < other.owner;
  }
};

/// By group, first number and owner. A merge sort.
inline void sort(Array<Range> &ranges) {
  const std::size_t size = ranges.size();
  for (std::size_t run = 1; run < size; run *= 2) {
    const Array<Range> runs = ranges;
    for (std::size_t out = 0; out < size;) {
      const std::size_t middle = lesser(out + run, size);
      const std::size_t end = lesser(middle + run, size);
      for (std::size_t left = out, right = middle; out < end; ++out)
        ranges[out] = runs[left == middle || (right < end && runs[right].precedes(runs[left])) ? right++ : left++];
    }
  }
}

/// The place of the first of some sorted ranges that does not precede `key`.
inline std::size_t lower_bound(const Array<Range> &ranges, const Range &key) {
  return partition_point(ranges.size(), [&](std::size_t i) { return ranges[i].precedes(key); });
}

/// Calls `report(earlier, later)` for each of some sorted ranges that starts inside another.
template <class Report> void find_overlaps(const Array<Range> &ranges, Report report) {
  const Range *furthest = nullptr;
  for (const Range &range : ranges) {
    if (range.first == range.end)
      continue;
    const bool is_same_group = furthest && furthest->group == range.group;
    if (is_same_group && range.first < furthest->end)
      report(*furthest, range);
    if (!is_same_group || range.end > furthest->end)
      furthest = &range;
  }
}

/// First-fit allocation from the gaps between some ranges, in logarithmic time.
class FreeRanges {
public:
  /// `taken` is sorted. For each `take` that will follow, it has an empty range at the group and number to start from.
  explicit FreeRanges(const Array<Range> &taken) {
    std::uint64_t reached = 0;
    for (std::size_t i = 0; i < taken.size(); ++i) {
      const bool is_last = i + 1 == taken.size() || taken[i + 1].group != taken[i].group;
      const std::uint64_t end = is_last ? Range::limit : taken[i + 1].first;
      reached = greater(reached, taken[i].end);
      if (reached < end) {
        gaps_.push_back({taken[i].group, reached, end});
        free_from_.push_back(reached);
      }
      if (is_last)
        reached = 0;
    }
    while (leaves_ < gaps_.size())
      leaves_ *= 2;
    longest_ = Array<std::uint64_t>(2 * leaves_);
    for (std::size_t gap = gaps_.size(); gap != 0; --gap)
      measure(gap - 1);
  }

  /// Takes the first `count` free numbers in a row from `start` on, or all up to the limit if `count` is 0. Gives the
  /// first of them, or the limit if there is no room.
  std::uint64_t take(std::uint64_t group, std::uint64_t start, std::uint64_t count) {
    const std::size_t from = count != 0 ? lower_bound(gaps_, {group, start}) : lower_bound(gaps_, {group + 1}) - 1;
    const std::size_t gap = find(1, 0, leaves_, from, count != 0 ? count : 1);
    if (gap >= gaps_.size() || gaps_[gap].group != group || (count == 0 && gaps_[gap].end != Range::limit))
      return Range::limit;
    const std::uint64_t first = free_from_[gap];
    const std::uint64_t end = count != 0 ? first + count : Range::limit;
    std::size_t last = gap;
    for (; gaps_[last].end < end; ++last)
      free_from_[last] = gaps_[last].end;
    free_from_[last] = end;
    for (measure(last); last != 0 && touches_next(last - 1); --last)
      measure(last - 1);
    return first;
  }

private:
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

  /// Only a number to start from divides the two.
  bool touches_next(std::size_t gap) const {
    return gap + 1 < gaps_.size() && gaps_[gap + 1].group == gaps_[gap].group && gaps_[gap + 1].first == gaps_[gap].end;
  }

  /// Notes a gap's room, which goes on into the next if none of that is taken.
  void measure(std::size_t gap) {
    const bool goes_on = touches_next(gap) && free_from_[gap + 1] == gaps_[gap].end;
    longest_[leaves_ + gap] = gaps_[gap].end - free_from_[gap] + (goes_on ? longest_[leaves_ + gap + 1] : 0);
    for (std::size_t node = (leaves_ + gap) / 2; node != 0; node /= 2)
      longest_[node] = greater(longest_[2 * node], longest_[2 * node + 1]);
  }

  Array<Range> gaps_;
  /// Each gap fills from its start up to this.
  Array<std::uint64_t> free_from_;
  /// A binary tree over the gaps: each node has the most room that is left in any under it.
  Array<std::uint64_t> longest_;
  std::size_t leaves_ = 1;
};

} // namespace detail
} // namespace bindery
