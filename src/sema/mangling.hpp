// The names under which DXIL libraries know functions. They follow Microsoft's C++ mangling, as DXC's do.
#pragma once

#include "sema/tree.hpp"

namespace bindery::sema {

/// The symbol that the function has if it goes by `name`, which includes its namespaces.
std::string mangle(const Function &function, StringRef name);

} // namespace bindery::sema
