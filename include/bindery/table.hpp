// What the generated tables are made of, and how to look rows up.
#pragma once

#include <bindery/optional.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>

namespace bindery {

namespace detail {

/// It is `void` if `Range` is a temporary that owns its elements, such as a `std::vector` or a `std::string`, and
/// otherwise no type. A container's elements are constant if it is, and a view's are not affected.
template <class Range>
using IfTemporaryOwner = std::enable_if_t<!std::is_reference_v<Range> &&
                                          !std::is_same_v<decltype(std::declval<std::remove_const_t<Range> &>().data()),
                                                          decltype(std::declval<const Range &>().data())>>;

} // namespace detail

/// A view of someone else's constant array.
template <class T> class Span {
public:
  constexpr Span() = default;
  constexpr Span(const T *data, std::size_t size) : data_(data), size_(size) {}
  template <std::size_t N> constexpr Span(const T (&array)[N]) : data_(array), size_(N) {}
  /// From a `std::vector`, a `std::array` or their like.
  template <class Range, class = decltype(static_cast<const T *>(std::declval<const Range &>().data()))>
  constexpr Span(const Range &range) : data_(range.data()), size_(range.size()) {}
  /// The view would outlive the temporary.
  template <class Range, class = detail::IfTemporaryOwner<Range>> Span &operator=(Range &&) = delete;

  constexpr const T *begin() const { return data_; }
  constexpr const T *end() const { return data_ + size_; }
  constexpr std::size_t size() const { return size_; }
  constexpr bool empty() const { return size_ == 0; }
  constexpr const T &operator[](std::size_t index) const { return data_[index]; }

private:
  const T *data_ = nullptr;
  std::size_t size_ = 0;
};

/// A few values, held in place.
template <class T, std::size_t Capacity> class List {
public:
  constexpr void push_back(const T &value) { values_[size_++] = value; }

  constexpr const T *data() const { return values_; }
  constexpr const T *begin() const { return values_; }
  constexpr const T *end() const { return values_ + size_; }
  constexpr std::size_t size() const { return size_; }
  constexpr bool empty() const { return size_ == 0; }
  constexpr const T &operator[](std::size_t index) const { return values_[index]; }
  constexpr bool contains(const T &wanted) const {
    for (const T &value : *this)
      if (value == wanted)
        return true;
    return false;
  }

private:
  T values_[Capacity]{};
  std::size_t size_ = 0;
};

/// Some rows of a table that has at most 64.
template <class Id> struct Set {
  std::uint64_t bits = 0;

  constexpr bool empty() const { return bits == 0; }
  constexpr bool contains(Id id) const { return (bits & bit(id)) != 0; }
  constexpr bool contains_all(Set other) const { return (bits & other.bits) == other.bits; }
  constexpr bool contains_any(Set other) const { return (bits & other.bits) != 0; }
  constexpr void insert(Id id) { bits |= bit(id); }

  /// Goes through the rows in the order of their table.
  struct Iterator {
    std::uint64_t rest;

    constexpr Id operator*() const {
      unsigned index = 0;
      while ((rest >> index & 1) == 0)
        ++index;
      return static_cast<Id>(index);
    }
    constexpr Iterator &operator++() { return rest &= rest - 1, *this; }
    constexpr bool operator!=(Iterator other) const { return rest != other.rest; }
  };
  constexpr Iterator begin() const { return {bits}; }
  constexpr Iterator end() const { return {0}; }

private:
  static constexpr std::uint64_t bit(Id id) { return std::uint64_t{1} << static_cast<unsigned>(id); }
};

namespace detail {

/// TableGen's integers are signed, even where a table holds no negative one.
constexpr std::uint32_t as_word(std::int32_t number) { return static_cast<std::uint32_t>(number); }

template <class T> constexpr T lesser(T a, T b) { return a < b ? a : b; }
template <class T> constexpr T greater(T a, T b) { return a < b ? b : a; }

/// The first index below `size` that is not `is_before`, or `size`. Those that are come first.
template <class Predicate> constexpr std::size_t partition_point(std::size_t size, Predicate is_before) {
  std::size_t first = 0;
  while (first < size) {
    const std::size_t middle = (first + size) / 2;
    if (is_before(middle))
      first = middle + 1;
    else
      size = middle;
  }
  return first;
}

} // namespace detail

/// Specialized by the generator for each table's enum.
template <class Id> struct TableOf;

/// Every row of a table, in the order of its enum.
template <class Id> inline constexpr Span<typename TableOf<Id>::Row> rows = TableOf<Id>::rows;

/// The rows of an `Overloaded` table that have this name, in the order of the table.
template <class Id> constexpr Span<Id> all_named(std::string_view name) {
  constexpr Span<Id> sorted = TableOf<Id>::by_name;
  const std::size_t first =
      detail::partition_point(sorted.size(), [&](std::size_t i) { return info(sorted[i]).name < name; });
  std::size_t count = 0;
  while (first + count < sorted.size() && info(sorted[first + count]).name == name)
    ++count;
  return {sorted.begin() + first, count};
}

/// The first row that has this name. Most names differ in length, so a scan is quick.
template <class Id> constexpr Optional<Id> named(std::string_view name) {
  for (const auto &row : TableOf<Id>::rows)
    if (row.name == name)
      return row.id;
  return {};
}

} // namespace bindery
