// Operations on resources that hold texels.
#include "directx/lower/calls.hpp"

#include <llvm/ADT/Sequence.h>

using namespace llvm;

namespace bindery::directx {
namespace {

constexpr unsigned texel_components = 4;

llvm::Type *data_type(const ir::Call &call) {
  llvm::Type *type = call.instruction().getType();
  return call.has(Role::Status) ? type->getStructElementType(0) : type;
}

/// Bools and 64-bit scalars are held in words.
llvm::Type *texel_carrier(Builder &builder, llvm::Type *scalar) {
  const unsigned bits = scalar->getScalarSizeInBits();
  return bits == 1 || bits == 64 ? builder.getInt32Ty() : scalar;
}

Components read_texel(Builder &builder, const ir::Call &call, DXILOp op, const Arguments &arguments) {
  llvm::Type *scalar = scalar_of(data_type(call));
  Value *loaded = builder.call(op, texel_carrier(builder, scalar), arguments);
  const unsigned count = count_scalars(data_type(call)) * (scalar->getScalarSizeInBits() == 64 ? 2 : 1);
  if (count > texel_components)
    return builder.refuse(DirectXMessage::Unsupported, "a texel of more than 16 bytes");
  const Scalar element = builder.record(call).element().scalar;
  Components result = builder.members(loaded, count);
  if (!call.has(Role::Reference))
    result = builder.decode(result, element);
  if (call.has(Role::Status))
    result.push_back(status_of(builder, loaded));
  return result;
}

/// If the texture takes offsets, a filtering operation needs one for each axis, so missing offsets become zero.
Arguments filter_arguments(Builder &builder, const ir::Call &call) {
  Arguments arguments = builder.arguments(call);
  const KindInfo &kind = builder.record(call).kind();
  if (kind.traits.contains(Trait::Offsets))
    arguments[Role::Offset].resize(info(kind.shape).coordinates, builder.getInt32(0));
  // The validator refuses a constant that the sampler would have to clamp.
  if (const auto *bias = dyn_cast_or_null<ConstantFP>(call.operand(Role::Bias)))
    arguments[Role::Bias] = {ConstantFP::get(bias->getType(), clamp_bias(bias->getValue().convertToFloat()))};
  return arguments;
}

} // namespace

Value *status_of(Builder &builder, ArrayRef<Value *> loads) {
  Value *all = nullptr;
  for (Value *loaded : loads) {
    Value *status = builder.CreateExtractValue(loaded, ir::part_count(loaded->getType()) - 1);
    Value *is_mapped = builder.call(DXILOp::FullyMapped, builder.getInt32Ty(), {status});
    all = all ? builder.CreateAnd(all, is_mapped) : is_mapped;
  }
  return builder.CreateZExt(all, builder.getInt32Ty());
}

Components load_texel(Builder &builder, const ir::Call &call) {
  Arguments arguments = builder.arguments(call);
  if (call.has(Role::SampleIndex))
    arguments[Role::Level] = {call.operand(Role::SampleIndex)};
  else if (const KindInfo &kind = builder.record(call).kind();
           kind.multisampled || (kind.traits.contains(Trait::Sampleable) && !kind.mipmapped))
    arguments[Role::Level] = {builder.getInt32(0)};
  const bool is_texture = builder.record(call).kind().traits.contains(Trait::Texture);
  return read_texel(builder, call, is_texture ? DXILOp::TextureLoad : DXILOp::BufferLoad, arguments);
}

Components store_texel(Builder &builder, const ir::Call &call) {
  const ResourceRecord &record = builder.record(call);
  Arguments arguments = builder.arguments(call);
  arguments[Role::Component] = {builder.getInt8((1 << texel_components) - 1)};
  arguments[Role::SampleIndex].resize(1, builder.getInt32(0));

  // All four components are written, whatever the format keeps of them.
  Components &values = arguments[Role::Value];
  llvm::Type *carrier = texel_carrier(builder, values.front()->getType());
  values = builder.encode(values, record.element().scalar, carrier);
  for (size_t i = 0; values.size() < texel_components; ++i)
    values.push_back(values[i]);

  const DXILOp op = record.kind().multisampled                      ? DXILOp::TextureStoreSample
                    : record.kind().traits.contains(Trait::Texture) ? DXILOp::TextureStore
                                                                    : DXILOp::BufferStore;
  builder.call(op, carrier, arguments);
  return {};
}

Components sample(Builder &builder, const ir::Call &call) {
  const ScalarInfo &element = info(builder.record(call).element().scalar);
  if (element.bits == 64 || element.domain == Domain::Boolean ||
      (element.domain != Domain::Real && call.has(Role::Reference)))
    return builder.refuse(DirectXMessage::Unsupported,
                          "this way of sampling a texture of " + std::string(element.name));
  if (element.domain != Domain::Real)
    builder.shader.require_model(info(DXILFlag::AdvancedTextures).first_model, "sampling integers", call.location());
  return read_texel(builder, call, builder.operation_for(call), filter_arguments(builder, call));
}

Components gather(Builder &builder, const ir::Call &call) {
  llvm::Type *scalar = scalar_of(data_type(call));
  if (scalar->getScalarSizeInBits() == 64)
    return builder.refuse(DirectXMessage::Unsupported, "gathering 64-bit texels");

  // With an offset for each texel, each comes from a gather of its own.
  Arguments arguments = filter_arguments(builder, call);
  Components gathers, result;
  for (const Role offset : {Role::Offset, Role::Offset2, Role::Offset3, Role::Offset4}) {
    if (call.has(offset))
      arguments[Role::Offset] = builder.components(call.operand(offset));
    if (call.has(offset) || gathers.empty())
      gathers.push_back(builder.call(builder.operation_for(call), texel_carrier(builder, scalar), arguments));
    result.push_back(builder.CreateExtractValue(gathers.back(), result.size()));
  }
  if (scalar->isIntegerTy(1))
    result = builder.decode(result, Scalar::Bool);
  if (call.has(Role::Status))
    result.push_back(status_of(builder, gathers));
  return result;
}

Components gather_raw(Builder &builder, const ir::Call &call) {
  const Type &element = builder.record(call).element();
  if (info(element.scalar).domain != Domain::Unsigned || element.columns != 1)
    return builder.refuse(DirectXMessage::Unsupported, "GatherRaw of a texel that is not one unsigned integer");
  Value *loaded = builder.call(DXILOp::TextureGatherRaw, scalar_of(data_type(call)), filter_arguments(builder, call));
  Components result = builder.members(loaded, texel_components);
  if (call.has(Role::Status))
    result.push_back(status_of(builder, loaded));
  return result;
}

Components query_level_of_detail(Builder &builder, const ir::Call &call) {
  if (builder.record(call, Role::Sampler).kind().comparison)
    builder.shader.require_model(info(ModelFeature::ComparisonLevelOfDetail).first_model,
                                 "the level of detail for a comparison sampler", call.location());
  Arguments arguments = builder.arguments(call);
  arguments[Role::Argument] = {builder.getInt1(call.constant(Role::Unclamped) == 0)};
  return {builder.call(DXILOp::LevelOfDetail, builder.getFloatTy(), arguments)};
}

Components query_dimensions(Builder &builder, const ir::Call &call) {
  const KindInfo &kind = builder.record(call).kind();
  Arguments arguments = builder.arguments(call);
  if (info(kind.shape).extents > 0 && kind.shape != Shape::Linear && !kind.multisampled)
    arguments[Role::Level].resize(1, builder.getInt32(0));
  Value *dimensions = builder.call(DXILOp::Dimensions, nullptr, arguments);
  if (call.operation() == Operation::QuerySize)
    return builder.members(dimensions, count_scalars(call.instruction().getType()));
  return builder.members(dimensions, 1, texel_components - 1);
}

} // namespace bindery::directx
