#include "test_case.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Regex.h>

#include <filesystem>
#include <set>

namespace bindery::test {
namespace {

using llvm::StringRef;

constexpr llvm::StringLiteral case_marker = "//--- ";

std::vector<Directive> directives_in(const TestCase &test) {
  static const llvm::Regex pattern("^ *// *(COMPILE|VERIFY|EXECUTE|VULKAN-ONLY|VULKAN|DIRECTX-ONLY|NOT-INTERPRETED|"
                                   "STAGES|DISPATCH|DRAW|DATA|EXPECT)([ (][^:]*)?:(.*)");
  std::vector<Directive> directives;
  for (const auto [index, line] : llvm::enumerate(test.lines()))
    if (llvm::SmallVector<StringRef> parts; pattern.match(line, &parts))
      directives.push_back(
          {parts[1].str(), parts[2].trim(" ()").str(), parts[3].trim().str(), static_cast<std::uint32_t>(index + 1)});
  return directives;
}

std::set<std::string> test_files(const std::string &path) {
  if (!std::filesystem::is_directory(path))
    return {path};
  std::set<std::string> files;
  for (const auto &entry : std::filesystem::recursive_directory_iterator(path))
    if (entry.path().extension() == ".hlsl")
      files.insert(entry.path());
  return files;
}

} // namespace

std::vector<Directive> TestCase::all(StringRef keyword) const {
  std::vector<Directive> found;
  llvm::copy_if(directives, std::back_inserter(found),
                [&](const Directive &directive) { return directive.keyword == keyword; });
  return found;
}

std::vector<StringRef> TestCase::lines() const {
  const auto parts = llvm::split(source, '\n');
  return {parts.begin(), parts.end()};
}

std::string TestCase::place(std::uint32_t line) const { return path + ":" + std::to_string(line) + ": "; }

compiler::Result TestCase::compile(const std::string &flags, bool list_by_default) const {
  compiler::Request request{{path, "-I", HARNESS_FOLDER, "-ferror-limit=0", "--verify-ir"}, source};
  llvm::SmallVector<StringRef> words;
  llvm::SplitString(flags, words);
  request.arguments.insert(request.arguments.end(), words.begin(), words.end());
  request.list_by_default = list_by_default;
  return compiler::compile(request);
}

std::vector<TestCase> split_cases(const std::string &path, StringRef text) {
  std::vector<TestCase> cases{{path, path, {}, {}}};
  std::size_t lines_since_shared = 0;
  for (StringRef line : llvm::split(text, '\n')) {
    if (StringRef name = line; name.consume_front(case_marker))
      cases.push_back(
          {path, path + " " + name.trim().str(), cases[0].source + std::string(lines_since_shared, '\n'), {}});
    cases.back().source.append(line).push_back('\n');
    lines_since_shared += cases.size() > 1 ? 1 : 0;
  }
  if (cases.size() > 1)
    cases.erase(cases.begin());
  for (TestCase &test : cases)
    test.directives = directives_in(test);
  return cases;
}

std::vector<TestCase> read_cases(const std::string &path) {
  std::vector<TestCase> cases;
  for (const std::string &name : test_files(path)) {
    const auto file = llvm::MemoryBuffer::getFile(name);
    if (!file)
      llvm::reportFatalUsageError(llvm::Twine("cannot read ") + name);
    llvm::append_range(cases, split_cases(name, (*file)->getBuffer()));
  }
  return cases;
}

Outcome run_case(const TestCase &test) {
  std::optional<Outcome> worst;
  for (const Directive &directive : test.directives) {
    const auto check = directive.keyword == "COMPILE"   ? match_output
                       : directive.keyword == "VERIFY"  ? verify_messages
                       : directive.keyword == "EXECUTE" ? execute
                                                        : nullptr;
    if (!check)
      continue;
    Outcome outcome = check(test, directive);
    if (outcome.status == Outcome::Failed)
      return {Outcome::Failed,
              test.place(directive.line) + directive.keyword + ": " + directive.text + "\n" + outcome.reason};
    if (!worst || outcome.status > worst->status || (worst->reason.empty() && !outcome.reason.empty()))
      worst = std::move(outcome);
  }
  return worst.value_or(Outcome{Outcome::Failed, test.place(1) + "no COMPILE, VERIFY or EXECUTE\n"});
}

} // namespace bindery::test
