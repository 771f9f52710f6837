// How every part of the compiler reports errors and warnings. The messages are in tablegen/messages/.
#pragma once

#include <bindery/generated/messages.hpp>

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringRef.h>

#include <string>
#include <type_traits>

namespace bindery {

/// The raw encoding of a clang::SourceLocation; 0 is nowhere.
using Location = std::uint32_t;

/// Where a message points, and which tokens it underlines.
struct Site {
  Site(Location caret, Location first = 0, Location last = 0) : caret(caret), first(first), last(last) {}
  Location caret, first, last;
};

class Diagnostics {
public:
  virtual ~Diagnostics() = default;

  /// Each argument is text, a number, or has a `spelling(argument)` in its namespace.
  template <class Message, class... Arguments> void report(Site site, Message message, const Arguments &...arguments) {
    const auto &row = info(message);
    emit(site, row.severity, row.group, row.text, std::initializer_list<std::string>{as_text(arguments)...}, false);
  }

  /// Like `report`, but only once for each message and location, whatever the arguments. Inlining, unrolling and
  /// scalarizing make many copies of one fault in the source.
  template <class Message, class... Arguments>
  void report_once(Site site, Message message, const Arguments &...arguments) {
    const auto &row = info(message);
    emit(site, row.severity, row.group, row.text, std::initializer_list<std::string>{as_text(arguments)...}, true);
  }

  virtual bool has_errors() const = 0;

private:
  virtual void emit(Site site, Severity severity, std::string_view group, std::string_view text,
                    llvm::ArrayRef<std::string> arguments, bool is_once) = 0;

  template <class T> static std::string as_text(const T &argument) {
    if constexpr (std::is_integral_v<T>)
      return std::to_string(argument);
    else if constexpr (std::is_constructible_v<std::string, T>)
      return std::string(argument);
    else
      return std::string(spelling(argument));
  }
};

} // namespace bindery
