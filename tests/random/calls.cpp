// Calls, and what they copy in and out.
#include "generator.hpp"

#include <algorithm>
#include <map>

namespace bindery::random {
namespace {

/// An `out` or `inout` argument during a call.
struct Copy {
  Value addresses, before, after;
  bool is_in_buffer;
  bool is_read;
  /// The cells of a member that the function never writes.
  Value kept;
};

/// An argument in groupshared memory or a buffer may share its cells with another, and the function may write them by
/// name too. HLSL leaves open in which order arguments are copied back. A buffer does not get back a member that the
/// function never writes, since that would undo what other threads wrote, and it need not get back any cell that still
/// has its value. The call is defined only if all these choices give the same contents.
void copy_back(Machine &machine, const std::vector<Copy> &copies) {
  struct Outcomes {
    std::set<Cell> values;
    bool is_surely_written = false;
  };
  std::map<Cell, Outcomes> by_address;
  for (const Copy &copy : copies)
    for (Cell i = 0; i < std::ssize(copy.addresses); ++i)
      if (std::ranges::count(copy.kept, i) == 0) {
        Outcomes &outcomes = by_address[copy.addresses[i]];
        outcomes.values.insert(copy.after[i]);
        outcomes.is_surely_written |= !copy.is_in_buffer || !copy.is_read || copy.after[i] != copy.before[i];
      }
  for (auto &[address, outcomes] : by_address) {
    if (!outcomes.is_surely_written)
      outcomes.values.insert(machine.memory[address]);
    machine.met_undefined |= outcomes.values.size() > 1;
    machine.memory[address] = *outcomes.values.begin();
  }
}

} // namespace

bool Generator::is_mentioned_by_a_function(const std::string &name) const {
  return std::ranges::any_of(functions_, [&](const Function &function) { return mentions(function.body.text, name); });
}

/// Only groupshared memory and buffers may be passed twice. The object of a method is a reference, so the method must
/// have no other way to it.
Generator::Variable Generator::argument_variable(const Type &type, bool is_object, std::set<std::string> &taken,
                                                 std::vector<Statement> &preparations) {
  for (int attempt = 0; attempt < 8; ++attempt) {
    Variable found = writeable_variable();
    const std::string name = found.memory.empty() ? found.place.text : found.memory;
    while (found.place.type != type && !found.place.type.is_scalar())
      found.place = part_of(found.place, 0);
    const bool is_in_memory = !found.memory.empty();
    if (found.place.type != type || taken.contains(name) ||
        (is_object && is_in_memory && is_mentioned_by_a_function(name)))
      continue;
    if (is_object || !is_in_memory)
      taken.insert(name);
    return found;
  }
  preparations.push_back(declaration(type, initializer(type)));
  taken.insert(variables_.back().place.text);
  return variables_.back();
}

/// Only a pure function needs no preparations and has no side effects.
Expression Generator::call(const Function &function, int depth, std::vector<Statement> &preparations) {
  std::set<std::string> taken;
  std::optional<Place> object;
  if (function.owner)
    object = argument_variable(*function.owner, true, taken, preparations).place;
  std::vector<Expression> arguments;
  std::vector<bool> is_in_buffer;
  for (const Parameter &parameter : function.parameters) {
    const Type &type = parameter.place.type;
    const Variable argument = !parameter.is_written           ? Variable{convertible(type, depth)}
                              : parameter.alias && !one_in(4) ? *parameter.alias
                                                              : argument_variable(type, false, taken, preparations);
    arguments.push_back(argument.place);
    is_in_buffer.push_back(argument.is_in_buffer);
  }
  return {
      function.result.value_or(Type{}),
      (object ? object->text + "." : "") + function.name + "(" + joined(arguments) + ")",
      [parameters = function.parameters, body = function.body.run, object, arguments, is_in_buffer](Machine &machine) {
        const Cell self = object ? object->run(machine)[0] : machine.self;
        std::vector<Value> given, before;
        for (std::size_t i = 0; i < arguments.size(); ++i) {
          given.push_back(arguments[i].run(machine));
          before.push_back(parameters[i].is_written ? machine.load(given[i]) : given[i]);
        }
        for (std::size_t i = 0; i < arguments.size(); ++i)
          machine.store(parameters[i].place.run(machine), before[i]);
        const Cell caller = std::exchange(machine.self, self);
        body(machine);
        machine.self = caller;
        std::vector<Copy> copies;
        for (std::size_t i = 0; i < arguments.size(); ++i) {
          const Parameter &parameter = parameters[i];
          if (!parameter.is_written)
            continue;
          Copy &copy = copies.emplace_back(
              Copy{given[i], before[i], read(parameter.place).run(machine), is_in_buffer[i], parameter.is_read, {}});
          if (parameter.kept_member && is_in_buffer[i])
            for (const Cell cell : member_of(parameter.place, *parameter.kept_member).run(machine))
              copy.kept.push_back(cell - parameter.place.run(machine)[0]);
        }
        copy_back(machine, copies);
        return machine.returned;
      }};
}

} // namespace bindery::random
