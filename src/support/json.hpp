// JSON as the compiler writes it: indented, with members in the order given.
#pragma once

#include <llvm/Support/JSON.h>

namespace bindery {

/// Writes text, numbers, optionals, ranges, and whatever has a `write_json(JsonWriter &, value)` that gives its
/// members.
class JsonWriter {
public:
  template <class T> static std::string text_of(const T &value) {
    std::string text;
    llvm::raw_string_ostream out(text);
    JsonWriter(out).write(value);
    return text + "\n";
  }

  template <class T> JsonWriter &operator()(llvm::StringRef key, const T &value) {
    json_.attributeBegin(key);
    write(value);
    json_.attributeEnd();
    return *this;
  }

  /// An absent value leaves its key out.
  template <class T> JsonWriter &operator()(llvm::StringRef key, const std::optional<T> &value) {
    return value ? (*this)(key, *value) : *this;
  }

private:
  explicit JsonWriter(llvm::raw_ostream &out) : json_(out, 2) {}

  template <class T> void write(const T &value) {
    if constexpr (std::is_convertible_v<T, std::string_view>) {
      const std::string_view text = value;
      json_.value(llvm::json::isUTF8(text) ? std::string(text) : llvm::json::fixUTF8(text));
    } else if constexpr (std::is_arithmetic_v<T>) {
      json_.value(value);
    } else if constexpr (requires { value.begin(); }) {
      json_.array([&] {
        for (const auto &element : value)
          write(element);
      });
    } else {
      json_.object([&] { write_json(*this, value); });
    }
  }

  llvm::json::OStream json_;
};

} // namespace bindery
