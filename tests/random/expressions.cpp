// Expressions without side effects, so that their order of evaluation cannot matter.
#include "generator.hpp"

#include <algorithm>
#include <numeric>

namespace bindery::random {

std::vector<int> Generator::shuffled(int count) {
  std::vector<int> order;
  for (int i = 0; i < count; ++i)
    order.insert(order.begin() + below(i + 1), i);
  return order;
}

Expression Generator::expression(const Type &type, int depth) {
  const int serial = ++serials_;
  const Expression made = type.is_numeric() ? numeric(type, depth) : aggregate(type, depth);
  if (recipe_.omitted.contains(serial))
    return cast(type, integer(int32, 1 + serial % 3));
  return {type, made.text, numbered(serial, made.run)};
}

Expression Generator::numeric(const Type &type, int depth) {
  if (depth <= 0)
    return one_in(4) ? constant(type, value_of(type)) : leaf(type, depth);
  switch (below(12)) {
  case 0: return converted(type, expression(type.with(pick(scalars_)), depth - 1));
  case 1: return choice(type, depth - 1);
  case 2: return linear_algebra(type, depth - 1);
  case 3:
    if (type.is_scalar())
      return converted(type, leaf(type, depth));
    {
      const Expression parts = composed(type, depth - 1);
      return {type, type.spelling() + "(" + parts.text + ")", parts.run};
    }
  case 4:
  case 5:
  case 6: return leaf(type, depth);
  default: return operation(type, depth - 1);
  }
}

Expression Generator::aggregate(const Type &type, int depth) {
  for (int attempt = 0; attempt < 12; ++attempt) {
    Expression found = read(pick(variables_).place);
    while (found.type != type && !found.type.is_numeric())
      found = part_of(found, depth);
    if (found.type == type)
      return found;
  }
  return cast(type, index_below(8, 1));
}

/// A part of a variable or of a function's result, made to fit the type.
Expression Generator::leaf(const Type &type, int depth) {
  const auto source = [&] {
    std::vector<Statement> none;
    if (depth > 0 && !functions_.empty() && one_in(2))
      if (const Function &function = functions_[below(functions_.size())]; function.is_pure)
        return call(function, depth - 1, none);
    return read(one_in(5) ? variables_[0].place : pick(variables_).place);
  };
  Expression part = numeric_part_of(source(), depth);
  if (type.is_matrix() && part.type.is_matrix() && part.type.rows >= type.rows && part.type.columns >= type.columns) {
    std::vector<int> corner;
    for (int i = 0; i < type.size(); ++i)
      corner.push_back(i / type.columns * part.type.columns + i % type.columns);
    const Type smaller = type.with(part.type.scalar);
    return converted(type, smaller == part.type
                               ? part
                               : cells_of(part, smaller, "((" + smaller.spelling() + ")" + part.text + ")", corner));
  }
  while (!part.type.is_scalar() && part.type.with(type.scalar) != type) {
    // A long vector has no swizzles, but it can be cut short.
    if (part.type.has_long_vector() && type.is_vector() && part.type.columns > type.columns) {
      const Type shorter = type.with(part.type.scalar);
      std::vector<int> first(type.columns);
      std::iota(first.begin(), first.end(), 0);
      part = cells_of(part, shorter, "((" + shorter.spelling() + ")" + part.text + ")", first);
      continue;
    }
    if (type.is_matrix() || type.has_long_vector() || part.type.has_long_vector() || one_in(3)) {
      part = part_of(part, depth);
      continue;
    }
    std::vector<int> cells(type.columns);
    std::ranges::generate(cells, [&] { return below(part.type.size()); });
    part = swizzle(part, cells);
  }
  return converted(type, part);
}

/// Keeps most conversions in range.
Expression Generator::converted(const Type &type, const Expression &from) {
  const Scalar &scalar = from.type.scalar;
  if (type.scalar.is_real() && scalar.is_integer())
    return cast(type, infix(from, scalar.domain == Scalar::Signed && one_in(2) ? "%" : "&", integer(scalar, 7)));
  if (type.scalar.domain == Scalar::Unsigned && scalar.is_real())
    return cast(type, cast(from.type.with(int32), from));
  return cast(type, from);
}

/// For an assignment or an argument, which may convert without a cast.
Expression Generator::convertible(const Type &type, int depth) {
  if (!type.is_numeric() || !one_in(4))
    return expression(type, depth);
  const Scalar scalar = pick(scalars_);
  const Type from = one_in(3) ? Type{scalar} : type.with(scalar);
  const bool is_risky = scalar.is_real() != type.scalar.is_real() && !(scalar == boolean);
  return implicitly(type, expression(is_risky && !one_in(3) ? from.with(type.scalar) : from, depth));
}

Expression Generator::right_operand(const Operator &op, const Type &type, int depth) {
  const bool is_infix = op.form != Operator::Function;
  const Type shape = is_infix && one_in(3) ? Type{type.scalar} : type;
  if (op.name == "/" || op.name == "%") {
    const Expression small = infix(expression(shape, depth), "&", integer(type.scalar, 7));
    const bool is_negative = type.scalar.domain == Scalar::Signed && one_in(3);
    return infix(small, "+", integer(type.scalar, is_negative ? -9 : 1));
  }
  const Scalar other = pick(scalars_);
  if (is_infix && op.name != "<<" && op.name != ">>" && other.gives_way_to(type.scalar))
    return implicitly(shape, expression(shape.with(other), depth));
  return expression(shape, depth);
}

Expression Generator::operation(const Type &type, int depth) {
  const bool compares = type.scalar == boolean && !one_in(4);
  const Type operand = compares ? type.with(pick(scalars_)) : type;
  const Operator *op = nullptr;
  do
    op = &operators()[below(operators().size())];
  while (!op->accepts(operand.scalar) || (op->form == Operator::Comparison) != compares ||
         (op->form == Operator::Function && one_in(2)));
  std::vector<Expression> operands{expression(operand, depth)};
  while (std::ssize(operands) < op->operands)
    operands.push_back(right_operand(*op, operand, depth));
  return operate(*op, operands);
}

/// Scalars and vectors whose cells make up the type, whatever its own parts are.
Expression Generator::composed(const Type &type, int depth) {
  const std::vector<Scalar> scalars = type.scalars();
  std::vector<Expression> parts;
  for (int done = 0; done < type.size(); done += parts.back().type.size()) {
    const Type part{scalars[done], between(1, std::min(4, type.size() - done))};
    const bool is_uniform = std::count(&scalars[done], &scalars[done] + part.columns, part.scalar) == part.columns;
    const Type chosen = is_uniform ? part : Type{part.scalar};
    parts.push_back(parts.size() < 3 ? expression(chosen, depth) : constant(chosen, value_of(chosen)));
  }
  return flattened(type, parts);
}

Expression Generator::initializer(const Type &type) {
  if (type.is_numeric() ? !one_in(6) : one_in(3))
    return convertible(type, 2);
  const Expression parts = composed(type, 0);
  return {type, "{" + parts.text + "}", parts.run};
}

Expression Generator::choice(const Type &type, int depth) {
  const bool selects = !type.is_scalar() && one_in(2);
  const std::vector<Expression> parts{expression(selects ? type.with(boolean) : Type{boolean}, depth),
                                      expression(type, depth), expression(type, depth)};
  if (selects)
    return componentwise(type, "select(" + joined(parts) + ")", parts,
                         [](const Scalar &, const Value &x) { return x[0] ? x[1] : x[2]; });
  return {type, "(" + parts[0].text + " ? " + parts[1].text + " : " + parts[2].text + ")",
          [parts](Machine &machine) { return parts[parts[0].run(machine)[0] ? 1 : 2].run(machine); }};
}

Expression Generator::linear_algebra(const Type &type, int depth) {
  const bool may_be_long = recipe_.has_long_vectors() && type.scalar != float16 &&
                           (type.is_scalar() || (type.scalar == boolean && !type.is_matrix()));
  const int inner = between(2, may_be_long ? 7 : 3);
  if (type.is_matrix() && (type.scalar == boolean || !one_in(3))) {
    const Expression flipped = expression(type.transposed(), depth);
    std::vector<int> cells;
    for (int i = 0; i < type.size(); ++i)
      cells.push_back(i % type.columns * type.rows + i / type.columns);
    return cells_of(flipped, type, "transpose(" + flipped.text + ")", cells);
  }
  if (type.scalar == boolean) {
    const Expression tested = expression({pick(scalars_), inner}, depth);
    const bool needs_all = one_in(2);
    return cast(type, {{boolean}, (needs_all ? "all(" : "any(") + tested.text + ")", [=](Machine &machine) {
                         const auto zeros = std::ranges::count(tested.run(machine), 0);
                         return Value{needs_all ? zeros == 0 : zeros < inner};
                       }});
  }
  // DXIL has no dot product of doubles, and no matrix is as wide as a long vector.
  if (type.scalar == float64 || type.has_long_vector())
    return operation(type, depth);
  const bool is_column = type.is_vector() && one_in(2);
  const Type vector{type.scalar, inner};
  const Expression left = expression(
      is_column || type.is_matrix() ? Type::matrix(type.scalar, is_column ? type.columns : type.rows, inner) : vector,
      depth);
  const Expression right =
      expression(is_column || type.is_scalar() ? vector : Type::matrix(type.scalar, inner, type.columns), depth);
  return product(type, type.is_scalar() ? "dot" : "mul", left, right);
}

Expression Generator::index_below(int length, int depth) {
  if (depth < 0 || one_in(2)) {
    const int index = below(length);
    return {{int32}, std::to_string(index), integer(int32, index).run};
  }
  if (length == 2 || length == 4)
    return infix(expression({int32}, depth - 1), "&", integer(int32, length - 1));
  return infix(expression({uint32}, depth - 1), "%", integer(uint32, length));
}

/// One step into anything but a scalar. No cell comes twice, so a part of a place can be written.
Expression Generator::part_of(const Expression &whole, int depth) {
  const Type &type = whole.type;
  if (type.structure && !type.is_array())
    return member_of(whole, below(type.structure->members.size()));
  if (type.is_array() || type.has_long_vector() || one_in(2))
    return element_of(whole, index_below(type.length(), depth));
  std::vector<int> cells = shuffled(type.size());
  cells.resize(between(1, std::min(4, type.size())));
  return swizzle(whole, cells);
}

Expression Generator::numeric_part_of(Expression whole, int depth) {
  while (!whole.type.is_numeric())
    whole = part_of(whole, depth);
  return whole;
}

} // namespace bindery::random
