// What the executable can say without compiling.
#pragma once

#include "support/diagnostics.hpp"

#include <bindery/generated/resources.hpp>

namespace bindery::driver {

std::string help_text();
std::string list_kinds(bool as_json);
/// Describes what a resource type maps to. If `type` names no resource, this reports an error and returns no text.
std::string map_resource(llvm::StringRef type, Convention convention, bool as_json, Diagnostics &diagnostics);

} // namespace bindery::driver
