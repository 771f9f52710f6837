#include "samples.hpp"

#include "container/usage.hpp"
#include "read_all.hpp"

using namespace bindery;
using namespace bindery::test;
using dxcompiler::id_of;

namespace {

auto shader(const std::string &bytes) {
  const auto made = reflect<ID3D12ShaderReflection>(bytes);
  REQUIRE(made.get());
  return made;
}

} // namespace

TEST_CASE("a shader's buffers have their variables and types") {
  const auto pixel = shader(pixel_shader());
  CHECK(names_in(pixel.get(), description<D3D12_SHADER_DESC>(pixel.get())) ==
        "Material filter images more | Material tint:float2 unused:float "
        "lights:Light[2]{at:float3@0 :dword{kind:dword@0 flags:dword@3 }@12 turn:float2x3@16 } far:double "
        "| more $Element:Light{at:float3@0 :dword{kind:dword@0 flags:dword@3 }@12 turn:float2x3@16 } ");
  ID3D12ShaderReflectionVariable *lights = pixel->GetVariableByName("lights");
  const auto found = description<D3D12_SHADER_VARIABLE_DESC>(lights);
  CHECK(std::tuple(found.StartOffset, found.Size, found.uFlags) == std::tuple(16U, 92U, UINT{D3D_SVF_USED}));
  CHECK(description<D3D12_SHADER_VARIABLE_DESC>(pixel->GetVariableByName("unused")).uFlags == 0);
  CHECK(lights->GetBuffer() == pixel->GetConstantBufferByName("Material"));
  CHECK(description<D3D12_SHADER_BUFFER_DESC>(lights->GetBuffer()).Size == 128);
  CHECK(description<D3D12_SHADER_BUFFER_DESC>(pixel->GetConstantBufferByName("more")).Size == 40);
  CHECK(description<D3D12_SHADER_TYPE_DESC>(lights->GetType()->GetMemberTypeByName("turn")).Class ==
        D3D_SVC_MATRIX_ROWS);
}

TEST_CASE("a shader has its bindings, signatures and needs") {
  const auto pixel = shader(pixel_shader());
  D3D12_SHADER_INPUT_BIND_DESC binding;
  REQUIRE(pixel->GetResourceBindingDescByName("images", &binding) == S_OK);
  CHECK(std::tuple(binding.BindPoint, binding.BindCount, binding.Space, binding.uFlags) == std::tuple(4U, 3U, 1U, 8U));
  CHECK(std::tuple(binding.Type, binding.Dimension, binding.ReturnType) ==
        std::tuple(D3D_SIT_TEXTURE, D3D_SRV_DIMENSION_TEXTURE2D, D3D_RETURN_TYPE_FLOAT));
  D3D12_SIGNATURE_PARAMETER_DESC parameter;
  REQUIRE(pixel->GetInputParameterDesc(1, &parameter) == S_OK);
  CHECK(std::tuple(parameter.SemanticIndex, parameter.Mask, parameter.ReadWriteMask) == std::tuple(3U, 0b110, 0b100));
  REQUIRE(pixel->GetOutputParameterDesc(0, &parameter) == S_OK);
  CHECK(std::string(parameter.SemanticName) == "SV_TARGET");
  CHECK(std::tuple(parameter.SystemValueType, parameter.Register, parameter.ReadWriteMask) ==
        std::tuple(D3D_NAME_TARGET, 1U, 0b1000));
  CHECK(pixel->GetRequiresFlags() == 0x4002);
}

TEST_CASE("each stage has its state") {
  UINT y = 0;
  CHECK(shader(compiled("[numthreads(2, 3, 4)] void main() {}", {"-T", "cs_6_0"}))
            ->GetThreadGroupSize(nullptr, &y, nullptr) == 24);
  CHECK(y == 3);
  const auto geometry =
      shader(compiled("struct V { float4 at : SV_Position; };"
                      "[maxvertexcount(5)] void main(line V v[2], inout PointStream<V> s) { s.Append(v[0]); }",
                      {"-T", "gs_6_0"}));
  CHECK(geometry->GetGSInputPrimitive() == D3D_PRIMITIVE_LINE);
  CHECK(description<D3D12_SHADER_DESC>(geometry.get()).GSMaxOutputVertexCount == 5);
  const auto domain =
      shader(compiled("[domain(\"tri\")] float4 main(float e[3] : SV_TessFactor, float i : SV_InsideTessFactor)"
                      " : SV_Position { return i; }",
                      {"-T", "ds_6_0"}));
  D3D12_SIGNATURE_PARAMETER_DESC factor;
  REQUIRE(domain->GetPatchConstantParameterDesc(2, &factor) == S_OK);
  CHECK(std::tuple(factor.SystemValueType, factor.SemanticIndex) == std::tuple(D3D_NAME_FINAL_TRI_EDGE_TESSFACTOR, 2U));
}

TEST_CASE("a bad index or name gives an invalid object") {
  const auto pixel = shader(pixel_shader());
  ID3D12ShaderReflectionType *type = pixel->GetConstantBufferByIndex(9)->GetVariableByName("tint")->GetType();
  D3D12_SHADER_TYPE_DESC found;
  CHECK(type->GetMemberTypeByName("x")->GetSubType()->GetDesc(&found) == E_FAIL);
  CHECK(std::string(type->GetMemberTypeName(0)) == "$Invalid");
  CHECK(pixel->GetVariableByName(nullptr)->GetBuffer() == pixel->GetConstantBufferByName("none"));
  D3D12_SHADER_INPUT_BIND_DESC binding;
  CHECK(pixel->GetResourceBindingDesc(4, &binding) == E_INVALIDARG);
  CHECK(pixel->GetResourceBindingDescByName("none", &binding) == dxcompiler::from_win32(1168));
  CHECK(pixel->GetDesc(nullptr) == E_POINTER);
}

TEST_CASE("Direct3D 11's interface fills only its own shorter descriptions") {
  const auto old =
      reflect<ID3D12ShaderReflection>(pixel_shader(), dxcompiler::guid("8d536ca1-0cca-4956-a837-786963755584"));
  REQUIRE(old.get());
  D3D12_SHADER_INPUT_BIND_DESC binding{};
  REQUIRE(old->GetResourceBindingDescByName("images", &binding) == S_OK);
  CHECK(std::tuple(binding.BindPoint, binding.Space) == std::tuple(4U, 0U));
  CHECK(!dxcompiler::query<ID3D12ShaderReflection>(old.get()));
}

TEST_CASE("a library's functions are sorted, and list what they use") {
  for (const std::string &bytes : {library(), loose_parts(library(), {"STAT", "RDAT"})}) {
    CHECK(!reflect<ID3D12ShaderReflection>(bytes));
    const auto functions = reflect<ID3D12LibraryReflection>(bytes);
    REQUIRE(functions.get());
    CHECK(description<D3D12_LIBRARY_DESC>(functions.get()).FunctionCount == 2);
    ID3D12FunctionReflection *write = functions->GetFunctionByIndex(0), *clear = functions->GetFunctionByIndex(1);
    CHECK(names_in(write, description<D3D12_FUNCTION_DESC>(write)) ==
          "Frame results | Frame time:float | results $Element:float ");
    CHECK(names_in(clear, description<D3D12_FUNCTION_DESC>(clear)) == "results | results $Element:float ");
    CHECK(description<D3D12_FUNCTION_DESC>(clear).Version == 0x50063);
    CHECK(clear->GetVariableByName("time")->GetBuffer() == write->GetConstantBufferByIndex(0));
    CHECK(functions->GetFunctionByIndex(-1)->GetFunctionParameter(0)->GetDesc(nullptr) == E_FAIL);
  }
}

#ifndef _WIN32
TEST_CASE("a function's description fits that of DXC's headers, whose BOOL is one byte") {
  D3D12_FUNCTION_DESC found{};
  found.Has10Level9VertexShader = 7;
  CHECK(reflect<ID3D12LibraryReflection>(library())->GetFunctionByIndex(0)->GetDesc(&found) == S_OK);
  CHECK(found.Has10Level9VertexShader == 7);
}
#endif

TEST_CASE("reflection is found in each form of file, and through each part with a module") {
  const std::string bytes = pixel_shader();
  for (const std::string &form : {loose_parts(bytes, {"STAT"}), part_of(bytes, "STAT"), debug_file()})
    CHECK(description<D3D12_SHADER_VARIABLE_DESC>(shader(form)->GetVariableByName("far")).StartOffset == 112);

  const container::Container parts = unwrap(container::read(bytes));
  ID3D12ShaderReflection *found = nullptr;
  const auto of_part = [&](size_t index) {
    return dxcompiler::create_part_reflection(parts, index, id_of<ID3D12ShaderReflection>,
                                              reinterpret_cast<void **>(&found));
  };
  CHECK(of_part(0) == E_NOTIMPL);
  CHECK(FAILED(of_part(parts.parts.size())));
  REQUIRE(of_part(parts.parts.size() - 1) == S_OK);
  CHECK(description<D3D12_SHADER_VARIABLE_DESC>(found->GetVariableByName("far")).Size == 8);
  CHECK(found->Release() == 0);
}

TEST_CASE("the code shows what is used, for programs of old validators") {
  const container::Usage usage =
      find_usage(unwrap(container::read_program(part_of(pixel_shader(), "DXIL"), container::bitcode::Depth::Code)));
  CHECK(usage.constants == decltype(usage.constants){{0, 4}, {0, 16}, {0, 20}, {0, 24}});
  CHECK(usage.elements ==
        decltype(usage.elements){{DXILSignature::Input, 1}, {DXILSignature::Input, 2}, {DXILSignature::Output, 0}});
}
