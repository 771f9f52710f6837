#include "samples.hpp"

using namespace bindery;
using namespace bindery::test;

namespace {

/// The handle's spelling, or the reason.
std::string mapped(Target target, std::string_view resource, Convention convention = Convention::DXC) {
  const Result<Handle> handle = map(target, parsed(resource), convention);
  return std::string(handle ? handle->spelling().view() : handle.message());
}

std::string capabilities(std::string_view resource) {
  std::string names;
  const SPIRVResource spirv = *spirv_resource(parsed(resource));
  for (const Capability capability : spirv.capabilities)
    names += (names.empty() ? "" : " ") + std::string(info(capability).name);
  return names;
}

std::pair<std::uint32_t, std::uint32_t> words(std::string_view resource, bool uses_counter = false) {
  const DXILAnnotation annotation = dxil_resource(parsed(resource), uses_counter)->annotation();
  return {annotation.basic, annotation.extended};
}

} // namespace

TEST_CASE("DirectX handle types") {
  CHECK(mapped(DirectX, "RWBuffer<int>") == R"(target("dx.TypedBuffer", i32, 1, 0, 1))");
  CHECK(mapped(DirectX, "Buffer<min16uint2>") == R"(target("dx.TypedBuffer", <2 x i16>, 0, 0, 0))");
  CHECK(mapped(DirectX, "RasterizerOrderedTexture3D<bool>") == R"(target("dx.Texture", i32, 1, 1, 0, 4))");
  CHECK(mapped(DirectX, "TextureCubeArray") == R"(target("dx.Texture", <4 x float>, 0, 0, 0, 9))");
  CHECK(mapped(DirectX, "Texture2DMSArray<int2, 8>") == R"(target("dx.MSTexture", <2 x i32>, 0, 8, 1, 8))");
  CHECK(mapped(DirectX, "AppendStructuredBuffer<Light>") == R"(target("dx.RawBuffer", %struct.Light, 1, 0))");
  CHECK(mapped(DirectX, "StructuredBuffer<half3x2>") == R"(target("dx.RawBuffer", [2 x <3 x half>], 0, 0))");
  CHECK(mapped(DirectX, "ByteAddressBuffer") == R"(target("dx.RawBuffer", i8, 0, 0))");
  CHECK(mapped(DirectX, "ConstantBuffer<Light>") == R"(target("dx.CBuffer", %__cblayout_Light))");
  CHECK(mapped(DirectX, "SamplerComparisonState") == R"(target("dx.Sampler", 1))");
  CHECK(mapped(DirectX, "FeedbackTexture2DArray<SAMPLER_FEEDBACK_MIP_REGION_USED>") ==
        R"(target("dx.FeedbackTexture", 1, 18))");
}

TEST_CASE("SPIR-V handle types") {
  CHECK(mapped(SPIRV, "RWBuffer<int>") == R"(target("spirv.SignedImage", i32, 5, 2, 0, 0, 2, 24))");
  CHECK(mapped(SPIRV, "Texture2DMSArray<uint>") == R"(target("spirv.Image", i32, 1, 2, 1, 1, 1, 0))");
  CHECK(mapped(SPIRV, "SubpassInput") == R"(target("spirv.Image", float, 6, 2, 0, 0, 2, 0))");
  CHECK(mapped(SPIRV, "vk::SampledTextureCUBE") == R"(target("spirv.SampledImage", float, 3, 2, 0, 0, 1, 0))");
  CHECK(mapped(SPIRV, "RWStructuredBuffer<float3>") ==
        R"(target("spirv.VulkanBuffer", [0 x <{ <3 x float> }>], 12, 1))");
  CHECK(mapped(SPIRV, "ByteAddressBuffer") == R"(target("spirv.VulkanBuffer", [0 x i8], 12, 0))");
  CHECK(mapped(SPIRV, "cbuffer<Light>") == R"(target("spirv.VulkanBuffer", %__cblayout_Light, 2, 0))");
  CHECK(mapped(SPIRV, "tbuffer<Light>") == R"(target("spirv.VulkanBuffer", %__cblayout_Light, 12, 0))");
  CHECK(mapped(SPIRV, "SamplerComparisonState") == R"(target("spirv.Sampler"))");
}

TEST_CASE("conventions differ over signs, formats and sampled types") {
  CHECK(mapped(DirectX, "RWBuffer<int2>", Convention::LLVM20) == R"(target("dx.TypedBuffer", <2 x i32>, 1, 0, 0))");
  CHECK(mapped(DirectX, "RWBuffer<int2>", Convention::LLVM22) == R"(target("dx.TypedBuffer", <2 x i32>, 1, 0, 1))");
  CHECK(mapped(SPIRV, "RWBuffer<int2>", Convention::LLVM20) == R"(target("spirv.Image", i32, 5, 2, 0, 0, 2, 0))");
  CHECK(mapped(SPIRV, "Buffer<float>", Convention::LLVM22) == R"(target("spirv.Image", float, 5, 2, 0, 0, 1, 0))");
  CHECK(mapped(SPIRV, "Buffer<float>") == R"(target("spirv.Image", float, 5, 2, 0, 0, 1, 3))");
  CHECK(mapped(SPIRV, "RWBuffer<half4>", Convention::LLVM22) == R"(target("spirv.Image", half, 5, 2, 0, 0, 2, 0))");
  CHECK(mapped(SPIRV, "RWBuffer<half4>") == R"(target("spirv.Image", float, 5, 2, 0, 0, 2, 2))");
}

TEST_CASE("an image format is guessed only where the element determines it") {
  const auto format = [](std::string_view resource) {
    return info(spirv_resource(parsed(resource))->image.format).name;
  };
  CHECK(format("RWTexture2D<float2>") == "rg32f");
  CHECK(format("RWTexture2D<min16uint>") == "r16ui");
  CHECK(format("RWTexture2D<int64_t>") == "r64i");
  CHECK(format("RWTexture2D<bool4>") == "rgba32ui");
  CHECK(format("RWTexture2D<float3>") == "unknown");
  CHECK(format("RWTexture2D<unorm float4>") == "unknown");
  CHECK(format("Texture2D<float4>") == "unknown");
  CHECK(format(R"([[vk::image_format("unknown")]] RWTexture2D<uint>)") == "unknown");
  CHECK(format(R"([[vk::image_format("rgb10a2")]] RWTexture2D<float4>)") == "rgb10a2");
}

TEST_CASE("what a target cannot express gives the reason") {
  CHECK(map<DirectX>(parsed("SubpassInputMS")).reason() == Reason::NoDXILSubpass);
  CHECK(dxil_resource(parsed("vk::SampledTexture2D")).reason() == Reason::NoDXILCombined);
  CHECK(map<SPIRV>(parsed("FeedbackTexture2D<SAMPLER_FEEDBACK_MIN_MIP>")).reason() == Reason::NoVulkanFeedback);
  CHECK(map<SPIRV>(parsed("Buffer<double>")).reason() == Reason::NoDoubleTexels);
  CHECK(map<SPIRV>(parsed(R"([[vk::image_format("r32i")]] RWBuffer<uint>)")).reason() == Reason::FormatMismatch);
  CHECK(map<DirectX>({Kind::Buffer, Light::type}).reason() == Reason::NotTexel);
  CHECK(map<DirectX>({Kind::StructuredBuffer, array_type(&Light::type, 1 << 30)}));
  CHECK(dxil_resource({Kind::StructuredBuffer, array_type(&Light::type, 1 << 30)}).reason() == Reason::TypeTooLarge);
}

TEST_CASE("annotateHandle's words") {
  CHECK(words("RWBuffer<float>") == std::pair(0x100AU, 0x109U));
  CHECK(words("Buffer<double2>") == std::pair(0xAU, 0x205U));
  CHECK(words("Texture2D<unorm float4>") == std::pair(0x2U, 0x40EU));
  CHECK(words("Texture2DMS<float2, 4>") == std::pair(0x3U, 0x40209U));
  CHECK(words("globallycoherent RasterizerOrderedByteAddressBuffer") == std::pair(0x700BU, 0U));
  CHECK(words("reordercoherent RWByteAddressBuffer") == std::pair(0x1100BU, 0U));
  CHECK(words("globallycoherent reordercoherent RWByteAddressBuffer") == std::pair(0x500BU, 0U));
  CHECK(words("StructuredBuffer<vector<float, 7>>") == std::pair(0xCU, 28U));
  CHECK(words("StructuredBuffer<double>") == std::pair(0xCU, 8U));
  CHECK(words("StructuredBuffer<double2x2>") == std::pair(0x30CU, 32U));
  CHECK(words("RWStructuredBuffer<Light>") == std::pair(0x120CU, 60U));
  CHECK(words("RWStructuredBuffer<Light>", true) == std::pair(0x920CU, 60U));
  CHECK(words("ConstantBuffer<Light>") == std::pair(0xDU, 80U));
  CHECK(words("SamplerComparisonState") == std::pair(0x800EU, 0U));
}

TEST_CASE("capabilities and descriptors") {
  CHECK(capabilities("Texture2D").empty());
  CHECK(capabilities("TextureCubeArray") == "SampledCubeArray");
  CHECK(capabilities("RWTexture1D<float2>") == "Image1D StorageImageExtendedFormats");
  CHECK(capabilities("RWTexture2DMSArray<float>") == "StorageImageMultisample ImageMSArray");
  CHECK(capabilities("RasterizerOrderedBuffer<uint64_t>") ==
        "ImageBuffer FragmentShaderPixelInterlockEXT Int64 Int64ImageEXT");
  CHECK(info(*info(Capability::Int64ImageEXT).extension).name == "SPV_EXT_shader_image_int64");

  CHECK(spirv_resource(parsed("Buffer"))->descriptor == Descriptor::UniformTexelBuffer);
  CHECK(spirv_resource(parsed("TextureBuffer<Light>"))->descriptor == Descriptor::StorageBuffer);
  CHECK(spirv_resource(parsed("vk::SampledTexture3D"))->descriptor == Descriptor::CombinedImageSampler);
  CHECK(info(dxil_resource(parsed("SamplerState"))->resource_class).descriptor_range ==
        "D3D12_DESCRIPTOR_RANGE_TYPE_SAMPLER");
}

TEST_CASE("C++ types are the resources that their names spell") {
  using namespace hlsl;
  CHECK(resource_of<Texture2D<>> == parsed("Texture2D<float4>"));
  CHECK(resource_of<RWTexture2D<unorm<half2>>> == parsed("RWTexture2D<unorm half2>"));
  CHECK(resource_of<Texture2DMS<std::uint64_t, 4>> == parsed("Texture2DMS<uint64_t, 4>"));
  CHECK(resource_of<StructuredBuffer<row_major<min16float2x3>>> == parsed("StructuredBuffer<row_major min16float2x3>"));
  CHECK(resource_of<ConstantBuffer<Light>> == parsed("ConstantBuffer<Light>"));
  CHECK(resource_of<vk::SampledTexture1DArray<bool>> == parsed("vk::SampledTexture1DArray<bool>"));
  CHECK(resource_of<FeedbackTexture2D<SAMPLER_FEEDBACK_MIP_REGION_USED>> ==
        parsed("FeedbackTexture2D<SAMPLER_FEEDBACK_MIP_REGION_USED>"));
  CHECK(resource_of<image_format<Format::R8ui, globallycoherent<RWBuffer<dword>>>> ==
        parsed(R"([[vk::image_format("r8ui")]] globallycoherent RWBuffer<uint>)"));
  CHECK(resource_of<reordercoherent<RWStructuredBuffer<vector<half, 300>>>> ==
        parsed("reordercoherent RWStructuredBuffer<vector<half, 300>>"));
  CHECK(map<SPIRV>(parsed("StructuredBuffer<vector<float, 5>>")).reason() == Reason::NoSPIRVLongVector);
  CHECK(spelling(type_of<Light[2][3]>) == "Light[2][3]");
  CHECK(handle_of<SPIRV, RWBuffer<int2>, Convention::LLVM20> ==
        *map<SPIRV>(parsed("RWBuffer<int2>"), Convention::LLVM20));
}

TEST_CASE("a handle maps back to a resource that has that handle") {
  for (const Resource &resource : qualified_resources())
    for (const ConventionInfo &convention : rows<Convention>)
      for (const Target target : {DirectX, SPIRV})
        if (const Result<Handle> handle = map(target, resource, convention.id)) {
          const Result<Resource> back = unmap(*handle, convention.id);
          REQUIRE_MESSAGE(back, resource, " as ", *handle);
          REQUIRE(*map(target, *back, convention.id) == *handle);
        }
}

TEST_CASE("handles are equal if LLVM's types are") {
  using namespace hlsl;
  static_assert(handle_of<DirectX, StructuredBuffer<int[2]>> == handle_of<DirectX, StructuredBuffer<uint[2]>>);
  static_assert(handle_of<DirectX, StructuredBuffer<float3x2>> == handle_of<DirectX, StructuredBuffer<float3[2]>>);
  static_assert(handle_of<DirectX, StructuredBuffer<float3x2>> != handle_of<DirectX, StructuredBuffer<float2x3>>);
  static_assert(handle_of<DirectX, StructuredBuffer<int>> != handle_of<DirectX, StructuredBuffer<float>>);
  static_assert(handle_of<DirectX, StructuredBuffer<int>> != handle_of<DirectX, StructuredBuffer<int1>>);
}

TEST_CASE("mapping back keeps what the handle determines") {
  const auto back = [](Target target, std::string_view text) { return spelling(*unmap(*map(target, parsed(text)))); };
  CHECK(back(DirectX, "Texture2DMS<int3, 2>") == "Texture2DMS<int3, 2>");
  CHECK(back(DirectX, "ConsumeStructuredBuffer<Light>") == "RWStructuredBuffer<Light>");
  CHECK(back(SPIRV, "Texture3D<int>") == "Texture3D<int4>");
  CHECK(back(SPIRV, "RWTexture2D<uint2>") == "RWTexture2D<uint2>");
  CHECK(back(SPIRV, "RWTexture2D<float3>") == R"([[vk::image_format("unknown")]] RWTexture2D<float4>)");

  Handle foreign;
  foreign.type = HandleType::DXSampler;
  foreign.integers.push_back(2);
  CHECK(unmap(foreign).reason() == Reason::UnknownHandle);
}
