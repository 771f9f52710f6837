// The state that all of semantic analysis shares. Each group of methods has its own file.
#pragma once

#include "sema/constants.hpp"
#include "sema/context.hpp"
#include "sema/conversions.hpp"
#include "sema/deduction.hpp"
#include "sema/scopes.hpp"
#include "sema/sema.hpp"

#include <bindery/generated/language_rows.hpp>
#include <bindery/generated/sema_messages_rows.hpp>

#include <llvm/ADT/Twine.h>
#include <llvm/Support/SaveAndRestore.h>

namespace bindery::sema {

using Exprs = llvm::SmallVector<const Expr *, 4>;
using Message = SemaMessage;
using SourceDecl = syntax::Decl;
using SourceExpr = syntax::Expr;
using SourceStmt = syntax::Stmt;

class Analyzer {
public:
  Analyzer(syntax::Identifiers &identifiers, Arena &arena, const Options &options, Diagnostics &diagnostics,
           Program &program);

  void run(ArrayRef<const SourceDecl *> declarations, Location start_of_file);

private:
  using Stmts = llvm::SmallVector<const Stmt *, 16>;
  struct Candidate {
    Cost cost = 0;
    unsigned specificity = 0;
    /// How many of an intrinsic's arguments are not the vector or the matrix that it asks for.
    unsigned reshaped = 0;
    Function *function = nullptr;
    IntrinsicUse intrinsic{};
    const Type *result = nullptr;
  };
  struct Callee {
    syntax::NamePart name;
    Symbols symbols;
    Span<Intrinsic> intrinsics{};
    const Expr *object = nullptr;
    bool is_qualified = false;
  };

  //===--- analyzer.cpp ---===//

  /// Gives an expression of the error type, about which nothing more is said.
  template <class... Arguments> const Expr *report(Site site, Message message, const Arguments &...arguments) {
    const bool is_error = info(message).severity == Severity::Error;
    errors_ += is_error;
    if (!context_.is_quiet && !has_given_up_) {
      diagnostics_.report(site, message, arguments...);
      if (is_error && context_.instantiated_at != 0)
        diagnostics_.report(context_.instantiated_at, Message::InInstantiation);
    }
    return error_;
  }
  /// Ends the analysis at a limit, even where other errors only rule a candidate out.
  void give_up(Location location, Message message, unsigned limit);
  /// One level of the walk over the syntax, which counts against the limits on its depth and its length.
  class Step {
  public:
    Step(Analyzer &analyzer, Location location);
    Step(const Step &) = delete;
    ~Step() { --analyzer_.depth_; }
    explicit operator bool() const { return !analyzer_.has_given_up_; }

  private:
    Analyzer &analyzer_;
  };
  /// Until the end of the caller's block the analysis stands in `context`. Then all of the old one comes back.
  [[nodiscard]] llvm::SaveAndRestore<Context> enter(const Context &context) { return {context_, context}; }
  [[nodiscard]] llvm::SaveAndRestore<Context> enter(Scope *scope) { return enter(context_.within(scope)); }
  std::optional<Scalars> evaluate(const Expr &value) { return sema::evaluate(value, arena_, effort_); }
  /// Whether `work` ran without an error. It reports nothing.
  bool succeeds_quietly(llvm::function_ref<void()> work);
  /// A search through all names is too dear for an error that no one will read.
  bool is_worth_suggesting() const { return !context_.is_quiet && !has_given_up_ && errors_ < 32; }
  void report_unknown(const syntax::NamePart &name, const Scope *scope, bool is_qualified);
  void suggest(Location location, StringRef wrong, ArrayRef<StringRef> candidates);
  void declare(const SourceDecl &source, Stmts *statements = nullptr);
  void declare_namespace(const SourceDecl &source);
  void declare_using(const SourceDecl &source);
  void declare_alias(const SourceDecl &source);
  void check_assertion(const SourceDecl &source);
  void add_symbol(const Identifier *name, Symbol symbol);
  StringRef qualified(StringRef name);

  //===--- names.cpp ---===//

  /// The scope that a name's qualifiers choose, the current one if it has none, or null after an error.
  Scope *qualifier_scope(const syntax::Name &name);
  Symbols find(const syntax::Name &name, const Scope *scope, bool types_only = false);
  /// What the predefined tables call a name in a scope; empty if they can have no such name.
  StringRef predefined_name(const syntax::Name &name, const Scope *scope);
  /// Null, with no error, if the name is not a type's.
  QualifiedType named_type(const syntax::Name &name, const Scope *scope);
  const Expr *unevaluated(const SourceExpr &source);
  QualifiedType type_of(const syntax::NamePart &part);
  QualifiedType symbol_type(const Symbol &symbol, const syntax::NamePart &part);
  QualifiedType as_type(const SourceExpr &source);
  QualifiedType resolve(const syntax::TypeName &source);
  const Type *with_modifiers(const Type *type, const syntax::TypeName &source);
  const Type *with_dimensions(const Type *type, ArrayRef<const SourceExpr *> dimensions, Location location);
  /// The type that a declaration spells, with the `#pragma pack_matrix` that it follows.
  QualifiedType declared_type(const SourceDecl &source);
  /// It may be an array without a length.
  bool require_complete(const Type *type, Location location);
  bool require_sized(const Type *type, Location location);

  //===--- orientation.cpp ---===//

  /// The type must be or hold a matrix.
  const Type *oriented(const Type *type, std::optional<Orientation> orientation);
  /// Only if its matrix has none yet.
  const Type *with_orientation(const Type *type, Orientation orientation);
  /// Gives any matrix the `actual` orientation, and warns if the source asked for the other.
  const Type *overruled(QualifiedType named, Orientation actual, StringRef where, Site site);
  const Type *element_orientation(QualifiedType element, Site site);
  const Type *argument_orientation(QualifiedType argument, const SourceDecl *pattern, Site site);
  const Type *declared_orientation(QualifiedType named, const SourceDecl &source, Subject subject);
  bool is_dependent(const syntax::Name &name);

  //===--- predefined.cpp ---===//

  const Type *predefined_type(StringRef name, const syntax::NamePart &part);
  const Type *numeric_type(StringRef name, Location location);
  const Type *shaped_type(Category category, const syntax::NamePart &part);
  const Type *resource_type(Kind kind, const syntax::NamePart &part);
  const Type *object_type(Object object, const syntax::NamePart &part);
  const Type *handle_type(const syntax::TypeName &source);
  const Type *checked(const Type &description, Location location);
  const Type *predefined_struct(PredefinedStruct row);
  QualifiedType type_argument(const SourceExpr &source);
  bool has_argument_count(const syntax::NamePart &part, size_t least, size_t most);
  Number half() const;

  //===--- attributes.cpp ---===//

  Attributes attributes(ArrayRef<syntax::Attribute> source, Subject subject);
  bool attribute_arguments(const syntax::Attribute &source, Attribute &result);
  /// Those of two declarations of one function.
  Attributes merged(Attributes earlier, Attributes later);
  void check_agreement(Attributes all);

  //===--- modifiers.cpp ---===//

  void describe(Declared &declared, const SourceDecl &source, Subject subject, const Type *deduced = nullptr);
  void check_modifiers(const syntax::TypeName &source, Subject subject, Set<Modifier> qualifiers);
  void check_annotations(const SourceDecl &source, Subject subject);
  void check_registers(const Variable &variable);

  //===--- subobjects.cpp ---===//

  /// False if it is an ordinary variable.
  bool declare_subobject(const SourceDecl &source);

  //===--- variables.cpp ---===//

  void declare_variable(const SourceDecl &source, Stmts *statements);
  void define_static_member(const SourceDecl &source, const Scope *members);
  void define_variable(Variable &variable, const SourceDecl &source, Stmts *statements);
  /// Whether its type is `auto`.
  bool is_deduced(const SourceDecl &source);
  Variable *make_variable(const SourceDecl &source);
  Storage storage_of(const Variable &variable, bool is_local);
  void initialize(Variable &variable, const SourceExpr &source);
  void fold_initializer(Variable &variable);
  void check_variable(const Variable &variable, const SourceDecl &source);
  void add_uniform(Variable &variable);
  void declare_block(const SourceDecl &source);
  Variable *make_block(StringRef name, Kind kind, Location location);

  //===--- records.cpp ---===//

  Record &make_record(StringRef name, Location location, Category category, Number number = {});
  const Type *declare_struct(const SourceDecl &source);
  const Type *mention_struct(const syntax::NamePart &name);
  void define_struct(Record &record, const SourceDecl &source);
  void declare_field(Record &record, const SourceDecl &source);
  Field &add_field(Record &record, const Declared &declared, unsigned bit_width = 0);
  const Type *declare_enum(const SourceDecl &source);

  //===--- functions.cpp ---===//

  void declare_function(const SourceDecl &source);
  Function &signature(const SourceDecl &source);
  Variable *parameter(const SourceDecl &source);
  const Expr *default_value(Variable &parameter, Location location);
  void check_defaults(const Function &function);
  void check_operator(const Function &function);
  void take_definition(Function &function, const Function &definition);
  void analyze_body(Function &function);
  void require_body(Function &function, Location location);
  void finish_bodies();
  void spread_need_of_address();

  //===--- entry_points.cpp ---===//

  void find_entry_points();
  std::optional<Stage> marked_stage(const Function &function);
  void add_entry_point(const Function &function, Stage stage);
  const Function *only_definition(StringRef name, Location location, Message if_missing);

  //===--- templates.cpp ---===//

  void declare_template(const SourceDecl &source);
  void redeclare_struct_template(Template &known, const SourceDecl &source);
  void add_specialization(Template &known, const SourceDecl &source);
  void specialize_function(const SourceDecl &source);
  TemplateArgument template_argument(const SourceExpr &source, bool may_be_template = false,
                                     const SourceDecl *pattern = nullptr);
  const Type *template_named(const SourceExpr &source);
  std::optional<Bindings> written_arguments(const SourceDecl &source, const syntax::NamePart &part);
  /// Fills in defaults, and makes the scope in which the parameters mean the arguments.
  Scope *bind(ArrayRef<const SourceDecl *> parameters, ArrayRef<const SourceDecl *> defaults, Scope *parent,
              const Bindings &bindings, Location location, TemplateArguments &arguments);
  const Template::Instance *instantiate(Template &pattern, const Bindings &bindings, Location location);
  const Template::Instance *instantiate(Template &pattern, const syntax::NamePart &part);
  /// The definition that fits the arguments best. If that is a specialization, the context moves into it.
  const SourceDecl *choose_specialization(const Template &pattern, const TemplateArguments &arguments,
                                          Location location);
  void instantiate_struct(Record &record, Location location);
  Candidate deduce(Template &pattern, const syntax::NamePart &part, ArrayRef<const Type *> arguments,
                   const Type *result = nullptr);
  void find_definition(Function &function);

  //===--- statements.cpp ---===//

  const Stmt *statement(const SourceStmt &source);
  void add_statement(const SourceStmt &source, Stmts &into);
  Stmt *make_statement(Stmt::Kind kind, Location location);
  const Stmt *as_block(ArrayRef<const Stmt *> statements, Location location);
  void control_statement(const SourceStmt &source, Stmts &into);
  void switch_statement(const SourceStmt &source, Stmt &result);
  void add_cases(const SourceStmt &source, const Type *selector, Stmts &into);
  const Stmt *return_statement(const SourceStmt &source);
  const Expr *condition(const Expr *value);

  //===--- expressions.cpp ---===//

  const Expr *expression(const SourceExpr &source);
  Expr *make(Expr::Kind kind, const Type *type, Site site, ArrayRef<const Expr *> operands = {});
  const Expr *constant(const Type *type, ScalarValue value, Site site);
  const Expr *literal(const SourceExpr &source);
  const Expr *reference(const SourceExpr &source);
  const Expr *variable_reference(Variable &variable, const Scope *home, Site site);
  const Expr *size_of(const SourceExpr &source);
  StringRef string_constant(const SourceExpr &source);
  std::optional<std::int64_t> integer_constant(const Expr *value);
  std::optional<std::uint32_t> count_constant(const SourceExpr &source);

  //===--- access.cpp ---===//

  const Expr *member(const SourceExpr &source);
  const Expr *member(const Expr *object, const SourceExpr &source);
  const Expr *field_of(const Expr *object, const Symbol &symbol, Site site);
  const Expr *as_base(const Expr *object, const Type *base);
  const Expr *contents(const Expr *object);
  const Expr *swizzle(const Expr *object, StringRef letters, Site site);
  const Expr *subscript(const SourceExpr &source);
  const Expr *subscript(const Expr *object, const Expr *index, Site site);
  void check_range(const Expr *index, const Type *type, std::uint32_t count);
  void report_ranges(const Ranges &ranges);
  void note_condition(const Expr &value);
  const Expr *coordinates(const Expr *index, unsigned count);
  const Expr *texel(const Expr *resource, const Expr *location, const Expr *level_or_sample, Site site);
  const Expr *this_object(Site site, StringRef wanted = "this");
  /// Checks that an expression may be assigned to, and notes that its variable is.
  bool require_writable(const Expr *target);
  void note_write(const Expr *target, bool needs_address = false);

  //===--- casts.cpp ---===//

  const Expr *convert(const Expr *value, const Type *to);
  const Expr *convert_numeric(const Expr *value, const Type *to);
  const Expr *settle_literal(const Expr *value, Number to);
  const IntrinsicUse *settle_literal(const IntrinsicUse &use, Number to);
  const Expr *concrete(const Expr *value);
  const Expr *convert_struct(const Expr *value, const Type *to);
  const Expr *cast(const Expr *value, const Type *to, Site site);
  const Expr *construct(const Type *type, Exprs arguments, Site site);
  const Expr *list(const SourceExpr &source, const Type *type);
  void add_list_elements(const SourceExpr &source, Exprs &into);
  const Expr *from_parts(const Type *type, Exprs operands, Site site);
  bool can_list_parts(const Type *type, Site site);
  bool check_parts(const Type *type, ArrayRef<const Expr *> operands, Site site);

  //===--- operators.cpp ---===//

  const Expr *unary(const SourceExpr &source);
  const Expr *binary(const SourceExpr &source);
  const Type *operation_type(Primitive operation, const Expr *left, const Expr *right, Site site);
  const Expr *arithmetic(Primitive operation, const Expr *left, const Expr *right, Site site);
  const Expr *logical(bool is_and, const Expr *left, const Expr *right, Site site);
  const Expr *assign(Expr::Kind kind, std::optional<Primitive> operation, const Expr *target, const Expr *value,
                     Site site);
  const Expr *conditional(const SourceExpr &source);
  const Expr *folded(const Expr *value);
  /// Null if no operand is a struct that has the operator.
  const Expr *overloaded(StringRef symbol, ArrayRef<const Expr *> operands, Site site);

  //===--- calls.cpp ---===//

  const Expr *call(const SourceExpr &source);
  const Expr *call_by_name(const SourceExpr &target, const Exprs &arguments, Site site);
  const Expr *call_value(const Expr *value, Exprs arguments, Site site);
  /// Adds the functions from the namespaces of the arguments' types.
  /// A builtin is one overload. That of a method takes the object first.
  const Expr *call_builtin(const IntrinsicInfo &intrinsic, const syntax::NamePart &name, Exprs arguments, Site site);
  void add_associated(Callee &callee, const Exprs &arguments);
  const Expr *call_method(const Expr *object, const SourceExpr &target, const Exprs &arguments, Site site);
  /// Where DXC finds that an intrinsic fits, it looks at no function.
  const Candidate *prevailing_intrinsic(ArrayRef<Candidate> found, const Exprs &arguments) const;
  const Expr *resolve_call(const Callee &callee, const Exprs &arguments, Site site);
  llvm::SmallVector<Candidate, 2> candidates(const Callee &callee, const Exprs &arguments);
  std::optional<Cost> argument_cost(const Expr *argument, const Type *parameter, bool is_input, bool is_output);
  std::optional<Candidate> match(Candidate candidate, const Exprs &arguments);
  const Expr *report_no_match(const Callee &callee, const Exprs &arguments, Site site);
  const Expr *make_call(Function &function, const Expr *object, const Exprs &arguments, Site site);
  const Expr *output_argument(const Expr *argument, const Type *parameter);

  //===--- intrinsics.cpp ---===//

  class Generics;
  std::optional<Candidate> match(const IntrinsicInfo &intrinsic, const Callee &callee, const Exprs &arguments);
  const Expr *make_intrinsic_call(const Candidate &candidate, const Expr *object, const Exprs &arguments, Site site);
  std::string describe(const IntrinsicInfo &intrinsic, const Expr *object) const;

  syntax::Identifiers &identifiers_;
  Arena &arena_;
  const Options &options_;
  Diagnostics &diagnostics_;
  Program &program_;
  Types &types_;
  Effort effort_;
  Scopes scopes_;
  std::deque<Template> templates_;
  const Expr *error_;

  Scope *global_scope_;
  Context context_;

  /// Methods wait for the end of their struct, and what comes from templates for the end of the file.
  std::vector<Function *> methods_to_analyze_;
  std::vector<Function *> needed_functions_;
  /// In a template, a default value need only fit if a call uses it. Until then the parameter has a stand-in for it.
  struct Deferred {
    const SourceExpr *source;
    Scope *scope;
    unsigned horizon;
  };
  llvm::DenseMap<const Expr *, Deferred> deferred_defaults_;
  /// A variable that is an output argument needs an address if the callee's parameter does, whose body may come later.
  struct PassedOn {
    Variable *argument;
    const Function *callee;
    size_t index;
  };
  std::vector<PassedOn> passed_on_;
  /// What `struct { … } a, b;` defined, so that `b` has the type of `a`.
  llvm::DenseMap<std::pair<const SourceDecl *, const Scope *>, const Type *> defined_types_;
  llvm::DenseMap<unsigned, const Type *> predefined_structs_;
  /// The predefined types that have been named without arguments.
  llvm::DenseMap<const Identifier *, const Type *> plain_types_;
  /// What a template's name and arguments gave in a scope. Nested ones would be analysed twice at each level.
  llvm::DenseMap<std::pair<const syntax::NamePart *, const Scope *>, const Template::Instance *> named_instances_;
  unsigned variables_ = 0;
  unsigned errors_ = 0;
  /// A name may be looked up twice, as a type and as a value.
  Location last_ambiguity_ = 0;
  unsigned depth_ = 0;
  bool has_given_up_ = false;
  /// Where an error goes that has no better place.
  Location start_of_file_ = 0;
};

/// The bools that a value is, or that were only converted to make it; otherwise null.
const Expr *as_truth(const Expr *value);
/// Whether `object` has the method, or without an object, whether shaders can call the function.
bool is_offered(const IntrinsicInfo &intrinsic, const Expr *object);
/// Whether it is or holds, outside any struct, a matrix whose orientation is not yet settled.
bool has_bare_matrix(const Type *type);
/// Whether a name or its arguments have a wanted identifier in them.
bool mentions(const syntax::Name &name, llvm::function_ref<bool(const Identifier *)> is_wanted);
/// Whether it is Clang's handle type with attributes that say which resource it is.
bool is_handle(const syntax::TypeName &source);
/// The kind that is a plain constant buffer, as a block or as a template.
Kind constant_buffer_kind(bool is_block);
/// Whether two functions take the same parameters.
bool same_parameters(const Function &a, const Function &b);
std::string spelling(const Function *function);

} // namespace bindery::sema
