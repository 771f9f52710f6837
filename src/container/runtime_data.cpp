#include "container/runtime_data.hpp"

using namespace llvm;

namespace bindery::container {

constexpr uint32_t no_reference = 0xFFFFFFFF;

RuntimeData::RuntimeData(StringRef part) : budget_(part.size() * 16 + (1 << 24)) {
  if (part.empty())
    return;
  Cursor header(part);
  for (uint32_t count = header.skip(/*version*/ 4).word(); count > 0 && header; --count) {
    Cursor section(part);
    const uint32_t kind = section.skip(header.word()).word();
    sections_[kind] = checked(section.bytes(section.word()), section);
  }
  is_damaged_ |= !header;
}

StringRef RuntimeData::checked(StringRef result, const Cursor &cursor) {
  is_damaged_ |= !cursor;
  return budget_.spend(result.size()) ? result : "";
}

uint32_t RuntimeData::count(Section table) {
  Cursor header(sections_[table]);
  const uint64_t count = header.word(), stride = header.word();
  is_damaged_ |= count * std::max<uint64_t>(stride, sizeof(uint32_t)) > header.rest().size();
  return is_damaged() ? 0 : count;
}

Cursor RuntimeData::record(Section table, uint32_t index) {
  Cursor records(sections_[table]);
  is_damaged_ |= index >= records.word();
  const uint64_t stride = records.word();
  return Cursor(checked(records.skip(index * stride).bytes(stride), records));
}

StringRef RuntimeData::string(uint32_t offset) {
  Cursor strings(sections_[Strings]);
  return offset == no_reference || is_damaged() ? "" : checked(strings.skip(offset).text(), strings);
}

std::vector<uint32_t> RuntimeData::list(uint32_t offset) {
  if (offset == no_reference)
    return {};
  Cursor lists(sections_[Indices]);
  const uint64_t count = lists.skip(uint64_t{offset} * sizeof(uint32_t)).word();
  std::vector<uint32_t> numbers;
  for (Cursor words(checked(lists.bytes(count * sizeof(uint32_t)), lists)); !words.rest().empty();)
    numbers.push_back(words.word());
  return numbers;
}

StringRef RuntimeData::bytes(Cursor &record) {
  const uint32_t offset = record.word(), size = record.word();
  Cursor all(sections_[RawBytes]);
  return size == 0 ? "" : checked(all.skip(offset).bytes(size), all);
}

} // namespace bindery::container
