// Splits a command line into flags and input files, by the table in tablegen/flags.td.
#pragma once

#include "support/diagnostics.hpp"
#include "support/source_files.hpp"

#include <bindery/generated/driver_messages_rows.hpp>
#include <bindery/generated/flags_rows.hpp>

#include <vector>

namespace bindery {
std::string spelling(Flag flag);
}

namespace bindery::compiler {

/// One flag with its values. The text points into the words that were split, which must outlive it.
struct Argument {
  /// A word that is no flag is the value of `--input`.
  Flag flag;
  std::vector<llvm::StringRef> values;
  /// The alias by which the flag was named, if any.
  llvm::StringRef alias{};

  std::string spelling() const { return alias.empty() ? bindery::spelling(flag) : "-" + alias.str(); }
};

/// A word that starts with a slash may be a path or a flag. `reader`, or else the disk, tells which.
std::vector<Argument> split_arguments(llvm::ArrayRef<std::string> words, Diagnostics &diagnostics,
                                      const FileReader &reader = {});

/// Returns the placeholders for a flag's values, such as "N SPACE".
std::string value_names(Flag flag);

/// Parses a value as a number. If it is not one, this reports an error and returns 0.
std::uint32_t number_in(const Argument &argument, std::size_t index, Diagnostics &diagnostics);

/// Returns the table row that the value names. If there is none, this reports an error and returns the first row.
template <class Id> Id row_in(const Argument &argument, Diagnostics &diagnostics) {
  if (const std::optional<Id> found = named<Id>(argument.values[0]))
    return *found;
  std::string choices;
  for (const auto &row : rows<Id>)
    choices.append(choices.empty() ? "one of " : ", ").append(row.name);
  diagnostics.report(0, DriverMessage::BadValue, argument.flag, choices, argument.values[0]);
  return {};
}

} // namespace bindery::compiler
