// From registers and heap indices to the job's data.
#include "state.hpp"

using namespace llvm;

namespace bindery::test::dxil {
namespace {

Constant *handle_of(const Call &call, View view) {
  std::deque<View> &views = call.dispatch().views;
  views.push_back(std::move(view));
  return from_bits(Type::getInt32Ty(call.type()->getContext()), views.size() - 1);
}

std::uint32_t member(const Call &call, unsigned operand, unsigned index) {
  return bits_of(call.operand(operand)->getAggregateElement(index)).getZExtValue();
}

/// The last two operands are the register, which counts from the start of the space, and the non-uniform flag.
Constant *handle_in_range(const Call &call, function_ref<bool(const ResourceRecord &)> is_wanted) {
  Dispatch &dispatch = call.dispatch();
  const auto record = find_if(dispatch.program.resources, is_wanted);
  if (record == dispatch.program.resources.end())
    fail("no resource record matches the handle");
  const std::vector<std::string> &names = dispatch.ranges[&*record];
  if (names.empty())
    fail("the host binds nothing at the registers of the handle's record");
  const unsigned last = call.instruction.arg_size() - 1;
  const std::uint32_t element = call.word(last - 1) - record->lower_bound;
  if (element >= record->range_size || element >= names.size())
    throw UndefinedOperand();
  return handle_of(call,
                   {names[element], &dispatch.job.data[names[element]], record->properties, call.word(last) != 0});
}

/// The format that the harness gives by default to texels of a DXIL component type.
std::string format_for(std::uint32_t component_type, std::uint32_t count) {
  enum ComponentType : std::uint8_t { I1 = 1, I16, U16, I32, U32, I64, U64 };
  const bool is_signed = component_type == I16 || component_type == I32 || component_type == I64;
  return format_name({.scalar = component_type > U64 ? "float" : is_signed ? "int" : "uint", .columns = count});
}

/// The annotation is all that is known of a descriptor in a heap. For any other, it must agree with the record.
Constant *annotate(const Call &call) {
  constexpr std::uint32_t uav_bit = 1U << 12, counter_bit = 1U << 15;
  const std::uint32_t basic = member(call, 2, 0), extended = member(call, 2, 1);
  Properties properties{static_cast<ResourceKind>(basic & UINT8_MAX), (basic & uav_bit) != 0};
  properties.has_counter = properties.is_uav && (basic & counter_bit) != 0;
  if (properties.kind == ResourceKind::StructuredBuffer || properties.kind == ResourceKind::CBuffer)
    properties.bytes = extended;

  View view = call.dispatch().views.at(call.word(1));
  if (view.properties.kind != ResourceKind::Invalid) {
    if (view.properties != properties)
      fail("the annotation of " + view.name + " differs from its record");
    return call.operand(1);
  }
  view.properties = properties;
  if (properties.kind <= ResourceKind::TypedBuffer)
    view.data->settings.try_emplace("format", format_for(extended & UINT8_MAX, extended >> 8 & UINT8_MAX));
  return handle_of(call, std::move(view));
}

} // namespace

void bind_ranges(Dispatch &dispatch) {
  constexpr StringLiteral register_letters = "tubs";
  for (const reflection::Resource &resource : dispatch.job.shaders[0].reflection.resources)
    for (const ResourceRecord &record : dispatch.program.resources) {
      const std::optional<reflection::DirectXBinding> &binding = resource.directx;
      if (!resource.used || !binding || binding->space != record.space ||
          binding->register_number != record.lower_bound ||
          binding->register_class != register_letters[static_cast<int>(record.resource_class)])
        continue;
      dispatch.ranges[&record] = dispatch.job.names_of(resource);
      if (resource.element && resource.shape != "None")
        for (const std::string &name : dispatch.ranges[&record])
          set_texel_defaults(resource, dispatch.job.data[name]);
    }
}

Constant *run_handle_operation(const Call &call) {
  switch (call.opcode()) {
  case Opcode::CreateHandle:
    return handle_in_range(call, [&](const ResourceRecord &record) {
      return record.resource_class == static_cast<ResourceClass>(call.word(1)) && record.id == call.word(2);
    });
  case Opcode::CreateHandleFromBinding:
    return handle_in_range(call, [&](const ResourceRecord &record) {
      const std::uint32_t upper_bound = record.range_size == ~0U ? ~0U : record.lower_bound + record.range_size - 1;
      return record.lower_bound == member(call, 1, 0) && upper_bound == member(call, 1, 1) &&
             record.space == member(call, 1, 2) &&
             record.resource_class == static_cast<ResourceClass>(member(call, 1, 3));
    });
  case Opcode::CreateHandleFromHeap: {
    const std::string heap = call.word(2) != 0 ? "SamplerDescriptorHeap" : "ResourceDescriptorHeap";
    const std::string name = heap + "[" + std::to_string(call.word(1)) + "]";
    return handle_of(call, {name, &call.dispatch().job.data[name], {}, call.word(3) != 0});
  }
  case Opcode::AnnotateHandle: return annotate(call);
  default: return nullptr;
  }
}

} // namespace bindery::test::dxil
