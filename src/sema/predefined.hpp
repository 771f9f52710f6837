// The types that need no declaration. Each is made from its table when it is first named.
#pragma once

#include "sema/analyzer.hpp"

namespace bindery::sema {

/// Returns what `half` means: a 16-bit float if 16-bit types are enabled, and otherwise a 32-bit one.
Number half(Analyzer &analyzer);
const Type *predefined_type(Analyzer &analyzer, StringRef name, const syntax::NamePart &part);
/// Reports an error unless the name has from `least` to `most` template arguments.
bool has_argument_count(Analyzer &analyzer, const syntax::NamePart &part, size_t least, size_t most);
QualifiedType type_argument(Analyzer &analyzer, const SourceExpr &source);
/// Interns a resource or object type. If it is not valid, this reports why and returns the error type.
const Type *checked(Analyzer &analyzer, const Type &description, Location location);
const Type *handle_type(Analyzer &analyzer, const syntax::TypeName &source);
const Type *predefined_struct(Analyzer &analyzer, PredefinedStruct row);

/// The kind that is a plain constant buffer, as a block or as a template.
Kind constant_buffer_kind(bool is_block);

} // namespace bindery::sema
