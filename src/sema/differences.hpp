// Warnings where DXC's DirectX output gives another result than the language and DXC's own Vulkan output do.
#pragma once

#include "sema/effort.hpp"
#include "sema/tree.hpp"

namespace bindery::sema {

/// It looks only at the code that the entry points and a library's functions reach.
void warn_of_directx_differences(const Program &program, Effort &effort, Diagnostics &diagnostics);

} // namespace bindery::sema
