// Prints structs, with assertions of their sizes and offsets.
#pragma once

#include "header/names.hpp"
#include "header/structs.hpp"

#include <map>

namespace bindery::header {

class StructWriter {
public:
  /// The structs of members are named in `globals`.
  explicit StructWriter(Scope &globals) : globals_(globals) {}

  /// Declares `name` as the struct. One that repeats an earlier struct becomes a second name for it, so that a host can
  /// copy between buffers of one type. Returns the first name.
  std::string add(const std::string &name, const Field &whole, const std::string &remark);
  const std::string &text() const { return text_; }

private:
  std::string declare(const Field &member, const std::string &owner);

  Scope &globals_;
  std::map<std::string, std::string> names_by_body_;
  std::string text_;
};

} // namespace bindery::header
