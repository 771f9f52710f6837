// Runs any compiler that takes dxc's command line.
#pragma once

#include <bindery/compiler.hpp>

namespace bindery::test {

/// Fills in `succeeded`, `code` and `log`. The arguments name the input unless there is a `source`. If the compiler
/// crashes or takes a minute, or gives any status but 0 or 1, the log says so first.
compiler::Result compile_with(const std::string &program, const compiler::Request &request);

} // namespace bindery::test
