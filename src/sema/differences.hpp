// Warnings where DXC's DirectX output gives another result than the language and DXC's own Vulkan output do.
#pragma once

#include "sema/effort.hpp"
#include "sema/tree.hpp"

namespace bindery::sema {

/// Only the code that is reachable from the entry points and from a library's functions is checked.
void warn_of_directx_differences(const Program &program, Effort &effort, Diagnostics &diagnostics);

} // namespace bindery::sema
