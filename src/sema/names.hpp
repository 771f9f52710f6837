// Qualified names, and the types that names and declarators spell.
#pragma once

#include "sema/analyzer.hpp"

namespace bindery::sema {

/// The scope that a name's qualifiers choose, the current one if it has none, or null after an error.
Scope *qualifier_scope(Analyzer &analyzer, const syntax::Name &name);
Symbols look_up(Analyzer &analyzer, const syntax::Name &name, const Scope *scope, bool types_only = false);
/// Returns the name under which to search the tables of predefined names, or an empty string if it cannot be there.
StringRef predefined_name(Analyzer &analyzer, const syntax::Name &name, const Scope *scope);
/// Returns the type that a name denotes. If it denotes no type, the result is null and no error is reported.
QualifiedType named_type(Analyzer &analyzer, const syntax::Name &name, const Scope *scope);
/// Returns the type that an expression names, or null if the expression is not a type.
QualifiedType as_type(Analyzer &analyzer, const SourceExpr &source);
/// Returns the type that a type specifier names, and declares any struct or enum that it defines in place.
QualifiedType resolve(Analyzer &analyzer, const syntax::TypeName &source);
/// The type that a declaration spells, with the `#pragma pack_matrix` that it follows.
QualifiedType declared_type(Analyzer &analyzer, const SourceDecl &source, bool is_global_or_parameter = false);
/// Reports a type that is incomplete or too large, instantiating a struct template if needed. Unsized arrays pass.
bool require_complete(Analyzer &analyzer, const Type *type, Location location);
/// Like `require_complete`, but also reports an array without a length.
bool require_sized(Analyzer &analyzer, const Type *type, Location location);

/// Whether a name or its arguments have a wanted identifier in them.
bool mentions(const syntax::Name &name, llvm::function_ref<bool(const Identifier *)> is_wanted);
/// Whether a type is Clang's handle type, with attributes that say which resource it is.
bool is_handle(const syntax::TypeName &source);

} // namespace bindery::sema
