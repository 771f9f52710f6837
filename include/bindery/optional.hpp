// An optional plain value.
#pragma once

#include <cassert>
#include <optional>

namespace bindery {

/// As `std::optional`, to and from which it converts. Unlike that in C++17 it can be assigned in constant expressions,
/// and each instantiation takes a tenth of the time to compile.
template <class T> class Optional {
public:
  constexpr Optional() = default;
  constexpr Optional(std::nullopt_t) {}
  constexpr Optional(const T &value) : value_(value), has_value_(true) {}
  template <class U>
  constexpr Optional(const std::optional<U> &other) : value_(other ? T(*other) : T{}), has_value_(other.has_value()) {}
  template <class U> constexpr operator std::optional<U>() const {
    return has_value_ ? std::optional<U>(value_) : std::nullopt;
  }

  constexpr bool has_value() const { return has_value_; }
  constexpr explicit operator bool() const { return has_value_; }
  constexpr T value_or(const T &otherwise) const { return has_value_ ? value_ : otherwise; }
  constexpr const T &operator*() const {
    assert(has_value_);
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

// The standard's operators would take an empty `Optional` for a value.
template <class T, class U> constexpr bool operator==(const Optional<T> &a, const std::optional<U> &b) {
  return a == Optional<T>(b);
}
template <class T, class U> constexpr bool operator==(const std::optional<U> &a, const Optional<T> &b) {
  return b == a;
}
template <class T, class U> constexpr bool operator!=(const Optional<T> &a, const std::optional<U> &b) {
  return !(a == b);
}
template <class T, class U> constexpr bool operator!=(const std::optional<U> &a, const Optional<T> &b) {
  return !(b == a);
}

} // namespace bindery
