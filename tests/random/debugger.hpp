// Checks a random program's debug information, for `random-programs --debug`.
#pragma once

#include "job.hpp"
#include "shader.hpp"

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringRef.h>

namespace bindery::random {

/// How many scalars of variables in scope were looked at, and how many of those had a value to compare.
struct Watched {
  std::uint64_t scalars = 0, available = 0;
};

/// The bits of a variable's available scalars, by their offsets in bits.
using Contents = std::map<std::uint64_t, std::uint64_t>;

/// Compares what a debugger shows with the generator's own values. A thread stops in each call of `note`.
class Watch {
public:
  Watch(const Program &program, Watched &watched) : program_(program), watched_(watched) {}

  /// Whether the generator knows the values of a variable with this name.
  bool knows(llvm::StringRef name) const { return program_.variables.contains(name.str()); }
  /// A callee may have a static as a reference, where the generator has a copy. So statics are only looked at here.
  bool shows_statics(llvm::StringRef function) const { return function == program_.entry; }
  /// The thread has reached its next stop, which is in this line.
  void stop(int thread, unsigned line);
  /// A variable that is in scope at the last stop.
  void show(llvm::StringRef name, const Contents &contents);
  /// The outcome of the run, unless that passed with a wrong value or a missed stop.
  test::Outcome verdict(const test::Outcome &run) const;

private:
  const Program &program_;
  Watched &watched_;
  std::array<std::size_t, threads> stops_{};
  int thread_ = 0;
  unsigned line_ = 0;
  std::string fault_;
};

/// Both make each `note` do something that the debugger can stop at.
void add_dxil_stops(Shader &shader);
void add_spirv_stops(Shader &shader);

/// Both run the job. At each stop, they show the variables in scope in the function that called `note`.
test::Outcome debug_dxil(test::Job &job, Watch watch);
test::Outcome debug_spirv(test::Job &job, Watch watch);

/// Whether two containers or two modules have the same code, apart from debug information.
bool has_same_dxil(llvm::ArrayRef<std::uint8_t> left, llvm::ArrayRef<std::uint8_t> right);
bool has_same_spirv(llvm::ArrayRef<std::uint8_t> left, llvm::ArrayRef<std::uint8_t> right);

/// Adds a statement to the end of `note`.
void add_to_note(Shader &shader, const std::string &statement);

} // namespace bindery::random
