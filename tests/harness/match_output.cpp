// COMPILE: the compile succeeds, and FileCheck accepts what it prints.
#include "test_case.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/FileCheck/FileCheck.h>
#include <llvm/Support/SourceMgr.h>
#include <llvm/Support/raw_ostream.h>

namespace bindery::test {

Outcome match_output(const TestCase &test, const Directive &directive) {
  const compiler::Result result = test.compile(directive.text, /*list_by_default=*/true);
  if (!result.succeeded)
    return {Outcome::Failed, result.log};
  std::string output;
  for (const compiler::File &file : result.files)
    if (file.path == "-")
      output += file.contents;

  llvm::SmallVector<llvm::StringRef> prefixes;
  llvm::SplitString(directive.argument, prefixes, ", ");
  if (prefixes.empty() || llvm::Regex("CHECK(-[A-Z0-9-]+)?:").match(test.source))
    prefixes.push_back("CHECK");
  llvm::FileCheckRequest request;
  request.CheckPrefixes.assign(prefixes.begin(), prefixes.end());
  request.CommentPrefixes = {"COM"};
  llvm::FileCheck check(request);

  std::string faults;
  llvm::SourceMgr sources;
  sources.setDiagHandler(
      [](const llvm::SMDiagnostic &message, void *text) {
        llvm::raw_string_ostream out(*static_cast<std::string *>(text));
        message.print(nullptr, out, /*ShowColors=*/false);
      },
      &faults);
  const auto load = [&](llvm::StringRef text, llvm::StringRef name) {
    llvm::SmallString<0> storage;
    const llvm::StringRef canonical = check.CanonicalizeFile(*llvm::MemoryBuffer::getMemBuffer(text), storage);
    return sources
        .getMemoryBuffer(sources.AddNewSourceBuffer(llvm::MemoryBuffer::getMemBufferCopy(canonical, name), {}))
        ->getBuffer();
  };
  if (check.readCheckFile(sources, load(test.source, test.path)))
    return {Outcome::Failed, faults + "the patterns are missing or malformed\n"};
  return {check.checkInput(sources, load(output, "output")) ? Outcome::Passed : Outcome::Failed, faults};
}

} // namespace bindery::test
