// Variables, and the constant buffers that hold the global ones.
#pragma once

#include "sema/analyzer.hpp"

namespace bindery::sema {

Variable *make_variable(Analyzer &analyzer, const SourceDecl &source);
void declare_variable(Analyzer &analyzer, const SourceDecl &source, Stmts *statements);
void define_static_member(Analyzer &analyzer, const SourceDecl &source, const Scope *members);
/// Analyses a variable's initializer, checks the variable, and adds it to the program or to `statements`.
void define_variable(Analyzer &analyzer, Variable &variable, const SourceDecl &source, Stmts *statements);
void initialize(Analyzer &analyzer, Variable &variable, const SourceExpr &source);
void declare_block(Analyzer &analyzer, const SourceDecl &source);

} // namespace bindery::sema
