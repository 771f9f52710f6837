// Makes a user's names and text safe to write in C and C++.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringMap.h>

#include <string>
#include <vector>

namespace bindery::header {

/// Spells a name with letters, digits and single underscores. The result may still be a keyword.
std::string identifier(llvm::StringRef name);

/// Text that can neither end a string literal or a line comment, nor continue one on the next line.
std::string escaped(llvm::StringRef text);

/// Hands out identifiers that differ from each other.
class Scope {
public:
  /// The names of a scope that will get a prefix may be keywords.
  explicit Scope(bool avoids_keywords = true) : avoids_keywords_(avoids_keywords) {}

  std::string add(llvm::StringRef name);
  /// Names that need no change are served first, so that an escaped name never takes the place of a user's own.
  std::vector<std::string> add_all(llvm::ArrayRef<std::string> names);

private:
  std::string wanted_for(llvm::StringRef name) const;

  bool avoids_keywords_;
  /// Each name that is taken, with the last number that a namesake was given.
  llvm::StringMap<unsigned> taken_;
};

} // namespace bindery::header
