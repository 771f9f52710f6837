#include "compiler/arguments.hpp"

#include <bindery/suggestion.hpp>

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>

namespace bindery::compiler {
namespace {

using llvm::StringRef;

constexpr std::size_t longest_joinable_name = 2;

std::optional<Argument> flag_named(StringRef name) {
  if (const std::optional<Flag> flag = named<Flag>(name))
    return Argument{*flag, {}};
  for (const FlagInfo &flag : rows<Flag>)
    if (llvm::is_contained(flag.aliases, std::string_view(name)))
      return Argument{flag.id, {}, name};
  return std::nullopt;
}

/// A flag and its values in one word, as in "HV 2021". The last value keeps its spaces, since it may be a path.
std::optional<Argument> match_spaced(StringRef text) {
  auto [name, rest] = text.split(' ');
  std::optional<Argument> argument = flag_named(name);
  if (!argument)
    return std::nullopt;
  const std::size_t wanted = info(argument->flag).values.size();
  for (rest = rest.ltrim(' '); !rest.empty() && argument->values.size() < wanted;) {
    argument->values.push_back(argument->values.size() + 1 == wanted ? rest : rest.split(' ').first);
    rest = rest.drop_front(argument->values.back().size()).ltrim(' ');
  }
  return rest.empty() ? argument : std::nullopt;
}

/// The flag that `text` names, with the value that is joined to it.
std::optional<Argument> match(StringRef text) {
  if (std::optional<Argument> argument = match_spaced(text))
    return argument;
  const auto [name, value] = text.split('=');
  llvm::SmallVector<std::pair<StringRef, StringRef>> readings{{text.take_front(name.size() + 1), value}, {name, value}};
  for (std::size_t length = longest_joinable_name; length > 0; --length)
    readings.emplace_back(text.take_front(length), text.substr(length));
  for (const auto &[start, rest] : readings)
    if (std::optional<Argument> argument = flag_named(start); argument && info(argument->flag).values.size() == 1) {
      argument->values.push_back(rest);
      return argument;
    }
  return std::nullopt;
}

StringRef without_prefix(StringRef word) { return word.drop_front(word.starts_with("--") ? 2 : 1); }

/// Whether a word is a path even though it also spells a flag, as `/Data/a.hlsl` spells `-D`.
bool is_path(StringRef word, const FileReader &reader) {
  if (word.ends_with_insensitive(".hlsl") && word.drop_front().contains('/') && !word.contains('='))
    return true;
  return reader ? word.find_first_of("/.", 1) != StringRef::npos && reader(word) : llvm::sys::fs::is_regular_file(word);
}

void report_unknown(StringRef word, Diagnostics &diagnostics) {
  const StringRef name = without_prefix(word).split('=').first;
  Suggestion flag(name);
  flag.consider_rows<Flag>();
  // Short flags that differ in one letter, such as -Gfa and -Gfp, have nothing to do with each other.
  if (name.size() > 3 && !flag.best().empty())
    diagnostics.report(0, DriverMessage::MisspeltFlag, word, *named<Flag>(flag.best()));
  else
    diagnostics.report(0, DriverMessage::UnknownFlag, word);
}

} // namespace

std::vector<Argument> split_arguments(llvm::ArrayRef<std::string> words, Diagnostics &diagnostics,
                                      const FileReader &reader) {
  std::vector<Argument> arguments;
  for (const StringRef word : words)
    if (word.contains('\0')) {
      diagnostics.report(0, DriverMessage::ZeroInArgument, word.split('\0').first);
      return arguments;
    }
  while (!words.empty()) {
    const StringRef word = words.consume_front();
    // Build scripts pass an empty argument where a variable is empty, so it is ignored.
    if (word.empty())
      continue;
    const bool has_dash = word.starts_with('-') && word != "-";
    std::optional<Argument> argument = has_dash || word.starts_with('/') ? match(without_prefix(word)) : std::nullopt;
    if (!has_dash && (!argument || is_path(word, reader))) {
      arguments.push_back({Flag::Input, {word}});
      continue;
    }
    if (!argument) {
      report_unknown(word, diagnostics);
      continue;
    }
    const Span<std::string_view> wanted = info(argument->flag).values;
    while (argument->values.size() < wanted.size() && !words.empty())
      argument->values.emplace_back(words.consume_front());
    if (argument->values.size() == wanted.size())
      arguments.push_back(std::move(*argument));
    else
      diagnostics.report(0, DriverMessage::MissingValue, word, value_names(argument->flag));
  }
  return arguments;
}

std::string value_names(Flag flag) {
  return llvm::join(std::vector<StringRef>(info(flag).values.begin(), info(flag).values.end()), " ");
}

std::uint32_t number_in(const Argument &argument, std::size_t index, Diagnostics &diagnostics) {
  std::uint32_t number = 0;
  if (argument.values[index].getAsInteger(10, number))
    diagnostics.report(0, DriverMessage::BadValue, argument.flag, "a number", argument.values[index]);
  return number;
}

} // namespace bindery::compiler

std::string bindery::spelling(Flag flag) { return std::string(info(flag).prefix).append(info(flag).name); }
