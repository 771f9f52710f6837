// Makes the random choices. Every choice is a statement of its own, since C++ leaves the order of arguments open.
#pragma once

#include "operators.hpp"
#include "program.hpp"

#include <random>

namespace bindery::random {

class Generator {
public:
  explicit Generator(const Recipe &recipe) : recipe_(recipe), engine_(recipe.seed) {}

  /// The program is of use only if nothing was added to `undefined`.
  Program generate(std::set<int> &undefined);

private:
  struct Variable {
    Place place;
    bool is_writeable = true;
    /// For an element that is written only as a whole: the text before and after the value.
    std::optional<std::pair<std::string, std::string>> store{};
    /// The name of a groupshared variable or a buffer.
    std::string memory{};
    bool is_in_buffer = false;
  };
  struct Parameter {
    Place place;
    bool is_read = true;
    bool is_written = false;
    /// Groupshared or buffer memory that calls mostly pass, and that the function also reaches by its name.
    std::optional<Variable> alias{};
    /// A member that the function never writes through the parameter.
    std::optional<std::size_t> kept_member{};
  };
  struct Function {
    std::string name;
    std::optional<Type> result{};
    /// The struct of a method.
    std::optional<Type> owner{};
    std::vector<Parameter> parameters{};
    bool is_pure = false;
    Statement body{};
  };
  /// A buffer while the program is made. Its contents have one element, or one for each thread.
  struct Contents {
    Buffer buffer;
    Type type;
    Value value;
    Rule rule;
    Place element;
    bool is_writeable;
    /// Each thread's element.
    std::array<int, threads> indices;
    /// For a buffer that is appended to or consumed, what each thread does to it in its turn.
    std::string transfer{};
    /// Whether each element is in a resource of its own. `element` is then all of them.
    bool is_resource_array = false;
  };
  /// What the statements that are being made may do.
  struct Context {
    const Function *function = nullptr;
    bool can_break = false;
    bool can_continue = false;
    int depth = 0;
    /// The latest condition and selector that lead here. Testing one again gives the optimizer a branch to decide.
    const Expression *condition = nullptr, *selector = nullptr;
  };

  int below(std::size_t limit) { return static_cast<int>(engine_() % limit); }
  int between(int least, int most) { return least + below(most - least + 1); }
  bool one_in(int count) { return below(count) == 0; }
  template <class List> auto pick(const List &list) { return list[below(std::size(list))]; }
  std::vector<int> shuffled(int count);
  std::string local_name(const char *prefix) { return prefix + std::to_string(++names_); }
  std::string global_name(const char *prefix) { return local_name(prefix) + "_" + std::to_string(recipe_.seed); }

  // declarations.cpp
  Type numeric_type();
  Type any_type(bool may_be_array = true);
  Type struct_type(bool has_global_names = false);
  Value value_of(const Type &type);
  Place allocate(const Type &type, const std::string &name);
  void add_struct(const Type &type, const std::string &methods = "");
  void add_global();
  Parameter new_parameter(bool may_be_written);
  void add_function();
  void add_members(const Type &owner);
  Statement body_of(const Function &function, int statements);

  // buffers.cpp
  void add_any_buffer(int binding);
  void add_buffer(int binding);
  void add_constant_buffer(int binding);
  void add_stack(int binding);
  void add_resource_array(int binding);
  /// Makes the element of the resource array at this index a variable, if the program has such an array.
  void add_resource_element(const Expression &index);
  /// Once their contents are final.
  void hand_over_buffers(Program &program);

  // expressions.cpp
  Expression expression(const Type &type, int depth);
  Expression numeric(const Type &type, int depth);
  Expression aggregate(const Type &type, int depth);
  Expression leaf(const Type &type, int depth);
  Expression converted(const Type &type, const Expression &from);
  Expression convertible(const Type &type, int depth);
  Expression operation(const Type &type, int depth);
  Expression right_operand(const Operator &op, const Type &type, int depth);
  Expression composed(const Type &type, int depth);
  Expression choice(const Type &type, int depth);
  Expression linear_algebra(const Type &type, int depth);
  Expression index_below(int length, int depth);
  Expression part_of(const Expression &whole, int depth);
  Expression numeric_part_of(Expression whole, int depth);
  Expression initializer(const Type &type);

  // calls.cpp
  Expression call(const Function &function, int depth, std::vector<Statement> &preparations);
  Variable argument_variable(const Type &type, bool is_object, std::set<std::string> &taken,
                             std::vector<Statement> &preparations);
  bool is_mentioned_by_a_function(const std::string &name) const;

  // statements.cpp
  template <class Make> Statement omittable(Make make);
  Statement statement(Context context);
  Statement block(Context context, int statements, bool may_jump = true);
  Statement declaration(const Type &type, const Expression &value, bool is_writeable = true);
  Statement regrouped_copy();
  Statement note(Expression value);
  Statement notes(std::size_t first_variable);
  Statement assignment();
  Statement assignment_within(Place place);
  Statement alias_accesses(const Parameter &parameter, const Place &writeable);
  Statement call_statement(const Function &function);
  Statement branch(Context context);
  Statement flagged_branch(Context context);
  Statement loop(Context context);
  Statement loop_exit(Context context, const Place &counter);
  Statement selection(Context context);
  Statement jump(Context context);
  Statement return_statement(const Function &function);
  Variable writeable_variable();
  Expression update();
  Expression condition();

  const Recipe &recipe_;
  std::mt19937 engine_;
  std::vector<Scalar> scalars_{boolean, int32, int32, uint32, uint32, float32, float32};
  std::vector<Type> structs_;
  std::vector<Variable> variables_;
  std::vector<Function> functions_;
  std::vector<Contents> buffers_;
  /// Global declarations, and the assignments that give groupshared variables their first values.
  std::vector<Statement> globals_;
  std::vector<Statement> prologue_;
  /// The variables before this one may not be written, and nothing may be noted unless it is 0.
  std::size_t first_writeable_ = 0;
  decltype(Program::variables) addresses_;
  int cells_ = 0;
  int names_ = 0;
  int serials_ = 0;
};

} // namespace bindery::random
