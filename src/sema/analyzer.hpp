// The state that all of semantic analysis shares. The logic is in functions over it, in the files beside this one.
#pragma once

#include "sema/constants.hpp"
#include "sema/context.hpp"
#include "sema/conversions.hpp"
#include "sema/deduction.hpp"
#include "sema/scopes.hpp"
#include "syntax/identifiers.hpp"

#include <bindery/generated/language_rows.hpp>
#include <bindery/generated/sema_messages_rows.hpp>

#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/Twine.h>
#include <llvm/Support/SaveAndRestore.h>

namespace bindery::sema {

using Exprs = llvm::SmallVector<const Expr *, 4>;
using Stmts = llvm::SmallVector<const Stmt *, 16>;
using Message = SemaMessage;
using SourceDecl = syntax::Decl;
using SourceExpr = syntax::Expr;
using SourceStmt = syntax::Stmt;

/// In a template, a default value need only fit if a call uses it. Until then the parameter has a placeholder for it.
struct DeferredDefault {
  const SourceExpr *source;
  Scope *scope;
  unsigned horizon;
};

/// A variable that is passed as an output argument. It needs an address if the callee's parameter does, which is not
/// known until the callee's body has been analysed.
struct PassedOn {
  Variable *argument;
  const Function *callee;
  size_t index;
};

struct Analyzer {
  /// Reports a message and returns an expression of the error type, which causes no further errors where it is used.
  template <class... Arguments> const Expr *report(Site site, Message message, const Arguments &...arguments) {
    const bool is_error = info(message).severity == Severity::Error;
    errors += is_error;
    if (!context.is_sfinae && !has_given_up) {
      diagnostics.report(site, message, arguments...);
      if (is_error)
        note_error();
    }
    return error;
  }
  /// Notes what an error has spoiled, and shows the uses of templates that led to it.
  void note_error();
  /// Records that the analysis enters a template, or a default value, because of its use at `location`.
  void note_use(Location location, StringRef name, const Function *function = nullptr);
  /// Stops the analysis because a limit was exceeded. Unlike other errors, this one is reported even under SFINAE.
  void give_up(Location location, Message message, unsigned limit);
  /// Whether `work` ran without an error. Its errors are neither shown nor counted.
  bool try_sfinae(llvm::function_ref<void()> work);
  /// A suggestion takes a search through all names, which is too slow for an error that no one will read.
  bool is_worth_suggesting() const { return !context.is_sfinae && !has_given_up && errors < 32; }

  /// Makes `inner` the current context until the returned guard is destroyed, which restores the whole old context.
  [[nodiscard]] llvm::SaveAndRestore<Context> enter(const Context &inner) { return {context, inner}; }
  [[nodiscard]] llvm::SaveAndRestore<Context> enter(Scope *scope) { return enter(context.within(scope)); }

  std::optional<Scalars> evaluate(const Expr &value) { return sema::evaluate(value, arena, effort); }

  syntax::Identifiers &identifiers;
  Arena &arena;
  const Options &options;
  Diagnostics &diagnostics;
  Program &program;
  /// The location for errors that belong to no particular declaration.
  Location start_of_file;

  Types &types = program.types;
  Effort effort{};
  Scopes scopes{arena, effort};
  std::deque<Template> templates{};
  const Expr *error = arena.make(Expr{.type = types.simple(Category::Error), .variable = nullptr});
  Scope *global_scope = scopes.make(Scope::Namespace, nullptr);
  Scope *vulkan_scope = scopes.make(Scope::Namespace, global_scope);
  Context context{.scope = global_scope};

  /// The bodies of methods are analysed at the end of their struct, and those from templates at the end of the file.
  std::vector<Function *> methods_to_analyze{}, needed_functions{};
  /// The key is the parameter's placeholder.
  llvm::DenseMap<const Expr *, DeferredDefault> deferred_defaults{};
  std::vector<PassedOn> passed_on{};
  /// For a function that is needed inside a template, how the analysis got there.
  llvm::DenseMap<const Function *, const TemplateUse *> needed_through{};
  /// For DirectX, the specialization constants. Their initializers are ignored unless they turn out to give a size.
  std::vector<const Variable *> possible_sizes{};

  /// What `struct { … } a, b;` defined, so that `b` has the type of `a`.
  llvm::DenseMap<std::pair<const SourceDecl *, const Scope *>, const Type *> defined_types{};
  llvm::DenseMap<unsigned, const Type *> predefined_structs{};
  std::map<std::pair<VulkanTemplate, TemplateArguments>, Record *> vulkan_instances{};
  /// The predefined types that have been named without arguments.
  llvm::DenseMap<const Identifier *, const Type *> plain_types{};
  /// Caches the instance that a template's name and arguments denote in a scope. Otherwise nested template arguments
  /// would be analysed twice at each level of nesting.
  llvm::DenseMap<std::pair<const syntax::NamePart *, const Scope *>, const Template::Instance *> named_instances{};

  unsigned variable_count = 0;
  unsigned errors = 0;
  /// The functions whose bodies have errors, and whether anything else has.
  llvm::DenseSet<Function *> broken_functions{};
  bool has_broken_declarations = false;
  /// A name may be looked up twice, as a type and as a value, and must be reported as ambiguous only once.
  Location last_ambiguity = 0;
  unsigned depth = 0;
  bool has_given_up = false;
};

/// One level of the walk over the syntax, which counts against the limits on its depth and its length. It is false once
/// the analysis has given up.
class Step {
public:
  Step(Analyzer &analyzer, Location location);
  Step(const Step &) = delete;
  ~Step() { --analyzer_.depth; }
  explicit operator bool() const { return !analyzer_.has_given_up; }

private:
  Analyzer &analyzer_;
};

} // namespace bindery::sema
