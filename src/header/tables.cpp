#include "header/tables.hpp"

#include "header/names.hpp"
#include "ir/registers.hpp"

#include <bindery/generated/driver_messages_rows.hpp>
#include <bindery/generated/host_rows.hpp>
#include <bindery/generated/resources_rows.hpp>
#include <bindery/generated/root_signature_rows.hpp>
#include <bindery/generated/stages_rows.hpp>

#include <llvm/Support/FormatVariadic.h>

#include <map>

namespace bindery::header {

using llvm::formatv;

const char *const row_types = R"(typedef struct bindery_set_binding {
  const char *name;
  uint32_t set;
  uint32_t binding;
  uint32_t descriptor_type;  // VkDescriptorType
  uint32_t descriptor_count; // 0 if unbounded
  uint32_t stage_flags;      // VkShaderStageFlags
} bindery_set_binding;

typedef struct bindery_descriptor_range {
  const char *name;
  uint32_t range_type;       // D3D12_DESCRIPTOR_RANGE_TYPE
  uint32_t descriptor_count; // 0xFFFFFFFF if unbounded
  uint32_t base_register;
  uint32_t space;
  uint32_t visibility;       // D3D12_SHADER_VISIBILITY
} bindery_descriptor_range;
)";

namespace {

/// What the shader wants at one Vulkan binding.
struct Use {
  std::string name;
  Descriptor descriptor;
  std::uint32_t count;
};

/// Returns false if no descriptor serves both.
bool merge(Use &first, const Use &second) {
  if (first.descriptor != second.descriptor) {
    if (!info(first.descriptor).combinable || !info(second.descriptor).combinable)
      return false;
    first.descriptor = Descriptor::CombinedImageSampler;
  }
  first.count = first.count == 0 || second.count == 0 ? 0 : std::max(first.count, second.count);
  return true;
}

/// A library's resources, and those of a stage that has no visibility of its own, are visible to all.
std::uint32_t visibility(const reflection::Shader &shader) {
  for (const RootKeywordInfo &row : rows<RootKeyword>)
    if (row.sort == RootSort::Visibility && row.stage && shader.entry_points.size() == 1 &&
        info(*row.stage).name == shader.entry_points[0].stage)
      return row.value;
  return 0;
}

} // namespace

std::uint32_t vulkan_stages(const reflection::Shader &shader) {
  std::uint32_t flags = 0;
  for (const reflection::EntryPoint &entry_point : shader.entry_points)
    if (const auto stage = named<HostStage>(entry_point.stage))
      flags |= info(*stage).vulkan_flag;
  return flags;
}

Table set_bindings(const View &view, const Options &options, Diagnostics &diagnostics) {
  using Place = std::pair<std::uint32_t, std::uint32_t>;
  std::vector<std::pair<Place, Use>> uses;
  for (const reflection::Resource &resource : view.shader.resources) {
    const auto &vulkan = resource.vulkan;
    if (!vulkan || !(resource.used || options.spirv.preserve_bindings))
      continue;
    uses.push_back(
        {{vulkan->set, vulkan->binding}, {resource.name, *named<Descriptor>(vulkan->descriptor_type), resource.count}});
    if (vulkan->counter_binding)
      uses.push_back({{vulkan->set, *vulkan->counter_binding},
                      {resource.name + ".counter", Descriptor::StorageBuffer, resource.count}});
  }

  std::map<Place, Use> merged;
  for (const auto &[place, use] : uses) {
    Use &first = merged.try_emplace(place, use).first->second;
    if (merge(first, use))
      continue;
    // Most shaders that are written for DirectX alone have such bindings, and their authors need not hear of it.
    if (options.target == SPIRV)
      diagnostics.report(0, DriverMessage::NoSetLayout, first.name, use.name, place.first, place.second);
    return {{}, "'" + first.name + "' and '" + use.name + "' need different descriptors at one binding"};
  }

  Table table;
  const std::uint32_t stages = vulkan_stages(view.shader);
  for (const auto &[place, use] : merged)
    table.rows.push_back(formatv("\"{0}\", {1}u, {2}u, {3}u, {4}u, {5:x}u", escaped(use.name), place.first,
                                 place.second, info(use.descriptor).number, use.count, stages));
  return table;
}

Table descriptor_ranges(const View &view) {
  // Reflection calls an array used even where its elements stand for it, and their ranges would overlap.
  const ir::Registers registers(view.program);
  Table table;
  for (const auto [resource, declaration] : llvm::zip_equal(view.shader.resources, registers.declarations()))
    if (const auto &directx = resource.directx; directx && declaration.is_used)
      table.rows.push_back(formatv("\"{0}\", {1}u, {2}u, {3}u, {4}u, {5}u", escaped(resource.name),
                                   directx->descriptor_type_value,
                                   resource.count == 0 ? Declaration::unbounded : resource.count,
                                   directx->register_number, directx->space, visibility(view.shader)));
  return table;
}

} // namespace bindery::header
