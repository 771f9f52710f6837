// Functions: their signatures, and when their bodies are analysed.
#pragma once

#include "sema/analyzer.hpp"

namespace bindery::sema {

/// Creates a function from its declaration, with its parameters and result but without its body.
Function &signature(Analyzer &analyzer, const SourceDecl &source);
/// Reports a parameter that has no default value but follows one that has.
void check_defaults(Analyzer &analyzer, const Function &function);
const Expr *default_value(Analyzer &analyzer, Variable &parameter, Location location);
void declare_function(Analyzer &analyzer, const SourceDecl &source);
/// Merges a later declaration or definition into a function, and reports where the two disagree.
void take_definition(Analyzer &analyzer, Function &function, const Function &definition);
void analyze_body(Analyzer &analyzer, Function &function);
/// Queues a function that is called, so that `finish_bodies` analyses its body.
void require_body(Analyzer &analyzer, Function &function, Location location);
void finish_bodies(Analyzer &analyzer);
/// Propagates `needs_address` from parameters to the variables that are passed to them, through all calls.
void spread_need_of_address(Analyzer &analyzer);

/// Whether two functions take the same parameters.
bool same_parameters(const Function &a, const Function &b);
std::string spelling(const Function *function);

} // namespace bindery::sema
