// An answer, or the reason why there is none.
#pragma once

#include <bindery/generated/reasons_rows.hpp>

namespace bindery {

/// The reason as a sentence, without a capital or a full stop.
constexpr std::string_view spelling(Reason reason) { return info(reason).text; }

template <class T> class [[nodiscard]] Result {
public:
  constexpr Result(const T &value) : value_(value) {}
  constexpr Result(Reason reason) : reason_(reason) {}

  constexpr explicit operator bool() const { return value_.has_value(); }
  constexpr const T &operator*() const { return *value_; }
  constexpr const T *operator->() const { return &*value_; }

  /// Only if there is no value.
  constexpr Reason reason() const { return *reason_; }
  /// The reason's text; empty if there is a value.
  constexpr std::string_view message() const { return reason_ ? spelling(*reason_) : std::string_view(); }

private:
  Optional<T> value_;
  Optional<Reason> reason_;
};

} // namespace bindery
