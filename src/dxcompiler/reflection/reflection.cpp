#include "dxcompiler/reflection/reflection.hpp"

#include "dxcompiler/reflection/resources.hpp"

using namespace llvm;

namespace bindery::dxcompiler {
namespace {

/// The parts that hold a module, from the one that tells most to the one that tells least.
constexpr StringRef module_parts[] = {"STAT", "ILDB", "DXIL"};
constexpr HRESULT duplicate_part = dxc_error(0x11), missing_part = dxc_error(0x12);

HRESULT reflect(const container::Container &container, StringRef part, REFIID id, void **out) {
  const std::optional<StringRef> code = container::bitcode::in_program(part);
  if (code && code->empty())
    return missing_part;
  Expected<container::Program> program = container::read_program(part);
  if (program && !program->records_usage())
    program = container::read_program(part, container::bitcode::Depth::Code);
  if (errorToBool(program.takeError()))
    return E_INVALIDARG;
  auto resources = std::make_unique<ReflectedResources>(std::move(*program));
  if (resources->is_too_large())
    return E_OUTOFMEMORY;
  if (resources->program.is_library())
    return reflect_library(std::move(resources), container.find("RDAT").value_or(""), id, out);
  return reflect_shader(std::move(resources), id, out);
}

} // namespace

HRESULT create_reflection(StringRef bytes, REFIID id, void **out) {
  if (!out)
    return E_INVALIDARG;
  *out = nullptr;
  std::string storage;
  Expected<container::Container> container = container::open(bytes, storage, "STAT");
  if (errorToBool(container.takeError()))
    return E_INVALIDARG;
  for (const StringRef name : {"STAT", "ILDB", "DXIL", "RDAT"})
    if (count_if(container->parts, [&](const container::Part &part) { return part.name == name; }) > 1)
      return duplicate_part;
  for (const StringRef name : module_parts)
    if (const std::optional<StringRef> part = container->find(name))
      return reflect(*container, *part, id, out);
  return missing_part;
}

HRESULT create_part_reflection(const container::Container &container, size_t part, REFIID id, void **out) {
  constexpr auto out_of_bounds = static_cast<HRESULT>(0x8000000BU);
  if (!out)
    return E_POINTER;
  *out = nullptr;
  if (part >= container.parts.size())
    return out_of_bounds;
  if (!is_contained(module_parts, container.parts[part].name))
    return E_NOTIMPL;
  // Whichever module is asked for, STAT has the names and types that were stripped from it.
  const StringRef reflection = container.find("STAT").value_or("");
  return reflect(container, container::bitcode::in_program(reflection) ? reflection : container.parts[part].contents,
                 id, out);
}

} // namespace bindery::dxcompiler
