// VERIFY: the compile gives the messages that comments expect, and no others.
#include "test_case.hpp"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Regex.h>

namespace bindery::test {
namespace {

using llvm::StringRef;

struct Expected {
  std::string severity;
  /// None for anywhere.
  std::optional<std::uint32_t> line;
  std::string text;
  std::uint32_t written_at;
};

std::string name_of(compiler::Severity severity) {
  return severity == compiler::Severity::Error ? "error" : severity == compiler::Severity::Warning ? "warning" : "note";
}

std::vector<Expected> expected_in(const TestCase &test, const std::string &prefix) {
  const llvm::Regex pattern("(expected|" + prefix + R"()-(error|warning|note)(@[-+][0-9]+|@\*)? *\{\{)");
  std::vector<Expected> expected;
  std::uint32_t number = 0;
  for (StringRef line : test.lines()) {
    ++number;
    for (llvm::SmallVector<StringRef> parts; pattern.match(line, &parts);) {
      StringRef text;
      std::tie(text, line) = line.substr(parts[0].end() - line.begin()).split("}}");
      const std::uint32_t target = number + (parts[3].size() > 2 ? std::stoi(parts[3].substr(1).str()) : 0);
      expected.push_back({parts[2].str(), parts[3] == "@*" ? std::nullopt : std::optional(target), text.str(), number});
    }
  }
  return expected;
}

} // namespace

MessageComparison compare_messages(const TestCase &test, const Directive &directive) {
  std::vector<Expected> expected = expected_in(test, directive.argument.empty() ? "expected" : directive.argument);
  const bool checks_notes = llvm::any_of(expected, [](const Expected &message) { return message.severity == "note"; });
  std::vector<std::string> matched;
  std::string faults;
  for (const compiler::Message &message : test.compile(directive.text).messages) {
    const auto found = llvm::find_if(expected, [&](const Expected &candidate) {
      const bool is_there = !candidate.line || (candidate.line == message.line && message.file == test.path);
      return is_there && candidate.severity == name_of(message.severity) &&
             StringRef(message.text).contains(candidate.text);
    });
    if (found != expected.end()) {
      expected.erase(found);
      matched.push_back(message.text);
    } else if (checks_notes || message.severity != compiler::Severity::Note) {
      faults += message.file + ":" + std::to_string(message.line) + ": unexpected " + name_of(message.severity) + ": " +
                message.text + "\n";
    }
  }
  for (const Expected &message : expected)
    faults += test.place(message.written_at) + "missing " + message.severity + ": " + message.text + "\n";
  return {matched, faults};
}

Outcome verify_messages(const TestCase &test, const Directive &directive) {
  return failure_unless_empty(compare_messages(test, directive).faults);
}

} // namespace bindery::test
