// Checks a random program's debug information, for `random-programs --debug`.
#pragma once

#include "job.hpp"
#include "shader.hpp"

#include <llvm/ADT/ArrayRef.h>

namespace bindery::random {

/// How many scalars of variables in scope were looked at, and how many of those had a value to compare.
struct Watched {
  std::uint64_t scalars = 0, available = 0;
};

/// Makes each `note` write to a buffer, which gives the debugger an instruction to stop at.
void add_stops(Shader &shader);

/// Interprets the container's debug module. At each stop, it fails if a local variable or a parameter of the function
/// that called `note` has another value than the generator gave it.
test::Outcome debug(test::Job &job, const Program &program, Watched &watched);

/// Whether two containers or two modules have the same code, apart from debug information.
bool has_same_code(llvm::ArrayRef<std::uint8_t> left, llvm::ArrayRef<std::uint8_t> right, Target target);

} // namespace bindery::random
