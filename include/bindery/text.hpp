// Short text that is built without allocating.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

// Clang warns of a view that outlives the object of a method that has this mark.
#ifdef __clang__
#define BINDERY_LIFETIME_BOUND [[clang::lifetimebound]]
#else
#define BINDERY_LIFETIME_BOUND
#endif

namespace bindery {

/// Text that would be longer than `capacity` is cut there, and ends in "...".
class Text {
public:
  static constexpr std::size_t capacity = 255;

  constexpr Text &operator<<(std::string_view more) {
    for (const char character : more) {
      if (size_ == capacity) {
        characters_[capacity - 3] = characters_[capacity - 2] = characters_[capacity - 1] = '.';
        break;
      }
      characters_[size_++] = character;
    }
    return *this;
  }

  constexpr Text &operator<<(const Text &more) { return *this << more.view(); }

  constexpr Text &operator<<(std::uint32_t number) {
    if (number >= 10)
      *this << number / 10;
    return *this << std::string_view(&"0123456789"[number % 10], 1);
  }

  constexpr std::string_view view() const BINDERY_LIFETIME_BOUND { return {characters_, size_}; }
  constexpr operator std::string_view() const & { return view(); }
  [[deprecated("the view may outlive this temporary: keep the Text, or call view() for a use within the statement")]]
  constexpr operator std::string_view() const && {
    return view();
  }
  /// To `std::string`, whose header the library does not need to include.
  template <template <class, class, class> class String, class Allocator>
  operator String<char, std::char_traits<char>, Allocator>() const {
    return {characters_, size_};
  }
  constexpr const char *c_str() const BINDERY_LIFETIME_BOUND { return characters_; }

  friend constexpr bool operator==(const Text &text, std::string_view other) { return text.view() == other; }
  friend constexpr bool operator!=(const Text &text, std::string_view other) { return text.view() != other; }
  friend constexpr bool operator==(const Text &a, const Text &b) { return a.view() == b.view(); }
  friend constexpr bool operator!=(const Text &a, const Text &b) { return a.view() != b.view(); }

private:
  char characters_[capacity + 1]{};
  std::size_t size_ = 0;
};

} // namespace bindery
