#include "directx/container/parts.hpp"
#include "directx/shader.hpp"

#include <llvm/ADT/Sequence.h>
#include <llvm/ADT/StringMap.h>

using namespace llvm;

namespace bindery::directx {
namespace {

/// One row of an element.
struct Line {
  const Element *element;
  uint32_t row;
  /// The offset of the semantic's name from the start of the names.
  uint32_t name;

  uint32_t register_number() const { return element->is_packed() ? element->first_row + row : UINT32_MAX; }
  auto order() const { return std::tuple(element->variable->stream, register_number(), name); }
};

uint32_t system_value_code(const Line &line, const ir::EntryPoint &point) {
  const Element &element = *line.element;
  if (element.is(SystemValue::TessFactor))
    return dxil(*point.domain).edge_codes[line.row];
  if (element.is(SystemValue::InsideTessFactor))
    return dxil(*point.domain).inside_code;
  return element.semantic ? element.semantic->code : 0;
}

} // namespace

Bytes signature_part(const Entry &entry, DXILSignature which, bool shares_names) {
  Bytes names;
  StringMap<uint32_t> name_offsets;
  std::vector<Line> lines;
  for (const Element &element : entry.signatures[which].elements) {
    const auto [name, is_new] = name_offsets.try_emplace(element.name());
    if (is_new || (!shares_names && !element.semantic))
      name->second = names.text(element.name());
    for (const uint32_t row : seq(element.rows))
      lines.push_back({&element, row, name->second});
  }
  // The validator rebuilds this part with an unstable sort and compares the bytes, so this sort must not be stable
  // either.
  std::sort(lines.begin(), lines.end(),
            [](const Line &left, const Line &right) { return left.order() < right.order(); });

  constexpr uint32_t header_size = 8, line_size = 32;
  Bytes part;
  part.words(lines.size(), header_size);
  for (const Line &line : lines) {
    const Element &element = *line.element;
    const unsigned shift = std::max(element.first_column, 0), used = element.used_columns << shift;
    part.words(element.variable->stream, header_size + lines.size() * line_size + line.name,
               element.semantic_indices()[line.row], system_value_code(line, entry.point), dxil(element.scalar).code,
               line.register_number());
    // For an output, the second mask holds the components that are never written. For an input it holds those that are
    // read.
    part.bytes(element.all_columns() << shift, element.variable->is_output ? ~used & 0xF : used, 0, 0);
    part.words(dxil(element.scalar).precision);
  }
  return part.append(names.data);
}

} // namespace bindery::directx
