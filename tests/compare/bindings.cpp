#include "bindings.hpp"

#include <spirv/unified1/spirv.hpp>

#include <cstring>
#include <map>

namespace bindery::test {
namespace {

struct Decorations {
  std::uint32_t *set = nullptr;
  std::uint32_t *binding = nullptr;
};

/// By the id of their variable.
std::map<std::uint32_t, Decorations> decorations_in(std::vector<std::uint32_t> &words) {
  constexpr std::size_t header_words = 5;
  std::map<std::uint32_t, Decorations> found;
  for (std::size_t i = header_words; i + 3 < words.size(); i += std::max(words[i] >> spv::WordCountShift, 1U)) {
    if ((words[i] & spv::OpCodeMask) != spv::OpDecorate)
      continue;
    if (words[i + 2] == spv::DecorationDescriptorSet)
      found[words[i + 1]].set = &words[i + 3];
    else if (words[i + 2] == spv::DecorationBinding)
      found[words[i + 1]].binding = &words[i + 3];
  }
  return found;
}

} // namespace

std::string gather_bindings(compiler::Result &shader) {
  std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t> numbers;
  for (reflection::Resource &resource : shader.reflection.resources) {
    if (!resource.vulkan)
      continue;
    const auto renumber = [&](std::uint32_t &binding) {
      binding = numbers.try_emplace({resource.vulkan->set, binding}, numbers.size()).first->second;
    };
    renumber(resource.vulkan->binding);
    if (resource.vulkan->counter_binding)
      renumber(*resource.vulkan->counter_binding);
    resource.vulkan->set = 0;
  }

  std::vector<std::uint32_t> words(shader.code.size() / sizeof(std::uint32_t));
  if (words.empty())
    return "";
  std::memcpy(words.data(), shader.code.data(), words.size() * sizeof(words[0]));
  std::string faults;
  for (const auto &[id, place] : decorations_in(words)) {
    if (!place.set || !place.binding)
      continue;
    const auto found = numbers.find({*place.set, *place.binding});
    if (found == numbers.end())
      faults += "set " + std::to_string(*place.set) + ", binding " + std::to_string(*place.binding) +
                " is not in the reflection\n";
    else
      *place.binding = found->second;
    *place.set = 0;
  }
  std::memcpy(shader.code.data(), words.data(), words.size() * sizeof(words[0]));
  return faults;
}

} // namespace bindery::test
