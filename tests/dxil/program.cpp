#include "program.hpp"

#include "bitcode.hpp"
#include "scalars.hpp"

#include <llvm/IR/Verifier.h>

using namespace llvm;

namespace bindery::test::dxil {
namespace {

constexpr unsigned shader_flags_tag = 0, num_threads_tag = 4, wave_size_tag = 11, ranged_wave_size_tag = 23;
constexpr unsigned element_stride_tag = 1;
constexpr unsigned native_low_precision_bit = 23;

std::uint64_t number(const Metadata *value) { return mdconst::extract<ConstantInt>(value)->getZExtValue(); }

/// The value that follows the tag in a list of tags and values. An absent list or value is null.
const Metadata *tagged(const Metadata *list, unsigned tag) {
  if (const auto *pairs = cast_or_null<MDNode>(list))
    for (unsigned i = 0; i < pairs->getNumOperands(); i += 2)
      if (number(pairs->getOperand(i)) == tag)
        return pairs->getOperand(i + 1);
  return nullptr;
}

const MDNode &only_node(const Module &module, StringRef name) {
  const NamedMDNode *list = module.getNamedMetadata(name);
  if (!list || list->getNumOperands() != 1)
    fail("!" + name + " does not have one node");
  return *list->getOperand(0);
}

} // namespace

Program::Program(ArrayRef<std::uint8_t> container, StringRef part) {
  if (Error error = parse_container(container, context_, part).moveInto(module_))
    fail(toString(std::move(error)));
  std::string faults;
  if (raw_string_ostream stream(faults); verifyModule(*module_, &stream))
    fail(faults);
  if (const StringRef stage = cast<MDString>(only_node(*module_, "dx.shaderModel").getOperand(0))->getString();
      stage != "cs")
    lacks("stage but compute");

  const MDNode &entry = only_node(*module_, "dx.entryPoints");
  entry_point = mdconst::extract<Function>(entry.getOperand(0));
  if (const auto *lists = cast_or_null<MDNode>(entry.getOperand(3)))
    read_resources(*lists);
  const Metadata *properties = entry.getOperand(4);
  for (const auto [count, given] :
       zip_equal(num_threads, cast<MDNode>(tagged(properties, num_threads_tag))->operands()))
    count = number(given);
  for (const unsigned tag : {wave_size_tag, ranged_wave_size_tag})
    if (const Metadata *sizes = tagged(properties, tag))
      wave_size = number(cast<MDNode>(sizes)->getOperand(0));
  if (const Metadata *flags = tagged(properties, shader_flags_tag))
    has_native_low_precision = (number(flags) >> native_low_precision_bit & 1) != 0;
}

void Program::read_resources(const MDNode &lists) {
  for (const auto [index, list] : enumerate(lists.operands())) {
    if (!list)
      continue;
    for (const Metadata *node : cast<MDNode>(list)->operands()) {
      const ArrayRef<MDOperand> fields = cast<MDNode>(node)->operands();
      const auto field = [&](unsigned at) { return static_cast<std::uint32_t>(number(fields[at])); };
      ResourceRecord record{static_cast<ResourceClass>(index), field(0), field(3), field(4), field(5)};
      Properties &properties = record.properties;
      if (record.resource_class == ResourceClass::CBV) {
        properties = {.kind = ResourceKind::CBuffer, .bytes = field(6)};
      } else if (record.resource_class == ResourceClass::Sampler) {
        properties.kind = ResourceKind::Sampler;
      } else {
        properties.kind = static_cast<ResourceKind>(field(6));
        properties.is_uav = record.resource_class == ResourceClass::UAV;
        properties.has_counter = properties.is_uav && field(8) != 0;
        if (const Metadata *stride = tagged(fields.back(), element_stride_tag))
          properties.bytes = number(stride);
      }
      resources.push_back(record);
    }
  }
}

} // namespace bindery::test::dxil
