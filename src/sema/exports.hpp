// What a library offers to others, and under which names.
#pragma once

#include "sema/analyzer.hpp"

namespace bindery::sema {

/// Fills in `Program::exports` and the mangled names. With `-exports`, it also drops, renames and copies entry points.
void choose_exports(Analyzer &analyzer);

} // namespace bindery::sema
