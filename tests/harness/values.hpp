// The lists of DATA and EXPECT, such as `size=2x1 float 1 2.5 uint 7*3`.
#pragma once

#include "job.hpp"

#include <llvm/ADT/StringRef.h>

namespace bindery::test {

/// Appends to `data`. Gives the fault in the text; empty if it has none.
std::string append_values(llvm::StringRef text, Data &data);

/// Gives a line for each of the first few values that differ from the start of `actual`.
std::string compare_values(llvm::StringRef text, const Data &actual);

} // namespace bindery::test
