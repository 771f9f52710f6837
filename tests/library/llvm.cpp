#include "../driver/folder.hpp"
#include "samples.hpp"

#include <bindery/llvm/entry_point.hpp>
#include <bindery/llvm/handles.hpp>
#include <bindery/llvm/metadata.hpp>
#include <bindery/llvm/read_handle.hpp>

#include <llvm/Analysis/DXILResource.h>
#include <llvm/AsmParser/Parser.h>
#include <llvm/IR/Verifier.h>
#include <llvm/Support/SourceMgr.h>

#include <set>

using namespace bindery;
using namespace bindery::test;

namespace {

template <class T> std::string printed(const T &value) {
  std::string text;
  llvm::raw_string_ostream(text) << value;
  return text;
}

struct Fixture {
  llvm::LLVMContext context;
  llvm::Module module{"test", context};
  TypeStore store;

  llvm::Type *type(const char *text) {
    llvm::SMDiagnostic error;
    return llvm::parseType(text, error, module);
  }
};

/// The offset of each scalar, in the order of memory. A kept gap counts as 16-bit scalars, so those are left out.
void add_offsets(const Type &type, const Layout &layout, std::uint32_t start, std::set<std::uint32_t> &all) {
  for (std::uint32_t i = 0; type.is_numeric() && info(type.scalar).bits != 16 && i < type.rows * type.columns; ++i)
    all.insert(start + (type.form == Form::Matrix ? component_offset(type, layout, i / type.columns, i % type.columns)
                                                  : i * layout.stride));
  for (std::uint32_t i = 0; i < type.length; ++i)
    add_offsets(*type.element, layout.element(), start + (i * layout.stride), all);
  for (std::size_t i = 0; i < type.members.size(); ++i)
    add_offsets(*type.members[i].type, layout.member(i), start + layout.member(i).offset, all);
}

/// Of two structures, or of the constants.
std::set<std::uint32_t> offsets_in(const Handle &handle) {
  const Type whole = handle.payload == Payload::Structures ? array_type(&handle.element, 2) : handle.element;
  std::vector<Layout> storage;
  std::set<std::uint32_t> all;
  add_offsets(whole, lay_out(whole, handle.style, storage), 0, all);
  return all;
}

/// Such a matrix has a stride that no array has.
bool has_thin_matrix(const Type &type) {
  return (type.form == Form::Matrix && (type.rows == 1 || type.columns == 1)) ||
         (type.element && has_thin_matrix(*type.element)) ||
         llvm::any_of(type.members, [](const Member &member) { return has_thin_matrix(*member.type); });
}

auto fields(const Declaration &d) {
  return std::tie(d.name, d.resource, d.source, d.array_length, d.register_number, d.space, d.vulkan_binding,
                  d.vulkan_set, d.vulkan_counter_binding, d.input_attachment_index, d.combined_image_sampler, d.is_used,
                  d.uses_counter, d.counter_order, d.location);
}

} // namespace

TEST_CASE_FIXTURE(Fixture, "LLVM prints each handle as we spell it, and it is read back") {
  for (const Resource &resource : qualified_resources())
    for (const ConventionInfo &convention : rows<Convention>)
      for (const Target target : {DirectX, SPIRV})
        if (const Result<Handle> handle = map(target, resource, convention.id)) {
          llvm::TargetExtType *type = to_llvm(context, *handle);
          if (resource.element.form != Form::Struct)
            REQUIRE(printed(*type) == handle->spelling().view());
          const Result<Handle> again = from_llvm(type, store);
          REQUIRE_MESSAGE(again, *handle);
          if (resource.element.form != Form::Struct)
            REQUIRE(*again == *handle);
          const Result<Resource> back = unmap(*again, convention.id);
          REQUIRE_MESSAGE(back, *handle);
          REQUIRE(info(back->kind).resource_class == info(resource.kind).resource_class);
          if (handle->payload != Payload::Constants)
            REQUIRE_MESSAGE(to_llvm(context, map(target, *back, convention.id)) == type, *handle);
        }
}

TEST_CASE_FIXTURE(Fixture, "random contents are read back with the same layout") {
  Random random(9);
  for (int i = 0; i < 1000; ++i) {
    const Resource resource{i % 4 < 2 ? Kind::StructuredBuffer : Kind::ConstantBuffer, random.structure(2)};
    const Handle handle = *map(i % 2 == 0 ? DirectX : SPIRV, resource, Convention::DXC, random.row<Packing>());
    llvm::TargetExtType *type = to_llvm(context, handle);
    const Result<Handle> again = from_llvm(type, store);
    REQUIRE_MESSAGE(again, i);
    if (resource.kind == Kind::ConstantBuffer && has_thin_matrix(resource.element))
      continue;
    REQUIRE_MESSAGE(offsets_in(*again) == offsets_in(handle), printed(*type->getTypeParameter(0)));
    if (handle.target() == DirectX)
      REQUIRE_MESSAGE(to_llvm(context, again) == type, i);
  }
}

TEST_CASE_FIXTURE(Fixture, "a structure's type has padding only where LLVM would place a member elsewhere") {
  const auto contents = [&](const std::vector<Member> &members, Packing packing = Packing::Default) {
    const Resource resource{Kind::StructuredBuffer, struct_type("S", members)};
    const std::string text = printed(
        *to_llvm(context, map(SPIRV, resource, Convention::LLVM22, packing))->getTypeParameter(0)->getContainedType(0));
    return text.substr(text.find("type ") + 5);
  };
  const Member a = member<float>("a"), b = member<hlsl::float3>("b"), c = member<hlsl::float4>("c");
  CHECK(contents({a, c}) == "{ float, <4 x float> }");
  CHECK(contents({a, c}, Packing::Scalar) == "<{ float, <4 x float> }>");
  CHECK(contents({a, b, a}) == R"(<{ float, float, float, float, float, target("spirv.Padding", 12) }>)");
  CHECK(contents({a, b, a}, Packing::OpenGL) ==
        R"(<{ float, target("spirv.Padding", 12), float, float, float, float }>)");
}

TEST_CASE_FIXTURE(Fixture, "Clang 22's convention has only LLVM's types, and a handle for each counter") {
  CHECK(map(DirectX, parsed("TextureBuffer<Light>"), Convention::LLVM22).reason() == Reason::NoLLVMHandle);
  CHECK(map(SPIRV, parsed("RaytracingAccelerationStructure"), Convention::LLVM22).reason() == Reason::NoLLVMHandle);
  CHECK(map(SPIRV, parsed("vk::SampledTexture2D<int>"), Convention::LLVM22).reason() == Reason::NoLLVMHandle);
  CHECK(map(SPIRV, parsed("vk::SampledTexture2D<uint>"), Convention::LLVM22)->name() == "spirv.SampledImage");
  CHECK_CONTAINS(
      printed(*declare_resource(module, {"b", parsed("RWStructuredBuffer<float>")}, SPIRV, Convention::LLVM22)
                   ->getValueType()),
      R"({ target("spirv.VulkanBuffer", [0 x float], 12, 1), target("spirv.VulkanBuffer", i32, 12, 1) })");
}

TEST_CASE_FIXTURE(Fixture, "constants spell out their padding, and keep their offsets when read back") {
  llvm::TargetExtType *type = to_llvm(context, handle_of<DirectX, hlsl::ConstantBuffer<Light>>);
  CHECK(printed(*type->getTypeParameter(0)) ==
        R"(%__cblayout_Light = type <{ float, <3 x float>, <{ [1 x <{ <2 x float>, target("dx.Padding", 8) }>], )"
        R"(<2 x float> }>, target("dx.Padding", 8), <{ [1 x <{ <3 x float>, target("dx.Padding", 4) }>], )"
        R"(<3 x float> }>, i32 }>)");
  const Result<Handle> again = from_llvm(type, store);
  CHECK(again->element.members[4].pack_offset == 76U);
  CHECK(to_llvm(context, again) == type);
}

TEST_CASE_FIXTURE(Fixture, "other types are no handles") {
  for (const char *text : {"i32", R"(target("dx.Padding", 4))", R"(target("dx.TypedBuffer", i32, 1))",
                           R"(target("dx.TypedBuffer", ptr, 1, 0, 0))", R"(target("dx.CBuffer", float))",
                           R"(target("spirv.VulkanBuffer", [0 x i32], 7, 0))", R"(target(""))",
                           R"(target("dx.TypedBuffer", <vscale x 4 x float>, 1, 0, 0))",
                           R"(target("dx.RawBuffer", [4294967297 x float], 0, 0))"})
    CHECK_MESSAGE(from_llvm(type(text), store).message() == spelling(Reason::UnknownHandle), std::string(text));
}

TEST_CASE_FIXTURE(Fixture, "LLVM's DXIL analysis decodes our handles as we do") {
  for (const Resource &resource : all_resources()) {
    const Result<Handle> handle = map<DirectX>(resource);
    if (!handle || info(handle->type).ours || handle->payload == Payload::Constants)
      continue;
    INFO(resource);
    const llvm::dxil::ResourceTypeInfo theirs(to_llvm(context, *handle));
    const DXILResource ours = *dxil_resource(resource);
    REQUIRE(static_cast<int>(theirs.getResourceClass()) == info(ours.resource_class).number);
    REQUIRE(static_cast<int>(theirs.getResourceKind()) == info(ours.kind).number);
    if (theirs.isUAV())
      REQUIRE(theirs.getUAV().IsROV == ours.is_rasterizer_ordered);
    // A handle has neither bool nor normalization.
    if (theirs.isTyped() && !resource.element.normalization && resource.element.scalar != Scalar::Bool) {
      REQUIRE(static_cast<int>(theirs.getTyped().ElementTy) == info(ours.element).number);
      REQUIRE(static_cast<int>(theirs.getTyped().DXILStorageTy) == info(ours.stored_element).number);
      REQUIRE(theirs.getTyped().ElementCount == ours.components);
    }
  }
}

TEST_CASE_FIXTURE(Fixture, "a resource's global and node") {
  TypeMetadata types(context);
  ResourceMetadata resources(module, types);
  const Declaration buffers{"buffers", parsed("RasterizerOrderedBuffer<uint64_t>"), Source::Descriptor, 3U, 5U, 2U};
  const Declaration input{"input", parsed("SubpassInput")};
  for (const Declaration &declaration : {buffers, input})
    resources.add(declaration, declare_resource(module, declaration, DirectX, Convention::DXC));

  const std::string text = printed(module);
  for (const char *line :
       {R"(%"class.hlsl::RasterizerOrderedBuffer" = type { target("dx.TypedBuffer", i64, 1, 1, 0) })",
        R"(@buffers = external global [3 x %"class.hlsl::RasterizerOrderedBuffer"])",
        R"(%"class.hlsl::SubpassInput" = type {})", "!hlsl.uavs = !{!0}",
        "!0 = !{ptr @buffers, i32 10, i32 7, i1 true, i32 5, i32 2, "})
    CHECK_MESSAGE(text.find(line) != std::string::npos, line, "\n", text);
  CHECK(!llvm::verifyModule(module));

  resources.global(0)->eraseFromParent();
  CHECK(resources.global(0) == nullptr);
}

TEST_CASE_FIXTURE(Fixture, "declarations survive printing and parsing, with their ids") {
  Random random(5, /*gives_offsets=*/true);
  const std::vector<Resource> all = all_resources();
  TypeMetadata types(context);
  ResourceMetadata resources(module, types);
  std::vector<Declaration> declarations(300);
  for (Declaration &d : declarations) {
    d.name = store.keep("r\"" + std::to_string(resources.size()));
    d.resource = random.one_in(3) ? Resource{Kind::RWStructuredBuffer, random.type(3)} : all[random.below(all.size())];
    d.resource = random.qualified(d.resource);
    d.source = static_cast<Source>(random.below(5));
    for (auto *number : {&d.array_length, &d.register_number, &d.space, &d.vulkan_binding, &d.vulkan_set,
                         &d.vulkan_counter_binding, &d.input_attachment_index})
      *number = random.maybe_below(0xFFFFFFFF);
    d.combined_image_sampler = random.one_in(2);
    d.location = random.below(0xFFFFFFFF);
    const unsigned id = resources.add(d, declare_resource(module, d, SPIRV, Convention::DXC));
    d.is_used = random.one_in(2);
    d.uses_counter = random.one_in(2);
    d.counter_order = random.below(9);
    resources.set_use(id, d.is_used, d.uses_counter, d.counter_order);
  }

  llvm::LLVMContext other_context;
  llvm::SMDiagnostic error;
  const std::unique_ptr<llvm::Module> other = llvm::parseAssemblyString(printed(module), error, other_context);
  REQUIRE_MESSAGE(other.get() != nullptr, error.getMessage().str());
  TypeMetadata other_types(other_context);
  const ResourceMetadata read(*other, other_types);
  REQUIRE(read.size() == declarations.size());
  for (unsigned id = 0; id < read.size(); ++id) {
    REQUIRE(fields(read[id]) == fields(declarations[id]));
    REQUIRE(std::string_view(read.global(id)->getName()) == declarations[id].name);
  }
}

TEST_CASE_FIXTURE(Fixture, "a declaration's types are copied, so their memory can be used again") {
  TypeMetadata types(context);
  ResourceMetadata resources(module, types);
  Member members[1];
  for (const Member &next : {member<float>("first"), member<int>("second")}) {
    members[0] = next;
    resources.add({"buffer", {Kind::StructuredBuffer, struct_type("S", members)}}, nullptr);
  }
  CHECK(resources[0].resource.element.members[0] == member<float>("first"));
  CHECK(resources[1].resource.element.members[0] == member<int>("second"));
}

TEST_CASE_FIXTURE(Fixture, "a struct that is used twice at each of many levels is written and read once") {
  const Type *type = &type_of<float>;
  for (int level = 0; level < 60; ++level)
    type = store.keep(struct_type("Pair", store.keep(std::vector<Member>{{"a", type, 4U, 8U, true}, {"b", type}})));
  TypeMetadata types(context);
  const Type &read = types.read(types.write(*type));
  CHECK(read.members[0].type == read.members[1].type);
  CHECK((read.members[0].is_base && read.members[0].pack_offset == 4U && read.members[0].vulkan_offset == 8U));
}

TEST_CASE_FIXTURE(Fixture, "entry points") {
  auto &main = *llvm::Function::Create(llvm::FunctionType::get(type("{}"), false), {}, "main", module);
  CHECK(!stage_of(main));
  CHECK(!thread_group_of(main));
  set_entry_point(main, Stage::Mesh, SPIRV);
  CHECK(!main.hasFnAttribute("dx.shader"));
  set_entry_point(main, Stage::Compute, DirectX);
  set_thread_group(main, 8, 4, 1);
  CHECK(main.getAttributes().getFnAttrs().getAsString() ==
        R"("dx.shader"="compute" "hlsl.numthreads"="8,4,1" "hlsl.shader"="compute")");
  CHECK(stage_of(main) == Stage::Compute);
  CHECK(*thread_group_of(main) == std::array<std::uint32_t, 3>{8, 4, 1});
}
