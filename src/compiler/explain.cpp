#include "compiler/reflect.hpp"
#include "support/text_table.hpp"

#include <bindery/binding.hpp>

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/FormatVariadic.h>

#include <map>

namespace bindery::compiler {
namespace {

using llvm::formatv;

/// Whether both targets place a member alike. Sizes are not compared, since they may differ by unused padding.
bool is_placed_alike(const reflection::Member &member) {
  const auto key = [](const reflection::Placement &place) {
    return std::tie(place.offset, place.array_stride, place.matrix_stride);
  };
  return key(member.directx) == key(member.vulkan);
}

bool layouts_agree(const reflection::Member &member) {
  return is_placed_alike(member) && llvm::all_of(member.members, layouts_agree);
}

std::string text_of(const reflection::Placement &place) {
  std::string text = place.size == 0 ? "-" : std::to_string(place.offset);
  if (place.array_stride != 0)
    text += formatv(", stride {0}", place.array_stride);
  if (place.matrix_stride != 0)
    text += formatv(", matrix stride {0}", place.matrix_stride);
  return text;
}

void add_members(TextRows &rows, const reflection::Member &member, const std::string &indent) {
  rows.push_back({indent + member.name, member.type.spelling, text_of(member.directx), text_of(member.vulkan),
                  is_placed_alike(member) ? "" : "differs"});
  for (const reflection::Member &part : member.members)
    add_members(rows, part, indent + "  ");
}

std::string explain_entry_point(const reflection::EntryPoint &entry_point) {
  const auto [x, y, z] = entry_point.thread_group;
  TextRows rows;
  for (const auto &[direction, variables] :
       {std::pair("in", &entry_point.inputs), std::pair("out", &entry_point.outputs)})
    for (const reflection::Variable &variable : *variables)
      rows.push_back({direction, variable.name, variable.type.spelling,
                      variable.semantic + (variable.semantic_index != 0 ? std::to_string(variable.semantic_index) : ""),
                      variable.location ? "location " + std::to_string(*variable.location) : ""});
  return formatv("{0}: {1} shader{2}\n{3}\n", entry_point.name, entry_point.stage,
                 x != 0 ? formatv(", {0} x {1} x {2} threads", x, y, z).str() : "", in_columns(rows));
}

std::string text_of(const reflection::VulkanBinding &place) {
  std::string text = formatv("set {0}, binding {1}", place.set, place.binding);
  if (place.counter_binding)
    text += formatv(", counter {0}", *place.counter_binding);
  return text;
}

/// The types that are read from a heap have its name and share its binding on purpose. So do the texture and the
/// sampler of a combined descriptor, of which only the texture has an element.
bool are_one_descriptor(const reflection::Resource &a, const reflection::Resource &b) {
  const auto is_combined = [](const reflection::Resource &resource) {
    return resource.vulkan->descriptor_type == info(Descriptor::CombinedImageSampler).name;
  };
  return (&a != &b && a.name == b.name && a.count == 0) ||
         (is_combined(a) && is_combined(b) && a.element.has_value() != b.element.has_value());
}

/// For each used resource that shares a Vulkan binding, one that it shares it with. The back end warns only where the
/// descriptors differ, but two buffers at t0 and u0 are as likely to be a mistake.
std::map<const reflection::Resource *, std::string> find_collisions(const reflection::Shader &shader) {
  struct Claim {
    const reflection::Resource *resource;
    bool is_counter;
  };
  std::map<std::pair<std::uint32_t, std::uint32_t>, std::vector<Claim>> claims_by_binding;
  for (const reflection::Resource &resource : shader.resources) {
    if (!resource.used || !resource.vulkan)
      continue;
    claims_by_binding[{resource.vulkan->set, resource.vulkan->binding}].push_back({&resource, false});
    if (const std::optional<std::uint32_t> counter = resource.vulkan->counter_binding)
      claims_by_binding[{resource.vulkan->set, *counter}].push_back({&resource, true});
  }
  std::map<const reflection::Resource *, std::string> collisions;
  for (const std::vector<Claim> &claims : llvm::make_second_range(claims_by_binding))
    for (const Claim &claim : claims) {
      const auto other = llvm::find_if(claims, [&](const Claim &candidate) {
        return &candidate != &claim && !are_one_descriptor(*claim.resource, *candidate.resource);
      });
      if (other != claims.end())
        collisions.try_emplace(claim.resource,
                               formatv("{0}COLLIDES with {1}{2}", claim.is_counter ? "counter " : "",
                                       other->is_counter ? "the counter of " : "", other->resource->name)
                                   .str());
    }
  return collisions;
}

std::string explain_resources(const reflection::Shader &shader) {
  std::map<const reflection::Resource *, std::string> collisions = find_collisions(shader);
  TextRows rows{{"Name", "Type", "DirectX", "Vulkan", "Descriptor", "Format"}};
  for (const reflection::Resource &resource : shader.resources) {
    const auto &directx = resource.directx;
    const auto &vulkan = resource.vulkan;
    const std::string length = resource.count == 1   ? ""
                               : resource.count == 0 ? "[]"
                                                     : formatv("[{0}]", resource.count).str();
    rows.push_back(
        {resource.name + length, resource.type,
         directx ? formatv("{0}{1}, space{2}", directx->register_class, directx->register_number, directx->space).str()
                 : "-",
         vulkan ? text_of(*vulkan) : "-",
         vulkan ? llvm::StringRef(vulkan->descriptor_type).split("_TYPE_").second.lower() : "-",
         vulkan ? vulkan->format : "", resource.used ? collisions[&resource] : "unused"});
  }
  return shader.resources.empty() ? "" : "Resources\n" + in_columns(rows) + "\n";
}

std::string explain_constants(const reflection::Shader &shader) {
  TextRows rows;
  for (const reflection::Member &constants : shader.push_constants)
    rows.push_back(
        {constants.name, constants.type.spelling, formatv("push constants, {0} bytes", constants.vulkan.size)});
  for (const reflection::SpecializationConstant &constant : shader.specialization_constants)
    rows.push_back({constant.name, constant.type,
                    formatv("specialization constant {0}, {1} by default", constant.id, constant.default_value)});
  return rows.empty() ? "" : "Constants\n" + in_columns(rows) + "\n";
}

std::string explain_layout(const reflection::Member &element, const reflection::Member &with_directx_packing) {
  TextRows rows{{"Member", "Type", "DirectX", "Vulkan"}};
  add_members(rows, element, "");
  const char *verdict = layouts_agree(element)                ? "the same on both targets"
                        : layouts_agree(with_directx_packing) ? "DIFFERS; -fvk-use-dx-layout makes Vulkan's agree"
                                                              : "DIFFERS, and no flag makes them agree";
  return formatv("Layout of {0}: {1}\n{2}\n", element.name, verdict, in_columns(rows));
}

} // namespace

std::string explain(const reflection::Shader &shader, const reflection::Shader &remedied) {
  std::string text;
  for (const reflection::EntryPoint &entry_point : shader.entry_points)
    text += explain_entry_point(entry_point);
  text += explain_resources(shader) + explain_constants(shader);
  for (const auto [resource, other] : llvm::zip(shader.resources, remedied.resources))
    if (resource.element && other.element && resource.element->directx.size != 0 && resource.element->vulkan.size != 0)
      text += explain_layout(*resource.element, *other.element);
  return llvm::StringRef(text).rtrim().str() + "\n";
}

} // namespace bindery::compiler
