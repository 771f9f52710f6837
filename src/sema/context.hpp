// Where in the source the analysis stands, and what that place allows.
#pragma once

#include "sema/scopes.hpp"

namespace bindery::sema {

/// The constant indices in a function that are out of range. They are errors unless the function has a constant
/// condition, which might keep them from being executed. That is known only at the end of the function.
struct Ranges {
  struct Miss {
    Site site;
    std::int64_t index;
    const Type *type;
  };
  std::vector<Miss> misses;
  bool has_constant_condition = false;
};

/// One link in the chain of uses that led the analysis into a template. It has either a name or a function.
struct TemplateUse {
  Location location;
  StringRef name;
  const Function *function;
  const TemplateUse *outer;
};

/// One expression can make the analysis turn to code that is written far away: a template, a default value, a struct's
/// methods. So the context is only ever saved and restored whole, and such code starts from `elsewhere` or `instance`,
/// in which every field that they do not name is back at its default.
struct Context {
  Scope *scope = nullptr;
  /// Symbols are numbered in the order of their declarations, and this is the number of the last one that is visible.
  ///
  /// A template is analysed when it is used, which is later than it was written. By then more names exist, but as in
  /// C++ they must not change its meaning:
  ///
  ///   int pick(float);                                     // symbol 7
  ///   template <class T> int use(T x) { return pick(x); }  // symbol 8, so its horizon is 8
  ///   int pick(int);                                       // symbol 9
  ///   int n = use(1);                                      // calls pick(float)
  ///
  /// So a lookup passes over a namespace's symbols that lie beyond the horizon, unless it finds nothing else. Outside
  /// templates every symbol is visible.
  unsigned horizon = ~0U;

  /// How many templates deep the analysis is, and the use of the innermost, which is null outside templates.
  unsigned instantiation_depth = 0;
  const TemplateUse *use = nullptr;
  /// Template arguments are being substituted on trial, so an error is not shown and only rules a candidate out. C++
  /// calls this SFINAE: substitution failure is not an error.
  bool is_sfinae = false;

  /// Both are null outside a function's body.
  Function *function = nullptr;
  Ranges *ranges = nullptr;
  /// The `cbuffer` or `tbuffer` whose members are being declared.
  Variable *block = nullptr;
  /// Before HLSL 2021, what a `for` declares belongs to the scope around it.
  bool declares_loop_variables = false;
  bool can_break = false;
  bool can_continue = false;
  /// True inside the operand of `sizeof` or `__decltype`, where a function that is called needs no body.
  bool is_unevaluated = false;

  /// Returns the context for code that is written in `home`, keeping only what says how the analysis got there.
  Context elsewhere(Scope *home, unsigned last_in_sight) const {
    return {.scope = home,
            .horizon = last_in_sight,
            .instantiation_depth = instantiation_depth,
            .use = use,
            .is_sfinae = is_sfinae};
  }

  /// Returns the context in which the parameters and the definition of a template are analysed.
  Context instance(const Template &pattern) const {
    Context inner = elsewhere(pattern.scope, pattern.horizon);
    ++inner.instantiation_depth;
    return inner;
  }

  /// Returns the same context with a nested scope.
  Context within(Scope *inner_scope) const {
    Context inner = *this;
    inner.scope = inner_scope;
    return inner;
  }
};

} // namespace bindery::sema
