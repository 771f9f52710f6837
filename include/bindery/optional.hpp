// An optional plain value.
#pragma once

#include <cstdio>
#include <string_view>
#include <type_traits>
#include <utility>

// Where the compiler has `abort` built in, its header is not worth the time that it takes to compile.
#ifndef __GNUC__
#include <cstdlib>
#endif

namespace bindery {
namespace detail {

/// Ends the program for a mistake of its own, with `NDEBUG` too. It is not `constexpr`, so in a constant expression the
/// compiler reports the call.
[[noreturn]] inline void stop(const char *mistake, std::string_view reason = "") {
  std::fprintf(stderr, "bindery: %s%.*s\n", mistake, static_cast<int>(reason.size()), reason.data());
#ifdef __GNUC__
  __builtin_abort();
#else
  std::abort();
#endif
}

} // namespace detail

/// As `std::optional`, to and from which it converts; `{}` is none. Unlike that in C++17 it can be assigned in constant
/// expressions, and the standard's would add a third to the time that the library takes to compile.
template <class T> class Optional {
  template <class Other>
  using IfOptional = decltype(std::declval<Other>().emplace(), std::declval<Other>().has_value());

public:
  constexpr Optional() = default;
  constexpr Optional(const T &value) : value_(value), has_value_(true) {}

  /// From `std::nullopt`, a tag that has no default constructor.
  template <class Tag, class = std::enable_if_t<std::is_empty_v<Tag>>,
            class = std::enable_if_t<!std::is_default_constructible_v<Tag>>>
  constexpr Optional(Tag) {}
  template <template <class> class Other, class U, class = IfOptional<Other<U>>>
  constexpr Optional(const Other<U> &other) : value_(other ? T(*other) : T{}), has_value_(other.has_value()) {}
  template <template <class> class Other, class U, class = IfOptional<Other<U>>> constexpr operator Other<U>() const {
    return has_value_ ? Other<U>(value_) : Other<U>();
  }

  constexpr bool has_value() const { return has_value_; }
  constexpr explicit operator bool() const { return has_value_; }
  constexpr T value_or(const T &otherwise) const { return has_value_ ? value_ : otherwise; }
  constexpr const T &operator*() const {
    if (!has_value_)
      detail::stop("an empty Optional was used as a value");
    return value_;
  }
  constexpr const T *operator->() const { return &**this; }
  constexpr void reset() { *this = Optional(); }

  friend constexpr bool operator==(const Optional &a, const Optional &b) {
    return a.has_value_ == b.has_value_ && (!a.has_value_ || a.value_ == b.value_);
  }
  friend constexpr bool operator!=(const Optional &a, const Optional &b) { return !(a == b); }

private:
  T value_{};
  bool has_value_ = false;
};

// The standard's operators would take an empty `Optional` for a value: convert one side first.
template <class T, class Other, class = decltype(std::declval<Other>().emplace())>
void operator==(const Optional<T> &, const Other &) = delete;
template <class T, class Other, class = decltype(std::declval<Other>().emplace())>
void operator!=(const Optional<T> &, const Other &) = delete;
template <class T, class Other, class = decltype(std::declval<Other>().emplace())>
void operator==(const Other &, const Optional<T> &) = delete;
template <class T, class Other, class = decltype(std::declval<Other>().emplace())>
void operator!=(const Other &, const Optional<T> &) = delete;

} // namespace bindery
