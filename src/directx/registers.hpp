// The registers of a program's resources, for the back end and for reflection.
#pragma once

#include "support/options.hpp"

#include <bindery/binding.hpp>

namespace bindery::directx {

/// As `assign_bindings` gives them, but the options may have unused resources keep their registers from the others.
Bindings assign_registers(Span<Declaration> declarations, const Options &options);

} // namespace bindery::directx
