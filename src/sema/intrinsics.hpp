// Fitting a call to one row of the Intrinsic table, whose patterns are filled in from the arguments.
#pragma once

#include "sema/calls.hpp"

namespace bindery::sema {

/// Fits a call to one overload of an intrinsic. There is no result if the arguments do not fit.
std::optional<Candidate> match(Analyzer &analyzer, const IntrinsicInfo &intrinsic, const Callee &callee,
                               const Exprs &arguments);
const Expr *make_intrinsic_call(Analyzer &analyzer, const Candidate &candidate, const Expr *object,
                                const Exprs &arguments, Site site);
std::string describe(const IntrinsicInfo &intrinsic, const Expr *object);

/// Whether `object` has the method, or without an object, whether shaders can call the function.
bool is_offered(const IntrinsicInfo &intrinsic, const Expr *object);

} // namespace bindery::sema
