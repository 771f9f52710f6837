// The constant buffers, variables and types that reflection hands out.
//
// They count no references, and live as long as the reflection. For a bad index or name Direct3D gives an invalid
// object rather than null, so that calls can be chained. Here that is an object which has no description.
#pragma once

#include "container/cursor.hpp"
#include "container/usage.hpp"
#include "dxcompiler/com.hpp"

#include <bindery/generated/dxil_reflection_rows.hpp>

#include <llvm/ADT/DenseMap.h>
#include <llvm/Support/StringSaver.h>

#include <cstring>
#include <deque>

namespace bindery::dxcompiler {

/// For text that reaches to the end of one of the program's strings, or of a saved one, and so has a zero after it.
inline LPCSTR c_string(llvm::StringRef text) { return text.begin(); }

template <class Class> Class *invalid() {
  static Class object;
  return &object;
}

template <class Description>
HRESULT give(const std::optional<Description> &description, Description *out, std::size_t size = sizeof(Description)) {
  if (!description || !out)
    return description ? E_POINTER : E_FAIL;
  std::memcpy(out, &*description, size);
  return S_OK;
}

inline const ReflectedComponentInfo &reflected(DXILComponent component) {
  return container::row_or_first(&ReflectedComponentInfo::component, component);
}

struct ReflectedType final : ID3D12ShaderReflectionType {
  using Interface = ID3D12ShaderReflectionType;

  HRESULT STDMETHODCALLTYPE GetDesc(D3D12_SHADER_TYPE_DESC *out) override { return give(description, out); }
  Interface *STDMETHODCALLTYPE GetMemberTypeByIndex(UINT index) override {
    return index < members.size() ? members[index].second : invalid<ReflectedType>();
  }
  Interface *STDMETHODCALLTYPE GetMemberTypeByName(LPCSTR name) override;
  LPCSTR STDMETHODCALLTYPE GetMemberTypeName(UINT index) override {
    return index < members.size() ? members[index].first : description ? nullptr : "$Invalid";
  }
  // DXC compares no types, and DXIL has no classes or interfaces.
  HRESULT STDMETHODCALLTYPE IsEqual(Interface *) override { return no(); }
  Interface *STDMETHODCALLTYPE GetSubType() override { return none(); }
  Interface *STDMETHODCALLTYPE GetBaseClass() override { return none(); }
  UINT STDMETHODCALLTYPE GetNumInterfaces() override { return 0; }
  Interface *STDMETHODCALLTYPE GetInterfaceByIndex(UINT) override { return none(); }
  HRESULT STDMETHODCALLTYPE IsOfType(Interface *) override { return no(); }
  HRESULT STDMETHODCALLTYPE ImplementsInterface(Interface *) override { return no(); }

  std::optional<D3D12_SHADER_TYPE_DESC> description;
  std::vector<std::pair<LPCSTR, ReflectedType *>> members;
  /// In a constant buffer.
  UINT size = 0;

private:
  HRESULT no() const { return description ? S_FALSE : E_FAIL; }
  Interface *none() { return description ? nullptr : this; }
};

struct ReflectedBuffer;

struct ReflectedVariable final : ID3D12ShaderReflectionVariable {
  HRESULT STDMETHODCALLTYPE GetDesc(D3D12_SHADER_VARIABLE_DESC *out) override { return give(description, out); }
  ID3D12ShaderReflectionType *STDMETHODCALLTYPE GetType() override { return type; }
  ID3D12ShaderReflectionConstantBuffer *STDMETHODCALLTYPE GetBuffer() override;
  UINT STDMETHODCALLTYPE GetInterfaceSlot(UINT) override { return UINT_MAX; }

  std::optional<D3D12_SHADER_VARIABLE_DESC> description;
  ReflectedType *type = invalid<ReflectedType>();
  ReflectedBuffer *buffer = nullptr;
};

struct ReflectedBuffer final : ID3D12ShaderReflectionConstantBuffer {
  HRESULT STDMETHODCALLTYPE GetDesc(D3D12_SHADER_BUFFER_DESC *out) override { return give(description, out); }
  ID3D12ShaderReflectionVariable *STDMETHODCALLTYPE GetVariableByIndex(UINT index) override {
    return index < variables.size() ? &variables[index] : invalid<ReflectedVariable>();
  }
  ID3D12ShaderReflectionVariable *STDMETHODCALLTYPE GetVariableByName(LPCSTR name) override;

  std::optional<D3D12_SHADER_BUFFER_DESC> description;
  std::vector<ReflectedVariable> variables;
};

/// Describes buffers by their types and the annotations of those. It keeps the types and names that it makes.
class BufferDescriber {
public:
  /// `usage` is for a program that does not record it.
  BufferDescriber(const container::Program &program, const container::Usage &usage);

  void describe(const container::ResourceRange &range, ReflectedBuffer &buffer);
  /// Whether the types had more members than any real shader's, counting each time that a struct is used.
  bool gave_up() const { return budget_.is_spent(); }

private:
  using Type = container::bitcode::Type;
  using Metadata = container::bitcode::Metadata;

  void describe_constants(const container::ResourceRange &range, ReflectedBuffer &buffer);
  void describe_structures(const container::ResourceRange &range, ReflectedBuffer &buffer);
  bool is_used(const container::ResourceRange &range, const Metadata &field, UINT offset, UINT size) const;
  ReflectedType &describe(const Type &whole, const Metadata &field, bool is_constant);
  void describe_numbers(const Type &type, const Metadata &field, ReflectedType &made);
  void describe_struct(const Type &type, bool is_constant, ReflectedType &made);
  void add_bit_fields(const Metadata &field, ReflectedType &word);

  const container::Program &program_;
  const container::Usage &usage_;
  const bool has_16_bit_types_;
  /// A struct's annotation has its size in a constant buffer, and then a list of tags for each field.
  llvm::DenseMap<const Type *, const Metadata *> annotations_;
  std::deque<ReflectedType> types_;
  llvm::BumpPtrAllocator allocator_;
  llvm::StringSaver names_{allocator_};
  container::Budget budget_{1 << 20};
};

} // namespace bindery::dxcompiler
