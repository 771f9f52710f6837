// The warnings that follow values through a shader. They only read it, and never change its code.
#pragma once

#include "support/arena.hpp"
#include "support/diagnostics.hpp"

namespace bindery::ir {
struct Program;
}
namespace bindery::sema {
struct Program;
}

namespace bindery::flow {

/// Warns of variables that are read before they have a value, and of outputs that get none. Only the code that is
/// reachable from the entry points and from a library's functions is checked.
void warn_of_unwritten_values(const sema::Program &program, Arena &arena, Diagnostics &diagnostics);

/// Warns of resource indices and group barriers that plainly depend on the lane. The passes must have run.
void warn_of_divergence(const ir::Program &program, Diagnostics &diagnostics);

} // namespace bindery::flow
