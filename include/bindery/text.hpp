// Short text that is built without allocating.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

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

  constexpr Text &operator<<(std::uint32_t number) {
    if (number >= 10)
      *this << number / 10;
    return *this << std::string_view(&"0123456789"[number % 10], 1);
  }

  constexpr std::string_view view() const { return {characters_, size_}; }
  constexpr operator std::string_view() const { return view(); }
  constexpr const char *c_str() const { return characters_; }

  friend constexpr bool operator==(const Text &text, std::string_view other) { return text.view() == other; }
  friend constexpr bool operator!=(const Text &text, std::string_view other) { return text.view() != other; }

private:
  char characters_[capacity + 1]{};
  std::size_t size_ = 0;
};

} // namespace bindery
