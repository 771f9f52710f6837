// Buffers through LLVM's own back ends: SPIR-V from `llc` is run, and LLVM's analysis reads what is meant for DirectX.
#include "shader.hpp"

using namespace bindery;
using namespace bindery::test;

namespace {

struct Mixed {
  static constexpr Member members[] = {member<float>("a"), member<hlsl::float3>("b"), member<float>("c")};
  static constexpr Type type = struct_type("Mixed", members);
};

/// A scalar, a vector or a matrix inside a type.
struct Leaf {
  /// Each step, and whether it is into an array.
  std::vector<std::pair<std::uint32_t, bool>> path;
  /// Of each byte of its components, row after row.
  std::vector<std::uint32_t> offsets;
};

void add_leaves(const Type &type, const Layout &layout, std::uint32_t offset, Leaf leaf, std::vector<Leaf> &all) {
  if (type.is_numeric()) {
    const std::uint32_t size = info(type.scalar).bits / 8;
    for (std::uint32_t i = 0; i < type.rows * type.columns * size; ++i)
      leaf.offsets.push_back(
          offset + (type.form == Form::Matrix
                        ? component_offset(type, layout, i / size / type.columns, i / size % type.columns) + i % size
                        : i));
    return all.push_back(leaf);
  }
  leaf.path.emplace_back(0, type.form == Form::Array);
  for (std::uint32_t &i = leaf.path.back().first; i < type.length + type.members.size(); ++i)
    if (type.form == Form::Array)
      add_leaves(*type.element, layout.element(), offset + (i * layout.stride), leaf, all);
    else
      add_leaves(*type.members[i].type, layout.member(i), offset + layout.member(i).offset, leaf, all);
}

/// Of the constants, or of element 1 of a structured buffer.
std::vector<Leaf> leaves_of(Target target, const Resource &resource, Packing packing) {
  const LayoutStyle style = layout_style(target, resource.kind, packing);
  const bool is_repeated = has(resource.kind, Trait::Structures);
  std::vector<Layout> storage;
  std::vector<Leaf> all;
  add_leaves(resource.element, lay_out(resource.element, style, storage),
             is_repeated ? stride_of(resource.element, style) : 0, {decltype(Leaf::path)(is_repeated, {1, true}), {}},
             all);
  return all;
}

constexpr std::size_t buffer_size = 1 << 14;

/// A shader that copies all of `source` to the structured buffer `copy`, with indices that are not known beforehand.
struct Copy {
  Copy(Target target, const Resource &source, Packing packing)
      : shader(target,
               {{"source", source},
                {"copy", {Kind::RWStructuredBuffer, source.element}},
                {"zero", {Kind::ByteAddressBuffer}}},
               packing),
        from(leaves_of(target, source, packing)),
        to(leaves_of(target, {Kind::RWStructuredBuffer, source.element}, packing)) {
    llvm::IRBuilder<> &builder = shader.builder;
    const BoundBuffer reader = shader.buffer(0), writer = shader.buffer(1);
    llvm::Value *zero = shader.buffer(2).load(builder.getInt32(0));
    const auto path_of = [&](const Leaf &leaf) {
      std::vector<llvm::Value *> path;
      for (const auto &[step, is_index] : leaf.path)
        path.push_back(is_index ? builder.CreateAdd(zero, builder.getInt32(step)) : builder.getInt32(step));
      return path;
    };
    for (const auto [read, written] : llvm::zip_equal(from, to))
      writer.store(path_of(written), reader.load(path_of(read)));
  }

  void check_on_vulkan() {
    // None of these bytes makes a NaN or a denormal.
    std::vector<std::uint8_t> source(buffer_size), expected(buffer_size);
    for (std::size_t i = 0; i < source.size(); ++i)
      source[i] = 16 + (i % 97);
    for (const auto [read, written] : llvm::zip_equal(from, to))
      for (const auto [old_place, new_place] : llvm::zip_equal(read.offsets, written.offsets))
        expected.at(new_place) = source.at(old_place);
    Job job{{}, {{"source", {source}}, {"copy", {std::vector<std::uint8_t>(buffer_size)}}}};
    shader.run(job);
    CHECK((job.data["copy"].bytes == expected));
  }

  StockShader shader;
  std::vector<Leaf> from, to;
};

bool has_empty_struct(const Type &type) {
  return (type.form == Form::Struct && type.members.empty()) || (type.element && has_empty_struct(*type.element)) ||
         llvm::any_of(type.members, [](const Member &member) { return has_empty_struct(*member.type); });
}

/// Some chosen ones, and seeded structs.
std::vector<Type> elements(Random &random) {
  std::vector<Type> all{
      Mixed::type,          Light::type, type_of<hlsl::float3>, type_of<hlsl::float3x3>, type_of<hlsl::float3[2]>,
      type_of<hlsl::float1>};
  while (all.size() < 16)
    if (const Type type = random.structure(2); !has_empty_struct(type))
      all.push_back(type);
  return all;
}

} // namespace

TEST_CASE("llc gives structures and constants the layout of each packing") {
  Random random(14);
  for (const PackingInfo &packing : rows<Packing>)
    for (const auto [number, element] : llvm::enumerate(elements(random)))
      for (const Kind kind : {Kind::StructuredBuffer, Kind::ConstantBuffer, Kind::TextureBuffer})
        if (!check_element(kind, element)) {
          INFO(packing.name, " ", number, " ", Resource{kind, element});
          Copy(SPIRV, {kind, element}, packing.id).check_on_vulkan();
        }
}

TEST_CASE("llc's code reads and writes texels and bytes, and counts") {
  std::vector<Declaration> declarations{{"texels", parsed("Buffer<int2>")},
                                        {"written", parsed("RWBuffer<int2>")},
                                        {"words", parsed("RWByteAddressBuffer")},
                                        {"pushed", parsed("AppendStructuredBuffer<int2>")},
                                        {"popped", parsed("ConsumeStructuredBuffer<int>")},
                                        {"several", parsed("StructuredBuffer<int>"), Source::Descriptor, 2U}};
  StockShader shader(SPIRV, declarations);
  llvm::IRBuilder<> &builder = shader.builder;
  llvm::Value *texel = shader.buffer(0).load(builder.getInt32(1));
  shader.buffer(1).store(builder.getInt32(0), texel);
  const BoundBuffer words = shader.buffer(2), pushed = shader.buffer(3), popped = shader.buffer(4);
  pushed.store(pushed.update_counter(1), texel);
  words.store(builder.getInt32(4), popped.load(popped.update_counter(-1)));
  words.store(builder.getInt32(8), shader.buffer(5, builder.getInt32(1)).load(builder.getInt32(0)));
  CHECK(words.size().reason() == Reason::NoLLVMSize);

  using Numbers = std::vector<int>;
  Job job{{},
          {{"texels", Data::of<int>({1, 2, -3, 4}, {{"format", "rg32i"}})},
           {"written", Data::of<int>({0, 0}, {{"format", "rg32i"}})},
           {"words", Data::of<int>({0, 0, 0})},
           {"pushed", Data::of<int>({0, 0, 0, 0})},
           {"pushed.counter", Data::of<int>({1})},
           {"popped", Data::of<int>({5, 6, 7})},
           {"popped.counter", Data::of<int>({2})},
           {"several[1]", Data::of<int>({8})}}};
  shader.run(job);
  CHECK(job.data["written"].as<int>() == Numbers{-3, 4});
  CHECK(job.data["words"].as<int>() == Numbers{0, 6, 8});
  CHECK(job.data["pushed"].as<int>() == Numbers{0, 0, -3, 4});
  CHECK(job.data["pushed.counter"].as<int>() == Numbers{2});
  CHECK(job.data["popped.counter"].as<int>() == Numbers{1});
}

TEST_CASE("LLVM's DirectX analysis finds each binding, stride and counter") {
  const std::string print = "opt-22 -passes='print<dxil-resources>' -disable-output a.ll 2>&1";
  Random random(15);
  for (const Type &element : elements(random))
    for (const Kind kind : {Kind::StructuredBuffer, Kind::ConstantBuffer})
      if (!check_element(kind, element)) {
        const std::string found = Copy(DirectX, {kind, element}, Packing::Default).shader.output_of(print);
        CHECK_CONTAINS(
            found, "Buffer Stride: " + std::to_string(dxil_resource({Kind::StructuredBuffer, element})->size) + "\n");
        if (kind != Kind::ConstantBuffer)
          continue;
        // In registers, since DXC counts a few bytes after a matrix of 16-bit scalars.
        const std::string label = "CBuffer size: ";
        CHECK(llvm::divideCeil(std::stoul(found.substr(found.find(label) + label.size())), 16) ==
              llvm::divideCeil(dxil_resource({kind, element})->size, 16));
      }

  for (const KindInfo &kind : rows<Kind>) {
    const Type element = kind.payload == Payload::Constants ? Light::type : kind.takes_element ? type_of<int> : Type{};
    StockShader shader(DirectX, {{"buffer", {kind.id, element}, Source::Descriptor, 3U, 5U, 2U}});
    const Result<BoundBuffer> buffer = shader.try_buffer(0);
    const bool is_buffer = kind.shape == Shape::Linear || (kind.payload != Payload::Texels && kind.takes_element) ||
                           kind.payload == Payload::Bytes;
    REQUIRE_MESSAGE(bool(buffer) == (is_buffer && !kind.through_view), kind.name);
    if (!buffer)
      continue;
    llvm::Value *first = shader.builder.getInt32(0), *value = buffer->load(first);
    if (has(kind.id, Trait::Writeable))
      buffer->store(kind.counter == Counter::No ? *buffer->size() : buffer->update_counter(1), value);
    const std::string found = shader.output_of(print);
    CHECK_CONTAINS(found, "Space: 2\n    Lower Bound: 5\n    Size: 3\n");
    CHECK_CONTAINS(found,
                   "Class: " +
                       std::string(kind.resource_class == ResourceClass::CBV ? "CBV" : info(kind.resource_class).name));
    CHECK(contains(found, "Counter Direction: Increment") == (kind.counter != Counter::No));
  }
}
