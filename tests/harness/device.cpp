#include "device.hpp"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/ErrorHandling.h>
#include <spirv/unified1/spirv.hpp>

namespace bindery::test {
namespace {

constexpr std::size_t spirv_header_words = 5;

/// SPIR-V extensions that are part of Vulkan 1.3. A test that needs another is skipped.
constexpr llvm::StringLiteral core_extensions[] = {"SPV_EXT_demote_to_helper_invocation",
                                                   "SPV_EXT_descriptor_indexing",
                                                   "SPV_EXT_shader_viewport_index_layer",
                                                   "SPV_GOOGLE_decorate_string",
                                                   "SPV_GOOGLE_hlsl_functionality1",
                                                   "SPV_GOOGLE_user_type",
                                                   "SPV_KHR_16bit_storage",
                                                   "SPV_KHR_8bit_storage",
                                                   "SPV_KHR_device_group",
                                                   "SPV_KHR_float_controls",
                                                   "SPV_KHR_integer_dot_product",
                                                   "SPV_KHR_multiview",
                                                   "SPV_KHR_non_semantic_info",
                                                   "SPV_KHR_physical_storage_buffer",
                                                   "SPV_KHR_shader_draw_parameters",
                                                   "SPV_KHR_storage_buffer_storage_class",
                                                   "SPV_KHR_terminate_invocation",
                                                   "SPV_KHR_variable_pointers",
                                                   "SPV_KHR_vulkan_memory_model"};

template <class T, class Function, class... Arguments>
std::vector<T> enumerate(Function function, Arguments... arguments) {
  std::uint32_t count = 0;
  must(function(arguments..., &count, nullptr));
  std::vector<T> items(count);
  must(function(arguments..., &count, items.data()));
  return items;
}

} // namespace

void must(VkResult result) {
  if (result != VK_SUCCESS)
    llvm::reportFatalInternalError("a Vulkan call failed with VkResult " + llvm::Twine(static_cast<int>(result)));
}

Device &Device::get() {
  static Device device;
  return device;
}

Device::Device() {
  const VkApplicationInfo application{.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO, .apiVersion = VK_API_VERSION_1_3};
  const VkInstanceCreateInfo instance_info{.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                                           .pApplicationInfo = &application};
  must(vkCreateInstance(&instance_info, nullptr, &instance));
  choose_physical_device();
  read_features();

  const float priority = 1;
  const VkDeviceQueueCreateInfo queue_info{
      .sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO, .queueCount = 1, .pQueuePriorities = &priority};
  const VkDeviceCreateInfo device_info{.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                                       .pNext = &features_,
                                       .queueCreateInfoCount = 1,
                                       .pQueueCreateInfos = &queue_info};
  must(vkCreateDevice(physical, &device_info, nullptr, &handle));
  vkGetDeviceQueue(handle, 0, 0, &queue);
}

void Device::choose_physical_device() {
  for (VkPhysicalDevice candidate : enumerate<VkPhysicalDevice>(vkEnumeratePhysicalDevices, instance)) {
    VkPhysicalDeviceProperties properties;
    vkGetPhysicalDeviceProperties(candidate, &properties);
    if (properties.apiVersion >= VK_API_VERSION_1_3 &&
        (!physical || properties.deviceType == VK_PHYSICAL_DEVICE_TYPE_CPU))
      physical = candidate;
  }
  if (!physical)
    llvm::reportFatalUsageError("no Vulkan 1.3 device; lavapipe is in Debian's mesa-vulkan-drivers");
}

void Device::read_features() {
  features_.pNext = &features11_;
  features11_.pNext = &features12_;
  features12_.pNext = &features13_;
  vkGetPhysicalDeviceFeatures2(physical, &features_);
  VkPhysicalDeviceProperties2 properties{VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2, &subgroup_};
  vkGetPhysicalDeviceProperties2(physical, &properties);
  limits = properties.properties.limits;
}

bool Device::has_capability(std::uint32_t capability) const {
  const VkPhysicalDeviceFeatures &features = features_.features;
  if (capability >= spv::CapabilityGroupNonUniform && capability <= spv::CapabilityGroupNonUniformQuad)
    return (subgroup_.supportedOperations >> (capability - spv::CapabilityGroupNonUniform) & 1) != 0;
  if (capability >= spv::CapabilityShaderNonUniform &&
      capability <= spv::CapabilityStorageTexelBufferArrayNonUniformIndexing)
    return features12_.descriptorIndexing;
  switch (capability) {
  case spv::CapabilityFloat16: return features12_.shaderFloat16;
  case spv::CapabilityFloat64: return features.shaderFloat64;
  case spv::CapabilityInt16: return features.shaderInt16;
  case spv::CapabilityInt64: return features.shaderInt64;
  case spv::CapabilityInt64Atomics: return features12_.shaderBufferInt64Atomics;
  case spv::CapabilityStorageInputOutput16: return features11_.storageInputOutput16;
  case spv::CapabilityUniformBufferArrayDynamicIndexing: return features.shaderUniformBufferArrayDynamicIndexing;
  case spv::CapabilitySampledImageArrayDynamicIndexing: return features.shaderSampledImageArrayDynamicIndexing;
  case spv::CapabilityStorageBufferArrayDynamicIndexing: return features.shaderStorageBufferArrayDynamicIndexing;
  case spv::CapabilityStorageImageArrayDynamicIndexing: return features.shaderStorageImageArrayDynamicIndexing;
  case spv::CapabilityStorageImageMultisample: return features.shaderStorageImageMultisample;
  case spv::CapabilityStorageImageReadWithoutFormat: return features.shaderStorageImageReadWithoutFormat;
  case spv::CapabilityStorageImageWriteWithoutFormat: return features.shaderStorageImageWriteWithoutFormat;
  case spv::CapabilitySparseResidency: return features.shaderResourceResidency;
  case spv::CapabilityMinLod: return features.shaderResourceMinLod;
  case spv::CapabilityPhysicalStorageBufferAddresses: return features12_.bufferDeviceAddress;
  case spv::CapabilityVulkanMemoryModel: return features12_.vulkanMemoryModel;
  default: return true;
  }
}

std::string Device::missing_for(llvm::ArrayRef<std::uint32_t> words) const {
  for (words = words.drop_front(spirv_header_words); !words.empty();
       words = words.drop_front(words[0] >> spv::WordCountShift)) {
    const std::uint32_t opcode = words[0] & spv::OpCodeMask;
    if (opcode == spv::OpCapability && !has_capability(words[1]))
      return "SPIR-V capability " + std::to_string(words[1]);
    if (opcode == spv::OpExtension)
      if (const llvm::StringRef name = reinterpret_cast<const char *>(&words[1]);
          !llvm::is_contained(core_extensions, name))
        return name.str();
  }
  return {};
}

VkDeviceMemory Device::allocate(const VkMemoryRequirements &requirements, VkMemoryPropertyFlags properties) const {
  VkPhysicalDeviceMemoryProperties memory;
  vkGetPhysicalDeviceMemoryProperties(physical, &memory);
  std::uint32_t type = 0;
  while ((requirements.memoryTypeBits >> type & 1) == 0 ||
         (memory.memoryTypes[type].propertyFlags & properties) != properties)
    ++type;
  const VkMemoryAllocateFlagsInfo with_address{VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_FLAGS_INFO, nullptr,
                                               VK_MEMORY_ALLOCATE_DEVICE_ADDRESS_BIT};
  const VkMemoryAllocateInfo info{VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, &with_address, requirements.size, type};
  VkDeviceMemory allocation{};
  must(vkAllocateMemory(handle, &info, nullptr, &allocation));
  return allocation;
}

} // namespace bindery::test
