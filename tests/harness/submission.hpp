// One command buffer, and the Vulkan objects that live as long as it does.
#pragma once

#include "device.hpp"
#include "runner.hpp"

namespace bindery::test {

struct TexelFormat {
  llvm::StringLiteral name;
  VkFormat format;
  std::uint32_t size;
};

/// The format that the `format` setting names, or else the one with 32 bits for each component of `type`.
const TexelFormat &format_of(const Data &data, const reflection::DataType &type, bool allow_three_components = false);

class Submission {
public:
  Submission();
  Submission(const Submission &) = delete;
  ~Submission();

  /// Puts the data that other data points to in buffers, and completes those pointers.
  void fill_in_addresses(std::map<std::string, Data> &all);

  /// Each of these copies its object's contents back into `data` after the run.
  VkBuffer buffer(Data &data);
  VkBufferView texel_buffer(Data &data, const TexelFormat &format);
  VkImageView image(Data &data, const TexelFormat &format, VkImageViewType type, VkImageUsageFlags usage);
  VkSampler sampler(const Data &data, bool compares);

  /// Makes all that was recorded visible to all that follows.
  void barrier() const;
  void run();

  /// Makes an object that is destroyed with the submission.
  template <class Info, class Handle>
  Handle create(VkResult (*make)(VkDevice, const Info *, const VkAllocationCallbacks *, Handle *),
                void (*destroy)(VkDevice, Handle, const VkAllocationCallbacks *), const Info &info) {
    Handle handle{};
    must(make(device.handle, &info, nullptr, &handle));
    return own(handle, destroy);
  }
  template <class Handle> Handle own(Handle handle, void (*destroy)(VkDevice, Handle, const VkAllocationCallbacks *)) {
    destructors_.emplace_back([=, this] { destroy(device.handle, handle, nullptr); });
    return handle;
  }

  const Device &device = Device::get();
  VkCommandBuffer commands{};

private:
  void transfer(VkImage image, const VkImageCreateInfo &info, VkImageAspectFlags aspect, Data &data,
                std::uint32_t texel_size);

  std::vector<std::function<void()>> uploads_, last_commands_, read_backs_, destructors_;
  /// Data that has an address is in one buffer, even if a descriptor names it too.
  std::map<const Data *, VkBuffer> addressed_;
};

VkExtent3D extent_of(const Data &data);

} // namespace bindery::test
