// Pieces of a program. Each is its HLSL text together with a function that does what the text means.
#pragma once

#include "types.hpp"

#include <functional>
#include <set>
#include <utility>

namespace bindery::random {

/// One thread's state. Nothing recurses, so each variable has an address of its own.
struct Machine {
  Value memory;
  std::uint32_t hash = 0;
  /// The address of `this`.
  Cell self = 0;
  Value returned{};
  bool met_undefined = false;
  /// The serial numbers of the expressions and statements that did.
  std::set<int> undefined{};
  /// The memory at each change of `hash`.
  std::vector<Value> notes{};

  Cell take(Defined cell) {
    met_undefined |= !cell;
    return cell.value_or(0);
  }
  Value load(Value addresses) const;
  void store(const Value &addresses, const Value &value);
};

/// A function that is cheap to copy, however much it captures.
template <class Result> class Action {
public:
  template <class Function>
    requires(!std::is_same_v<Function, Action>)
  Action(Function function) : function_(std::make_shared<std::function<Result(Machine &)>>(std::move(function))) {}
  Result operator()(Machine &machine) const { return (*function_)(machine); }

private:
  std::shared_ptr<std::function<Result(Machine &)>> function_;
};

/// Records the serial number if the action meets something undefined, unless a numbered part of it does.
template <class Result> Action<Result> numbered(int serial, const Action<Result> &action) {
  return [serial, action](Machine &machine) {
    const bool met_earlier = std::exchange(machine.met_undefined, false);
    Result result = action(machine);
    if (std::exchange(machine.met_undefined, met_earlier))
      machine.undefined.insert(serial);
    return result;
  };
}

struct Expression {
  Type type;
  std::string text;
  Action<Value> run;
};

/// An expression whose cells are the addresses of an object's cells. Selecting parts works alike on both.
using Place = Expression;

enum class Flow : std::uint8_t { Next, Break, Continue, Return };

struct Statement {
  std::string text{};
  Action<Flow> run = [](Machine &) { return Flow::Next; };
  /// A name, if the statement does nothing but declare it.
  std::string declared{};
};

/// Gets one cell of each operand, and their type.
using Operation = std::function<Defined(const Scalar &, const Value &)>;

std::string joined(const std::vector<Expression> &list);
bool mentions(const std::string &text, const std::string &name);

Expression constant(const Type &type, const Value &value);
Expression integer(const Scalar &scalar, Cell number);
Expression read(const Place &place);
/// Applies the operation to each component. A scalar operand goes with all of them.
Expression componentwise(const Type &type, std::string text, std::vector<Expression> operands, Operation operation);
/// To a type of the same shape, or from a scalar to any type. The text stays as it is.
Expression implicitly(const Type &type, const Expression &from);
Expression cast(const Type &type, const Expression &from);
/// A constructor's arguments or an initializer list, without the brackets.
Expression flattened(const Type &type, const std::vector<Expression> &parts);
Expression cells_of(const Expression &whole, const Type &type, const std::string &text, std::vector<int> cells);
Expression member_of(const Expression &whole, std::size_t index);
Expression element_of(const Expression &whole, const Expression &index);
/// Of a vector or a matrix.
Expression swizzle(const Expression &whole, const std::vector<int> &cells);

/// Drops the declarations that nothing after them mentions.
Statement sequence(const std::vector<Statement> &statements);
Statement discard(const Expression &expression);
Expression assign(const Place &place, const Expression &value);

} // namespace bindery::random
