#include "job.hpp"

#include <llvm/ADT/StringRef.h>

namespace bindery::test {

std::string Data::setting(const std::string &name, const std::string &fallback) const {
  return settings.contains(name) ? settings.at(name) : fallback;
}

std::uint32_t Data::number(const std::string &name, std::uint32_t fallback) const {
  return settings.contains(name) ? std::stoul(settings.at(name)) : fallback;
}

std::array<std::uint32_t, 3> Data::extent() const {
  const std::string text = setting("size", "1");
  std::array<std::uint32_t, 3> size{1, 1, 1};
  llvm::StringRef rest = text;
  for (std::uint32_t &length : size)
    if (!rest.consumeInteger(10, length))
      rest.consume_front("x");
  return size;
}

std::vector<std::uint8_t> &Data::as_buffer() {
  constexpr std::size_t default_size = 1024;
  if (bytes.empty())
    bytes.resize(default_size);
  return bytes;
}

std::vector<std::string> Job::names_of(const reflection::Resource &resource) const {
  const auto element = [&](std::size_t index) { return resource.name + "[" + std::to_string(index) + "]"; };
  if (resource.count == 1 && !data.contains(element(0)))
    return {resource.name};
  std::vector<std::string> names{element(0)};
  const bool is_as_given = resource.count == 0 || (resource.specialized_count && data.contains(element(0)));
  while (is_as_given ? data.contains(element(names.size())) : names.size() < resource.count)
    names.push_back(element(names.size()));
  return names;
}

std::string format_name(const reflection::DataType &type, bool allow_three_components) {
  const llvm::StringRef scalar = type.scalar;
  const std::size_t components = type.columns == 3 && !allow_three_components ? 4 : type.columns;
  const char *suffix = scalar.contains("uint") || scalar == "bool" ? "32ui" : scalar.contains("int") ? "32i" : "32f";
  return std::string("rgba", components) + suffix;
}

void set_texel_defaults(const reflection::Resource &resource, Data &data) {
  const bool names_format = resource.vulkan && !resource.vulkan->format.empty();
  data.settings.try_emplace("format", names_format ? resource.vulkan->format : format_name(resource.element->type));
  if (resource.multisampled)
    data.settings.try_emplace("samples", "4");
}

} // namespace bindery::test
