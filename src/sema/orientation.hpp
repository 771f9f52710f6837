// Which way a matrix lies in a buffer. Applications have laid their data out for DXC, so where DXC ignores what the
// source says of it we do too, and warn.
#pragma once

#include "sema/analyzer.hpp"

namespace bindery::sema {

/// Only if its matrix has none yet.
const Type *with_orientation(Analyzer &analyzer, const Type *type, Orientation orientation);
/// Gives any matrix the `actual` orientation, and warns if the source asked for the other.
const Type *overruled(Analyzer &analyzer, QualifiedType named, Orientation actual, StringRef where, Site site);
const Type *element_orientation(Analyzer &analyzer, QualifiedType element, Site site);
const Type *argument_orientation(Analyzer &analyzer, QualifiedType argument, const SourceDecl *pattern, Site site);
const Type *declared_orientation(Analyzer &analyzer, QualifiedType named, const SourceDecl &source, Subject subject);
bool is_dependent(Analyzer &analyzer, const syntax::Name &name);

/// Whether it is or holds, outside any struct, a matrix whose orientation is not yet settled.
bool has_bare_matrix(const Type *type);

} // namespace bindery::sema
