// The one Vulkan device on which tests run, with every feature that it has turned on.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/Twine.h>

#include <vulkan/vulkan_core.h>

namespace bindery::test {

/// Ends the program if a Vulkan call has failed.
void must(VkResult result);

struct Device {
  static Device &get();

  /// What a SPIR-V module declares and the device lacks; empty if nothing.
  std::string missing_for(llvm::ArrayRef<std::uint32_t> words) const;
  VkDeviceMemory allocate(const VkMemoryRequirements &requirements, VkMemoryPropertyFlags properties) const;

  VkInstance instance{};
  VkPhysicalDevice physical{};
  VkDevice handle{};
  VkQueue queue{};
  VkPhysicalDeviceLimits limits{};

private:
  Device();
  void choose_physical_device();
  void read_features();
  bool has_capability(std::uint32_t capability) const;

  VkPhysicalDeviceFeatures2 features_{VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2};
  VkPhysicalDeviceVulkan11Features features11_{VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_1_FEATURES};
  VkPhysicalDeviceVulkan12Features features12_{VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES};
  VkPhysicalDeviceVulkan13Features features13_{VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES};
  VkPhysicalDeviceSubgroupProperties subgroup_{VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SUBGROUP_PROPERTIES};
};

} // namespace bindery::test
