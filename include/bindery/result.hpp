// An answer, or the reason why there is none.
#pragma once

#include <bindery/generated/reasons_rows.hpp>

#include <cassert>

namespace bindery {

/// The reason as a sentence, without a capital or a full stop.
constexpr std::string_view spelling(Reason reason) { return info(reason).text; }

template <class T> class [[nodiscard]] Result {
public:
  constexpr Result(const T &value) : value_(value), has_value_(true) {}
  constexpr Result(Reason reason) : reason_(reason) {}

  constexpr explicit operator bool() const { return has_value_; }
  constexpr const T &operator*() const {
    assert(has_value_);
    return value_;
  }
  constexpr const T *operator->() const { return &**this; }

  constexpr Reason reason() const {
    assert(!has_value_);
    return reason_;
  }
  /// The reason's text; empty if there is a value.
  constexpr std::string_view message() const { return has_value_ ? std::string_view() : spelling(reason_); }

private:
  T value_{};
  Reason reason_{};
  bool has_value_ = false;
};

} // namespace bindery
