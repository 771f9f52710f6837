#include <bindery.h>
#include <bindery/compiler.hpp>

namespace bindery::compiler {
namespace {

constexpr int absent = -1;

bindery_resource flatten(const reflection::Resource &resource) {
  bindery_resource flat{resource.name.c_str(),
                        resource.type.c_str(),
                        resource.count,
                        resource.used,
                        absent,
                        absent,
                        absent,
                        absent,
                        absent,
                        absent,
                        absent};
  if (const auto &place = resource.directx) {
    flat.register_number = place->register_number;
    flat.space = place->space;
    flat.d3d12_descriptor_range_type = static_cast<std::int32_t>(place->descriptor_type_value);
  }
  if (const auto &place = resource.vulkan) {
    flat.set = place->set;
    flat.binding = place->binding;
    flat.counter_binding = place->counter_binding ? std::int64_t{*place->counter_binding} : absent;
    flat.vk_descriptor_type = static_cast<std::int32_t>(place->descriptor_type_value);
  }
  return flat;
}

class OwningResult : public bindery_result {
public:
  explicit OwningResult(Result compiled)
      : bindery_result{}, result_(std::move(compiled)), json_(to_json(result_.reflection)) {
    for (const Message &message : result_.messages)
      messages_.push_back({static_cast<bindery_severity>(message.severity), message.text.c_str(), message.file.c_str(),
                           message.line, message.column});
    for (const File &file : result_.files)
      files_.push_back({file.path.c_str(), file.contents.c_str(), file.contents.size()});
    for (const reflection::Resource &resource : result_.reflection.resources)
      resources_.push_back(flatten(resource));
    bindery_result::operator=({result_.succeeded, result_.code.data(), result_.code.size(), result_.log.c_str(),
                               messages_.data(), messages_.size(), files_.data(), files_.size(), resources_.data(),
                               resources_.size(), json_.c_str()});
  }

private:
  Result result_;
  std::string json_;
  std::vector<bindery_message> messages_;
  std::vector<bindery_file> files_;
  std::vector<bindery_resource> resources_;
};

} // namespace
} // namespace bindery::compiler

using namespace bindery::compiler;

const bindery_result *bindery_compile(const bindery_request *request) {
  Request converted{{request->arguments, request->arguments + request->argument_count}};
  if (request->source)
    converted.source.emplace(request->source, request->source_size);
  if (request->read_file)
    converted.read_file = [request](std::string_view path) -> std::optional<std::string> {
      std::size_t size = 0;
      if (const char *bytes = request->read_file(request->user, std::string(path).c_str(), &size))
        return std::string(bytes, size);
      return std::nullopt;
    };
  return new OwningResult(compile(converted));
}

void bindery_free(const bindery_result *result) { delete static_cast<const OwningResult *>(result); }

const char *bindery_version() { return version(); }
