// shader-tests FILE-OR-FOLDER... runs .hlsl tests, and reports in the Test Anything Protocol.
#include "test_case.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Signals.h>

using namespace bindery::test;
using llvm::outs;

namespace {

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
  for (const char *path : llvm::ArrayRef(argv + 1, argv + argc)) {
    for (const TestCase &test : read_cases(path)) {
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
