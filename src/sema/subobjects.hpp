// Ray tracing subobjects, which are written as global variables but have no value that code could use.
#pragma once

#include "sema/analyzer.hpp"

namespace bindery::sema {

/// False if it is an ordinary variable.
bool declare_subobject(Analyzer &analyzer, const SourceDecl &source);

} // namespace bindery::sema
