// Calls, and the choice among overloads.
#pragma once

#include "sema/analyzer.hpp"

namespace bindery::sema {

/// An overload that fits a call: a function, or else an intrinsic.
struct Candidate {
  Cost cost = 0;
  unsigned specificity = 0;
  /// How many of an intrinsic's arguments are not the vector or the matrix that it asks for.
  unsigned reshaped = 0;
  Function *function = nullptr;
  IntrinsicUse intrinsic{};
  const Type *result = nullptr;
};

/// Everything that the name in a call may refer to.
struct Callee {
  syntax::NamePart name;
  Symbols symbols;
  Span<Intrinsic> intrinsics{};
  const Expr *object = nullptr;
  bool is_qualified = false;
};

const Expr *call(Analyzer &analyzer, const SourceExpr &source);
/// Adds the functions from the namespaces of the arguments' types, which C++ calls argument-dependent lookup.
void add_associated(Analyzer &analyzer, Callee &callee, const Exprs &arguments);
std::optional<Cost> argument_cost(const Expr *argument, const Type *parameter, bool is_input, bool is_output);
/// Returns the overloads that can be called with these arguments.
llvm::SmallVector<Candidate, 2> candidates(Analyzer &analyzer, const Callee &callee, const Exprs &arguments);
const Expr *resolve_call(Analyzer &analyzer, const Callee &callee, const Exprs &arguments, Site site);
const Expr *make_call(Analyzer &analyzer, Function &function, const Expr *object, const Exprs &arguments, Site site);
/// Checks that an `out` or `inout` argument can be written, and narrows a derived struct to the parameter's base.
const Expr *output_argument(Analyzer &analyzer, const Expr *argument, const Type *parameter);

} // namespace bindery::sema
