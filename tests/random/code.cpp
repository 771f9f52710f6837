#include "code.hpp"

#include <algorithm>
#include <numeric>

namespace bindery::random {

Value Machine::load(Value addresses) const {
  for (Cell &cell : addresses)
    cell = memory.at(cell);
  return addresses;
}

void Machine::store(const Value &addresses, const Value &value) {
  for (std::size_t i = 0; i < addresses.size(); ++i)
    memory.at(addresses[i]) = value.at(i);
}

std::string joined(const std::vector<Expression> &list) {
  std::string text;
  for (const Expression &item : list)
    text += (text.empty() ? "" : ", ") + item.text;
  return text;
}

bool mentions(const std::string &text, const std::string &name) {
  for (std::size_t at = text.find(name); at != std::string::npos; at = text.find(name, at + 1))
    if (!std::isdigit(text[at + name.size()]))
      return true;
  return false;
}

Expression constant(const Type &type, const Value &value) {
  const std::vector<Scalar> scalars = type.scalars();
  std::string text;
  for (std::size_t i = 0; i < value.size(); ++i) {
    const Scalar &scalar = scalars[i];
    const char *suffix = scalar.is_real() ? "f" : scalar.bits == 64 ? "ll" : "";
    text += (i == 0 ? "" : ", ") + scalar.digits(value[i]) + (scalar.domain == Scalar::Unsigned ? "u" : "") + suffix;
  }
  return {type, type.is_numeric() ? type.spelling() + "(" + text + ")" : "{" + text + "}",
          [value](Machine &) { return value; }};
}

Expression integer(const Scalar &scalar, Cell number) { return constant({scalar}, {number * scalar.one()}); }

Expression read(const Place &place) {
  return {place.type, place.text, [locate = place.run](Machine &machine) { return machine.load(locate(machine)); }};
}

Expression componentwise(const Type &type, std::string text, std::vector<Expression> operands, Operation operation) {
  return {type, std::move(text),
          [type, operands = std::move(operands), operation = std::move(operation)](Machine &machine) {
            std::vector<Value> values;
            for (const Expression &operand : operands)
              values.push_back(operand.run(machine));
            Value result(type.size());
            Value cells(values.size());
            for (std::size_t i = 0; i < result.size(); ++i) {
              std::ranges::transform(values, cells.begin(), [i](const Value &all) { return all[i % all.size()]; });
              result[i] = machine.take(type.scalar.fit(machine.take(operation(operands[0].type.scalar, cells))));
            }
            return result;
          }};
}

Expression flattened(const Type &type, const std::vector<Expression> &parts) {
  return {type, joined(parts), [scalars = type.scalars(), parts](Machine &machine) {
            Value result;
            for (const Expression &part : parts) {
              const Value value = part.run(machine);
              const std::vector<Scalar> from = part.type.scalars();
              for (std::size_t i = 0; i < value.size(); ++i)
                result.push_back(machine.take(scalars.at(result.size()).convert(value[i], from[i])));
            }
            return result;
          }};
}

Expression implicitly(const Type &type, const Expression &from) {
  if (type == from.type)
    return from;
  if (type.size() == from.type.size())
    return flattened(type, {from});
  const Type splat{from.type.scalar, type.size()};
  return flattened(type, {cells_of(from, splat, from.text, std::vector<int>(type.size()))});
}

Expression cast(const Type &type, const Expression &from) {
  if (type == from.type)
    return from;
  return {type, "((" + type.spelling() + ")" + from.text + ")", implicitly(type, from).run};
}

Expression cells_of(const Expression &whole, const Type &type, const std::string &text, std::vector<int> cells) {
  return {type, text, [run = whole.run, cells = std::move(cells)](Machine &machine) {
            const Value all = run(machine);
            Value chosen;
            for (const int cell : cells)
              chosen.push_back(all.at(cell));
            return chosen;
          }};
}

Expression member_of(const Expression &whole, std::size_t index) {
  const std::vector<Member> &members = whole.type.structure->members;
  int first = 0;
  for (std::size_t i = 0; i < index; ++i)
    first += members[i].type.size();
  std::vector<int> cells(members[index].type.size());
  std::iota(cells.begin(), cells.end(), first);
  return cells_of(whole, members[index].type, whole.text + "." + members[index].name, cells);
}

Expression element_of(const Expression &whole, const Expression &index) {
  const Type type = whole.type.element();
  // The row of a matrix of one column is a vector, which cannot stand everywhere that a scalar can.
  return {type, whole.text + "[" + index.text + (whole.type.is_matrix() && type.is_scalar() ? "].x" : "]"),
          [run = whole.run, index = index.run, size = type.size()](Machine &machine) {
            const Value all = run(machine);
            const auto first = all.begin() + index(machine)[0] * size;
            return Value(first, first + size);
          }};
}

Expression swizzle(const Expression &whole, const std::vector<int> &cells) {
  const Type &type = whole.type;
  std::string text = whole.text + ".";
  for (const int cell : cells)
    text += type.is_matrix() ? "_m" + std::to_string(cell / type.columns) + std::to_string(cell % type.columns)
                             : std::string(1, "xyzw"[cell]);
  return cells_of(whole, {type.scalar, static_cast<int>(cells.size())}, text, cells);
}

Statement sequence(const std::vector<Statement> &statements) {
  std::string text;
  std::vector<Action<Flow>> actions;
  for (const Statement &statement : std::vector(statements.rbegin(), statements.rend()))
    if (statement.declared.empty() || mentions(text, statement.declared)) {
      text.insert(0, statement.text);
      actions.insert(actions.begin(), statement.run);
    }
  return {text, [actions](Machine &machine) {
            for (const Action<Flow> &action : actions)
              if (const Flow flow = action(machine); flow != Flow::Next)
                return flow;
            return Flow::Next;
          }};
}

Statement discard(const Expression &expression) {
  return {expression.text + ";\n", [run = expression.run](Machine &machine) {
            run(machine);
            return Flow::Next;
          }};
}

Expression assign(const Place &place, const Expression &value) {
  return {place.type, place.text + " = " + value.text, [locate = place.run, run = value.run](Machine &machine) {
            const Value result = run(machine);
            machine.store(locate(machine), result);
            return result;
          }};
}

} // namespace bindery::random
