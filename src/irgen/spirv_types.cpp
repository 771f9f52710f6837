#include "irgen/spirv_types.hpp"

#include "interface/decorations.hpp"

#include <bindery/spirv.hpp>

#include <spirv/unified1/spirv.hpp>

namespace bindery::irgen {
namespace {

using sema::Category;
using Operand = ir::SpirvType::Operand;

class Lister {
public:
  explicit Lister(sema::Program &program) : types_(program.types), list_(program.spirv_records.size()) {
    for (const sema::Record *record : program.spirv_records) {
      ir::SpirvType entry = entry_of(*record);
      list_[record->spirv_number - 1] = std::move(entry);
    }
  }

  std::vector<ir::SpirvType> take() { return std::move(list_); }

private:
  ir::SpirvType entry_of(const sema::Record &record) {
    ir::SpirvType entry{.name = record.name};
    if (record.vulkan_template == VulkanTemplate::BufferPointer) {
      entry.kind = ir::SpirvType::BufferPointer;
      entry.operands.push_back({.type = pointee(record.arguments[0].type)});
    } else if (record.spirv_definition) {
      entry.kind = ir::SpirvType::Instruction;
      entry.opcode = record.spirv_definition->opcode;
      for (const sema::Type *type : record.spirv_definition->operands)
        entry.operands.push_back(operand(type));
    } else if (!record.vulkan_template) {
      entry.kind = ir::SpirvType::Struct;
      for (const sema::Field &field : record.fields)
        for (ir::Decoration &decoration : interface::decorations_of(field.attributes)) {
          decoration.member = record.slots[field.slot].data_index;
          if (sema::has_data(field.type))
            entry.decorations.push_back(decoration);
        }
    }
    return entry;
  }

  /// `Get` refuses a type that is incomplete or holds objects, so any type can stand in for such a one.
  Type pointee(const sema::Type *type) {
    const sema::Type *leaf = type->innermost();
    const bool is_usable = !type->has_objects && !type->is_unsized() && (!leaf->record || leaf->record->is_complete);
    return is_usable ? types_.describe(type) : scalar_type(Scalar::UInt);
  }

  Operand operand(const sema::Type *type) {
    if (type->is(Category::Resource))
      return {.type = handle(type)};
    const bool is_literal = type->is_instance_of(VulkanTemplate::Literal);
    if (!is_literal && !type->is_instance_of(VulkanTemplate::Constant))
      return {.type = types_.describe(type)};
    const sema::TemplateArgument &value = (is_literal ? type->record->arguments[0].type : type)->record->arguments[1];
    return {is_literal ? Operand::Literal : Operand::Constant, scalar_type(value.type->number.scalar),
            static_cast<std::uint64_t>(*value.value)};
  }

  /// A resource's type becomes a further entry, as if the source had spelt its instruction.
  Type handle(const sema::Type *type) {
    const Payload payload = info(type->kind).payload;
    ir::SpirvType entry{.kind = ir::SpirvType::Instruction, .name = info(type->kind).name};
    if (payload != Payload::Texels) {
      entry.opcode = payload == Payload::Sampler ? spv::OpTypeSampler : spv::OpTypeAccelerationStructureKHR;
    } else if (const Result<SPIRVResource> resource = spirv_resource(types_.describe_resource(type))) {
      const SPIRVImage &image = resource->image;
      entry.opcode = spv::OpTypeImage;
      entry.operands.push_back({.type = scalar_type(image.sampled_type)});
      for (const std::uint32_t word :
           std::initializer_list<std::uint32_t>{image.dim, image.depth, image.arrayed, image.multisampled,
                                                image.sampled, static_cast<std::uint32_t>(info(image.format).number)})
        entry.operands.push_back({Operand::Literal, scalar_type(Scalar::UInt), word});
    } else {
      entry.kind = ir::SpirvType::Undefined;
    }
    list_.push_back(std::move(entry));
    Type result = struct_type({}, {});
    result.spirv_number = list_.size();
    result.opaque_alignment = 1;
    return result;
  }

  sema::Types &types_;
  std::vector<ir::SpirvType> list_;
};

} // namespace

std::vector<ir::SpirvType> list_spirv_types(sema::Program &program) { return Lister(program).take(); }

} // namespace bindery::irgen
