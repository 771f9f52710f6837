// A layout may put a member in the padding at the end of the array or matrix before it, which no C array allows. So
// each part is told how much room it has, and one that is cramped gives its last element a member of its own.
#include "header/structs.hpp"

#include "header/names.hpp"

#include <bindery/spelling.hpp>

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/MathExtras.h>

#include <numeric>

namespace bindery::header {
namespace {

/// What one HLSL member becomes: nothing, one field, or a second for its last element.
using Fields = std::vector<Field>;

/// A scalar that C has no type for is given as its bits.
Field scalar_field(Scalar scalar, std::vector<std::uint32_t> lengths = {}) {
  const ScalarInfo &row = info(scalar);
  Field field;
  field.element_size = field.alignment = row.bits / 8;
  field.lengths = std::move(lengths);
  if (row.llvm_type == "float" || row.llvm_type == "double")
    field.scalar = row.llvm_type;
  else
    field.scalar = (row.domain == Domain::Signed ? "int" : "uint") + std::to_string(row.bits) + "_t";
  return field;
}

Field padding(std::uint32_t start, std::uint32_t end, Scope &scope) {
  Field field;
  field.name = scope.add("padding_" + std::to_string(start));
  field.offset = start;
  field.element_size = 1;
  field.lengths = {end - start};
  field.scalar = "uint8_t";
  return field;
}

Fields matrix(const Type &type, const Layout &layout, std::uint32_t room) {
  const std::uint32_t count = major_count(type);
  const std::uint32_t components = major_vector(type).columns;
  if (count == 1)
    return {scalar_field(type.scalar, {1, components})};
  Field last = scalar_field(type.scalar, {components});
  Field whole = scalar_field(type.scalar, {count, layout.stride / last.element_size});
  if (whole.size() <= room)
    return {whole};
  --whole.lengths[0];
  last.offset = whole.size();
  return {whole, last};
}

std::string remark_on(const Type &type) {
  const Type *leaf = &type;
  while (leaf->form == Form::Array)
    leaf = leaf->element;
  std::string text(spelling(type));
  if (leaf->form != Form::Matrix)
    return text;
  return text + (leaf->orientation == Orientation::RowMajor ? ", by [row][column]" : ", by [column][row]");
}

class Builder {
public:
  bool has_overlap() const { return has_overlap_; }

  /// A struct that holds the type, or is it. With `is_padded` it fills its room.
  Field as_struct(const Type &type, const Layout &layout, std::uint32_t room, bool is_padded) {
    if (type.form == Form::Struct)
      return structure(type, layout, room, is_padded);
    return wrap(type, fields_for(type, layout, room), room, is_padded);
  }

private:
  Fields fields_for(const Type &type, const Layout &layout, std::uint32_t room) {
    if (layout.size == 0)
      return {};
    switch (type.form) {
    case Form::Void: break;
    case Form::Scalar: return {scalar_field(type.scalar)};
    case Form::Vector: return {scalar_field(type.scalar, {type.columns})};
    case Form::Matrix: return matrix(type, layout, room);
    case Form::Array: return array(type, layout, room);
    case Form::Struct:
      if (Field field = structure(type, layout, room, false); !field.members.empty())
        return {std::move(field)};
    }
    return {};
  }

  /// One field for an element of an array, which is wrapped in a struct if it needs padding or is in two parts.
  Field element(const Type &type, const Layout &layout, std::uint32_t room, bool is_padded) {
    if (type.form == Form::Struct)
      return structure(type, layout, room, is_padded);
    Fields fields = fields_for(type, layout, room);
    if (fields.size() == 1 && (!is_padded || fields[0].size() == room))
      return std::move(fields[0]);
    return wrap(type, std::move(fields), room, is_padded);
  }

  Fields array(const Type &type, const Layout &layout, std::uint32_t room) {
    const bool fits = std::uint64_t{type.length} * layout.stride <= room;
    const bool is_padded = fits || type.length > 1;
    Field whole = element(*type.element, layout.element(), is_padded ? layout.stride : room, is_padded);
    if (whole.size() == 0)
      return {};
    const bool is_split = !fits && type.length > 1;
    whole.lengths.insert(whole.lengths.begin(), is_split ? type.length - 1 : type.length);
    if (!is_split)
      return {std::move(whole)};
    Field last = element(*type.element, layout.element(), room - std::min(room, whole.size()), false);
    last.offset = whole.size();
    return {std::move(whole), std::move(last)};
  }

  Field wrap(const Type &type, Fields fields, std::uint32_t room, bool is_padded) {
    Scope scope;
    label(fields, scope.add("value"), type, scope);
    return close(std::move(fields), scope, room, is_padded);
  }

  static void label(Fields &fields, const std::string &name, const Type &type, Scope &scope) {
    if (fields.empty())
      return;
    fields[0].name = name;
    fields[0].remark = remark_on(type);
    if (fields.size() == 1)
      return;
    fields[0].remark += ", without its last";
    fields[1].name = scope.add(name + "_last");
  }

  Field structure(const Type &type, const Layout &layout, std::uint32_t room, bool is_padded) {
    std::vector<std::string> names;
    std::vector<std::uint32_t> starts;
    for (const auto [index, member] : llvm::enumerate(type.members)) {
      if (member.bit_fields.empty())
        names.emplace_back(member.is_base ? "$base" : member.name);
      for (const BitField &bits : member.bit_fields)
        names.emplace_back(bits.name);
      if (layout.member(index).size != 0)
        starts.push_back(layout.member(index).offset);
    }
    llvm::sort(starts);
    Scope scope;
    names = scope.add_all(names);

    Fields all;
    auto name = names.begin();
    for (const auto [index, member] : llvm::enumerate(type.members)) {
      const Layout &part = layout.member(index);
      const auto next = llvm::upper_bound(starts, part.offset);
      const std::uint32_t end = next == starts.end() ? std::max(room, part.offset) : *next;
      Fields fields = fields_for(*member.type, part, end - part.offset);
      if (member.bit_fields.empty())
        label(fields, *name++, *member.type, scope);
      for (const BitField &bits : member.bit_fields)
        fields[0].bit_fields.push_back({*name++, bits.width, bits.is_signed});
      for (Field &field : fields) {
        field.offset += part.offset;
        all.push_back(std::move(field));
      }
    }
    llvm::sort(all, [](const Field &a, const Field &b) { return a.offset < b.offset; });
    return close(std::move(all), scope, room, is_padded);
  }

  /// Adds the padding. A struct is aligned less than its members if its size or one of their offsets demands it.
  Field close(Fields fields, Scope &scope, std::uint32_t room, bool is_padded) {
    Field whole;
    if (fields.empty())
      return whole;
    std::uint32_t end = 0;
    std::uint32_t greatest_alignment = Layout::too_large;
    for (Field &field : fields) {
      has_overlap_ |= field.offset < end;
      if (field.offset > end)
        whole.members.push_back(padding(end, field.offset, scope));
      end = field.offset + field.size();
      whole.alignment = std::max(whole.alignment, field.alignment);
      if (field.offset % field.alignment != 0)
        greatest_alignment = std::gcd(greatest_alignment, field.offset);
      whole.members.push_back(std::move(field));
    }
    has_overlap_ |= end > room;
    const std::uint32_t aligned = llvm::alignTo(end, whole.alignment);
    whole.element_size = is_padded ? room : aligned <= room ? aligned : end;
    whole.alignment = std::gcd(std::min(whole.alignment, greatest_alignment), whole.element_size);
    if (whole.element_size > end)
      whole.members.push_back(padding(end, whole.element_size, scope));
    return whole;
  }

  bool has_overlap_ = false;
};

} // namespace

std::uint32_t Field::size() const {
  return std::accumulate(lengths.begin(), lengths.end(), element_size, std::multiplies<>());
}

std::optional<Field> host_struct(const Declaration &declaration, LayoutStyle style) {
  const Type &type = declaration.resource.element;
  std::vector<Layout> nodes;
  const Layout layout = lay_out(type, style, nodes);
  if (layout.size == Layout::too_large)
    return std::nullopt;
  const bool repeats = info(declaration.resource.kind).payload == Payload::Structures;
  Builder builder;
  Field whole = builder.as_struct(type, layout, repeats ? stride_of(type, style) : Layout::too_large, repeats);
  return builder.has_overlap() ? std::nullopt : std::optional(std::move(whole));
}

} // namespace bindery::header
