#include "samples.hpp"

using namespace bindery;
using namespace bindery::test;

namespace {

struct Declare : Declaration {
  explicit Declare(std::string_view type) { resource = parsed(type); }

  template <class T, class U> Declare &with(T Declaration::*field, U value) {
    this->*field = value;
    return *this;
  }
  Declare &at(std::uint32_t number) { return with(&Declaration::register_number, number); }
  Declare &in(std::uint32_t number) { return with(&Declaration::space, number); }
  Declare &times(std::uint32_t length) { return with(&Declaration::array_length, length); }
  Declare &from(Source where) { return with(&Declaration::source, where); }
  Declare &member(std::uint32_t order) { return with(&Declaration::member_order, order); }
  Declare &in_struct(std::uint32_t place) { return member(1).with(&Declaration::place_in_struct, place); }
  Declare &unused() { return with(&Declaration::is_used, false); }
  Declare &counted() { return with(&Declaration::uses_counter, true); }
};

using Declarations = std::vector<Declaration>;

Declare texture() { return Declare("Texture2D"); }
Declare sampler() { return Declare("SamplerState"); }
Declare structures() { return Declare("RWStructuredBuffer<int>"); }
Declare globals() { return Declare("cbuffer<Light>").from(Source::LooseGlobals); }

/// `NUMBER[.SPACE][+COUNTER]` for each, or `-`; or the first fault.
std::string slots(Target target, const Declarations &declarations, const BindingOptions &options = {}) {
  const Bindings bindings = assign_bindings(target, declarations, options);
  if (!bindings.faults.empty()) {
    const BindingFault &fault = bindings.faults[0];
    return std::string(info(fault.reason).name) + " " + std::to_string(fault.resource) + " " +
           std::to_string(fault.other);
  }
  const auto spell = [](Slot slot) {
    return std::to_string(slot.number) + (slot.space ? "." + std::to_string(slot.space) : "");
  };
  std::string text;
  for (const Binding &binding : bindings.of)
    text += (binding.slot ? spell(*binding.slot) : "-") + (binding.counter ? "+" + spell(*binding.counter) : "") + " ";
  text.pop_back();
  return text;
}

} // namespace

TEST_CASE("registers are the first that fit, by class and space") {
  CHECK(slots(DirectX, {texture(), texture().times(3).at(2), texture().times(2), texture(), sampler()}) == "0 2 5 1 0");
  CHECK(slots(DirectX, {texture().in(3), texture().at(0).in(3), texture()}) == "1.3 0.3 0");
  CHECK(slots(DirectX, {texture().at(0).unused(), texture(), texture().from(Source::Heap)}) == "- 0 -");
  CHECK(slots(DirectX, {Declare("cbuffer<Light>"), globals(), Declare("tbuffer<Light>"), texture()}) == "1 0 1 0");
  CHECK(slots(DirectX, {globals(), texture(), texture().at(1)}, {5}) == "0 0.5 1");
}

TEST_CASE("members of structs and blocks take their registers after plain resources") {
  CHECK(slots(DirectX, {texture().member(2), texture().member(1), Declare("tbuffer<Light>"), texture()}) == "2 1 3 0");
  Declare in_block = texture().member(1).at(7).in(2).with(&Declaration::is_in_block, true);
  CHECK(slots(DirectX, {in_block}) == "7");
  CHECK(slots(DirectX, {in_block.with(&Declaration::register_is_ignored, true)}) == "0");
  const Declarations declarations{texture().member(1), texture(), globals()};
  const auto order = register_order(declarations);
  CHECK(std::vector(order.begin(), order.end()) == std::vector<std::size_t>{2, 1, 0});
}

TEST_CASE("on Vulkan a struct takes one run of bindings, and arrays then take one for each element") {
  CHECK(slots(SPIRV, {texture().at(1), texture().in_struct(0).times(2), sampler().in_struct(2), texture().times(2),
                      sampler()}) == "1 2 4 5 0");
}

TEST_CASE("the binding of the loose globals is given out again only to a resource that is not used") {
  BindingOptions options;
  options.globals = Slot{0, 0};
  CHECK(slots(SPIRV, {globals(), texture().unused(), texture()}, options) == "0 0 1");
  CHECK(slots(SPIRV, {globals(), texture(), texture()}, options) == "0 1 2");
}

TEST_CASE("an unbounded array takes the rest of its space") {
  const Declaration rest = texture().times(Declaration::unbounded);
  CHECK(slots(DirectX, {rest, texture().at(4), texture()}) == "5 4 0");
  CHECK(slots(DirectX, {rest, texture()}) == "1 0");
  CHECK(slots(DirectX, {texture().times(Declaration::unbounded).at(2), rest}) == "NoFreeBinding 1 1");
  CHECK(slots(DirectX, {texture().at(9), texture().times(Declaration::unbounded).at(2)}) == "RegistersOverlap 1 0");
}

TEST_CASE("registers that overlap or overflow are faults") {
  CHECK(slots(DirectX, {texture().times(8).at(0), sampler().at(3), texture().at(7)}) == "RegistersOverlap 2 0");
  CHECK(slots(DirectX, {texture().at(0xFFFFFFFF)}) == "4294967295");
  CHECK(slots(DirectX, {texture().times(2).at(0xFFFFFFFF)}) == "BindingTooLarge 0 0");
}

TEST_CASE("Vulkan bindings are shared by all classes, and unused resources keep theirs") {
  CHECK(slots(SPIRV, {texture().unused(), sampler().times(4), texture().at(1), globals()}) == "0 2 1 3");
  CHECK(slots(SPIRV, {texture().at(7).in(2).with(&Declaration::vulkan_binding, 3U), texture().in(2)}, {1}) ==
        "3.1 0.2");
  CHECK(slots(SPIRV, {Declare("ConstantBuffer<Light>").from(Source::PushConstant), texture()}) == "- 0");
}

TEST_CASE("a counter follows its queue, or else all other resources") {
  CHECK(slots(SPIRV, {structures().counted(), structures(), Declare("AppendStructuredBuffer<int>"), texture()}) ==
        "0+5 1 2+3 4");
  CHECK(slots(SPIRV, {structures().counted().in(1).with(&Declaration::vulkan_counter_binding, 0U)}) == "1.1+0.1");
}

TEST_CASE("shifts") {
  const Shift shifts[] = {{ResourceClass::SRV, 50, 1}, {ResourceClass::SRV, 10, 1}, {ResourceClass::SRV, 100}};
  const Declarations declarations{texture().at(1), texture().at(1).in(1), texture(), texture(), sampler()};
  CHECK(slots(SPIRV, declarations, {0, shifts}) == "101 11.1 0 1 2");
  CHECK(slots(SPIRV, declarations, {0, shifts, true}) == "101 11.1 100 102 0");
  CHECK(slots(SPIRV, {sampler().at(1).with(&Declaration::combined_image_sampler, true)}, {0, shifts}) == "101");
  CHECK(slots(SPIRV, {texture().at(0xFFFFFFF0)}, {0, shifts}) == "BindingTooLarge 0 0");
}

TEST_CASE("bound registers place every resource") {
  const BoundRegister bound[] = {
      {ResourceClass::SRV, {1, 0}, {8, 8}}, {ResourceClass::UAV, {1, 0}, {0, 2}}, {ResourceClass::SRV, {1, 0}, {5, 6}}};
  BindingOptions options;
  options.bound_registers = bound;
  CHECK(slots(SPIRV, {texture().at(1), structures().at(1).counted()}, options) == "5.6 0.2+1.2");
  CHECK(slots(SPIRV, {texture()}, options) == "NeedsRegister 0 0");
  CHECK(slots(SPIRV, {sampler().at(1)}, options) == "RegisterNotBound 0 0");
  CHECK(slots(SPIRV, {globals()}, options) == "GlobalsNotBound 0 0");
  options.globals = Slot{4, 3};
  CHECK(slots(SPIRV, {globals()}, options) == "4.3");
}

TEST_CASE("the views of a heap share one binding, after all others") {
  const Declarations declarations{sampler().from(Source::Heap), texture().from(Source::Heap),
                                  structures().counted().from(Source::Heap), texture()};
  CHECK(slots(SPIRV, declarations) == "2 1 1+3 0");
  BindingOptions options;
  options.resource_heap = Slot{0, 0};
  CHECK(slots(SPIRV, declarations, options) == "2 0 0+3 1");
}

TEST_CASE("resources at one Vulkan binding must be able to share a descriptor") {
  const Declarations declarations{texture().at(0), sampler().at(0), structures().at(0).unused(), texture().at(1),
                                  structures().at(1)};
  const auto conflicts = find_descriptor_conflicts(declarations, assign_bindings(SPIRV, declarations));
  REQUIRE(conflicts.size() == 1);
  CHECK(conflicts[0].resource == 4);
  CHECK(conflicts[0].other == 3);
  CHECK(descriptor_of(sampler().with(&Declaration::combined_image_sampler, true)) == Descriptor::CombinedImageSampler);
}

TEST_CASE("a flattened array runs on past the shift of another class") {
  const Shift shifts[] = {{ResourceClass::Sampler, 2}};
  CHECK(slots(SPIRV, {texture().times(6), sampler()}, {0, shifts, true, true}) == "0 6");
  CHECK(slots(SPIRV, {sampler(), texture().times(6), texture()}, {0, shifts, true, true}) == "2 3 0");
}

TEST_CASE("many arrays pass many gaps that are too small") {
  constexpr std::uint32_t count = 20000;
  Declarations declarations(count, texture().times(2));
  const Declaration single = texture();
  for (std::uint32_t i = 0; i < count; ++i)
    declarations.emplace_back(single).register_number = 2 * i + 1;
  CHECK(assign_bindings(DirectX, declarations)[count - 1].slot->number == 4 * count - 2);
}
