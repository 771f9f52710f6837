#include "directx/lower/place.hpp"

#include <llvm/ADT/Sequence.h>

using namespace llvm;

namespace bindery::directx {
namespace {

unsigned member_index(const Type &type, Value *index) {
  return type.form == Form::Struct ? cast<ConstantInt>(index)->getZExtValue() : 0;
}

} // namespace

GridLayout::GridLayout(const Type &type, uint32_t vector_size) {
  SmallVector<uint32_t, 2> lengths;
  const Type *element = &type;
  for (; element->form == Form::Array; element = element->element)
    lengths.push_back(element->length);
  nodes_.resize(lengths.size() + 1);

  Layout &last = nodes_.back();
  const bool is_matrix = element->form == Form::Matrix;
  last.stride = vector_size ? vector_size : is_matrix ? major_vector(*element).columns : element->columns;
  last.size = last.stride * (is_matrix ? major_count(*element) : 1);
  for (const size_t i : reverse(seq(lengths.size())))
    nodes_[i] = {0, lengths[i] * nodes_[i + 1].size, 1, nodes_[i + 1].size, &nodes_[i + 1]};
}

Place locate(Builder &builder, Type type, const Layout &root, ArrayRef<Value *> path, Unit unit, uint32_t row_size) {
  Place place;
  const auto step = [&](uint32_t stride) {
    builder.add(place.start, path.front(), isa<ConstantInt>(path.front()) ? stride : stride / row_size);
  };
  const auto enter = [&] { type = ir::part_type(type, member_index(type, path.consume_front())); };

  const Layout *layout = &root;
  for (; !path.empty() && !type.is_numeric(); enter()) {
    if (type.form == Form::Array)
      step(layout->stride);
    layout = &layout->member(member_index(type, path.front()));
    place.start.constant += layout->offset;
  }

  uint32_t column_stride = unit == Unit::Bytes ? info(type.scalar).bits / 8 : 1, row_stride = layout->stride;
  if (type.form == Form::Matrix && type.orientation == Orientation::ColumnMajor)
    std::swap(row_stride, column_stride);
  for (; !path.empty(); enter())
    step(type.form == Form::Matrix ? row_stride : column_stride);

  place.scalar = type.scalar;
  if (type.is_numeric())
    for (const unsigned row : seq<unsigned>(type.rows))
      for (const unsigned column : seq<unsigned>(type.columns))
        place.offsets.push_back(row * row_stride + column * column_stride);
  return place;
}

std::optional<std::pair<unsigned, unsigned>> find_variable_column(Type type, ArrayRef<Value *> path) {
  for (const auto [position, index] : enumerate(path)) {
    if (!isa<ConstantInt>(index) && type.form == Form::Vector)
      return std::pair(position, type.columns);
    if (!isa<ConstantInt>(index) && type.form == Form::Matrix && type.orientation == Orientation::ColumnMajor)
      return std::pair(position, type.rows);
    type = ir::part_type(type, member_index(type, index));
  }
  return std::nullopt;
}

Components read_by_columns(Builder &builder, const Type &type, Components path,
                           function_ref<Components(ArrayRef<Value *>)> read) {
  const auto found = find_variable_column(type, path);
  if (!found)
    return read(path);
  const auto [position, count] = *found;
  Value *index = path[position];
  Components chosen;
  for (const unsigned column : seq(count)) {
    path[position] = builder.getInt32(column);
    const Components candidate = read_by_columns(builder, type, path, read);
    if (column == 0) {
      chosen = candidate;
      continue;
    }
    Value *is_chosen = builder.CreateICmpEQ(index, path[position]);
    for (auto [component, other] : zip(chosen, candidate))
      component = builder.CreateSelect(is_chosen, other, component);
  }
  return chosen;
}

} // namespace bindery::directx
