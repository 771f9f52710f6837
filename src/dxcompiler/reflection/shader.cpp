#include "directx/flags.hpp"
#include "dxcompiler/reflection/resources.hpp"

using namespace llvm;

namespace bindery::dxcompiler {
namespace {

using container::EntryTag;
using container::bitcode::Metadata;

/// The versions of the interface have the same methods, but the older ones have shorter descriptions.
struct Version {
  GUID id;
  size_t binding_size, parameter_size;
};
constexpr Version versions[] = {
    {id_of<ID3D12ShaderReflection>, sizeof(D3D12_SHADER_INPUT_BIND_DESC), sizeof(D3D12_SIGNATURE_PARAMETER_DESC)},
    // ID3D11ShaderReflection, as of d3dcompiler_47 and d3dcompiler_43.
    {guid("8d536ca1-0cca-4956-a837-786963755584"), offsetof(D3D12_SHADER_INPUT_BIND_DESC, Space),
     sizeof(D3D12_SIGNATURE_PARAMETER_DESC)},
    {guid("0a233719-3960-4578-9d7c-203b8b1d9cc1"), offsetof(D3D12_SHADER_INPUT_BIND_DESC, Space),
     offsetof(D3D12_SIGNATURE_PARAMETER_DESC, MinPrecision)},
};

/// Each of DXC's counters of instructions, and the field to which it adds.
constexpr std::pair<StringRef, UINT D3D12_SHADER_DESC::*> counters[] = {
    {"array_local_bytes", &D3D12_SHADER_DESC::TempArrayCount},
    {"array_static_bytes", &D3D12_SHADER_DESC::TempArrayCount},
    {"array_tgsm_bytes", &D3D12_SHADER_DESC::TempArrayCount},
    {"array_local_ldst", &D3D12_SHADER_DESC::ArrayInstructionCount},
    {"array_static_ldst", &D3D12_SHADER_DESC::ArrayInstructionCount},
    {"array_tgsm_ldst", &D3D12_SHADER_DESC::ArrayInstructionCount},
    {"atomic", &D3D12_SHADER_DESC::cInterlockedInstructions},
    {"barrier", &D3D12_SHADER_DESC::cBarrierInstructions},
    {"branches", &D3D12_SHADER_DESC::DynamicFlowControlCount},
    {"floats", &D3D12_SHADER_DESC::FloatInstructionCount},
    {"gs_cut", &D3D12_SHADER_DESC::CutInstructionCount},
    {"gs_emit", &D3D12_SHADER_DESC::EmitInstructionCount},
    {"insts", &D3D12_SHADER_DESC::InstructionCount},
    {"ints", &D3D12_SHADER_DESC::IntInstructionCount},
    {"tex_bias", &D3D12_SHADER_DESC::TextureBiasInstructions},
    {"tex_cmp", &D3D12_SHADER_DESC::TextureCompInstructions},
    {"tex_grad", &D3D12_SHADER_DESC::TextureGradientInstructions},
    {"tex_load", &D3D12_SHADER_DESC::TextureLoadInstructions},
    {"tex_norm", &D3D12_SHADER_DESC::TextureNormalInstructions},
    {"tex_store", &D3D12_SHADER_DESC::cTextureStoreInstructions},
    {"uints", &D3D12_SHADER_DESC::UintInstructionCount},
};

/// A damaged file may hold a number that is outside the range of the enumeration, so it is copied and never loaded.
template <class Enumeration> void set_number(Enumeration &field, UINT number) {
  static_assert(sizeof field == sizeof number);
  std::memcpy(&field, &number, sizeof number);
}

class ShaderReflection final : public Object<ID3D12ShaderReflection> {
public:
  ShaderReflection(std::unique_ptr<ReflectedResources> resources, const Version &version)
      : resources_(std::move(resources)), program_(resources_->program), entry_(program_.entry_points.front()),
        version_(version) {
    describe_stage();
    for (const DXILSignatureInfo &which : rows<DXILSignature>)
      describe_signature(which.id);
    description_.Version = program_.version;
    if (const std::string &creator = program_.module.named("llvm.ident")[0][0].string; !creator.empty())
      description_.Creator = creator.c_str();
    description_.ConstantBuffers = resources_->buffers.size();
    description_.BoundResources = program_.resources.size();
    description_.InputParameters = parameters(DXILSignature::Input).size();
    description_.OutputParameters = parameters(DXILSignature::Output).size();
    description_.PatchConstantParameters = parameters(DXILSignature::Patch).size();

    const Metadata &counts = program_.module.named("dx.counters")[0];
    for (size_t index = 0; index < counts.operands.size(); index += 2)
      for (const auto &[name, field] : counters)
        if (counts[index].string == name)
          description_.*field += counts[index + 1].word();
  }

  /// The object keeps to the version for which it was made.
  HRESULT STDMETHODCALLTYPE QueryInterface(REFIID id, void **out) override {
    if (id == id_of<ID3D12ShaderReflection> && !(id == version_.id))
      return Object::QueryInterface(GUID{}, out);
    return Object::QueryInterface(id == version_.id ? id_of<IUnknown> : id, out);
  }

  HRESULT STDMETHODCALLTYPE GetDesc(D3D12_SHADER_DESC *out) override { return give(std::optional(description_), out); }
  ID3D12ShaderReflectionConstantBuffer *STDMETHODCALLTYPE GetConstantBufferByIndex(UINT index) override {
    return index < resources_->buffers.size() ? &resources_->buffers[index] : invalid<ReflectedBuffer>();
  }
  ID3D12ShaderReflectionConstantBuffer *STDMETHODCALLTYPE GetConstantBufferByName(LPCSTR name) override {
    return resources_->buffer_named(name);
  }
  ID3D12ShaderReflectionVariable *STDMETHODCALLTYPE GetVariableByName(LPCSTR name) override {
    return resources_->variable_named(name);
  }
  HRESULT STDMETHODCALLTYPE GetResourceBindingDesc(UINT index, D3D12_SHADER_INPUT_BIND_DESC *out) override {
    return resources_->give_binding(index, out, version_.binding_size);
  }
  HRESULT STDMETHODCALLTYPE GetResourceBindingDescByName(LPCSTR name, D3D12_SHADER_INPUT_BIND_DESC *out) override {
    return resources_->give_named_binding(name, out, version_.binding_size);
  }
  HRESULT STDMETHODCALLTYPE GetInputParameterDesc(UINT index, D3D12_SIGNATURE_PARAMETER_DESC *out) override {
    return give_parameter(DXILSignature::Input, index, out);
  }
  HRESULT STDMETHODCALLTYPE GetOutputParameterDesc(UINT index, D3D12_SIGNATURE_PARAMETER_DESC *out) override {
    return give_parameter(DXILSignature::Output, index, out);
  }
  HRESULT STDMETHODCALLTYPE GetPatchConstantParameterDesc(UINT index, D3D12_SIGNATURE_PARAMETER_DESC *out) override {
    return give_parameter(DXILSignature::Patch, index, out);
  }
  D3D_PRIMITIVE STDMETHODCALLTYPE GetGSInputPrimitive() override {
    return is(Stage::Geometry) ? description_.InputPrimitive : D3D_PRIMITIVE_UNDEFINED;
  }
  HRESULT STDMETHODCALLTYPE GetMinFeatureLevel(D3D_FEATURE_LEVEL *out) override {
    return give(std::optional(D3D_FEATURE_LEVEL_12_0), out);
  }
  UINT STDMETHODCALLTYPE GetThreadGroupSize(UINT *x, UINT *y, UINT *z) override {
    const Metadata &sizes = is(Stage::Mesh)            ? entry_.property(EntryTag::MeshState)[0]
                            : is(Stage::Amplification) ? entry_.property(EntryTag::AmplificationState)[0]
                                                       : entry_.property(EntryTag::Threads);
    for (const auto [axis, out] : enumerate(std::array{x, y, z}))
      if (out)
        *out = sizes[axis].word();
    return sizes[0].word() * sizes[1].word() * sizes[2].word();
  }
  UINT64 STDMETHODCALLTYPE GetRequiresFlags() override {
    return required_features(directx::feature_bits(entry_.flags), entry_.flags.contains(DXILFlag::EarlyDepthStencil));
  }

  // DXC gives these answers for every shader.
  UINT STDMETHODCALLTYPE GetMovInstructionCount() override { return 0; }
  UINT STDMETHODCALLTYPE GetMovcInstructionCount() override { return 0; }
  UINT STDMETHODCALLTYPE GetConversionInstructionCount() override { return 0; }
  UINT STDMETHODCALLTYPE GetBitwiseInstructionCount() override { return 0; }
  BOOL STDMETHODCALLTYPE IsSampleFrequencyShader() override { return false; }
  UINT STDMETHODCALLTYPE GetNumInterfaceSlots() override { return 0; }

private:
  bool is(Stage stage) const { return static_cast<int>(program_.kind) == directx::dxil(stage).number; }
  std::vector<D3D12_SIGNATURE_PARAMETER_DESC> &parameters(DXILSignature which) {
    return parameters_[static_cast<size_t>(which)];
  }

  HRESULT give_parameter(DXILSignature which, UINT index, D3D12_SIGNATURE_PARAMETER_DESC *out) {
    if (!out || index >= parameters(which).size())
      return E_INVALIDARG;
    std::memcpy(out, &parameters(which)[index], version_.parameter_size);
    return S_OK;
  }

  void describe_stage() {
    if (is(Stage::Geometry)) {
      const Metadata &state = entry_.property(EntryTag::GeometryState);
      set_number(description_.InputPrimitive, state[0].word());
      description_.GSMaxOutputVertexCount = state[1].word();
      set_number(description_.GSOutputTopology, state[3].word());
      description_.cGSInstanceCount = state[4].word();
    } else if (is(Stage::Hull)) {
      const Metadata &state = entry_.property(EntryTag::HullState);
      set_number(description_.InputPrimitive, D3D_PRIMITIVE_1_CONTROL_POINT_PATCH + state[1].word() - 1);
      description_.cControlPoints = state[2].word();
      domain_ = state[3].word();
      set_number(description_.HSPartitioning, state[4].word());
      set_number(description_.HSOutputPrimitive, state[5].word());
    } else if (is(Stage::Domain)) {
      domain_ = entry_.property(EntryTag::DomainState)[0].word();
      description_.cControlPoints = entry_.property(EntryTag::DomainState)[1].word();
    }
    set_number(description_.TessellatorDomain, domain_);
  }

  int system_value(UINT kind) const {
    const DXILDomainInfo &domain = container::row_or_first(&DXILDomainInfo::number, domain_);
    for (const DXILSemanticInfo &row : rows<DXILSemantic>)
      if (static_cast<UINT>(row.kind) == kind)
        return row.value == SystemValue::TessFactor         ? domain.edge_codes[domain.edge_codes.size() - 1]
               : row.value == SystemValue::InsideTessFactor ? domain.inside_code
                                                            : row.code;
    return D3D_NAME_UNDEFINED;
  }

  /// For an input it has the columns that are read, and for an output those that are not written. DXC takes patch
  /// constants for outputs even in a domain shader.
  BYTE read_write_mask(DXILSignature which, size_t index, const container::SignatureElement &element) const {
    const bool is_input = which == DXILSignature::Input;
    const bool is_recorded = program_.records_usage();
    if (!is_recorded && !resources_->usage.elements.contains({which, index}))
      return is_input ? 0 : element.columns;
    const BYTE used = is_recorded ? element.used_columns : element.columns;
    return is_input ? used : used ^ 0xF;
  }

  void describe_signature(DXILSignature which) {
    for (const auto [index, element] : enumerate(entry_.signatures[static_cast<size_t>(which)])) {
      D3D12_SIGNATURE_PARAMETER_DESC parameter{};
      parameter.SemanticName =
          element.kind == 0 ? c_string(element.name) : names_.emplace_back(element.name.upper()).c_str();
      set_number(parameter.SystemValueType, system_value(element.kind));
      set_number(parameter.ComponentType, reflected(element.component).register_type);
      set_number(parameter.MinPrecision, reflected(element.component).precision);
      parameter.Register = element.first_row;
      parameter.Mask = element.columns;
      parameter.ReadWriteMask = read_write_mask(which, index, element);
      parameter.Stream = element.stream;
      for (const UINT semantic_index : element.indices) {
        parameter.SemanticIndex = semantic_index;
        parameters(which).push_back(parameter);
        ++parameter.Register;
      }
    }
  }

  const std::unique_ptr<ReflectedResources> resources_;
  const container::Program &program_;
  const container::EntryPoint &entry_;
  const Version &version_;
  D3D12_SHADER_DESC description_{};
  UINT domain_ = 0;
  std::array<std::vector<D3D12_SIGNATURE_PARAMETER_DESC>, 3> parameters_;
  std::deque<std::string> names_;
};

} // namespace

HRESULT reflect_shader(std::unique_ptr<ReflectedResources> resources, REFIID id, void **out) {
  const Version *version = find_if(versions, [&](const Version &row) { return row.id == id; });
  return make<ShaderReflection>(std::move(resources), version == std::end(versions) ? versions[0] : *version)
      ->QueryInterface(id, out);
}

} // namespace bindery::dxcompiler
