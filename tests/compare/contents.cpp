#include "contents.hpp"

#include "values.hpp"

#include <llvm/ADT/APFloat.h>
#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/FormatVariadic.h>

#include <cmath>
#include <random>

namespace bindery::test {
namespace {

constexpr std::uint32_t buffer_elements = 4096;
constexpr std::uint32_t texture_side = 64;
constexpr std::uint32_t texture_layers = 18;

Slot slot_of(llvm::StringRef scalar, std::uint32_t offset) {
  const bool is_short = scalar == "half" || scalar.ends_with("16_t");
  const bool is_long = scalar == "double" || scalar.ends_with("64_t");
  return {offset, is_short ? 2U : is_long ? 8U : 4U, !scalar.contains("int") && scalar != "bool"};
}

void add_slots(const reflection::Member &member, std::uint32_t start, std::vector<Slot> &slots) {
  const reflection::DataType &type = member.type;
  std::uint32_t count = 1;
  for (const std::uint32_t length : type.array_lengths)
    count *= length;
  const std::uint32_t stride = count == 1 ? 0 : member.vulkan.array_stride * type.array_lengths[0] / count;
  const std::uint32_t size = slot_of(type.scalar, 0).size;
  const std::uint32_t major = member.vulkan.matrix_stride;
  const bool goes_by_column = major != 0 && !type.row_major;
  for (std::uint32_t i = 0; i < count; ++i) {
    const std::uint32_t base = start + member.vulkan.offset + i * stride;
    for (const reflection::Member &part : member.members)
      add_slots(part, base, slots);
    for (std::uint32_t row = 0; row < type.rows; ++row)
      for (std::uint32_t column = 0; column < type.columns; ++column)
        slots.push_back(
            slot_of(type.scalar, base + (goes_by_column ? column * major + row * size : row * major + column * size)));
  }
}

/// Also gives a texture its size.
std::uint32_t texel_count(const reflection::Resource &resource, Data &data) {
  if (resource.shape == "Linear")
    return buffer_elements;
  const std::uint32_t height = resource.shape == "Line" ? 1 : texture_side;
  const std::uint32_t depth = resource.shape == "Volume" ? texture_side : 1;
  const std::uint32_t layers = resource.arrayed ? texture_layers : resource.shape == "Cube" ? 6 : 1;
  data.settings = {{"size", llvm::formatv("{0}x{1}x{2}", texture_side, height, depth)},
                   {"layers", std::to_string(layers)}};
  return texture_side * height * depth * layers;
}

std::vector<Slot> slots_of(const reflection::Resource &resource, Data &data) {
  std::vector<Slot> slots;
  if (resource.shape != "None") {
    const reflection::DataType &texel = resource.element->type;
    const std::uint32_t count = texel_count(resource, data) * (texel.columns == 3 ? 4 : texel.columns);
    for (std::uint32_t i = 0; i < count; ++i)
      slots.push_back({4 * i, 4, slot_of(texel.scalar, 0).is_real, texel.columns == 3 && i % 4 == 3});
  } else if (resource.element) {
    const std::uint32_t stride = resource.element->vulkan.array_stride;
    for (std::uint32_t i = 0; i < (stride == 0 ? 1 : buffer_elements); ++i)
      add_slots(*resource.element, i * stride, slots);
  } else if (resource.directx && resource.directx->register_class == 's') {
    data.settings["filter"] = "linear";
  } else {
    for (std::uint32_t i = 0; i < 4 * buffer_elements; ++i)
      slots.push_back({4 * i, 4, false});
  }
  return slots;
}

const llvm::fltSemantics &semantics_of(const Slot &slot) {
  return slot.size == 2   ? llvm::APFloat::IEEEhalf()
         : slot.size == 4 ? llvm::APFloat::IEEEsingle()
                          : llvm::APFloat::IEEEdouble();
}

void fill(Data &data, const Slot &slot, std::uint32_t number, std::uint32_t integers) {
  std::uint64_t bits = number % integers;
  if (slot.is_real) {
    llvm::APFloat real((number + 0.5) / 0x1p32);
    bool is_rounded = false;
    real.convert(semantics_of(slot), llvm::APFloat::rmTowardZero, &is_rounded);
    bits = real.bitcastToAPInt().getZExtValue();
  }
  data.bytes.resize(std::max<std::size_t>(data.bytes.size(), llvm::alignTo(slot.offset + slot.size, 16)));
  std::memcpy(&data.bytes[slot.offset], &bits, slot.size);
}

std::uint64_t bits_at(const Data &data, const Slot &slot) {
  std::uint64_t bits = 0;
  if (slot.offset + slot.size <= data.bytes.size())
    std::memcpy(&bits, &data.bytes[slot.offset], slot.size);
  return bits;
}

double real_of(std::uint64_t bits, const Slot &slot) {
  return llvm::APFloat(semantics_of(slot), llvm::APInt(8 * slot.size, bits)).convertToDouble();
}

bool are_close(double first, double second, double tolerance) {
  return (std::isnan(first) && std::isnan(second)) ||
         std::abs(first - second) <= tolerance * (1 + std::min(std::abs(first), std::abs(second)));
}

std::string text_of(std::uint64_t bits, const Slot &slot) {
  return slot.is_real ? llvm::formatv("{0:e6}", real_of(bits, slot)).str() : llvm::formatv("{0:x}", bits).str();
}

} // namespace

Contents contents_for(const reflection::Shader &shader, const Inputs &inputs) {
  Contents contents;
  std::mt19937 engine(inputs.seed);
  for (const reflection::Resource &resource : shader.resources)
    // Any integer input may be an index into an unbounded array.
    for (std::uint32_t i = 0; resource.used && i < (resource.count != 0 ? resource.count : inputs.integers); ++i) {
      const std::string name = resource.count == 1 ? resource.name : resource.name + "[" + std::to_string(i) + "]";
      Data &data = contents.data[name];
      const std::vector<Slot> slots = slots_of(resource, data);
      for (const Slot &slot : slots)
        fill(data, slot, engine(), inputs.integers);
      if (resource.writeable)
        llvm::copy_if(slots, std::back_inserter(contents.slots[name]),
                      [](const Slot &slot) { return !slot.is_padding; });
      if (resource.vulkan && resource.vulkan->counter_binding) {
        contents.data[name + ".counter"] = Data::of<std::uint32_t>({buffer_elements / 2});
        contents.slots[name + ".counter"] = {{0, 4, false}};
      }
    }
  for (const auto &[name, text] : inputs.given) {
    Data start;
    contents.faults += append_values(text, start);
    if (!contents.data.contains(name))
      contents.faults += "the shader uses no resource named '" + name + "'\n";
    Data &data = contents.data[name];
    data.bytes.resize(std::max(data.bytes.size(), start.bytes.size()));
    std::ranges::copy(start.bytes, data.bytes.begin());
    start.settings.merge(data.settings);
    data.settings = start.settings;
  }
  return contents;
}

std::vector<std::string> compare_contents(const Contents &before, const Job &first, const Job &second, double tolerance,
                                          Tally &tally) {
  std::vector<std::string> lines;
  for (const auto &[name, slots] : before.slots) {
    const Data &old_data = before.data.at(name);
    const Data &first_data = first.data.at(name);
    const Data &second_data = second.data.at(name);
    std::size_t different = 0;
    std::string example;
    for (const Slot &slot : slots) {
      const std::uint64_t a = bits_at(first_data, slot);
      const std::uint64_t b = bits_at(second_data, slot);
      if (a == b && a == bits_at(old_data, slot))
        continue;
      ++tally.written;
      tally.not_finite += slot.is_real && !std::isfinite(real_of(a, slot)) ? 1 : 0;
      if (a != b && !(slot.is_real && are_close(real_of(a, slot), real_of(b, slot), tolerance)) && different++ == 0)
        example = llvm::formatv("byte {0}: {1} and {2}", slot.offset, text_of(a, slot), text_of(b, slot));
    }
    if (different != 0)
      lines.push_back(llvm::formatv("{0} differs in {1} values, first at {2}", name, different, example));
    tally.different += different;
  }
  return lines;
}

} // namespace bindery::test
