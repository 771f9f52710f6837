// Qualified names, and the types that names and declarators spell.
#pragma once

#include "sema/analyzer.hpp"

namespace bindery::sema {

/// The scope that a name's qualifiers choose, the current one if it has none, or null after an error.
Scope *qualifier_scope(Analyzer &analyzer, const syntax::Name &name);
Symbols look_up(Analyzer &analyzer, const syntax::Name &name, const Scope *scope, bool types_only = false);
/// What the predefined tables call a name in a scope; empty if they can have no such name.
StringRef predefined_name(Analyzer &analyzer, const syntax::Name &name, const Scope *scope);
/// Null, with no error, if the name is not a type's.
QualifiedType named_type(Analyzer &analyzer, const syntax::Name &name, const Scope *scope);
QualifiedType as_type(Analyzer &analyzer, const SourceExpr &source);
QualifiedType resolve(Analyzer &analyzer, const syntax::TypeName &source);
/// The type that a declaration spells, with the `#pragma pack_matrix` that it follows.
QualifiedType declared_type(Analyzer &analyzer, const SourceDecl &source);
/// It may be an array without a length.
bool require_complete(Analyzer &analyzer, const Type *type, Location location);
bool require_sized(Analyzer &analyzer, const Type *type, Location location);

/// Whether a name or its arguments have a wanted identifier in them.
bool mentions(const syntax::Name &name, llvm::function_ref<bool(const Identifier *)> is_wanted);
/// Whether it is Clang's handle type with attributes that say which resource it is.
bool is_handle(const syntax::TypeName &source);

} // namespace bindery::sema
