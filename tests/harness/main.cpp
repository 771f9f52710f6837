// shader-tests FILE-OR-FOLDER... runs .hlsl tests, and reports in the Test Anything Protocol.
#include "test_case.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Signals.h>

#include <filesystem>
#include <set>

using namespace bindery::test;
using llvm::outs;

namespace {

std::set<std::string> test_files(llvm::ArrayRef<char *> paths) {
  std::set<std::string> files;
  for (const char *path : paths) {
    if (!std::filesystem::is_directory(path)) {
      files.insert(path);
      continue;
    }
    for (const auto &entry : std::filesystem::recursive_directory_iterator(path))
      if (entry.path().extension() == ".hlsl")
        files.insert(entry.path());
  }
  return files;
}

void report(int number, std::string name, const Outcome &outcome) {
  // It would start a directive.
  std::erase(name, '#');
  outs() << (outcome.status == Outcome::Failed ? "not ok " : "ok ") << number << " - " << name;
  outs() << (outcome.status == Outcome::Skipped ? " # SKIP " + outcome.reason : "") << '\n';
  if (outcome.status == Outcome::Failed)
    for (const llvm::StringRef line : llvm::split(llvm::StringRef(outcome.reason).rtrim(), '\n'))
      outs() << "#   " << line << '\n';
  outs().flush();
}

} // namespace

int main(int argc, char **argv) {
  static std::string running;
  llvm::sys::PrintStackTraceOnErrorSignal(argv[0]);
  llvm::sys::AddSignalHandler([](void *) { llvm::errs() << "Crashed in " << running << '\n'; }, nullptr);

  std::map<Outcome::Status, int> counts;
  int total = 0;
  for (const std::string &path : test_files({argv + 1, argv + argc})) {
    const auto file = llvm::MemoryBuffer::getFile(path);
    if (!file)
      llvm::reportFatalUsageError(llvm::Twine("cannot read ") + path);
    for (const TestCase &test : split_cases(path, (*file)->getBuffer())) {
      running = test.name;
      const Outcome outcome = run_case(test);
      ++counts[outcome.status];
      report(++total, test.name, outcome);
      if (outcome.status == Outcome::Passed && !outcome.reason.empty()) {
        ++counts[Outcome::Skipped];
        report(++total, test.name + ", on its other target", {Outcome::Skipped, outcome.reason});
      }
    }
  }
  outs() << "1.." << total << "\n# " << counts[Outcome::Passed] << " passed, " << counts[Outcome::Failed] << " failed, "
         << counts[Outcome::Skipped] << " skipped\n";
  return counts[Outcome::Failed] == 0 && total != 0 ? 0 : 1;
}
