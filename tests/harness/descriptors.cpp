#include "descriptors.hpp"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringSwitch.h>

namespace bindery::test {
namespace {

struct Descriptor {
  VkDescriptorBufferInfo buffer{};
  VkDescriptorImageInfo image{};
  VkBufferView texels{};
};

struct Binding {
  VkDescriptorType type{};
  std::vector<Descriptor> elements;
};

/// By set, then by binding.
using Sets = std::vector<std::map<std::uint32_t, Binding>>;

VkImageViewType view_type(const reflection::Resource &resource) {
  const bool arrayed = resource.arrayed;
  return llvm::StringSwitch<VkImageViewType>(resource.shape)
      .Case("Line", arrayed ? VK_IMAGE_VIEW_TYPE_1D_ARRAY : VK_IMAGE_VIEW_TYPE_1D)
      .Case("Volume", VK_IMAGE_VIEW_TYPE_3D)
      .Case("Cube", arrayed ? VK_IMAGE_VIEW_TYPE_CUBE_ARRAY : VK_IMAGE_VIEW_TYPE_CUBE)
      .Default(arrayed ? VK_IMAGE_VIEW_TYPE_2D_ARRAY : VK_IMAGE_VIEW_TYPE_2D);
}

class Binder {
public:
  Binder(Job &job, Submission &submission) : job_(job), submission_(submission) {}

  void add(const reflection::Resource &resource, const reflection::VulkanBinding &place) {
    const std::vector<std::string> names = job_.names_of(resource);
    for (const auto [i, name] : llvm::enumerate(names)) {
      const auto type = static_cast<VkDescriptorType>(place.descriptor_type_value);
      fill(descriptor(place.set, place.binding, i, type), type, resource, job_.data[name]);
      if (place.counter_binding)
        fill_buffer(descriptor(place.set, *place.counter_binding, i, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER),
                    job_.data[name + ".counter"]);
    }
  }

  VkPipelineLayout finish(VkPipelineBindPoint point) {
    std::vector<VkDescriptorSetLayout> layouts;
    for (const auto &set : sets_)
      layouts.push_back(layout_of(set));
    const VkPushConstantRange range{VK_SHADER_STAGE_ALL, 0, submission_.device.limits.maxPushConstantsSize};
    VkPipelineLayout layout = submission_.create(vkCreatePipelineLayout, vkDestroyPipelineLayout,
                                                 {.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                                                  .setLayoutCount = static_cast<std::uint32_t>(layouts.size()),
                                                  .pSetLayouts = layouts.data(),
                                                  .pushConstantRangeCount = 1,
                                                  .pPushConstantRanges = &range});
    for (const auto [number, set] : llvm::enumerate(sets_))
      if (!set.empty()) {
        VkDescriptorSet written = write(set, layouts[number]);
        vkCmdBindDescriptorSets(submission_.commands, point, layout, number, 1, &written, 0, nullptr);
      }
    return layout;
  }

private:
  Descriptor &descriptor(std::uint32_t set, std::uint32_t number, std::size_t element, VkDescriptorType type) {
    sets_.resize(std::max<std::size_t>(sets_.size(), set + 1));
    Binding &binding = sets_[set][number];
    binding.type = type;
    binding.elements.resize(std::max(binding.elements.size(), element + 1));
    return binding.elements[element];
  }

  void fill_buffer(Descriptor &descriptor, Data &data) {
    if (!descriptor.buffer.buffer)
      descriptor.buffer = {submission_.buffer(data), 0, VK_WHOLE_SIZE};
  }

  /// Stages share descriptors, and a combined one is filled in by its texture and by its sampler.
  void fill(Descriptor &descriptor, VkDescriptorType type, const reflection::Resource &resource, Data &data) {
    if (type == VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER || type == VK_DESCRIPTOR_TYPE_STORAGE_BUFFER)
      return fill_buffer(descriptor, data);
    if (!resource.element || (type == VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER && !descriptor.image.sampler))
      descriptor.image.sampler = submission_.sampler(data, resource.comparison || data.settings.contains("compare"));
    if (!resource.element || descriptor.texels || descriptor.image.imageView)
      return;
    set_texel_defaults(resource, data);
    const TexelFormat &texel = format_of(data, resource.element->type);
    descriptor.image.imageLayout = VK_IMAGE_LAYOUT_GENERAL;
    if (resource.shape == "Linear")
      descriptor.texels = submission_.texel_buffer(data, texel);
    else
      descriptor.image.imageView =
          submission_.image(data, texel, view_type(resource),
                            resource.writeable ? VK_IMAGE_USAGE_STORAGE_BIT : VK_IMAGE_USAGE_SAMPLED_BIT);
  }

  VkDescriptorSetLayout layout_of(const Sets::value_type &set) {
    std::vector<VkDescriptorSetLayoutBinding> bindings;
    for (const auto &[number, binding] : set)
      bindings.push_back(
          {number, binding.type, static_cast<std::uint32_t>(binding.elements.size()), VK_SHADER_STAGE_ALL});
    return submission_.create(vkCreateDescriptorSetLayout, vkDestroyDescriptorSetLayout,
                              {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                               .bindingCount = static_cast<std::uint32_t>(bindings.size()),
                               .pBindings = bindings.data()});
  }

  VkDescriptorSet write(const Sets::value_type &set, VkDescriptorSetLayout layout) {
    std::vector<VkDescriptorPoolSize> sizes;
    for (const auto &[number, binding] : set)
      sizes.push_back({binding.type, static_cast<std::uint32_t>(binding.elements.size())});
    VkDescriptorPool pool = submission_.create(vkCreateDescriptorPool, vkDestroyDescriptorPool,
                                               {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
                                                .maxSets = 1,
                                                .poolSizeCount = static_cast<std::uint32_t>(sizes.size()),
                                                .pPoolSizes = sizes.data()});
    const VkDescriptorSetAllocateInfo info{VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO, nullptr, pool, 1, &layout};
    VkDescriptorSet handle{};
    must(vkAllocateDescriptorSets(submission_.device.handle, &info, &handle));
    for (const auto &[number, binding] : set)
      for (const auto [index, element] : llvm::enumerate(binding.elements)) {
        const VkWriteDescriptorSet write{VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                         nullptr,
                                         handle,
                                         number,
                                         static_cast<std::uint32_t>(index),
                                         1,
                                         binding.type,
                                         &element.image,
                                         &element.buffer,
                                         &element.texels};
        vkUpdateDescriptorSets(submission_.device.handle, 1, &write, 0, nullptr);
      }
    return handle;
  }

  Job &job_;
  Submission &submission_;
  Sets sets_;
};

} // namespace

bool can_bind(const reflection::Resource &resource) {
  return !resource.vulkan || resource.vulkan->descriptor_type_value <= VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
}

std::string binding_obstacle(const reflection::Shader &shader) {
  const VkPhysicalDeviceLimits &limits = Device::get().limits;
  std::map<std::pair<std::uint32_t, std::uint32_t>, const reflection::Resource *> firsts;
  for (const reflection::Resource &resource : shader.resources) {
    if (!resource.used || !resource.vulkan)
      continue;
    const reflection::VulkanBinding &place = *resource.vulkan;
    if (!can_bind(resource))
      return "the runner has no " + place.descriptor_type;
    if (place.set >= limits.maxBoundDescriptorSets)
      return "the device lacks set " + std::to_string(place.set);
    const reflection::Resource &first = *firsts.try_emplace({place.set, place.binding}, &resource).first->second;
    if (first.vulkan->descriptor_type != place.descriptor_type ||
        (first.element && resource.element && first.shape != resource.shape))
      return "the runner has no mutable descriptors, which " + resource.name + " needs";
  }
  for (const reflection::Member &constants : shader.push_constants)
    if (constants.vulkan.size > limits.maxPushConstantsSize)
      return "the device lacks room for " + constants.name;
  return "";
}

VkPipelineLayout bind_resources(Job &job, Submission &submission, VkPipelineBindPoint point) {
  submission.fill_in_addresses(job.data);
  Binder binder(job, submission);
  std::vector<std::uint8_t> pushed;
  for (const compiler::Result &shader : job.shaders) {
    for (const reflection::Resource &resource : shader.reflection.resources)
      if (resource.used && resource.vulkan)
        binder.add(resource, *resource.vulkan);
    for (const reflection::Member &constants : shader.reflection.push_constants)
      pushed = job.data[constants.name].bytes;
  }
  VkPipelineLayout layout = binder.finish(point);
  pushed.resize(submission.device.limits.maxPushConstantsSize);
  vkCmdPushConstants(submission.commands, layout, VK_SHADER_STAGE_ALL, 0, pushed.size(), pushed.data());
  return layout;
}

} // namespace bindery::test
