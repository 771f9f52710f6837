// Ray tracing subobjects, which are written as global variables but have no value that code could use.
#pragma once

#include "sema/analyzer.hpp"

namespace bindery::sema {

/// Declares a subobject. Returns false if the declaration is an ordinary variable instead.
bool declare_subobject(Analyzer &analyzer, const SourceDecl &source);

} // namespace bindery::sema
