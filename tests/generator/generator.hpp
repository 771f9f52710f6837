// Runs bindery-tblgen in a scratch folder.
#pragma once

#include "../driver/folder.hpp"

namespace bindery::test {

struct Generator : Folder {
  /// The command for the project's descriptions followed by `extra`, whose first line is line 1 of my.td.
  std::string command(const std::string &flags, const std::string &extra = "") const {
    write("my.td", extra);
    write("all.td", "include \"bindery.td\"\ninclude \"my.td\"\n");
    return "'" BUILD_FOLDER "/tablegen/generator/bindery-tblgen' -I \"$project/tablegen\" all.td " + flags;
  }

  std::string generate(const std::string &flags, const std::string &extra = "") const {
    return output_of(command(flags, extra));
  }
  std::string errors_in(const std::string &extra) const { return errors_of(command("--check", extra)); }
};

} // namespace bindery::test
