// Whether a matrix is row-major or column-major in a buffer. Applications have laid their data out for DXC, so where
// DXC ignores the orientation that the source asks for, Bindery does too, and warns.
#pragma once

#include "sema/analyzer.hpp"

namespace bindery::sema {

/// Gives the matrix in `type` an orientation, unless it already has one.
const Type *with_orientation(Analyzer &analyzer, const Type *type, Orientation orientation);
/// Gives any matrix the `actual` orientation, and warns if the source asked for the other.
const Type *overruled(Analyzer &analyzer, QualifiedType named, Orientation actual, StringRef where, Site site);
/// Settles the orientation of a matrix that is a buffer's whole element.
const Type *element_orientation(Analyzer &analyzer, QualifiedType element, Site site);
/// Removes the orientation from a matrix that is a template argument, since DXC ignores it there.
const Type *argument_orientation(Analyzer &analyzer, QualifiedType argument, const SourceDecl *pattern, Site site);
/// Settles the orientation of a matrix in a declaration's type, from `#pragma pack_matrix` or the command line.
const Type *declared_orientation(Analyzer &analyzer, QualifiedType named, const SourceDecl &source, Subject subject);
/// Whether a name mentions a template parameter, directly or through a typedef.
bool is_dependent(Analyzer &analyzer, const syntax::Name &name);

/// Whether it is or holds, outside any struct, a matrix whose orientation is not yet settled.
bool has_bare_matrix(const Type *type);

} // namespace bindery::sema
