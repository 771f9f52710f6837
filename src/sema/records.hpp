// Structs and enums.
#pragma once

#include "sema/analyzer.hpp"

namespace bindery::sema {

Record &make_record(Analyzer &analyzer, StringRef name, Location location, Category category, Number number = {});
const Type *declare_struct(Analyzer &analyzer, const SourceDecl &source);
/// Declares `S` in the nearest namespace when `struct S` names a struct that has not been declared.
const Type *mention_struct(Analyzer &analyzer, const syntax::NamePart &name);
void define_struct(Analyzer &analyzer, Record &record, const SourceDecl &source);
Field &add_field(Analyzer &analyzer, Record &record, const Declared &declared, std::optional<unsigned> bit_width = {});
const Type *declare_enum(Analyzer &analyzer, const SourceDecl &source);

} // namespace bindery::sema
