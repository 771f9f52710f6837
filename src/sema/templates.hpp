// An instance is the template's syntax analysed in a scope where its parameters mean the arguments.
#pragma once

#include "sema/calls.hpp"

namespace bindery::sema {

/// As in `Box<float, 2>`.
std::string instance_name(StringRef name, ArrayRef<TemplateArgument> arguments);
void declare_template(Analyzer &analyzer, const SourceDecl &source);
TemplateArgument template_argument(Analyzer &analyzer, const SourceExpr &source, bool may_be_template = false,
                                   const SourceDecl *pattern = nullptr);
const Template::Instance *instantiate(Analyzer &analyzer, Template &pattern, const syntax::NamePart &part);
const Template::Instance *instantiate(Analyzer &analyzer, Template &pattern, const Bindings &bindings,
                                      Location location);
void instantiate_struct(Analyzer &analyzer, Record &record, Location location);
/// Deduces a function template's arguments from a call. The candidate has no function if deduction fails.
Candidate deduce(Analyzer &analyzer, Template &pattern, const syntax::NamePart &part, ArrayRef<const Type *> arguments,
                 const Type *result = nullptr);
/// Finds the separate definition of a function from a template, of which only a declaration is known so far.
void find_definition(Analyzer &analyzer, Function &function);

} // namespace bindery::sema
