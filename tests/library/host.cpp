// Host structs that agree with their shaders, and the standard's vocabulary. headers.cpp has those that do not compile.
#include "host_types.hpp"

#include <bindery/parse_error.hpp>
#include <bindery/standard.hpp>

#include <doctest/doctest.h>

#include <sstream>
#include <unordered_set>

using namespace bindery;

namespace {

enum class Mode : std::uint32_t { Off, On }; // NOLINT(performance-enum-size): HLSL has no scalar of one byte

struct Lamp {
  glm::vec3 position;
  float range;
  Mode mode;
};

struct alignas(16) PaddedLamp {
  glm::vec3 position;
  float range;
  Mode mode;
};

struct Scene {
  glm::mat4 view;
  glm::mat3x4 bones;
  float time;
  float padding[3];
  std::array<PaddedLamp, 2> lamps;
  const glm::vec4 colors[2][3];
};

} // namespace

BINDERY_STRUCT(Lamp, (position)(range)(mode));
BINDERY_STRUCT(PaddedLamp, (position)(range)(mode));
BINDERY_STRUCT(Scene, (view)(bones)(time)(lamps)(colors));

TEST_CASE("a host struct has the layout of a buffer") {
  CHECK(has_layout_of<Lamp, DirectX, Kind::StructuredBuffer>);
  CHECK(has_layout_of<Lamp, SPIRV, Kind::StructuredBuffer, Packing::Scalar>);
  CHECK(has_layout_of<PaddedLamp, SPIRV, Kind::StructuredBuffer>);
  CHECK(has_layout_of<PaddedLamp, DirectX, Kind::ConstantBuffer>);
  CHECK(has_layout_of<Scene, DirectX, Kind::ConstantBuffer>);
  CHECK(has_layout_of<Scene, SPIRV, Kind::ConstantBuffer, Packing::OpenGL>);
  CHECK(has_layout_of<glm::vec2, SPIRV, Kind::StructuredBuffer>);
}

TEST_CASE("a host struct is a type like any other") {
  const Span<Member> members = type_of<Scene>.members;
  REQUIRE(members.size() == 5);
  CHECK(members[1].name == "bones");
  CHECK(spelling(*members[1].type) == "float4x3");
  CHECK(spelling(*members[3].type) == "PaddedLamp[2]");
  CHECK(spelling(*members[4].type) == "float4[2][3]");
  CHECK(*type_of<Lamp>.members[2].type == scalar_type(Scalar::UInt));
  CHECK(dxil_resource(resource_of<hlsl::StructuredBuffer<Lamp>>)->size == sizeof(Lamp));
}

TEST_CASE("values print, hash and become strings") {
  Set<Stage> stages;
  stages.insert(Stage::Mesh);
  stages.insert(Stage::Pixel);
  std::ostringstream out;
  out << parse_resource("Buffer<int2>") << ' ' << SPIRV << ' ' << stages << ' '
      << map<DirectX>(*parse_resource("SubpassInput"));
  CHECK(out.str() == "Buffer<int2> SPIR-V {pixel, mesh} DirectX has no subpass inputs");

  const std::string text = spelling(vector_type(Scalar::Float, 1024));
  CHECK(text == "vector<float, 1024>");

  const std::unordered_set<Resource> resources{*parse_resource("Texture2D"), *parse_resource("Texture2D<float4>"),
                                               *parse_resource("Texture2D<float3>")};
  CHECK(resources.size() == 2);
  CHECK(std::hash<Type>()(type_of<float>) != std::hash<Type>()(type_of<int>));
  CHECK(std::unordered_set<Handle>{*map<DirectX>(*resources.begin())}.count(*map<DirectX>(*resources.begin())) == 1);
}

TEST_CASE("a parse error names the token, with a suggestion") {
  const auto check_error = [](std::string_view text, const std::string &token, const std::string &meant = "") {
    const Span<Type> structs(&type_of<Lamp>, 1);
    CHECK(std::string(parse_error(text, structs)) == "at " + token + ": " +
                                                         std::string(parse_resource(text, structs).message()) +
                                                         (meant.empty() ? "" : "; did you mean '" + meant + "'?"));
  };
  check_error("RWTextrue2D<float4>", "'RWTextrue2D'", "RWTexture2D");
  check_error("Buffer<flaot3>", "'flaot3'", "float3");
  check_error("Buffer<vector<itn, 2>>", "'itn'", "int");
  check_error("Buffer<vector<int, 1025>>", "'1025'");
  check_error("Buffer<float5>", "'float5'", "float");
  check_error("StructuredBuffer<lamp>", "'lamp'", "Lamp");
  check_error(R"([[vk::image_format("rbga8")]] RWBuffer<float4>)", "'rbga8'", "rgba8");
  check_error("Buffer<int> name", "'name'");
  check_error("Buffer<int", "the end");
  check_error("Zebra", "'Zebra'");
  CHECK(parse_error("Buffer<float2x2>") == spelling(Reason::NotTexel));
  CHECK(parse_error("Buffer<int>") == "");
}
