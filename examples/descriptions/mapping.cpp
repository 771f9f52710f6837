// What the library makes of extra.td. It needs the headers of a build that has those descriptions.
#include <bindery/bindery.hpp>

using namespace bindery;
using namespace bindery::hlsl;

static_assert(handle_of<SPIRV, RWTextureCube<min14int>>[HandleParameter::Dim] == 3);

static_assert(handle_of<SPIRV, DepthTexture2D<float>>.spelling() ==
              R"(target("spirv.Image", float, 1, 1, 0, 0, 1, 0))");
static_assert(unmap(handle_of<SPIRV, DepthTexture2D<float>>)->kind == Kind::DepthTexture2D);
static_assert(handle_of<DirectX, DepthTexture2D<float>> == handle_of<DirectX, Texture2D<float>>);
static_assert(has(Kind::WTexture2D, Trait::WriteOnly) && info(Kind::WTexture2D).resource_class == ResourceClass::UAV);

constexpr SPIRVResource rectangle = *spirv_resource(resource_of<TextureRect<float>>);
static_assert(rectangle.image.dim == 4 && rectangle.capabilities.contains(Capability::SampledRect));
static_assert(rectangle.not_in_vulkan == Reason::NoVulkanImage && !has(Kind::TextureRect, Trait::Mipmapped));

static_assert(handle_of<SPIRV, StructuredBuffer<bfloat16_t2>>.spelling() ==
              R"(target("spirv.VulkanBuffer", [0 x <2 x bfloat>], 12, 0))");
static_assert(handle_of<SPIRV, StructuredBuffer<float8_t>>.spelling() ==
              R"(target("spirv.VulkanBuffer", [0 x i8], 12, 0))");
static_assert(map<SPIRV>(resource_of<Buffer<bfloat16_t>>).reason() == Reason::NoEncodedTexels);
static_assert(map<DirectX>(resource_of<StructuredBuffer<float8_t>>).reason() == Reason::NoDXILScalar);

static_assert(handle_of<SPIRV, image_format<Format::Rgb32f, RWBuffer<float3>>>[HandleParameter::Format] == 5000);

static_assert(handle_of<DirectX, ByteAddressBuffer, Convention::My>.spelling() == R"(target("my.Buffer", i8, 0, 0))");
constexpr Handle mine = handle_of<SPIRV, WTexture2D<float>, Convention::My>;
static_assert(mine.spelling() == R"(target("spirv.Image", float, 1, 2, 0, 0, 2, 0, 1, 3))");
static_assert(unmap(mine, Convention::My)->kind == Kind::WTexture2D);
