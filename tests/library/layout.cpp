#include "samples.hpp"

#include <algorithm>

using namespace bindery;
using namespace bindery::test;
using namespace bindery::hlsl;

namespace {

using Offsets = std::vector<std::uint32_t>;

template <class... Types> struct Struct {
  static constexpr Member members[] = {member<Types>("")...};
  static constexpr Type type = struct_type("S", members);
};

struct Empty {
  static constexpr Type type = struct_type("Empty", {});
};

Offsets offsets(const Type &type, LayoutStyle style) {
  std::vector<Layout> storage;
  const Layout layout = lay_out(type, style, storage);
  Offsets all;
  for (std::size_t i = 0; i < type.members.size(); ++i)
    all.push_back(layout.member(i).offset);
  return all;
}

template <class... Types> Offsets offsets(LayoutRule rule) { return offsets(Struct<Types...>::type, {rule}); }

Optional<LayoutFault> fault_in(Span<Member> members, LayoutStyle style) {
  std::vector<Layout> storage;
  const Type type = struct_type("S", members);
  return check_layout(type, style, lay_out(type, style, storage));
}

/// Adds the first byte and the end of each scalar.
void list_scalars(const Type &type, const Layout &layout, std::uint32_t base, std::vector<Offsets> &scalars) {
  for (std::size_t i = 0; i < type.members.size(); ++i)
    list_scalars(*type.members[i].type, layout.member(i), base + layout.member(i).offset, scalars);
  for (std::uint32_t i = 0; i < type.length; ++i)
    list_scalars(*type.element, layout.element(), base + i * layout.stride, scalars);
  for (std::uint32_t row = 0; type.is_numeric() && row < type.rows; ++row)
    for (std::uint32_t column = 0; column < type.columns; ++column) {
      const std::uint32_t first = base + component_offset(type, layout, row, column);
      scalars.push_back({first, first + info(type.scalar).bits / 8});
    }
}

/// Whether its scalars are aligned, inside it, and apart.
bool is_sound(const Type &type, const Layout &layout) {
  std::vector<Offsets> scalars;
  list_scalars(type, layout, 0, scalars);
  std::sort(scalars.begin(), scalars.end());
  std::uint32_t end = 0;
  for (const Offsets &scalar : scalars)
    if (std::exchange(end, scalar[1]) > scalar[0] || scalar[0] % (scalar[1] - scalar[0]) != 0)
      return false;
  return end <= layout.size;
}

} // namespace

TEST_CASE("each rule places a mixed struct as DXC does") {
  const auto mixed = offsets<float, float3, Struct<float3>, float2x3, row_major<float2x3>, int[3], float2[2]>;
  CHECK(mixed(LayoutRule::RelaxedStd140) == Offsets{0, 4, 16, 32, 80, 112, 160});
  CHECK(mixed(LayoutRule::RelaxedStd430) == Offsets{0, 4, 16, 32, 64, 96, 112});
  CHECK(mixed(LayoutRule::Std140) == Offsets{0, 16, 32, 48, 96, 128, 176});
  CHECK(mixed(LayoutRule::Std430) == Offsets{0, 16, 32, 48, 80, 112, 128});
  CHECK(mixed(LayoutRule::Registers) == Offsets{0, 4, 16, 32, 80, 112, 160});
  CHECK(mixed(LayoutRule::Scalar) == Offsets{0, 4, 16, 28, 52, 76, 88});
}

TEST_CASE("odd members in DirectX's registers") {
  constexpr LayoutRule rule = LayoutRule::Registers;
  CHECK(offsets<float, matrix<float, 1, 3>, float>(rule) == Offsets{0, 16, 52});
  CHECK(offsets<float, matrix<float, 3, 1>, float>(rule) == Offsets{0, 4, 16});
  CHECK(offsets<float, float[2], float>(rule) == Offsets{0, 16, 36});
  CHECK(offsets<float, Empty, float>(rule) == Offsets{0, 16, 16});
  CHECK(offsets<float, double3, float>(rule) == Offsets{0, 16, 40});
  CHECK(offsets<float, double3x2, float>(rule) == Offsets{0, 16, 72});
  CHECK(offsets<half, half3, half4>(rule) == Offsets{0, 2, 8});
  CHECK(offsets<half, half3x2, half>(rule) == Offsets{0, 16, 44});
  CHECK(offsets<bool, min16float2, min16float>(rule) == Offsets{0, 4, 12});
}

TEST_CASE("in a DirectX block, minimum precision has registers of its own, and what is empty takes none") {
  constexpr Type block =
      Struct<min16float, min16int, float, min16float2[2], float, min16float, Struct<float, min16float>>::type;
  CHECK(offsets(block, layout_style(DirectX, Kind::CBuffer)) == Offsets{0, 4, 16, 32, 56, 64, 80});
  CHECK(lay_out(block, layout_style(DirectX, Kind::TBuffer)).size == 88);
  CHECK(offsets(Struct<min16float, float[1], float, Empty, float>::type, layout_style(DirectX, Kind::CBuffer)) ==
        Offsets{0, 16, 32, 36, 36});
  const Offsets together{0, 4, 8, 16, 40, 44, 48};
  CHECK(offsets(block, layout_style(DirectX, Kind::ConstantBuffer)) == together);
  CHECK(offsets(block, layout_style(SPIRV, Kind::CBuffer, Packing::DirectX)) == together);
}

TEST_CASE("a member's placement counts only in DirectX's constants") {
  const auto offset_of = [](Placement placement, LayoutStyle style) {
    Member members[] = {{"first", &type_of<half>}, {"second", &type_of<half>}};
    members[1].placement = placement;
    return offsets(struct_type("S", members), style)[1];
  };
  CHECK(offset_of(Placement::OnWord, layout_style(DirectX, Kind::ConstantBuffer)) == 4);
  CHECK(offset_of(Placement::OnRegister, layout_style(DirectX, Kind::ConstantBuffer)) == 16);
  CHECK(offset_of(Placement::AsMinimumPrecision, layout_style(DirectX, Kind::CBuffer)) == 16);
  CHECK(offset_of(Placement::OnRegister, layout_style(DirectX, Kind::StructuredBuffer)) == 2);
  CHECK(offset_of(Placement::OnRegister, layout_style(SPIRV, Kind::ConstantBuffer, Packing::DirectX)) == 2);
}

TEST_CASE("odd members on Vulkan") {
  CHECK(offsets<half, half3x2, half>(LayoutRule::VulkanRegisters) == Offsets{0, 16, 38});
  CHECK(offsets<float, matrix<float, 1, 3>, float>(LayoutRule::RelaxedStd140) == Offsets{0, 4, 16});
  CHECK(offsets<float, Struct<float>, float>(LayoutRule::RelaxedStd140) == Offsets{0, 16, 32});
  CHECK(offsets<float, double3, float>(LayoutRule::RelaxedStd430) == Offsets{0, 32, 56});
  CHECK(offsets<half, half3x2, half>(LayoutRule::RelaxedStd430) == Offsets{0, 8, 24});
  CHECK(offsets<float, Struct<double, float>, float>(LayoutRule::Scalar) == Offsets{0, 8, 24});
  static_assert(stride_of(type_of<float3>, {LayoutRule::RelaxedStd430}) == 16);
  static_assert(stride_of(type_of<float3>, {LayoutRule::Scalar}) == 12);
}

TEST_CASE("the rule follows from the kind, the target, the packing and the source") {
  CHECK(layout_style(DirectX, Kind::TBuffer, Packing::OpenGL).rule == LayoutRule::Registers);
  CHECK(layout_style(DirectX, Kind::StructuredBuffer).rule == LayoutRule::Scalar);
  CHECK(layout_style(DirectX, Kind::ConstantBuffer, Packing::Default, Source::PushConstant).rule ==
        LayoutRule::Registers);
  CHECK(layout_style(SPIRV, Kind::ConstantBuffer).rule == LayoutRule::RelaxedStd140);
  CHECK(layout_style(SPIRV, Kind::TBuffer, Packing::OpenGL).rule == LayoutRule::Std430);
  CHECK(layout_style(SPIRV, Kind::ConstantBuffer, Packing::DirectX, Source::PushConstant).rule == LayoutRule::Scalar);
}

TEST_CASE("given offsets") {
  const Type *word = &type_of<float>;
  const Member packed[] = {{"a", word}, {"b", word, 32}, {"c", word}, {"d", word, 16}};
  const Type block = struct_type("block", packed);
  CHECK(offsets(block, layout_style(DirectX, Kind::CBuffer)) == Offsets{36, 32, 40, 16});
  CHECK(offsets(block, layout_style(SPIRV, Kind::CBuffer, Packing::Default, Source::LooseGlobals)) ==
        Offsets{36, 32, 40, 16});
  CHECK(offsets(block, layout_style(SPIRV, Kind::CBuffer)) == Offsets{0, 32, 36, 16});

  const Member moved[] = {{"a", word}, {"b", word, {}, 64}, {"c", word}};
  CHECK(offsets(struct_type("S", moved), layout_style(SPIRV, Kind::StructuredBuffer)) == Offsets{0, 64, 68});
  CHECK(offsets(struct_type("S", moved), layout_style(DirectX, Kind::StructuredBuffer)) == Offsets{0, 4, 8});
}

TEST_CASE("unsound offsets are found") {
  const Member overlapping[] = {{"late", &type_of<float>, 20}, {"array", &type_of<float[2]>, 16}};
  const Optional<LayoutFault> overlap = fault_in(overlapping, {LayoutRule::Registers});
  REQUIRE(overlap);
  CHECK(overlap->reason == Reason::MemberOverlaps);
  CHECK(overlap->member->name == "late");
  CHECK(overlap->other->name == "array");

  const Member straddling[] = {{"v", &type_of<float3>, 8}};
  CHECK(fault_in(straddling, {LayoutRule::Registers})->reason == Reason::MemberMisaligned);
  CHECK(!fault_in(straddling, {LayoutRule::Scalar}));

  const Type row = array_type(&type_of<float4>, 0xFFFFFFFF);
  const Type huge = array_type(&row, 0xFFFFFFFF);
  const Member too_large[] = {{"a", &huge}, {"b", &huge}};
  for (const LayoutRuleInfo &rule : rows<LayoutRule>)
    CHECK(fault_in(too_large, {rule.id})->reason == Reason::TypeTooLarge);
}

TEST_CASE("scalars are aligned, inside their type, and never overlap") {
  Random random(3);
  for (int i = 0; i < 500; ++i) {
    const Type type = random.structure(3);
    for (const LayoutRuleInfo &rule : rows<LayoutRule>) {
      INFO("type ", i, " under ", rule.name);
      std::vector<Layout> storage;
      const Layout layout = lay_out(type, {rule.id}, storage);
      REQUIRE(!check_layout(type, {rule.id}, layout));
      REQUIRE(lay_out(type, {rule.id}).size == layout.size);

      REQUIRE(is_sound(type, layout));
    }
  }
}

TEST_CASE("given offsets that pass the check make no scalars overlap") {
  Random random(7, /*gives_offsets=*/true);
  int passed = 0, refused = 0;
  for (int i = 0; i < 1500; ++i) {
    const Type type = random.structure(i % 3);
    for (const LayoutRuleInfo &rule : rows<LayoutRule>) {
      const LayoutStyle style{rule.id, random.one_in(2), random.one_in(2), random.one_in(2)};
      std::vector<Layout> storage;
      const Layout layout = lay_out(type, style, storage);
      const bool passes = !check_layout(type, style, layout);
      REQUIRE_MESSAGE((!passes || is_sound(type, layout)), "type ", i, " under ", rule.name);
      ++(passes ? passed : refused);
    }
  }
  CHECK(std::min(passed, refused) > 1000);
}

TEST_CASE("sizes never wrap around") {
  Random random(8);
  for (int i = 0; i < 2000; ++i) {
    const Type element = random.type(1);
    const LayoutStyle style{random.row<LayoutRule>()};
    const std::uint32_t stride = stride_of(element, style);
    if (stride == 0)
      continue;
    // Within two elements of 2 GiB or of 4.
    const std::uint64_t length = (std::uint64_t{1} << (31 + random.below(2))) / stride - 2 + random.below(5);
    const Type array = array_type(&element, static_cast<std::uint32_t>(length));
    const Member members[] = {{"first", &type_of<float>}, {"array", &array}, {"last", &type_of<float>}};
    const Type type = struct_type("S", members);
    std::vector<Layout> storage;
    const Layout layout = lay_out(type, style, storage);
    const std::uint64_t end = layout.member(1).offset + (length - 1) * stride + layout.member(1).element().size;
    if (const Optional<LayoutFault> fault = check_layout(type, style, layout))
      REQUIRE((fault->reason == Reason::TypeTooLarge && end + stride + 64 > Layout::too_large));
    else
      REQUIRE((end <= layout.member(2).offset && layout.member(2).offset + 4 <= layout.size));
  }
}
