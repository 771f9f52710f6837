#include "compiler/recompile.hpp"

#include "container/debug_record.hpp"

#include <llvm/ADT/StringMap.h>

namespace bindery::compiler {

void record_argument(const Argument &argument, std::vector<std::string> &words) {
  const FlagInfo &flag = info(argument.flag);
  if (!flag.is_recorded || !flag.advice.empty())
    return;
  words.push_back(argument.spelling());
  if (argument.values.size() == 1 && flag.joiner != " ")
    words.back().append(flag.joiner).append(argument.values[0]);
  else
    words.insert(words.end(), argument.values.begin(), argument.values.end());
}

std::optional<Request> recorded_request(const Request &request, const std::string &path, llvm::StringRef debug_file,
                                        Diagnostics &diagnostics) {
  llvm::Expected<container::DebugRecord> record = container::read_debug_record(debug_file);
  if (!record) {
    diagnostics.report(0, DriverMessage::CannotRead, path, llvm::toString(record.takeError()));
    return std::nullopt;
  }
  if (record->sources.empty()) {
    diagnostics.report(0, DriverMessage::MissingPart, path, "debug information");
    return std::nullopt;
  }

  llvm::StringMap<std::string> sources;
  for (const auto &[name, contents] : record->sources)
    sources.try_emplace(plain_path(name), contents);
  Request again{.arguments = {spelling(Flag::Input), record->sources.front().name},
                .read_file =
                    [sources](std::string_view name) {
                      const auto found = sources.find(name);
                      return found == sources.end() ? std::nullopt : std::optional(found->second);
                    },
                .reflect = request.reflect,
                .list_by_default = request.list_by_default};

  // DXC also records the names of its outputs. Filtering the arguments again keeps a file from choosing what we write.
  std::vector<std::string> recorded = container::argument_words(record->arguments);
  for (const auto &[flag, value] : {std::pair{Flag::Profile, record->profile}, {Flag::EntryPoint, record->entry_point}})
    if (!value.empty() && !llvm::is_contained(recorded, spelling(flag)))
      recorded.insert(recorded.end(), {spelling(flag), value});
  for (const Argument &argument : split_arguments(recorded, diagnostics, again.read_file))
    record_argument(argument, again.arguments);
  for (const Argument &argument : split_arguments(request.arguments, diagnostics, request.read_file))
    if (argument.flag != Flag::Recompile && argument.flag != Flag::Input) {
      again.arguments.push_back(argument.spelling());
      again.arguments.insert(again.arguments.end(), argument.values.begin(), argument.values.end());
    }
  return diagnostics.has_errors() ? std::nullopt : std::optional(std::move(again));
}

} // namespace bindery::compiler
