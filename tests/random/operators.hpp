// What HLSL's operators and componentwise functions compute.
#pragma once

#include "code.hpp"

namespace bindery::random {

struct Operator {
  enum Form : std::uint8_t { Prefix, Infix, Comparison, Function };
  std::string name;
  Form form;
  int operands;
  bool (*accepts)(const Scalar &);
  Operation operation;
};

const std::vector<Operator> &operators();

/// The operands have one scalar type, and the shape of the widest or none.
Expression operate(const Operator &op, const std::vector<Expression> &operands);
Expression infix(const Expression &left, const std::string &name, const Expression &right);
/// The product of matrices, or of a row on the left or a column on the right.
Expression product(const Type &type, const std::string &function, const Expression &left, const Expression &right);

} // namespace bindery::random
