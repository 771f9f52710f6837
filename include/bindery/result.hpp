// An answer, or the reason why there is none.
#pragma once

#include <bindery/generated/reasons_rows.hpp>

namespace bindery {

/// The reason as a sentence, without a capital or a full stop.
constexpr std::string_view spelling(Reason reason) { return info(reason).text; }

namespace detail {

/// It is not `constexpr`, and the reason is its template argument, so that a compiler's message about a constant
/// expression names the reason.
template <Reason reason> void result_has_no_value() { stop("a Result has no value, because ", spelling(reason)); }

template <std::size_t... all> constexpr void stop_for(Reason reason, std::index_sequence<all...>) {
  ((reason == static_cast<Reason>(all) ? result_has_no_value<static_cast<Reason>(all)>() : void()), ...);
}

} // namespace detail

template <class T> class [[nodiscard]] Result {
public:
  constexpr Result(const T &value) : value_(value) {}
  constexpr Result(Reason reason) : reason_(reason) {}

  constexpr explicit operator bool() const { return value_.has_value(); }
  /// If there is no value, it ends the program and prints the reason.
  constexpr const T &operator*() const {
    if (reason_)
      detail::stop_for(*reason_, std::make_index_sequence<rows<Reason>.size()>());
    return *value_;
  }
  constexpr const T *operator->() const { return &**this; }

  /// Only if there is no value.
  constexpr Reason reason() const { return *reason_; }
  /// The reason's text; empty if there is a value.
  constexpr std::string_view message() const { return reason_ ? spelling(*reason_) : std::string_view(); }

private:
  Optional<T> value_;
  Optional<Reason> reason_;
};

} // namespace bindery
