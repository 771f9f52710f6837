#include "types.hpp"

#include <algorithm>

namespace bindery::random {

bool Scalar::gives_way_to(const Scalar &other) const {
  if (domain == Bool)
    return other.bits >= 32;
  return bits <= other.bits && (domain == other.domain || (domain == Signed && other.domain == Unsigned));
}

Defined Scalar::fit(Cell cell) const {
  if (domain == Bool)
    return cell != 0;
  if (is_real()) {
    const Cell limit = (bits == 16 ? 32 : 4096) * real_one;
    const Cell step = bits == 16 ? real_one / 16 : 1;
    return cell > -limit && cell < limit && cell % step == 0 ? Defined(cell) : std::nullopt;
  }
  const int unused = 64 - bits;
  const std::uint64_t raised = static_cast<std::uint64_t>(cell) << unused;
  return domain == Signed ? static_cast<Cell>(raised) >> unused : static_cast<Cell>(raised >> unused);
}

Defined Scalar::convert(Cell cell, const Scalar &from) const {
  if (domain == Bool || is_real() == from.is_real())
    return fit(cell);
  if (from.is_real())
    return domain == Unsigned && cell < 0 ? std::nullopt : fit(cell / real_one);
  const bool is_huge = cell > INT32_MAX || cell < (from.domain == Signed ? INT32_MIN : 0);
  return is_huge ? std::nullopt : fit(cell * real_one);
}

bool Scalar::less(Cell left, Cell right) const {
  return domain == Unsigned ? static_cast<std::uint64_t>(left) < static_cast<std::uint64_t>(right) : left < right;
}

Defined Scalar::multiply(Cell left, Cell right) const {
  const auto product = static_cast<Cell>(static_cast<std::uint64_t>(left) * static_cast<std::uint64_t>(right));
  return product % one() == 0 ? fit(product / one()) : std::nullopt;
}

std::string Scalar::digits(Cell cell) const {
  if (!is_real())
    return domain == Unsigned ? std::to_string(static_cast<std::uint64_t>(cell)) : std::to_string(cell);
  std::string text = (cell < 0 ? "-" : "") + std::to_string(std::abs(cell) / real_one) + ".";
  Cell rest = std::abs(cell) % real_one;
  do {
    text += std::to_string(rest * 10 / real_one);
    rest = rest * 10 % real_one;
  } while (rest != 0);
  return text;
}

Type Type::element() const {
  if (is_array())
    return {scalar, columns, rows, has_rows, structure, {lengths.begin() + 1, lengths.end()}};
  return {scalar, is_matrix() ? columns : 1};
}

std::vector<Scalar> Type::scalars() const {
  if (!structure)
    return std::vector<Scalar>(size(), scalar);
  std::vector<Scalar> all;
  while (std::ssize(all) < size())
    for (const Member &member : structure->members)
      for (const Scalar &part : member.type.scalars())
        all.push_back(part);
  return all;
}

int Type::size() const {
  int cells = structure ? 0 : rows * columns;
  if (structure)
    for (const Member &member : structure->members)
      cells += member.type.size();
  for (const int count : lengths)
    cells *= count;
  return cells;
}

bool Type::has_long_vector() const {
  return structure ? std::ranges::any_of(structure->members, &Type::has_long_vector, &Member::type) : columns > 4;
}

std::string Type::spelling(const std::string &name) const {
  std::string text = structure ? structure->name : scalar.name;
  if (has_rows)
    text += std::to_string(rows) + "x";
  if (!structure && has_long_vector())
    text = "vector<" + text + ", " + std::to_string(columns) + "> ";
  else if (has_rows || columns > 1)
    text += std::to_string(columns);
  if (!name.empty())
    text += " " + name;
  for (const int count : lengths)
    text += "[" + std::to_string(count) + "]";
  return text;
}

Type array_of(Type element, int length) {
  element.lengths.insert(element.lengths.begin(), length);
  return element;
}

std::string Struct::member_declarations() const {
  std::string text;
  for (const Member &member : members)
    text += (member.row_major ? "row_major " : "") + member.type.spelling(member.name) + ";\n";
  return text;
}

} // namespace bindery::random
