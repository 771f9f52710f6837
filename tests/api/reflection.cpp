// What reflection says of each entry point's uses, and of the compiled code.
#include <bindery/compiler.hpp>

#include <doctest/doctest.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Endian.h>

using namespace bindery;

namespace {

compiler::Result compiled(const std::vector<std::string> &arguments, const std::string &source) {
  compiler::Result result = compiler::compile({arguments, source});
  REQUIRE_MESSAGE(result.succeeded, result.log);
  return result;
}

/// Such as "Frame(tint time) image".
std::string uses_of(const reflection::Shader &shader, std::size_t entry_point = 0) {
  std::vector<std::string> uses;
  for (const reflection::ResourceUse &use : shader.entry_points.at(entry_point).uses) {
    CHECK(shader.resources.at(use.index).name == use.resource);
    uses.push_back(use.resource + (use.members.empty() ? "" : "(" + llvm::join(use.members, " ") + ")"));
  }
  return llvm::join(uses, " ");
}

/// The contents of a container's part; empty if it has none of that name.
std::string part_of(const std::vector<std::uint8_t> &container, llvm::StringRef name) {
  constexpr std::size_t part_count = 28;
  const llvm::StringRef bytes = llvm::toStringRef(container);
  const auto word = [&](std::size_t offset) { return llvm::support::endian::read32le(&container.at(offset)); };
  for (std::uint32_t i = 1; i <= word(part_count); ++i)
    if (const std::uint32_t start = word(part_count + 4 * i); bytes.substr(start, 4) == name)
      return bytes.substr(start + 8, word(start + 4)).str();
  return "";
}

} // namespace

TEST_CASE("each entry point lists the resources and constants that its own code uses") {
  const std::string source = R"(
    struct Light { float3 color; float range; };
    cbuffer Frame { float time; float idle; Light lights[4]; };
    ConstantBuffer<Light> sun;
    float loose, spare;
    Texture2D image;
    SamplerState nearest;
    RWStructuredBuffer<Light> result;
    [shader("compute")] [numthreads(1, 1, 1)] void first(uint i : SV_GroupIndex) {
      result[0].range = lights[i].range + time + lights[1].color.x;
      const float4 dead = image[uint2(0, 0)] * idle;
    }
    [shader("compute")] [numthreads(1, 1, 1)] void second() {
      result[0].range = image.SampleLevel(nearest, loose, sun.range).x;
    }
    [shader("compute")] [numthreads(1, 1, 1)] void third() {})";
  for (const std::string target : {"-nologo", "-spirv"}) {
    const reflection::Shader shader = compiled({"-T", "lib_6_6", target}, source).reflection;
    CHECK(uses_of(shader, 0) == "Frame(time lights) result");
    CHECK(uses_of(shader, 1) == "sun(range) $Globals(loose) image nearest result");
    CHECK(uses_of(shader, 2) == "");
  }
}

TEST_CASE("the source is read again only if it may differ for the other target") {
  const auto reads_for = [](const char *declaration, const char *target) {
    int reads = 0;
    const compiler::Result result = compiler::compile(
        {{"-Tps_6_0", target}, "#include \"a.hlsli\"\nfloat main() : SV_Target { return c.x; }", [&](std::string_view) {
           ++reads;
           return std::string("struct S { float x; }; ") + declaration + " ConstantBuffer<S> c : register(b3);";
         }});
    REQUIRE_MESSAGE(result.succeeded, result.log);
    return reads;
  };
  CHECK(reads_for("", "-spirv") == 1);
  CHECK(reads_for("[[vk::binding(7)]]", "-spirv") == 1);
  CHECK(reads_for("[[vk::binding(7)]]", "-nologo") == 2);
  CHECK(reads_for("[[vk::push_constant]]", "-spirv") == 2);
  CHECK(reads_for("\n#ifdef __spirv__\n#endif\n", "-spirv") == 2);
}

TEST_CASE("a hull shader uses what its patch constant function does") {
  const std::string source = R"(
    cbuffer Frame { float idle, factor; };
    struct Factors { float edges[2] : SV_TessFactor; };
    struct Point { float4 place : PLACE; };
    Factors factors() { return (Factors)factor; }
    [domain("isoline")] [partitioning("integer")] [outputtopology("line")] [outputcontrolpoints(1)]
    [patchconstantfunc("factors")] Point main(InputPatch<Point, 1> patch) { return patch[0]; })";
  CHECK(uses_of(compiled({"-T", "hs_6_0"}, source).reflection) == "Frame(factor)");
}

TEST_CASE("uses name the elements of arrays that are listed one by one") {
  const auto flattened = [](const std::string &target, const std::string &index) {
    return uses_of(compiled({"-T", "ps_6_0", target, "-fspv-flatten-resource-arrays"},
                            "Buffer<float> maps[3], last;\n"
                            "float main(uint i : I) : SV_Target { return last[0] + maps[" +
                                index + "][0]; }")
                       .reflection);
  };
  CHECK(flattened("-spirv", "1") == "maps[1] last");
  CHECK(flattened("-nologo", "i") == "maps[0] maps[1] maps[2] last");
  CHECK(uses_of(compiled({"-T", "ps_6_0"}, "struct { Buffer<float> layers[2]; } material;\n"
                                           "float main() : SV_Target { return material.layers[1][0]; }")
                    .reflection) == "material.layers material.layers.1");
}

TEST_CASE("the sizes of payloads and attributes") {
  const auto sizes = [](const reflection::EntryPoint &entry_point) {
    return std::to_string(entry_point.directx->payload_size) + " " +
           std::to_string(entry_point.directx->attribute_size);
  };
  const std::string source = R"(
    struct Payload { float3 color; uint depth; float cone; };
    struct Hit { float3 normal; };
    [shader("closesthit")] void hit(inout Payload payload, Hit hit) { payload.color = hit.normal; }
    [shader("miss")] void miss(inout Payload payload) { payload.color = 0; }
    [shader("callable")] void call(inout Hit data) { data.normal = 0; }
    [shader("raygeneration")] void start() {})";
  const reflection::Shader rays = compiled({"-T", "lib_6_3"}, source).reflection;
  CHECK(sizes(rays.entry_points.at(0)) == "20 12");
  CHECK(sizes(rays.entry_points.at(1)) == "20 0");
  CHECK(sizes(rays.entry_points.at(2)) == "12 0");
  CHECK(sizes(rays.entry_points.at(3)) == "0 0");

  const std::string task = "struct Payload { uint ids[6]; }; groupshared Payload payload;\n"
                           "[numthreads(1, 1, 1)] void main() { DispatchMesh(1, 1, 1, payload); }";
  CHECK(sizes(compiled({"-T", "as_6_5"}, task).reflection.entry_points.at(0)) == "24 0");
}

TEST_CASE("the root signature, as numbers and as Direct3D takes it") {
  const std::string source = R"hlsl(
    [RootSignature("RootFlags(ALLOW_STREAM_OUTPUT), RootConstants(num32BitConstants = 3, b1, space = 2),"
                   "UAV(u4, flags = DATA_VOLATILE, visibility = SHADER_VISIBILITY_PIXEL), StaticSampler(s7),"
                   "DescriptorTable(SRV(t5, numDescriptors = 6, offset = 8), CBV(b2, numDescriptors = unbounded))")]
    float main() : SV_Target { return 0; })hlsl";
  const compiler::Result result = compiled({"-T", "ps_6_0"}, source);
  const reflection::RootSignature &root = result.reflection.entry_points.at(0).directx->root_signature.value();
  const auto numbers = [](const reflection::RootItem &item) {
    std::string text = item.type + " " + std::to_string(item.type_value);
    for (const auto &number : {item.visibility, item.register_number, item.space, item.count, item.offset, item.flags})
      text += number ? " " + std::to_string(static_cast<std::int32_t>(*number)) : " -";
    return text;
  };
  CHECK(root.flags == 0x40);
  REQUIRE(root.parameters.size() == 3);
  CHECK(numbers(root.parameters[0]) == "RootConstants 1 0 1 2 3 - -");
  CHECK(numbers(root.parameters[1]) == "UAV 4 5 4 0 - - 2");
  CHECK(numbers(root.parameters[2]) == "DescriptorTable 0 0 - - - - -");
  CHECK(numbers(root.parameters[2].ranges.at(0)) == "SRV 0 - 5 0 6 8 0");
  CHECK(numbers(root.parameters[2].ranges.at(1)) == "CBV 2 - 2 0 -1 -1 0");
  CHECK(numbers(root.static_samplers.at(0)) == "StaticSampler 0 0 7 0 - - -");

  REQUIRE_FALSE(part_of(result.code, "RTS0").empty());
  CHECK(part_of(root.serialized, "RTS0") == part_of(result.code, "RTS0"));
  const reflection::Shader stripped = compiled({"-T", "ps_6_0", "-Qstrip_rootsignature"}, source).reflection;
  CHECK(stripped.entry_points.at(0).directx->root_signature.value().serialized == root.serialized);
}

TEST_CASE("what the code needs of the device, and its hash") {
  const std::string source = "RWStructuredBuffer<double> sums;\n"
                             "[numthreads(1, 1, 1)] void main() { sums[0] = WaveActiveSum(sums[1]); }";
  const compiler::Result dxil = compiled({"-T", "cs_6_0"}, source);
  const reflection::DirectXCode &directx = dxil.reflection.directx.value();
  CHECK(directx.feature_flags == 0x4001);
  CHECK(llvm::join(directx.features, ", ") == "Double-precision floating point, Wave operations");
  CHECK(directx.hash == llvm::toHex(part_of(dxil.code, "HASH").substr(4), /*LowerCase=*/true));
  CHECK_FALSE(dxil.reflection.entry_points.at(0).directx->root_signature);
  CHECK_FALSE(dxil.reflection.vulkan);

  const reflection::Shader spirv =
      compiled({"-T", "cs_6_0", "-spirv", "-fspv-target-env=vulkan1.2"}, source).reflection;
  CHECK(spirv.vulkan.value().spirv_version == 15);
  CHECK(llvm::any_of(spirv.vulkan->capabilities,
                     [](const auto &capability) { return capability.name == "Float64" && capability.value == 10; }));
  CHECK_FALSE(spirv.directx);
  CHECK_FALSE(spirv.entry_points.at(0).directx);
}
