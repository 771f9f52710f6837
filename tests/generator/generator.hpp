// Runs bindery-tblgen in a scratch folder.
#pragma once

#include "../driver/folder.hpp"

namespace bindery::test {

struct Generator : Folder {
  /// The command for the project's descriptions followed by `helpers` and `extra`, whose first line is line 1 of my.td.
  std::string command(const std::string &flags, const std::string &extra = "", const std::string &helpers = "") const {
    write("my.td", extra);
    write("all.td", "include \"bindery.td\"\n" + helpers + "\ninclude \"my.td\"\n");
    return "'" BUILD_FOLDER "/tablegen/generator/bindery-tblgen' -I \"$project/tablegen\" all.td " + flags;
  }

  std::string generate(const std::string &flags, const std::string &extra = "") const {
    return output_of(command(flags, extra));
  }
  /// The command that prints a file of intrinsics as JSON. It leaves out LLVM's targets, which take long.
  static std::string dump_of_intrinsics(const std::string &file) {
    return "headers=$(llvm-config-22 --includedir)\n"
           "grep -v '^include \"llvm/IR/Intrinsics' \"$headers/llvm/IR/Intrinsics.td\" | cat - " +
           file + " | llvm-tblgen-22 -I \"$headers\" --dump-json";
  }
  std::string errors_in(const std::string &extra) const { return errors_of(command("--check", extra)); }
};

} // namespace bindery::test
