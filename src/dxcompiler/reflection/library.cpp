#include "container/runtime_data.hpp"
#include "dxcompiler/reflection/resources.hpp"

#include <llvm/ADT/StringSet.h>

using namespace llvm;

namespace bindery::dxcompiler {
namespace {

using container::RuntimeData;

/// DXC describes no parameters, so there is only the invalid one.
struct ReflectedParameter final : ID3D12FunctionParameterReflection {
  HRESULT STDMETHODCALLTYPE GetDesc(D3D12_PARAMETER_DESC *) override { return E_FAIL; }
};

#ifdef _WIN32
constexpr size_t function_description_size = sizeof(D3D12_FUNCTION_DESC);
#else
/// Away from Windows, a BOOL has one byte in DXC's headers and four in Direct3D's. The description ends in three of
/// them, and we may fill only as much as the shorter form has.
constexpr size_t function_description_size = offsetof(D3D12_FUNCTION_DESC, HasReturn) + 4;
#endif

/// Indices count what the function uses, but a name finds anything in the library.
struct ReflectedFunction final : ID3D12FunctionReflection {
  HRESULT STDMETHODCALLTYPE GetDesc(D3D12_FUNCTION_DESC *out) override {
    return give(description, out, function_description_size);
  }
  ID3D12ShaderReflectionConstantBuffer *STDMETHODCALLTYPE GetConstantBufferByIndex(UINT index) override {
    return index < buffers.size() ? buffers[index] : invalid<ReflectedBuffer>();
  }
  ID3D12ShaderReflectionConstantBuffer *STDMETHODCALLTYPE GetConstantBufferByName(LPCSTR name) override {
    return library ? library->buffer_named(name) : invalid<ReflectedBuffer>();
  }
  HRESULT STDMETHODCALLTYPE GetResourceBindingDesc(UINT index, D3D12_SHADER_INPUT_BIND_DESC *out) override {
    return !library ? E_FAIL : index < bindings.size() ? library->give_binding(bindings[index], out) : E_INVALIDARG;
  }
  ID3D12ShaderReflectionVariable *STDMETHODCALLTYPE GetVariableByName(LPCSTR name) override {
    return library ? library->variable_named(name) : nullptr;
  }
  HRESULT STDMETHODCALLTYPE GetResourceBindingDescByName(LPCSTR name, D3D12_SHADER_INPUT_BIND_DESC *out) override {
    return library ? library->give_named_binding(name, out) : E_FAIL;
  }
  ID3D12FunctionParameterReflection *STDMETHODCALLTYPE GetFunctionParameter(INT) override {
    return invalid<ReflectedParameter>();
  }

  std::optional<D3D12_FUNCTION_DESC> description;
  ReflectedResources *library = nullptr;
  std::string name;
  std::vector<uint32_t> bindings;
  std::vector<ReflectedBuffer *> buffers;
};

class LibraryReflection final : public Object<ID3D12LibraryReflection> {
public:
  LibraryReflection(std::unique_ptr<ReflectedResources> resources, RuntimeData &data)
      : resources_(std::move(resources)) {
    for (const container::EntryPoint &entry : resources_->program.entry_points)
      if (entry.flags.contains(DXILFlag::EarlyDepthStencil))
        early_depth_stencil_.insert(entry.name);
    for (uint32_t index = 0; index < data.count(RuntimeData::Functions); ++index)
      add_function(data.record(RuntimeData::Functions, index), data);
    sort(functions_, [](const ReflectedFunction &a, const ReflectedFunction &b) { return a.name < b.name; });
    for (ReflectedFunction &function : functions_)
      function.description->Name = function.name.c_str();
  }

  HRESULT STDMETHODCALLTYPE GetDesc(D3D12_LIBRARY_DESC *out) override {
    return give(std::optional(D3D12_LIBRARY_DESC{nullptr, 0, static_cast<UINT>(functions_.size())}), out);
  }
  ID3D12FunctionReflection *STDMETHODCALLTYPE GetFunctionByIndex(INT index) override {
    return static_cast<UINT>(index) < functions_.size() ? &functions_[index] : invalid<ReflectedFunction>();
  }

private:
  void add_function(container::Cursor record, RuntimeData &data) {
    const container::Program &program = resources_->program;
    ReflectedFunction &function = functions_.emplace_back();
    function.library = resources_.get();
    function.name = data.string(record.word());
    // RDAT has the resources in the order of the program's.
    function.bindings = data.list(record.skip(/*unmangled name*/ 4).word());
    for (const uint32_t index : function.bindings) {
      if (index >= program.resources.size())
        continue;
      // DXC looks for a structured buffer by the resource's name, and so misses an array, whose buffer ends in `[0]`.
      if (ReflectedBuffer *buffer = resources_->buffer_of[index];
          buffer && buffer->description->Name == program.resources[index].name)
        function.buffers.push_back(buffer);
    }

    const uint32_t kind = record.skip(/*functions that it calls*/ 4).word();
    uint64_t features = record.skip(/*sizes of the payload and the attributes*/ 8).word();
    features |= uint64_t{record.word()} << 32;
    features &= ~(uint64_t{1} << info(DXILFlag::Derivatives).feature_bit);
    D3D12_FUNCTION_DESC &description = *(function.description = D3D12_FUNCTION_DESC{});
    description.Version = kind << 16 | (program.version & 0xFFFF);
    description.ConstantBuffers = function.buffers.size();
    description.BoundResources = function.bindings.size();
    description.RequiredFeatureFlags = required_features(features, early_depth_stencil_.contains(function.name));
  }

  const std::unique_ptr<ReflectedResources> resources_;
  StringSet<> early_depth_stencil_;
  std::vector<ReflectedFunction> functions_;
};

} // namespace

HRESULT reflect_library(std::unique_ptr<ReflectedResources> resources, StringRef runtime_data, REFIID id, void **out) {
  constexpr HRESULT container_invalid = dxc_error(0x0D), incorrect_metadata = dxc_error(0x0F);
  RuntimeData data(runtime_data);
  const bool agree = data.count(RuntimeData::Resources) == resources->program.resources.size();
  const Ref<LibraryReflection> library = make<LibraryReflection>(std::move(resources), data);
  return data.is_damaged() ? container_invalid : !agree ? incorrect_metadata : library->QueryInterface(id, out);
}

} // namespace bindery::dxcompiler
