#include "dxcompiler/reflection/resources.hpp"

#include <cstring>

using namespace llvm;

namespace bindery::dxcompiler {
namespace {

using container::ResourceRange;

UINT flags_of(const ResourceRange &range) {
  if (info(range.kind).payload == Payload::Constants)
    return D3D_SIF_USERPACKED;
  if (range.is_comparison)
    return D3D_SIF_COMPARISON_SAMPLER;
  const container::bitcode::Type &wrapper = range.type->without_arrays();
  if (info(range.kind).payload != Payload::Texels || wrapper.members.empty())
    return 0;
  // Two bits hold the number of components, less one.
  const UINT components = wrapper.element().form == container::bitcode::Type::Vector ? wrapper.element().count : 1;
  return (components - 1) * D3D_SIF_TEXTURE_COMPONENT_0 & D3D_SIF_TEXTURE_COMPONENTS;
}

/// For a structured buffer it is the stride.
UINT samples_of(const ResourceRange &range) {
  const DXILKindInfo &kind = info(range.kind);
  if (kind.payload == Payload::Structures)
    return range.type->without_arrays().size;
  if (kind.multisampled || is_contained({Payload::Bytes, Payload::Constants, Payload::Sampler}, kind.payload))
    return range.samples;
  return UINT_MAX;
}

D3D12_SHADER_INPUT_BIND_DESC describe(const ResourceRange &range) {
  const ReflectedKindInfo &kind = container::row_or_first(&ReflectedKindInfo::kind, range.kind);
  const Payload payload = info(range.kind).payload;
  int type = range.resource_class == ResourceClass::UAV ? kind.writeable_input_type : kind.input_type;
  if (range.has_counter && payload == Payload::Structures)
    type = D3D_SIT_UAV_RWSTRUCTURED_WITH_COUNTER;
  const bool has_result = payload != Payload::Constants && payload != Payload::Sampler;
  // As in FXC, an unbounded array has a count of zero unless it is of constant buffers.
  const bool is_uncounted = range.count == UINT_MAX && range.resource_class != ResourceClass::CBV;
  D3D12_SHADER_INPUT_BIND_DESC description{
      c_string(range.name),
      {},
      range.first,
      is_uncounted ? 0 : range.count,
      flags_of(range),
      static_cast<D3D_RESOURCE_RETURN_TYPE>(has_result ? reflected(range.component).return_type : 0),
      static_cast<D3D_SRV_DIMENSION>(kind.dimension),
      samples_of(range),
      range.space,
      range.id};
  // An invalid kind has the type -1, which is outside the enumeration, so only its bytes can be copied.
  std::memcpy(&description.Type, &type, sizeof(type));
  return description;
}

} // namespace

ReflectedResources::ReflectedResources(container::Program read)
    : program(std::move(read)), usage(program.records_usage() ? container::Usage() : find_usage(program)),
      buffer_of(program.resources.size()), describer_(program, usage) {
  for (const ResourceClass which : {ResourceClass::CBV, ResourceClass::UAV, ResourceClass::SRV})
    for (const auto [range, buffer] : zip(program.resources, buffer_of))
      if (range.resource_class == which &&
          is_contained({Payload::Constants, Payload::Structures}, info(range.kind).payload))
        describer_.describe(range, *(buffer = &buffers.emplace_back()));
}

ReflectedBuffer *ReflectedResources::buffer_named(LPCSTR name) {
  // A block of constants may have the name of a structured buffer, and then it wins.
  for (const bool is_structured : {false, true})
    for (ReflectedBuffer &buffer : reverse(buffers))
      if (name && is_structured == (buffer.description->Type == D3D_CT_RESOURCE_BIND_INFO) &&
          StringRef(buffer.description->Name) == name)
        return &buffer;
  return invalid<ReflectedBuffer>();
}

ID3D12ShaderReflectionVariable *ReflectedResources::variable_named(LPCSTR name) {
  for (ReflectedBuffer &buffer : buffers)
    if (ID3D12ShaderReflectionVariable *found = buffer.GetVariableByName(name); found != invalid<ReflectedVariable>())
      return found;
  return invalid<ReflectedVariable>();
}

HRESULT ReflectedResources::give_binding(size_t index, D3D12_SHADER_INPUT_BIND_DESC *out, size_t size) const {
  if (!out || index >= program.resources.size())
    return E_INVALIDARG;
  const D3D12_SHADER_INPUT_BIND_DESC binding = describe(program.resources[index]);
  std::memcpy(out, &binding, size);
  return S_OK;
}

HRESULT ReflectedResources::give_named_binding(LPCSTR name, D3D12_SHADER_INPUT_BIND_DESC *out, size_t size) const {
  constexpr int not_found = 1168;
  if (!name)
    return E_INVALIDARG;
  for (const auto [index, range] : enumerate(program.resources))
    if (range.name == name)
      return give_binding(index, out, size);
  return from_win32(not_found);
}

} // namespace bindery::dxcompiler
