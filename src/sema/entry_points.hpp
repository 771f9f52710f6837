// Which functions are entry points.
#pragma once

#include "sema/analyzer.hpp"

namespace bindery::sema {

void find_entry_points(Analyzer &analyzer);

} // namespace bindery::sema
