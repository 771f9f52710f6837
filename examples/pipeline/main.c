// Runs particles.hlsl on Vulkan. Every binding, offset and size comes from the header that the compiler wrote:
//
//   bindery -T cs_6_0 -spirv particles.hlsl --emit-header step.h -Fh step_code.h -Vn step_code
//   cc main.c -I. -lvulkan
#include "step.h"
#include "step_code.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <vulkan/vulkan.h>

static VkPhysicalDevice physical;
static VkDevice device;

static void must(VkResult result) {
  if (result < 0) {
    fprintf(stderr, "a Vulkan call failed with %d\n", result);
    exit(1);
  }
}

// Returns the family of the device's one queue.
static uint32_t open_device(void) {
  VkInstance instance;
  must(vkCreateInstance(
      &(VkInstanceCreateInfo){.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                              .pApplicationInfo = &(VkApplicationInfo){.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO,
                                                                       .apiVersion = VK_API_VERSION_1_1}},
      NULL, &instance));
  uint32_t count = 1;
  must(vkEnumeratePhysicalDevices(instance, &count, &physical));
  must(count == 1 ? VK_SUCCESS : VK_ERROR_INITIALIZATION_FAILED);

  VkQueueFamilyProperties families[16];
  count = 16;
  vkGetPhysicalDeviceQueueFamilyProperties(physical, &count, families);
  uint32_t family = 0;
  while (family + 1 < count && !(families[family].queueFlags & VK_QUEUE_COMPUTE_BIT))
    ++family;
  const VkDeviceQueueCreateInfo queue = {.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                         .queueFamilyIndex = family,
                                         .queueCount = 1,
                                         .pQueuePriorities = &(float){1}};
  const VkDeviceCreateInfo info = {
      .sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO, .queueCreateInfoCount = 1, .pQueueCreateInfos = &queue};
  must(vkCreateDevice(physical, &info, NULL, &device));
  return family;
}

// This shader has one set. With several, a host makes a layout from the rows of each.
static VkDescriptorSet make_set(VkDescriptorSetLayout *layout) {
  VkDescriptorSetLayoutBinding bindings[step_set_binding_count];
  VkDescriptorPoolSize sizes[step_set_binding_count];
  for (uint32_t i = 0; i < step_set_binding_count; ++i) {
    const bindery_set_binding row = step_set_bindings[i];
    bindings[i] =
        (VkDescriptorSetLayoutBinding){row.binding, row.descriptor_type, row.descriptor_count, row.stage_flags, NULL};
    sizes[i] = (VkDescriptorPoolSize){row.descriptor_type, row.descriptor_count};
  }
  const VkDescriptorSetLayoutCreateInfo layout_info = {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                                                       .bindingCount = step_set_binding_count,
                                                       .pBindings = bindings};
  must(vkCreateDescriptorSetLayout(device, &layout_info, NULL, layout));

  const VkDescriptorPoolCreateInfo pool_info = {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
                                                .maxSets = 1,
                                                .poolSizeCount = step_set_binding_count,
                                                .pPoolSizes = sizes};
  VkDescriptorSetAllocateInfo set_info = {
      .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO, .descriptorSetCount = 1, .pSetLayouts = layout};
  must(vkCreateDescriptorPool(device, &pool_info, NULL, &set_info.descriptorPool));
  VkDescriptorSet set;
  must(vkAllocateDescriptorSets(device, &set_info, &set));
  return set;
}

static VkPipeline make_pipeline(VkPipelineLayout layout, float seconds) {
  // Vulkan wants the code aligned to a word.
  uint32_t words[sizeof step_code / sizeof(uint32_t)];
  memcpy(words, step_code, sizeof words);
  const VkShaderModuleCreateInfo module = {
      .sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO, .codeSize = sizeof words, .pCode = words};
  const VkSpecializationMapEntry constant = {step_seconds_constant_id, 0, sizeof seconds};
  const VkSpecializationInfo constants = {1, &constant, sizeof seconds, &seconds};
  VkComputePipelineCreateInfo info = {.sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
                                      .stage = {.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                                                .stage = step_stage_flags,
                                                .pName = step_entry_point,
                                                .pSpecializationInfo = &constants},
                                      .layout = layout};
  must(vkCreateShaderModule(device, &module, NULL, &info.stage.module));
  VkPipeline pipeline;
  must(vkCreateComputePipelines(device, VK_NULL_HANDLE, 1, &info, NULL, &pipeline));
  return pipeline;
}

// Puts a new buffer at a binding, and returns its memory.
static void *bind_buffer(VkDescriptorSet set, uint32_t binding, size_t size) {
  const VkBufferCreateInfo info = {.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
                                   .size = size,
                                   .usage = VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT};
  VkDescriptorBufferInfo view = {.range = VK_WHOLE_SIZE};
  must(vkCreateBuffer(device, &info, NULL, &view.buffer));

  VkMemoryRequirements needs;
  vkGetBufferMemoryRequirements(device, view.buffer, &needs);
  VkPhysicalDeviceMemoryProperties offered;
  vkGetPhysicalDeviceMemoryProperties(physical, &offered);
  const VkMemoryPropertyFlags wanted = VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
  uint32_t type = 0;
  while (!(needs.memoryTypeBits >> type & 1) || (offered.memoryTypes[type].propertyFlags & wanted) != wanted)
    ++type;
  const VkMemoryAllocateInfo allocation = {VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, NULL, needs.size, type};
  VkDeviceMemory memory;
  must(vkAllocateMemory(device, &allocation, NULL, &memory));
  must(vkBindBufferMemory(device, view.buffer, memory, 0));

  VkWriteDescriptorSet write = {.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                .dstSet = set,
                                .dstBinding = binding,
                                .descriptorCount = 1,
                                .pBufferInfo = &view};
  for (uint32_t i = 0; i < step_set_binding_count; ++i)
    if (step_set_bindings[i].binding == binding)
      write.descriptorType = step_set_bindings[i].descriptor_type;
  vkUpdateDescriptorSets(device, 1, &write, 0, NULL);
  void *bytes;
  must(vkMapMemory(device, memory, 0, VK_WHOLE_SIZE, 0, &bytes));
  return bytes;
}

static void dispatch(uint32_t family, VkPipeline pipeline, VkPipelineLayout layout, VkDescriptorSet set,
                     uint32_t threads) {
  const VkCommandPoolCreateInfo pool = {.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
                                        .queueFamilyIndex = family};
  VkCommandBufferAllocateInfo info = {.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO, .commandBufferCount = 1};
  must(vkCreateCommandPool(device, &pool, NULL, &info.commandPool));
  VkCommandBuffer commands;
  must(vkAllocateCommandBuffers(device, &info, &commands));
  must(vkBeginCommandBuffer(commands,
                            &(VkCommandBufferBeginInfo){.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO}));
  vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline);
  vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_COMPUTE, layout, step_particles_set, 1, &set, 0, NULL);
  vkCmdDispatch(commands, (threads + step_group_size_x - 1) / step_group_size_x, 1, 1);
  const VkMemoryBarrier barrier = {VK_STRUCTURE_TYPE_MEMORY_BARRIER, NULL, VK_ACCESS_SHADER_WRITE_BIT,
                                   VK_ACCESS_HOST_READ_BIT};
  vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT, VK_PIPELINE_STAGE_HOST_BIT, 0, 1, &barrier, 0,
                       NULL, 0, NULL);
  must(vkEndCommandBuffer(commands));

  VkQueue queue;
  vkGetDeviceQueue(device, family, 0, &queue);
  const VkSubmitInfo submission = {
      .sType = VK_STRUCTURE_TYPE_SUBMIT_INFO, .commandBufferCount = 1, .pCommandBuffers = &commands};
  must(vkQueueSubmit(queue, 1, &submission, VK_NULL_HANDLE));
  must(vkQueueWaitIdle(queue));
}

int main(void) {
  const uint32_t family = open_device();
  VkDescriptorSetLayout set_layout;
  const VkDescriptorSet set = make_set(&set_layout);
  const VkPipelineLayoutCreateInfo info = {
      .sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO, .setLayoutCount = 1, .pSetLayouts = &set_layout};
  VkPipelineLayout layout;
  must(vkCreatePipelineLayout(device, &info, NULL, &layout));

  // A particle takes 24 bytes on DirectX and 32 on Vulkan, so the header has a struct for each.
  const uint32_t count = 100;
  step_World *world = bind_buffer(set, step_World_binding, sizeof *world);
  step_particles_vk *particles = bind_buffer(set, step_particles_binding, count * sizeof *particles);
  *world = (step_World){.gravity = {0, -10, 0}, .count = count};
  for (uint32_t i = 0; i < count; ++i)
    particles[i] = (step_particles_vk){.position = {(float)i, 20, 0}, .velocity = {2, 0, 4}};

  dispatch(family, make_pipeline(layout, 0.5f), layout, set, count);
  const float *last = particles[count - 1].position;
  printf("the last particle is at %g, %g, %g\n", last[0], last[1], last[2]);
  return 0;
}
