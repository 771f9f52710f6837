// Functions: their signatures, and when their bodies are analysed.
#pragma once

#include "sema/analyzer.hpp"

namespace bindery::sema {

Function &signature(Analyzer &analyzer, const SourceDecl &source);
void check_defaults(Analyzer &analyzer, const Function &function);
const Expr *default_value(Analyzer &analyzer, Variable &parameter, Location location);
void declare_function(Analyzer &analyzer, const SourceDecl &source);
void take_definition(Analyzer &analyzer, Function &function, const Function &definition);
void analyze_body(Analyzer &analyzer, Function &function);
void require_body(Analyzer &analyzer, Function &function, Location location);
void finish_bodies(Analyzer &analyzer);
void spread_need_of_address(Analyzer &analyzer);

/// Whether two functions take the same parameters.
bool same_parameters(const Function &a, const Function &b);
std::string spelling(const Function *function);

} // namespace bindery::sema
