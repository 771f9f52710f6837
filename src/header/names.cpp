#include "header/names.hpp"

#include <bindery/generated/host_rows.hpp>

#include <llvm/ADT/StringExtras.h>

namespace bindery::header {

std::string identifier(llvm::StringRef name) {
  std::string text;
  for (const char c : name) {
    if (llvm::isAlnum(c))
      text += c;
    else if (!llvm::isASCII(c))
      text += "x" + llvm::utohexstr(static_cast<unsigned char>(c), true);
    else if (!text.ends_with('_'))
      text += '_';
  }
  if (text.ends_with('_') && !name.ends_with('_'))
    text.pop_back();
  // An underscore before a capital belongs to the implementation.
  const bool keeps_underscore = text.size() > 1 && !llvm::isUpper(text[1]) && name.starts_with('_') && name[1] != '_';
  if (text.starts_with('_') && !keeps_underscore)
    text.erase(0, 1);
  return text.empty() ? "unnamed" : llvm::isDigit(text[0]) ? "n" + text : text;
}

std::string escaped(llvm::StringRef text) {
  std::string safe;
  for (const unsigned char c : text) {
    // A question mark could start a trigraph.
    if (llvm::isPrint(c) && c != '"' && c != '\\' && c != '?')
      safe += c;
    else
      safe += {'\\', llvm::hexdigit(c >> 6), llvm::hexdigit((c >> 3) & 7), llvm::hexdigit(c & 7)};
  }
  return safe;
}

std::string Scope::wanted_for(llvm::StringRef name) const {
  const std::string text = identifier(name);
  return avoids_keywords_ && named<HostWord>(text) ? text + "_" : text;
}

std::string Scope::add(llvm::StringRef name) {
  const std::string wanted = wanted_for(name);
  std::string text = wanted;
  while (!taken_.try_emplace(text, 1).second)
    text = wanted + (wanted.ends_with('_') ? "" : "_") + std::to_string(++taken_[wanted]);
  return text;
}

std::vector<std::string> Scope::add_all(llvm::ArrayRef<std::string> names) {
  std::vector<std::string> given(names.size());
  for (auto [name, result] : llvm::zip(names, given))
    if (wanted_for(name) == name && !taken_.contains(name))
      result = add(name);
  for (auto [name, result] : llvm::zip(names, given))
    if (result.empty())
      result = add(name);
  return given;
}

} // namespace bindery::header
