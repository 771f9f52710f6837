// Runs Microsoft's validator, for `--dxv`.
#pragma once

#include "support/diagnostics.hpp"

namespace bindery::directx {

/// Reports what the program says if it refuses the container.
void run_validator(llvm::StringRef program, llvm::StringRef container, Diagnostics &diagnostics);

} // namespace bindery::directx
