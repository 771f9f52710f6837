#include "compiler/reflect_code.hpp"

#include "container/builder.hpp"
#include "directx/directx.hpp"
#include "directx/root_signature/root_signature.hpp"
#include "directx/tables.hpp"
#include "ir/interface.hpp"

#include <bindery/generated/capabilities_rows.hpp>

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <spirv/unified1/spirv.hpp>

namespace bindery::compiler {
namespace {

/// The value of whichever of these fields the item's clause has.
std::optional<std::uint32_t> value_of(const directx::RootItem &item, std::initializer_list<RootField> fields) {
  for (const RootField field : item.clause->fields)
    if (llvm::is_contained(fields, field))
      return item[field];
  return std::nullopt;
}

std::vector<reflection::RootItem> root_items(const std::vector<directx::RootItem> &items) {
  std::vector<reflection::RootItem> described;
  for (const directx::RootItem &item : items)
    described.push_back({.type = std::string(item.clause->name),
                         .type_value = static_cast<std::uint32_t>(item.clause->number),
                         .visibility = value_of(item, {RootField::Visibility}),
                         .register_number = value_of(item, {RootField::Register}),
                         .space = value_of(item, {RootField::Space}),
                         .count = value_of(item, {RootField::Constants, RootField::Count}),
                         .offset = value_of(item, {RootField::Offset}),
                         .flags = value_of(item, {RootField::DescriptorFlags, RootField::RangeFlags}),
                         .ranges = root_items(item.ranges)});
  return described;
}

std::optional<reflection::RootSignature> root_signature(llvm::StringRef serialized) {
  if (serialized.empty())
    return std::nullopt;
  const directx::RootSignature root = *directx::deserialize(serialized);
  const std::string container = container::root_signature_container(serialized);
  return {{root.flags, root_items(root.parameters), root_items(root.samplers), {container.begin(), container.end()}}};
}

reflection::Capability capability(std::uint32_t value) {
  for (const CapabilityInfo &row : rows<Capability>)
    if (static_cast<std::uint32_t>(row.number) == value)
      return {std::string(row.name), value};
  return {"", value};
}

} // namespace

void reflect_directx_code(reflection::Shader &shader, const directx::Output &output) {
  shader.directx = {output.feature_bits, {}, llvm::toHex(output.hash, /*LowerCase=*/true)};
  for (const DXILFlagInfo &flag : rows<DXILFlag>)
    if (flag.feature_bit >= 0 && (output.feature_bits >> flag.feature_bit & 1) != 0)
      shader.directx->features.emplace_back(flag.summary);
  for (auto [described, summary] : llvm::zip_equal(shader.entry_points, output.entries))
    described.directx = {summary.payload_bytes, summary.attribute_bytes, root_signature(summary.root_signature)};
}

reflection::VulkanCode reflect_spirv_code(llvm::ArrayRef<std::uint32_t> module) {
  constexpr std::size_t header_words = 5;
  reflection::VulkanCode code;
  code.spirv_version = (module[1] >> 16) * 10 + (module[1] >> 8 & 0xFF);
  // A module starts with its capabilities and then its extensions, and a memory model always comes later.
  for (auto rest = module.drop_front(header_words);; rest = rest.drop_front(rest[0] >> spv::WordCountShift)) {
    const std::uint32_t op = rest[0] & spv::OpCodeMask;
    if (op == spv::OpCapability)
      code.capabilities.push_back(capability(rest[1]));
    else if (op == spv::OpExtension)
      code.extensions.emplace_back(reinterpret_cast<const char *>(&rest[1]));
    else
      return code;
  }
}

} // namespace bindery::compiler
