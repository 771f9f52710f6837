// The names under which DXIL libraries know functions and resources. They follow Microsoft's C++ mangling, as DXC's do.
#pragma once

#include "sema/tree.hpp"

namespace bindery::sema {

/// The symbol that the function has if it goes by `name`, which includes its namespaces.
std::string mangle(const Program &program, const Function &function, StringRef name);
/// The symbol of a global resource, or of an array of them.
std::string mangle(const Program &program, const Variable &resource);

} // namespace bindery::sema
