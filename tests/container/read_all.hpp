// Puts bytes that may be damaged through the readers, and follows every pointer that they hand out.
#pragma once

#include "container/debug_record.hpp"
#include "dxcompiler/reflection/reflection.hpp"

namespace bindery::test {

/// Null if the bytes are refused.
template <class Interface>
dxcompiler::Ref<Interface> reflect(llvm::StringRef bytes, GUID id = dxcompiler::id_of<Interface>) {
  Interface *made = nullptr;
  dxcompiler::create_reflection(bytes, id, reinterpret_cast<void **>(&made));
  const dxcompiler::Ref<Interface> held(made);
  if (made)
    made->Release();
  return held;
}

/// It is all zeros if the object has none.
template <class Description> Description description(auto *object) {
  Description found{};
  object->GetDesc(&found);
  return found;
}

/// As in `Light{at:float3@0 }`, where the number is the offset.
inline std::string outline(ID3D12ShaderReflectionType *type) {
  const auto found = description<D3D12_SHADER_TYPE_DESC>(type);
  std::string text = llvm::StringRef(found.Name).str(), members;
  if (found.Elements != 0)
    text += '[' + std::to_string(found.Elements) + ']';
  for (UINT index = 0; index < found.Members; ++index) {
    ID3D12ShaderReflectionType *member = type->GetMemberTypeByIndex(index);
    members += std::string(type->GetMemberTypeName(index)) + ':' + outline(member) + '@' +
               std::to_string(description<D3D12_SHADER_TYPE_DESC>(member).Offset) + ' ';
  }
  return members.empty() ? text : text + '{' + members + '}';
}

/// The names of a shader's or a function's bindings, and then those of its buffers, each with its variables.
inline std::string names_in(auto *owner, const auto &counts) {
  std::string text;
  for (UINT index = 0; index < counts.BoundResources; ++index)
    if (D3D12_SHADER_INPUT_BIND_DESC binding; SUCCEEDED(owner->GetResourceBindingDesc(index, &binding)))
      text += std::string(binding.Name) + ' ';
  for (UINT index = 0; index < counts.ConstantBuffers; ++index) {
    ID3D12ShaderReflectionConstantBuffer *buffer = owner->GetConstantBufferByIndex(index);
    const auto found = description<D3D12_SHADER_BUFFER_DESC>(buffer);
    text += std::string("| ") + found.Name + ' ';
    for (UINT member = 0; member < found.Variables; ++member)
      text += std::string(description<D3D12_SHADER_VARIABLE_DESC>(buffer->GetVariableByIndex(member)).Name) + ':' +
              outline(buffer->GetVariableByIndex(member)->GetType()) + ' ';
  }
  return text;
}

/// Gives the names that were found, which are none if every reader refused.
inline std::string read_all(llvm::StringRef bytes) {
  std::string names;
  if (const auto shader = reflect<ID3D12ShaderReflection>(bytes))
    names += names_in(shader.get(), description<D3D12_SHADER_DESC>(shader.get()));
  if (const auto library = reflect<ID3D12LibraryReflection>(bytes))
    for (UINT index = 0; index < description<D3D12_LIBRARY_DESC>(library.get()).FunctionCount; ++index) {
      ID3D12FunctionReflection *function = library->GetFunctionByIndex(static_cast<INT>(index));
      names += names_in(function, description<D3D12_FUNCTION_DESC>(function));
    }
  if (const std::optional record = llvm::expectedToOptional(container::read_debug_record(bytes)))
    for (const container::NamedFile &source : record->sources)
      names += source.name;
  return names;
}

/// Without this, the signature would stop nearly all damage before it reached a reader.
inline std::string without_signature(std::string bytes) {
  if (const size_t start = bytes.find("DXBC"); start != std::string::npos && start + 20 <= bytes.size())
    bytes.replace(start + 4, 16, 16, '\0');
  return bytes;
}

} // namespace bindery::test
