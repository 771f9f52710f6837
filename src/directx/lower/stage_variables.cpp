// Reads and writes of a stage's inputs and outputs.
#include "directx/lower/calls.hpp"
#include "directx/lower/place.hpp"

using namespace llvm;

namespace bindery::directx {
namespace {

const ir::StageVariable &variable_of(Builder &builder, const ir::Call &call) {
  return builder.shader.program.interface.variables[*call.constant(Role::Variable)];
}

/// Calls the operation for each component that the path reaches.
Components access_components(Builder &builder, const ir::Call &call, DXILOp op, ArrayRef<Value *> path,
                             ArrayRef<Value *> stored = {}) {
  const ir::StageVariable &variable = variable_of(builder, call);
  const Place place =
      locate(builder, variable.type, GridLayout(variable.type, row_width).root(), path, Unit::Components, row_width);
  Arguments arguments = builder.arguments(call);

  const bool has_element_per_row = variable.system_value == SystemValue::Target;
  if (has_element_per_row && place.start.variable)
    return builder.refuse(DirectXMessage::NotConstant, "the index of a render target");

  llvm::Type *carrier = builder.getInt32Ty();
  uint32_t first_element = 0, first_row = 0;
  if (const std::optional<DXILSignature> signature = info(op).reaches) {
    const std::vector<Element> &elements = builder.routine.entry->signatures[*signature].elements;
    const auto element = find_if(elements, [&](const Element &candidate) { return candidate.first_row_of(variable); });
    first_row = *element->first_row_of(variable);
    first_element = element - elements.begin();
    carrier = element->scalar == Scalar::Bool ? carrier : builder.type_of(element->scalar);
  } else if (info(op).overloads.contains(DXILOverload::F32)) {
    carrier = builder.getFloatTy();
  }

  const Components carried = builder.encode(stored, place.scalar, carrier);
  Components results;
  for (const auto [index, offset] : enumerate(place.offsets)) {
    const uint32_t component = place.start.constant + offset;
    const uint32_t row = first_row + (component / row_width);
    arguments[Role::Variable] = {builder.getInt32(first_element + (has_element_per_row ? row : 0))};
    arguments[Role::Path] = {builder.value({place.start.variable, has_element_per_row ? 0 : row})};
    arguments[Role::Component] = {builder.getInt32(component % row_width)};
    if (!stored.empty())
      arguments[Role::Value] = {carried[index]};
    const bool is_outside_domain =
        op == DXILOp::DomainLocation &&
        component >= static_cast<unsigned>(dxil(*builder.routine.entry->point.domain).coordinates);
    results.push_back(is_outside_domain ? Constant::getNullValue(carrier) : builder.call(op, carrier, arguments));
  }
  if (!stored.empty())
    return {};
  if (place.scalar == Scalar::Double || (info(place.scalar).domain == Domain::Real) != carrier->isFloatingPointTy())
    return builder.refuse(DirectXMessage::SemanticType, variable.semantic);
  // A system value may be declared wider than it is.
  return info(place.scalar).bits == 64 ? builder.encode(results, Scalar::UInt, builder.type_of(place.scalar))
                                       : builder.decode(results, place.scalar);
}

std::optional<DXILOp> reader_of(Builder &builder, const ir::Call &call, const ir::StageVariable &variable,
                                Stage stage) {
  const DXILPlacement placement = placement_of(variable, stage);
  if (placement == DXILPlacement::Absent || placement == DXILPlacement::Shadow)
    return dxil(*variable.system_value).reader;
  if (call.operation() == Operation::Interpolate)
    return builder.operation_for(call);
  if (variable.rate == ir::Rate::PerPatch)
    return DXILOp::LoadPatchConstant;
  if (!variable.is_output)
    return DXILOp::LoadInput;
  return stage == Stage::Hull ? std::optional(DXILOp::LoadControlPoint) : std::nullopt;
}

DXILOp writer_of(const ir::StageVariable &variable, Stage stage) {
  switch (variable.rate) {
  case ir::Rate::PerPatch: return DXILOp::StorePatchConstant;
  case ir::Rate::PerPrimitive: return DXILOp::StorePrimitive;
  case ir::Rate::PerVertex: break;
  }
  return stage == Stage::Mesh ? DXILOp::StoreVertex : DXILOp::StoreOutput;
}

} // namespace

Components read_variable(Builder &builder, const ir::Call &call) {
  const ir::StageVariable &variable = variable_of(builder, call);
  if (!variable.entry_point || !builder.routine.entry)
    return builder.refuse(DirectXMessage::Unsupported, "a Vulkan built-in variable");
  // A primitive that is culled has no pixels.
  if (variable.system_value == SystemValue::CullPrimitive && !variable.is_output)
    return builder.components(Constant::getNullValue(call.instruction().getType()));
  const std::optional<DXILOp> op = reader_of(builder, call, variable, builder.routine.entry->point.stage);
  if (!op)
    return builder.refuse(DirectXMessage::Unsupported, "reading an output");
  if (op == DXILOp::AttributeAtVertex) {
    const std::optional<int64_t> vertex = call.constant(Role::Vertex);
    if (!vertex)
      return builder.refuse(DirectXMessage::NotConstant, info(DXILLimit::AttributeVertex).what);
    builder.shader.require(DXILLimit::AttributeVertex, *vertex, builder.location());
  }
  return read_by_columns(builder, variable.type, path_of(call),
                         [&](ArrayRef<Value *> path) { return access_components(builder, call, *op, path); });
}

Components write_variable(Builder &builder, const ir::Call &call) {
  const ir::StageVariable &variable = variable_of(builder, call);
  if (!variable.entry_point || !builder.routine.entry)
    return builder.refuse(DirectXMessage::Unsupported, "a Vulkan built-in variable");
  const Components path = path_of(call);
  if (variable.system_value == SystemValue::Indices) {
    if (!path.empty())
      return builder.refuse(DirectXMessage::Unsupported, "writing only some of a primitive's indices");
    Arguments arguments = builder.arguments(call);
    arguments[Role::Value].resize(3, builder.getInt32(0));
    builder.call(DXILOp::EmitIndices, nullptr, arguments);
    return {};
  }
  if (find_variable_column(variable.type, path))
    return builder.refuse(DirectXMessage::NotConstant, "the index of an output's component");
  return access_components(builder, call, writer_of(variable, builder.routine.entry->point.stage), path,
                           builder.components(call.operand(Role::Value)));
}

} // namespace bindery::directx
