#include "submission.hpp"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Endian.h>
#include <llvm/Support/ErrorHandling.h>

namespace bindery::test {
namespace {

constexpr TexelFormat formats[] = {{"r32f", VK_FORMAT_R32_SFLOAT, 4},
                                   {"rg32f", VK_FORMAT_R32G32_SFLOAT, 8},
                                   {"rgb32f", VK_FORMAT_R32G32B32_SFLOAT, 12},
                                   {"rgba32f", VK_FORMAT_R32G32B32A32_SFLOAT, 16},
                                   {"r32i", VK_FORMAT_R32_SINT, 4},
                                   {"rg32i", VK_FORMAT_R32G32_SINT, 8},
                                   {"rgb32i", VK_FORMAT_R32G32B32_SINT, 12},
                                   {"rgba32i", VK_FORMAT_R32G32B32A32_SINT, 16},
                                   {"r32ui", VK_FORMAT_R32_UINT, 4},
                                   {"rg32ui", VK_FORMAT_R32G32_UINT, 8},
                                   {"rgb32ui", VK_FORMAT_R32G32B32_UINT, 12},
                                   {"rgba32ui", VK_FORMAT_R32G32B32A32_UINT, 16},
                                   {"r16f", VK_FORMAT_R16_SFLOAT, 2},
                                   {"rg16f", VK_FORMAT_R16G16_SFLOAT, 4},
                                   {"rgba16f", VK_FORMAT_R16G16B16A16_SFLOAT, 8},
                                   {"r16i", VK_FORMAT_R16_SINT, 2},
                                   {"rg16i", VK_FORMAT_R16G16_SINT, 4},
                                   {"rgba16i", VK_FORMAT_R16G16B16A16_SINT, 8},
                                   {"r16ui", VK_FORMAT_R16_UINT, 2},
                                   {"rg16ui", VK_FORMAT_R16G16_UINT, 4},
                                   {"rgba16ui", VK_FORMAT_R16G16B16A16_UINT, 8},
                                   {"r8", VK_FORMAT_R8_UNORM, 1},
                                   {"rgba8", VK_FORMAT_R8G8B8A8_UNORM, 4},
                                   {"rgba8snorm", VK_FORMAT_R8G8B8A8_SNORM, 4},
                                   {"r64i", VK_FORMAT_R64_SINT, 8},
                                   {"r64ui", VK_FORMAT_R64_UINT, 8},
                                   {"d32f", VK_FORMAT_D32_SFLOAT, 4}};

/// The value of a Vulkan enum whose values are in the order of `names`.
template <class Enum> Enum choice(const std::string &name, llvm::ArrayRef<const char *> names) {
  if (!llvm::is_contained(names, name))
    llvm::reportFatalUsageError(llvm::Twine("unknown sampler setting '") + name + "'");
  return static_cast<Enum>(llvm::find(names, name) - names.begin());
}

VkImageType image_type(VkImageViewType view) {
  if (view == VK_IMAGE_VIEW_TYPE_1D || view == VK_IMAGE_VIEW_TYPE_1D_ARRAY)
    return VK_IMAGE_TYPE_1D;
  return view == VK_IMAGE_VIEW_TYPE_3D ? VK_IMAGE_TYPE_3D : VK_IMAGE_TYPE_2D;
}

} // namespace

const TexelFormat &format_of(const Data &data, const reflection::DataType &type, bool allow_three_components) {
  const std::string name = data.setting("format", format_name(type, allow_three_components));
  const auto *found = llvm::find_if(formats, [&](const TexelFormat &format) { return format.name == name; });
  if (found == std::end(formats))
    llvm::reportFatalUsageError(llvm::Twine("the runner has no format '") + name + "'");
  return *found;
}

VkExtent3D extent_of(const Data &data) {
  const auto [width, height, depth] = data.extent();
  return {width, height, depth};
}

Submission::Submission() {
  const VkCommandBufferAllocateInfo info{
      .sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
      .commandPool = create(vkCreateCommandPool, vkDestroyCommandPool, {VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO}),
      .commandBufferCount = 1};
  must(vkAllocateCommandBuffers(device.handle, &info, &commands));
  const VkCommandBufferBeginInfo begin{VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
  must(vkBeginCommandBuffer(commands, &begin));
}

Submission::~Submission() {
  for (const auto &destroy : llvm::reverse(destructors_))
    destroy();
}

void Submission::fill_in_addresses(std::map<std::string, Data> &all) {
  for (Data &data : llvm::make_second_range(all))
    for (const auto &[place, name] : std::exchange(data.addresses, {})) {
      const VkBufferDeviceAddressInfo info{VK_STRUCTURE_TYPE_BUFFER_DEVICE_ADDRESS_INFO, nullptr, buffer(all[name])};
      addressed_[&all[name]] = info.buffer;
      std::uint8_t *bytes = &data.bytes[place];
      llvm::support::endian::write64le(bytes, llvm::support::endian::read64le(bytes) +
                                                  vkGetBufferDeviceAddress(device.handle, &info));
    }
}

VkBuffer Submission::buffer(Data &data) {
  if (addressed_.contains(&data))
    return addressed_[&data];
  const VkDeviceSize size = data.as_buffer().size();
  constexpr VkBufferUsageFlags usage = VK_BUFFER_USAGE_TRANSFER_SRC_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT |
                                       VK_BUFFER_USAGE_UNIFORM_TEXEL_BUFFER_BIT |
                                       VK_BUFFER_USAGE_STORAGE_TEXEL_BUFFER_BIT | VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT |
                                       VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_VERTEX_BUFFER_BIT |
                                       VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT;
  VkBuffer buffer = create(vkCreateBuffer, vkDestroyBuffer,
                           {.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO, .size = size, .usage = usage});
  VkMemoryRequirements requirements;
  vkGetBufferMemoryRequirements(device.handle, buffer, &requirements);
  VkDeviceMemory memory =
      own(device.allocate(requirements, VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT),
          vkFreeMemory);
  must(vkBindBufferMemory(device.handle, buffer, memory, 0));
  void *mapped = nullptr;
  must(vkMapMemory(device.handle, memory, 0, VK_WHOLE_SIZE, 0, &mapped));
  uploads_.emplace_back([&data, mapped] { std::memcpy(mapped, data.bytes.data(), data.bytes.size()); });
  read_backs_.emplace_back([&data, mapped] { std::memcpy(data.bytes.data(), mapped, data.bytes.size()); });
  return buffer;
}

VkBufferView Submission::texel_buffer(Data &data, const TexelFormat &format) {
  return create(vkCreateBufferView, vkDestroyBufferView,
                {.sType = VK_STRUCTURE_TYPE_BUFFER_VIEW_CREATE_INFO,
                 .buffer = buffer(data),
                 .format = format.format,
                 .range = VK_WHOLE_SIZE});
}

VkImageView Submission::image(Data &data, const TexelFormat &format, VkImageViewType type, VkImageUsageFlags usage) {
  const bool is_cube = type == VK_IMAGE_VIEW_TYPE_CUBE || type == VK_IMAGE_VIEW_TYPE_CUBE_ARRAY;
  const VkImageCreateInfo info{.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                               .flags = is_cube ? VkImageCreateFlags{VK_IMAGE_CREATE_CUBE_COMPATIBLE_BIT} : 0,
                               .imageType = image_type(type),
                               .format = format.format,
                               .extent = extent_of(data),
                               .mipLevels = data.number("mips", 1),
                               .arrayLayers = data.layers(is_cube),
                               .samples = static_cast<VkSampleCountFlagBits>(data.samples()),
                               .usage = usage | VK_IMAGE_USAGE_TRANSFER_SRC_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT};
  VkImage image = create(vkCreateImage, vkDestroyImage, info);
  VkMemoryRequirements requirements;
  vkGetImageMemoryRequirements(device.handle, image, &requirements);
  must(vkBindImageMemory(device.handle, image, own(device.allocate(requirements, 0), vkFreeMemory), 0));

  const VkImageAspectFlags aspect =
      format.format == VK_FORMAT_D32_SFLOAT ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT;
  const VkImageSubresourceRange all{aspect, 0, info.mipLevels, 0, info.arrayLayers};
  const VkImageMemoryBarrier transition{.sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
                                        .dstAccessMask = VK_ACCESS_TRANSFER_WRITE_BIT,
                                        .newLayout = VK_IMAGE_LAYOUT_GENERAL,
                                        .image = image,
                                        .subresourceRange = all};
  vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_TOP_OF_PIPE_BIT, VK_PIPELINE_STAGE_TRANSFER_BIT, 0, 0, nullptr, 0,
                       nullptr, 1, &transition);
  if (info.samples == VK_SAMPLE_COUNT_1_BIT) {
    transfer(image, info, aspect, data, format.size);
  } else {
    // Nothing can be copied into samples, so all get the first texel.
    VkClearColorValue color{};
    data.bytes.resize(sizeof(color));
    std::memcpy(&color, data.bytes.data(), sizeof(color));
    vkCmdClearColorImage(commands, image, VK_IMAGE_LAYOUT_GENERAL, &color, 1, &all);
  }
  return create(vkCreateImageView, vkDestroyImageView,
                {.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                 .image = image,
                 .viewType = type,
                 .format = format.format,
                 .subresourceRange = all});
}

void Submission::transfer(VkImage image, const VkImageCreateInfo &info, VkImageAspectFlags aspect, Data &data,
                          std::uint32_t texel_size) {
  std::vector<VkBufferImageCopy> levels;
  VkDeviceSize size = 0;
  for (std::uint32_t level = 0; level < info.mipLevels; ++level) {
    const auto shrink = [level](std::uint32_t length) { return std::max(length >> level, 1U); };
    const VkExtent3D extent{shrink(info.extent.width), shrink(info.extent.height), shrink(info.extent.depth)};
    levels.push_back(
        {.bufferOffset = size, .imageSubresource = {aspect, level, 0, info.arrayLayers}, .imageExtent = extent});
    size += VkDeviceSize{texel_size} * extent.width * extent.height * extent.depth * info.arrayLayers;
  }
  data.bytes.resize(size);
  VkBuffer staging = buffer(data);
  vkCmdCopyBufferToImage(commands, staging, image, VK_IMAGE_LAYOUT_GENERAL, levels.size(), levels.data());
  last_commands_.emplace_back([=, this] {
    vkCmdCopyImageToBuffer(commands, image, VK_IMAGE_LAYOUT_GENERAL, staging, levels.size(), levels.data());
  });
}

VkSampler Submission::sampler(const Data &data, bool compares) {
  const auto filter = choice<VkFilter>(data.filter(), {"nearest", "linear"});
  const auto address = choice<VkSamplerAddressMode>(data.address(), {"repeat", "mirror", "clamp", "border"});
  const auto comparison = choice<VkCompareOp>(
      data.comparison(), {"never", "less", "equal", "less-equal", "greater", "not-equal", "greater-equal", "always"});
  return create(vkCreateSampler, vkDestroySampler,
                {.sType = VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO,
                 .magFilter = filter,
                 .minFilter = filter,
                 .mipmapMode = static_cast<VkSamplerMipmapMode>(filter),
                 .addressModeU = address,
                 .addressModeV = address,
                 .addressModeW = address,
                 .compareEnable = compares,
                 .compareOp = comparison,
                 .maxLod = VK_LOD_CLAMP_NONE});
}

void Submission::barrier() const {
  const VkMemoryBarrier all{VK_STRUCTURE_TYPE_MEMORY_BARRIER, nullptr, VK_ACCESS_MEMORY_WRITE_BIT,
                            VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT | VK_ACCESS_HOST_READ_BIT};
  vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                       VK_PIPELINE_STAGE_ALL_COMMANDS_BIT | VK_PIPELINE_STAGE_HOST_BIT, 0, 1, &all, 0, nullptr, 0,
                       nullptr);
}

void Submission::run() {
  for (const auto &upload : uploads_)
    upload();
  barrier();
  for (const auto &record : last_commands_)
    record();
  barrier();
  must(vkEndCommandBuffer(commands));
  const VkSubmitInfo info{
      .sType = VK_STRUCTURE_TYPE_SUBMIT_INFO, .commandBufferCount = 1, .pCommandBuffers = &commands};
  must(vkQueueSubmit(device.queue, 1, &info, VK_NULL_HANDLE));
  must(vkQueueWaitIdle(device.queue));
  for (const auto &read : read_backs_)
    read();
}

} // namespace bindery::test
