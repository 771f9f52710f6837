#include "layout.hpp"

#include <algorithm>
#include <map>

namespace bindery::random {
namespace {

constexpr int register_size = 16;

int round_up(int bytes, int alignment) { return (bytes + alignment - 1) / alignment * alignment; }

int aggregate_alignment(Rule rule) {
  return rule == Rule::Registers || rule == Rule::Std140 || rule == Rule::Relaxed140 ? register_size : 1;
}

void append(Layout &whole, const Layout &part, int start) {
  for (const int offset : part.offsets)
    whole.offsets.push_back(start + offset);
  whole.size = start + part.size;
  whole.alignment = std::max(whole.alignment, part.alignment);
}

Layout finished(Layout whole, Rule rule) {
  if (rule != Rule::Registers)
    whole.size = round_up(whole.size, whole.alignment);
  return whole;
}

Layout vector_layout(int bytes, int count, Rule rule) {
  const bool aligns_as_scalar = rule == Rule::Packed || rule == Rule::Registers;
  Layout whole{{}, bytes * count, bytes * (aligns_as_scalar ? 1 : count == 3 ? 4 : count), true};
  for (int i = 0; i < count; ++i)
    whole.offsets.push_back(i * bytes);
  return whole;
}

Layout array_layout(const Layout &element, int count, Rule rule) {
  Layout whole{{}, 0, std::max(element.alignment, aggregate_alignment(rule))};
  for (int i = 0; i < count; ++i)
    append(whole, element, round_up(whole.size, whole.alignment));
  return finished(whole, rule);
}

int member_start(const Type &type, const Layout &layout, int end, Rule rule) {
  const bool is_relaxed = rule == Rule::Relaxed140 || rule == Rule::Relaxed430;
  if (!layout.is_vector || !(is_relaxed || rule == Rule::Registers))
    return round_up(end, layout.alignment);
  const int start = round_up(end, type.scalar.bits <= 32 ? type.scalar.bits / 8 : layout.alignment);
  return start % register_size + layout.size > register_size ? round_up(start, register_size) : start;
}

std::string directive_type(const Scalar &scalar) {
  const std::string name = scalar.name;
  return scalar == boolean ? "uint" : name.substr(0, name.find("_t"));
}

} // namespace

Layout lay_out(const Type &type, Rule rule, bool row_major) {
  // Outside DirectX's constant buffers, one row or one column is a vector whatever its orientation.
  if (type.is_matrix() && rule != Rule::Registers && (type.rows == 1 || type.columns == 1))
    return vector_layout(type.scalar.bits / 8, type.size(), rule);
  if (type.is_array() || (type.is_matrix() && row_major)) {
    Layout element = lay_out(type.element(), rule, row_major);
    // In a constant buffer, DXC counts four bytes for each 16-bit component of a matrix.
    if (type.is_matrix() && rule == Rule::Registers)
      element.size = std::max(element.size, 4 * type.columns);
    return type.is_matrix() && type.rows == 1 ? element : array_layout(element, type.length(), rule);
  }
  if (type.is_matrix()) {
    const Layout transposed = lay_out(type.transposed(), rule, true);
    Layout whole = transposed;
    for (int i = 0; i < type.size(); ++i)
      whole.offsets[i] = transposed.offsets[i % type.columns * type.rows + i / type.columns];
    return whole;
  }
  if (!type.structure)
    return vector_layout(type.scalar.bits / 8, type.columns, rule);
  Layout whole{{}, 0, aggregate_alignment(rule)};
  for (const Member &member : type.structure->members) {
    const Layout part = lay_out(member.type, rule, member.row_major);
    append(whole, part, member_start(member.type, part, whole.size, rule));
  }
  return finished(whole, rule);
}

std::string buffer_text(const Type &type, const Value &value, Rule rule, const std::string &filler) {
  const Layout layout = lay_out(type, rule);
  const std::vector<Scalar> scalars = type.scalars();
  std::map<int, std::size_t> cells;
  for (std::size_t i = 0; i < value.size(); ++i)
    cells[layout.offsets[i]] = i;
  std::string text;
  int end = 0;
  const auto fill_to = [&](int offset) {
    if (offset > end)
      text += " uint8 " + filler + "*" + std::to_string(offset - end);
  };
  for (const auto &[offset, cell] : cells) {
    fill_to(offset);
    text += " " + directive_type(scalars[cell]) + " " + scalars[cell].digits(value[cell]);
    end = offset + scalars[cell].bits / 8;
  }
  fill_to(round_up(layout.size, register_size));
  return text;
}

} // namespace bindery::random
