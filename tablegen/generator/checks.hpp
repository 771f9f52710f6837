// What must hold of the records before anything is generated.
#pragma once

#include "model.hpp"

namespace bindery::generator {

/// Reports each fault at its record's line, through TableGen's diagnostics.
void check(const Model &model);
/// Parts of that.
void check_methods(const Model &model);
void check_lowerings(const Model &model);

} // namespace bindery::generator
