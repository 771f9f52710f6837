// What the executable can say without compiling.
#pragma once

#include "support/diagnostics.hpp"

#include <bindery/generated/resources.hpp>

namespace bindery::driver {

std::string help_text();
std::string list_kinds(bool as_json);
/// Empty, with an error, if `type` names no resource.
std::string map_resource(llvm::StringRef type, Convention convention, bool as_json, Diagnostics &diagnostics);

} // namespace bindery::driver
