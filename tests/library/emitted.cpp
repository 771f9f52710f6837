// The header's answers against what the driver emits. Nothing of the compiler is linked in.
#include "../driver/folder.hpp"
#include "samples.hpp"

#include <spirv/unified1/spirv.hpp>

#include <algorithm>
#include <cstring>
#include <map>

using namespace bindery;
using namespace bindery::test;
using std::to_string;

namespace {

using Words = std::vector<std::uint32_t>;

/// The types, names and decorations of a SPIR-V module.
struct Module {
  explicit Module(const std::string &bytes) {
    Words words(bytes.size() / 4);
    std::memcpy(words.data(), bytes.data(), bytes.size());
    for (std::size_t at = 5; at < words.size(); at += words[at] >> 16) {
      const Words operands(&words[at + 1], &words[at] + (words[at] >> 16));
      const auto op = static_cast<spv::Op>(words[at] & 0xFFFF);
      if (op == spv::OpName)
        named[reinterpret_cast<const char *>(&operands[1])] = operands[0];
      else if (op == spv::OpCapability)
        capabilities.push_back(operands[0]);
      else if (op == spv::OpDecorate)
        decorations[{operands[0], operands[1]}] = operands.back();
      else if (op == spv::OpMemberDecorate)
        decorations[{operands[0], operands[1], operands[2]}] = operands.back();
      else if (op == spv::OpVariable)
        pointers[operands[1]] = operands[0];
      else if ((op >= spv::OpTypeVoid && op <= spv::OpTypePointer) || op == spv::OpTypeAccelerationStructureKHR)
        (types[operands[0]] = operands)[0] = op;
    }
  }

  const Words &pointer_of(const std::string &variable) const { return types.at(pointers.at(named.at(variable))); }

  std::map<std::string, std::uint32_t> named;
  Words capabilities;
  std::map<Words, std::uint32_t> decorations;
  std::map<std::uint32_t, std::uint32_t> pointers;
  /// The opcode, then the operands after the id.
  std::map<std::uint32_t, Words> types;
};

std::string text(const Text &spelt) { return std::string(spelt.view()); }

/// Adds the structs that a type needs to `source`, and declares a variable or member of it.
std::string declare(const Type &type, const std::string &name, std::string &source) {
  if (type.form == Form::Array)
    return declare(*type.element, name + "[" + to_string(type.length) + "]", source);
  std::string members;
  for (std::size_t i = 0; i < type.members.size(); ++i)
    members += declare(*type.members[i].type, "m" + to_string(i), source);
  if (type.form == Form::Struct)
    source += "struct " + std::string(type.name) + " { " + members + "};\n";
  return text(spelling(type)) + " " + name + "; ";
}

std::string use_size(const KindInfo &row, const std::string &name) {
  const int outputs = row.payload == Payload::Structures ? 2 : std::max(1, row.extents + row.multisampled);
  return name + ".GetDimensions(" + std::string("x, y, z, w").substr(0, 3 * outputs - 2) + "); sum += x;";
}

/// Statements that use the resource `name`, and add something of it to `sum`.
std::string use(Kind kind, const std::string &name) {
  const KindInfo &row = info(kind);
  if (row.payload == Payload::Constants)
    return "sum += " + name + (row.block ? "_member" : "") + ".m0;";
  if (row.payload == Payload::Sampler)
    return "sum += sampled." + (row.comparison ? "SampleCmp(" + name + ", 0, 0);" : "Sample(" + name + ", 0);");
  if (row.payload == Payload::AccelerationStructure)
    return "RayQuery<0> query; query.TraceRayInline(" + name + ", 0, 1, (RayDesc)0); sum += query.Proceed();";
  if (row.payload == Payload::Feedback)
    return name + ".WriteSamplerFeedback(" + (row.arrayed ? "layers" : "sampled") + ", filter, 0);";
  if (row.shape == Shape::Subpass)
    return "sum += " + name + (row.multisampled ? ".SubpassLoad(0).x;" : ".SubpassLoad().x;");
  // Only an access needs the order, not a query.
  if (row.access == Access::RasterizerOrdered)
    return "sum += (float)" + name + ".Load(0);";
  return use_size(row, name);
}

struct Shader {
  std::vector<Declaration> declarations;
  std::string source;
  TypeStore store;

  /// Uses each of the kind's resources that the target has. Minimum precision excludes 16-bit types.
  Shader(Target target, Kind kind, bool has_16_bits) {
    std::string body;
    declare(Light::type, "", source);
    for (const Resource &resource : all_resources()) {
      const ScalarInfo &scalar = info(resource.element.scalar);
      if (resource.kind != kind || !map(target, resource) ||
          (has_16_bits ? scalar.minimum_bits != 0 : scalar.bits == 16))
        continue;
      // A handle can say this, but DXIL's validator refuses it.
      if (target == DirectX && info(kind).payload == Payload::Texels && resource.element.normalization &&
          narrow_bits(scalar.id) == 16)
        continue;
      const std::string name = "r" + to_string(declarations.size());
      Declaration &declaration = declarations.emplace_back(Declaration{store.keep(name), resource});
      std::string place;
      if (declarations.size() % 3 == 0) {
        declaration.register_number = declarations.size() / 2;
        place = " : register(" + std::string(info(info(kind).resource_class).letter) +
                to_string(*declaration.register_number) + ")";
      }
      source += info(kind).shape == Shape::Subpass
                    ? "[[vk::input_attachment_index(" + to_string(declarations.size()) + ")]] "
                    : "";
      source += info(kind).block
                    ? std::string(info(kind).name) + " " + name + place + " { Light " + name + "_member; }\n"
                    : text(spelling(resource)) + " " + name + place + ";\n";
      body += use(kind, name) + "\n";
    }
    source += "Texture2D<float> sampled : register(t0, space9);\n"
              "Texture2DArray<float> layers : register(t1, space9); SamplerState filter : register(s2, space9);\n"
              "float main() : SV_Target { float sum = 0; uint x, y, z, w;\n" +
              body + "return sum; }\n";
  }
};

void compare_image(const Module &module, const Words &type, const SPIRVImage &image) {
  const ScalarInfo &scalar = info(image.sampled_type);
  const auto bits = static_cast<std::uint32_t>(scalar.bits);
  CHECK(module.types.at(type[1]) == (scalar.domain == Domain::Real
                                         ? Words{spv::OpTypeFloat, bits}
                                         : Words{spv::OpTypeInt, bits, scalar.domain == Domain::Signed}));
  CHECK(type == Words{spv::OpTypeImage, type[1], image.dim, image.depth, image.arrayed, image.multisampled,
                      image.sampled, static_cast<std::uint32_t>(info(image.format).number)});
}

void compare_variable(const Module &module, const Declaration &declaration, Slot slot) {
  const std::string name(declaration.name);
  INFO(declaration.resource);
  const SPIRVResource expected = *spirv_resource(declaration.resource);
  CHECK(module.decorations.at({module.named.at(name), spv::DecorationBinding}) == slot.number);
  CHECK(module.decorations.at({module.named.at(name), spv::DecorationDescriptorSet}) == slot.space);
  CHECK(module.pointer_of(name)[1] == info(expected.descriptor).storage_class);
  for (const Capability capability : expected.capabilities)
    CHECK_MESSAGE(std::count(module.capabilities.begin(), module.capabilities.end(), info(capability).number) == 1,
                  info(capability).name);

  const Words &type = module.types.at(module.pointer_of(name)[2]);
  CHECK((type[0] == spv::OpTypeSampledImage) == (expected.descriptor == Descriptor::CombinedImageSampler));
  if (has(declaration.resource.kind, Trait::Texels))
    compare_image(module, type[0] == spv::OpTypeSampledImage ? module.types.at(type[1]) : type, expected.image);
}

/// `member` is the struct and the index that a matrix's stride would decorate.
void compare_layout(const Module &module, std::uint32_t id, Words member, const Type &type, const Layout &layout) {
  const Words &emitted = module.types.at(id);
  if (emitted[0] == spv::OpTypeMatrix)
    CHECK(module.decorations.at({member[0], member[1], spv::DecorationMatrixStride}) == layout.stride);
  if (emitted[0] == spv::OpTypeArray)
    CHECK(module.decorations.at({id, spv::DecorationArrayStride}) == layout.stride);
  if (type.form == Form::Array)
    compare_layout(module, emitted[1], member, *type.element, layout.element());
  for (std::uint32_t i = 0; i < type.members.size(); ++i) {
    CHECK(module.decorations.at({id, i, spv::DecorationOffset}) == layout.member(i).offset);
    compare_layout(module, emitted[1 + i], {id, i}, *type.members[i].type, layout.member(i));
  }
}

bool all_parts(const Type &type, bool (*holds)(const Type &)) {
  return holds(type) && (type.form != Form::Array || all_parts(*type.element, holds)) &&
         std::all_of(type.members.begin(), type.members.end(),
                     [&](const Member &member) { return all_parts(*member.type, holds); });
}

/// A struct whose members are `m0`, of some type, and the float `m1`. It has no empty or minimum-precision part.
Type random_struct(Random &random, TypeStore &store, int number) {
  Type inner;
  do
    inner = random.structure(2);
  while (!all_parts(inner, [](const Type &part) {
    return (part.form != Form::Struct || !part.members.empty()) && info(part.scalar).minimum_bits == 0;
  }) || stride_of(inner, {}) > 2000);
  return struct_type(store.keep("Outer" + to_string(number)),
                     store.keep(std::vector<Member>{{"m0", store.keep(inner)}, member<float>("m1")}));
}

} // namespace

TEST_CASE_FIXTURE(Folder, "SPIR-V has the header's images, capabilities and bindings, for every kind and element") {
  for (const KindInfo &kind : rows<Kind>)
    for (const bool has_16_bits : {false, true}) {
      const Shader shader(SPIRV, kind.id, has_16_bits);
      write("a.hlsl", shader.source);
      const Module module(output_of(std::string("bindery -T ps_6_8 -spirv -fspv-target-env=vulkan1.3 -Fo - a.hlsl") +
                                    (has_16_bits ? " -enable-16bit-types" : "")));
      const Bindings bindings = assign_bindings(SPIRV, shader.declarations);
      for (std::size_t i = 0; i < shader.declarations.size(); ++i)
        compare_variable(module, shader.declarations[i], *bindings[i].slot);
    }
}

TEST_CASE_FIXTURE(Folder, "DXIL has the header's annotations and registers, for every kind and element") {
  for (const KindInfo &kind : rows<Kind>)
    for (const bool has_16_bits : {false, true}) {
      const Shader shader(DirectX, kind.id, has_16_bits);
      write("a.hlsl", shader.source);
      const std::string listing =
          output_of(std::string("bindery -T ps_6_8 a.hlsl") + (has_16_bits ? " -enable-16bit-types" : ""));
      const Bindings bindings = assign_bindings(DirectX, shader.declarations);
      for (std::size_t i = 0; i < shader.declarations.size(); ++i) {
        INFO(shader.declarations[i].resource);
        const std::string number = to_string(bindings[i].slot->number);
        const std::string resource_class = to_string(info(kind.resource_class).number);
        const std::size_t made =
            listing.find(number == "0" && resource_class == "0"
                             ? "ResBind zeroinitializer"
                             : "ResBind { i32 " + number + ", i32 " + number + ", i32 0, i8 " + resource_class + " }");
        REQUIRE(made != std::string::npos);
        const DXILAnnotation words = dxil_resource(shader.declarations[i].resource)->annotation();
        const std::string expected =
            "ResourceProperties { i32 " + to_string(words.basic) + ", i32 " + to_string(words.extended) + " }";
        CHECK(listing.substr(listing.find("ResourceProperties", made), expected.size()) == expected);
      }
    }
}

TEST_CASE_FIXTURE(Folder, "both targets have the header's offsets and strides, under every layout") {
  Random random(6);
  TypeStore store;
  for (int round = 0; round < 20; ++round) {
    const Type type = random_struct(random, store, round);
    for (const Kind kind : {Kind::ConstantBuffer, Kind::TextureBuffer, Kind::StructuredBuffer}) {
      const bool is_array = bindery::has(kind, Trait::Structures);
      std::string source;
      declare(type, "", source);
      source += text(spelling(Resource{kind, type})) + " r; float main() : SV_Target { return r" +
                (is_array ? "[7]" : "") + ".m1; }";
      write("a.hlsl", source);
      INFO(source);
      const std::string command = "bindery -T ps_6_2 -enable-16bit-types a.hlsl";
      std::vector<Layout> storage;

      for (const PackingInfo &packing : rows<Packing>) {
        INFO(packing.name);
        const Module module(
            output_of(command + " -spirv -Fo -" +
                      (packing.id == Packing::Default ? "" : " -fvk-use-" + std::string(packing.name) + "-layout")));
        const LayoutStyle style = layout_style(SPIRV, kind, packing.id);
        std::uint32_t id = module.pointer_of("r")[2];
        if (is_array) {
          CHECK(module.decorations.at({module.types.at(id)[1], spv::DecorationArrayStride}) == stride_of(type, style));
          id = module.types.at(module.types.at(id)[1])[1];
        }
        compare_layout(module, id, {}, type, lay_out(type, style, storage));
      }

      const std::uint32_t offset = lay_out(type, layout_style(DirectX, kind), storage).member(1).offset;
      const std::string listing = output_of(command);
      const std::string load = listing.substr(listing.find(" = call %dx.types.", listing.find("createHandle(")));
      if (is_array) {
        CHECK_CONTAINS(load, ", i32 7, i32 " + to_string(offset) + ",");
      } else {
        CHECK_CONTAINS(load, ", i32 " + to_string(offset / 16) + (info(kind).through_view ? "," : ")"));
        const std::size_t line_end = load.find('\n', load.find("extractvalue"));
        CHECK(load.substr(line_end - 3, 3) == ", " + to_string(offset % 16 / 4));
      }
    }
  }
}
