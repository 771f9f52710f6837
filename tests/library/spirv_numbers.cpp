// Our numbers against those of SPIRV-Headers and the Vulkan headers.
#include "samples.hpp"

#include <llvm/Support/JSON.h>
#include <llvm/Support/MemoryBuffer.h>
#include <spirv/unified1/spirv.hpp>
#include <vulkan/vulkan_core.h>

#include <map>

using namespace bindery;

namespace {

/// The enumerants of one kind of operand in the grammar, by their names in lower case.
std::map<std::string, llvm::json::Object> enumerants(llvm::StringRef kind) {
  const auto file = llvm::MemoryBuffer::getFile(SPIRV_GRAMMAR);
  REQUIRE(file);
  const llvm::json::Value grammar = llvm::cantFail(llvm::json::parse((*file)->getBuffer()));
  std::map<std::string, llvm::json::Object> all;
  for (const llvm::json::Value &operand : *grammar.getAsObject()->getArray("operand_kinds"))
    if (operand.getAsObject()->getString("kind") == kind)
      for (const llvm::json::Value &enumerant : *operand.getAsObject()->getArray("enumerants"))
        all[enumerant.getAsObject()->getString("enumerant")->lower()] = *enumerant.getAsObject();
  return all;
}

bool lists(const llvm::json::Object &enumerant, llvm::StringRef field, std::string_view name) {
  const llvm::json::Array *names = enumerant.getArray(field);
  return names && llvm::is_contained(*names, llvm::json::Value(llvm::StringRef(name)));
}

} // namespace

TEST_CASE("capabilities have the grammar's numbers and extensions") {
  const auto theirs = enumerants("Capability");
  for (const CapabilityInfo &ours : rows<Capability>) {
    INFO(ours.name);
    const auto found = theirs.find(llvm::StringRef(ours.name).lower());
    if (found == theirs.end()) {
      // Only an extension can be newer than the headers.
      CHECK(ours.extension);
      continue;
    }
    CHECK(*found->second.getInteger("value") == ours.number);
    // The extension may be listed under an older name of the same number.
    if (ours.extension)
      CHECK(llvm::any_of(llvm::make_second_range(theirs), [&](const llvm::json::Object &other) {
        return other.getInteger("value") == ours.number && lists(other, "extensions", info(*ours.extension).name);
      }));
    // The grammar gives no version for 1.0, nor for some capabilities that only an extension has.
    const llvm::StringRef version = found->second.getString("version").value_or(ours.extension ? "None" : "1.0");
    // Where any of several extensions will do, we name none.
    if (ours.extension || version != "None")
      CHECK((version == "None" ? 0 : 10 + version.back() - '0') == ours.core_version);
  }
}

TEST_CASE("image formats have the grammar's numbers and capabilities") {
  const auto theirs = enumerants("ImageFormat");
  CHECK(theirs.size() == rows<Format>.size());
  for (const FormatInfo &ours : rows<Format>) {
    INFO(ours.name);
    const llvm::json::Object &format =
        theirs.at(ours.id == Format::R11fG11fB10f ? "r11fg11fb10f" : std::string(ours.name));
    CHECK(*format.getInteger("value") == ours.number);
    CHECK((ours.id == Format::Unknown || lists(format, "capabilities", info(ours.capability).name)));
  }
}

TEST_CASE("dimensions, storage classes and descriptor types") {
  const std::pair<Shape, spv::Dim> shapes[] = {{Shape::Linear, spv::DimBuffer}, {Shape::Line, spv::Dim1D},
                                               {Shape::Plane, spv::Dim2D},      {Shape::Volume, spv::Dim3D},
                                               {Shape::Cube, spv::DimCube},     {Shape::Subpass, spv::DimSubpassData}};
  for (const auto &[shape, dim] : shapes)
    CHECK(info(shape).dim == dim);

  CHECK(info(Descriptor::UniformBuffer).storage_class == spv::StorageClassUniform);
  CHECK(info(Descriptor::StorageBuffer).storage_class == spv::StorageClassStorageBuffer);
  CHECK(info(Descriptor::SampledImage).storage_class == spv::StorageClassUniformConstant);

#define NAMED(type)                                                                                                    \
  {                                                                                                                    \
    "VK_DESCRIPTOR_TYPE_" #type, VK_DESCRIPTOR_TYPE_##type                                                             \
  }
  const std::map<std::string_view, int> types{NAMED(MAX_ENUM),
                                              NAMED(SAMPLER),
                                              NAMED(COMBINED_IMAGE_SAMPLER),
                                              NAMED(SAMPLED_IMAGE),
                                              NAMED(STORAGE_IMAGE),
                                              NAMED(UNIFORM_TEXEL_BUFFER),
                                              NAMED(STORAGE_TEXEL_BUFFER),
                                              NAMED(UNIFORM_BUFFER),
                                              NAMED(STORAGE_BUFFER),
                                              NAMED(INPUT_ATTACHMENT),
                                              NAMED(ACCELERATION_STRUCTURE_KHR)};
  for (const DescriptorInfo &descriptor : rows<Descriptor>)
    CHECK(descriptor.number == types.at(descriptor.name));
}
