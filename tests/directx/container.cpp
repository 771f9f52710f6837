#include "directx/container/container.hpp"
#include "read_back.hpp"

#include <bindery/compiler.hpp>

#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/Verifier.h>
#include <llvm/Object/DXContainer.h>
#include <llvm/Support/MD5.h>

using namespace bindery;
using namespace bindery::test;
using llvm::StringRef;

namespace {

constexpr const char *pixel_shader = R"hlsl(
  #define ROOT "RootFlags(DENY_HULL_SHADER_ROOT_ACCESS), CBV(b2), " \
               "DescriptorTable(SRV(t4, space = 1, numDescriptors = 3), visibility = SHADER_VISIBILITY_PIXEL), " \
               "StaticSampler(s0, maxLOD = 2.5f)"
  cbuffer Material : register(b2) { float2 tint; row_major float2x3 transform; };
  Texture2D images[3] : register(t4, space1);
  SamplerState filter;
  [RootSignature(ROOT)] float4 main(float a : A, float2 at : TEXCOORD3) : SV_Target {
    return images[1].Sample(filter, at) * WaveActiveSum(tint.y);
  })hlsl";

class Compiled {
public:
  explicit Compiled(std::vector<std::string> flags, std::string source = pixel_shader)
      : result(compile(std::move(flags), std::move(source))),
        container(unwrap(llvm::object::DXContainer::create({llvm::toStringRef(result.code), "container"}))) {}

  /// Empty if there is none.
  StringRef part(StringRef name) const {
    for (const auto &found : container)
      if (found.Part.getName() == name)
        return found.Data;
    return {};
  }
  StringRef bitcode(StringRef name) const { return part(name).drop_front(sizeof(llvm::dxbc::ProgramHeader)); }

  const compiler::Result result;
  const llvm::object::DXContainer container;

private:
  static compiler::Result compile(std::vector<std::string> flags, std::string source) {
    flags.insert(flags.begin(), {"-T", "ps_6_0"});
    compiler::Result result = compiler::compile({flags, std::move(source)});
    REQUIRE_MESSAGE(result.succeeded, result.log);
    return result;
  }
};

std::vector<uint32_t> words_of(StringRef bytes) {
  std::vector<uint32_t> words;
  for (size_t offset = 0; offset < bytes.size(); offset += 4)
    words.push_back(llvm::support::endian::read32le(bytes.data() + offset));
  return words;
}

/// The records of one of RDAT's tables.
std::vector<std::vector<uint32_t>> table_of(const Compiled &library, uint32_t kind) {
  const std::vector<uint32_t> words = words_of(library.part("RDAT"));
  std::vector<std::vector<uint32_t>> records;
  for (const uint32_t offset : llvm::ArrayRef(words).slice(2, words[1]))
    if (const auto section = llvm::ArrayRef(words).drop_front(offset / 4); section[0] == kind)
      for (uint32_t i = 0; i < section[2]; ++i)
        records.push_back(section.slice(4 + i * section[3] / 4, section[3] / 4).vec());
  return records;
}
constexpr uint32_t resource_table = 3, function_table = 4, subobject_table = 6;

} // namespace

TEST_CASE("a container is signed as Microsoft's validator signs it") {
  // These sizes end before, at and after the point where the padding takes another block.
  const std::pair<size_t, const char *> known[] = {
      {0, "4FAC21F5C7A44356DF754D5E9FA25C4D"},  {28, "29CF79075237A321D320BC9458A82808"},
      {32, "833980CA4C7556F828F1C94EE7E661E2"}, {36, "9A50D743CB9B0E1D0426E92AB98A1BEB"},
      {40, "0C32DAFDC28CE419F215C64DA3B46E8E"}, {200, "706CEAE4A670D57B38F1F577D4D4E369"},
  };
  for (const auto &[size, digest] : known) {
    const std::string container = directx::write_container({{"PRIV", {std::string(size, 'x')}}});
    CHECK(llvm::toHex(container.substr(4, 16)) == digest);
  }
}

TEST_CASE("LLVM reads the program, its hash and its features") {
  const Compiled compiled({});
  CHECK(compiled.container.getDXIL()->first.Version == 0x60);
  CHECK(compiled.container.getShaderFeatureFlags() == uint64_t(llvm::dxbc::FeatureFlags::WaveOps));
  const llvm::MD5::MD5Result hash = llvm::MD5::hash(llvm::arrayRefFromStringRef(compiled.bitcode("DXIL")));
  CHECK(llvm::equal(compiled.container.getShaderHash()->Digest, hash));

  llvm::LLVMContext context;
  const auto module = read_bitcode(compiled.bitcode("DXIL"), context);
  CHECK(!llvm::verifyModule(*module, &llvm::errs()));
  CHECK(module->getFunction("dx.op.sample.f32")->hasOneUse());
}

TEST_CASE("LLVM reads the signatures and the bindings") {
  const Compiled compiled({});
  const auto &inputs = compiled.container.getInputSignature();
  const llvm::dxbc::ProgramSignatureElement second = *++inputs.begin();
  CHECK(inputs.getName(second.NameOffset).str() == "TEXCOORD");
  CHECK(std::tuple(second.Index, second.Register, second.Mask, second.ExclusiveMask) == std::tuple(3U, 0U, 6, 6));

  const auto &state = *compiled.container.getPSVInfo();
  CHECK(state.getVersion() == 3);
  std::vector<std::array<uint32_t, 4>> ranges;
  for (const auto &resource : state.getResources())
    ranges.push_back({uint32_t(resource.Type), resource.Space, resource.LowerBound, resource.UpperBound});
  CHECK(ranges == decltype(ranges){{2, 0, 2, 2}, {1, 0, 0, 0}, {3, 1, 4, 6}});
  std::vector<uint32_t> outputs_by_input;
  for (const uint32_t mask : state.getInputOutputMap(0))
    outputs_by_input.push_back(mask);
  CHECK(outputs_by_input == std::vector<uint32_t>{0, 15, 15, 0});
}

TEST_CASE("a root signature is serialized as version 1.1") {
  const Compiled compiled({});
  CHECK(compiled.container.getRootSignature()->getNumRootParameters() == 2);
  // clang-format off
  CHECK(words_of(compiled.part("RTS0")) == std::vector<uint32_t>{
      2, 2, 24, 1, 92, 4,
      2, 0, 48,   0, 5, 60,
      2, 0, 0,
      1, 68,   0, 3, 4, 1, 0, 0xFFFFFFFF,
      0x55, 1, 1, 1, 0, 16, 4, 2, 0, 0x40200000, 0, 0, 0});
  // clang-format on
  CHECK(Compiled({"-Qstrip_rootsignature"}).part("RTS0").empty());
}

TEST_CASE("reflection data has the names and forms that DXC gives") {
  const Compiled compiled({}, R"hlsl(
    enum Mode { Off, On };
    struct Bits { uint low : 3; int high : 4; };
    template <class T> struct Box { T value; };
    struct Light { float range; };
    namespace scene { Texture2D<float> depth; cbuffer Fog { float density; }; }
    cbuffer Frame { Mode mode; Bits bits; Box<float4> box; Light sun; };
    StructuredBuffer<Light> lights;
    float loose;
    float main() : SV_Target { return scene::depth[uint2(0, 0)] + mode + lights[0].range + loose + scene::density; })hlsl");
  llvm::LLVMContext context;
  const std::string listing = printed(*read_bitcode(compiled.bitcode("STAT"), context));
  const StringRef text = listing;
  CHECK(text.contains("%struct.Light = type"));
  CHECK(!text.contains("Light.0"));
  CHECK(text.contains("struct.Box<vector<float, 4> >"));
  CHECK(text.contains(R"(!"depth")"));
  CHECK(text.contains(R"(!"density")"));
  CHECK(text.find(R"(!"$Globals")") < text.find(R"(!"Frame")"));
  CHECK(text.contains(R"(!"mode", i32 3, i32 0, i32 7, i32 5)"));
  CHECK(text.contains(R"(!"high", i32 7, i32 5, i32 12, i32 4})"));
}

TEST_CASE("reflection data has each member's offset and use") {
  llvm::LLVMContext context;
  const std::string text = printed(*read_bitcode(Compiled({}).bitcode("STAT"), context));
  CHECK(StringRef(text).contains(R"(!"tint", i32 3, i32 0, i32 7, i32 9, i32 13, i32 2, i32 9, i1 true})"));
  CHECK(StringRef(text).contains(R"(!"transform", i32 3, i32 16, i32 2,)"));

  const Compiled stripped({"-Qstrip_reflect"});
  CHECK(stripped.part("STAT").empty());
  CHECK(!StringRef(printed(*read_bitcode(stripped.bitcode("DXIL"), context))).contains(R"(!"images")"));
}

TEST_CASE("a library describes its functions") {
  const Compiled compiled({"-T", "lib_6_3"}, R"(
    struct Payload { float3 color; };
    RWBuffer<float> target : register(u5, space2);
    [shader("miss")] void missed(inout Payload payload) { target[0] = payload.color.x; })");
  CHECK(compiled.part("PSV0").empty());
  const std::vector<uint32_t> words = words_of(compiled.part("RDAT"));
  CHECK(llvm::ArrayRef(table_of(compiled, resource_table).at(0)).take_front(6).vec() ==
        std::vector<uint32_t>{1, 10, 0, 2, 5, 5});
  const std::vector<uint32_t> function = table_of(compiled, function_table).at(0);
  CHECK(std::string(compiled.part("RDAT").data() + words[2] + 8 + function[1]) == "missed");
  CHECK(std::tuple(function[4], function[5], function[9], function[10]) == std::tuple(11U, 12U, 1U << 11, 0xB0063U));
}

TEST_CASE("a library says which stages and shader models can use each function") {
  const Compiled compiled({"-T", "lib_6_8"}, R"(
    void factors(out float edges[2] : SV_TessFactor) { edges[0] = edges[1] = 1; }
    [shader("hull")] [domain("isoline")] [partitioning("integer")] [outputtopology("line")]
    [outputcontrolpoints(1)] [patchconstantfunc("factors")] void hull() {}
    groupshared float cell;
    export void for_any_stage() { cell = 1; DeviceMemoryBarrier(); }
    export void for_groups() { Barrier(GROUP_SHARED_MEMORY, GROUP_SCOPE); }
    export void with_no_older_form() { Barrier(UAV_MEMORY, 0); })");
  std::vector<std::pair<uint32_t, uint32_t>> needs;
  for (const std::vector<uint32_t> &function : table_of(compiled, function_table))
    needs.emplace_back(function[9], function[10] & 0xFF);
  CHECK(needs == decltype(needs){{8, 0x60}, {8, 0x60}, {0xFFFF, 0x60}, {0xE060, 0x60}, {0xFFFF, 0x68}});
}

TEST_CASE("a library describes its nodes") {
  const Compiled compiled({"-T", "lib_6_8"}, R"hlsl(
    struct Tile { float depth; uint2 groups : SV_DispatchGrid; };
    [Shader("node")] [NodeIsProgramEntry] [NodeMaxDispatchGrid(8, 4, 1)] [NodeMaxRecursionDepth(3)]
    [NumThreads(16, 1, 1)] [NodeLocalRootArgumentsTableIndex(2)] [NodeShareInputOf("other", 1)]
    void main(DispatchNodeInputRecord<Tile> tile, [MaxRecords(5)] NodeOutput<Tile> next,
              [MaxRecordsSharedWith(next)] [UnboundedSparseNodes] EmptyNodeOutputArray rest) {}
    [Shader("node")] [NodeDispatchGrid(8, 4, 1)] [NumThreads(16, 1, 1)] void other() {})hlsl");
  // These are the tables that DXC writes. Each attribute is a kind and a value, and the second node shares some.
  using Table = std::vector<std::vector<uint32_t>>;
  constexpr uint32_t ids = 7, parameter_attributes = 8, node_attributes = 9, parameters = 10, nodes = 11;
  CHECK(table_of(compiled, ids) == Table{{1, 0}, {6, 1}, {12, 0}, {17, 0}, {6, 0}});
  CHECK(table_of(compiled, node_attributes) == Table{{1, 0}, {2, 0}, {6, 2}, {3, 1}, {5, 3}, {7, 4}, {1, 4}, {4, 4}});
  CHECK(table_of(compiled, parameter_attributes) ==
        Table{{4, 12}, {5, 0x160004}, {8, 4}, {1, 2}, {6, 0}, {2, 5}, {1, 3}, {6, ~0U}, {3, 0}, {7, 1}});
  CHECK(table_of(compiled, parameters) == Table{{97, 15}, {6, 21}, {26, 28}});
  CHECK(table_of(compiled, nodes) == Table{{1, 0, 8, 33, 19}, {1, 0, 36, 40, 40}});
  const Table functions = table_of(compiled, function_table);
  CHECK(std::tuple(functions.at(0)[11], functions.at(0)[12]) == std::tuple(1U << 16, 0U));
  CHECK(std::tuple(functions.at(1)[11], functions.at(1)[12]) == std::tuple(0U, 1U));
}

TEST_CASE("a library describes its subobjects") {
  const Compiled compiled({"-T", "lib_6_3"}, R"hlsl(
    GlobalRootSignature a = {"CBV(b0)"};
    LocalRootSignature b = {"CBV(b0)"};
    GlobalRootSignature c = {"CBV(b0)"};
    ProceduralPrimitiveHitGroup d = {"", "c", "b"};
    SubobjectToExportsAssociation e = {"b", "d;"};
    RaytracingShaderConfig f = {16, 8};)hlsl");
  // The strings follow an empty one, two bytes each. Only the local flag tells the second signature from the others.
  CHECK(table_of(compiled, subobject_table) == std::vector<std::vector<uint32_t>>{{1, 1, 0, 48, 0, 0},
                                                                                  {2, 3, 48, 48, 0, 0},
                                                                                  {1, 5, 0, 48, 0, 0},
                                                                                  {11, 7, 1, 0, 5, 3},
                                                                                  {8, 9, 3, 0, 0, 0},
                                                                                  {9, 11, 16, 8, 0, 0}});
}

TEST_CASE("line tables go into the container or into a file of their own") {
  const Compiled embedded({"-Zi", "-Qembed_debug"});
  CHECK(embedded.bitcode("ILDB").size() > embedded.bitcode("DXIL").size() + StringRef(pixel_shader).size());
  CHECK(embedded.part("ILDN").contains(llvm::toHex(embedded.container.getShaderHash()->Digest, true) + ".pdb"));

  const Compiled apart({"-Zi", "-Fd", "shader.pdb"});
  CHECK(apart.part("ILDB").empty());
  CHECK(apart.part("ILDN").contains("shader.pdb"));
  REQUIRE(apart.result.files.size() == 1);
  const StringRef database = apart.result.files[0].contents;
  CHECK(database.starts_with("Microsoft C/C++ MSF 7.00"));
  CHECK(database.contains(Compiled({"-Zi"}).bitcode("ILDB")));
}
