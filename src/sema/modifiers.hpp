// What a declaration says besides its type, and whether it may say so where it stands.
#pragma once

#include "sema/analyzer.hpp"

namespace bindery::sema {

/// Fills in a declaration's name, type, modifiers, annotations and attributes, and checks that `subject` allows them.
void describe(Analyzer &analyzer, Declared &declared, const SourceDecl &source, Subject subject,
              const Type *deduced = nullptr);
void check_modifiers(Analyzer &analyzer, const syntax::TypeName &source, Subject subject, Set<Modifier> qualifiers);
void check_annotations(Analyzer &analyzer, const SourceDecl &source, Subject subject);
void check_registers(Analyzer &analyzer, Variable &variable);

} // namespace bindery::sema
