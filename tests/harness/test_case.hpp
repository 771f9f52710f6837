// A case of an .hlsl test file, and the three ways in which one is checked. docs/testing.md has the format.
#pragma once

#include "job.hpp"

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringRef.h>

namespace bindery::test {

/// `// KEYWORD argument: text` or `// KEYWORD(argument): text`
struct Directive {
  std::string keyword;
  std::string argument;
  std::string text;
  std::uint32_t line = 0;
};

struct TestCase {
  std::string path;
  std::string name;
  /// The file with the lines of other cases left empty.
  std::string source;
  std::vector<Directive> directives;

  std::vector<Directive> all(llvm::StringRef keyword) const;
  std::vector<llvm::StringRef> lines() const;
  /// `FILE:LINE: `
  std::string place(std::uint32_t line) const;
  compiler::Result compile(const std::string &flags, bool list_by_default = false) const;
};

std::vector<TestCase> split_cases(const std::string &path, llvm::StringRef text);

/// The cases of a file, or of all `.hlsl` files below a folder.
std::vector<TestCase> read_cases(const std::string &path);

/// Runs all of the case's directives. The reason of a failure has a line or more for each fault. A case that passes
/// has a reason if one of its targets was skipped.
Outcome run_case(const TestCase &test);

Outcome match_output(const TestCase &test, const Directive &directive);
Outcome verify_messages(const TestCase &test, const Directive &directive);
Outcome execute(const TestCase &test, const Directive &directive);

struct MessageComparison {
  /// The whole text of each message that was expected and came.
  std::vector<std::string> matched;
  std::string faults;
};

/// What `verify_messages` judges by.
MessageComparison compare_messages(const TestCase &test, const Directive &directive);

} // namespace bindery::test
