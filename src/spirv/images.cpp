// Textures, typed buffers and subpass inputs.
#include "spirv/emitter.hpp"
#include "spirv/memory_model.hpp"

using namespace llvm;

namespace bindery::spirv {
namespace {

constexpr unsigned channels = 4;
constexpr std::array offset_roles{Role::Offset, Role::Offset2, Role::Offset3, Role::Offset4};
/// Where each component of a gather lies in its square of texels.
constexpr std::array<std::array<int, 2>, channels> gathered_corners{{{0, 1}, {1, 1}, {1, 0}, {0, 0}}};
/// The least `maxTexelGatherOffset` of any device.
constexpr int greatest_gather_offset = 7;

/// The optional operands of an image instruction, which must be added in the order of their bits.
class ImageOperands {
public:
  void add(Word bits, Words ids) {
    mask_ |= bits;
    append_range(ids_, ids);
  }

  WordList after(Words required) const {
    WordList all(required);
    if (mask_ != 0)
      all.push_back(mask_);
    append_range(all, ids_);
    return all;
  }

private:
  Word mask_ = 0;
  WordList ids_;
};

/// What a read gives. The status is there only if the call asks for it.
struct Texel {
  Typed value, status;
};

spv::Op sparse_form(spv::Op op) {
  const auto is_its_row = [op](const SPIRVSparseFormInfo &row) { return static_cast<spv::Op>(row.plain_opcode) == op; };
  return static_cast<spv::Op>(llvm::find_if(rows<SPIRVSparseForm>, is_its_row)->sparse_opcode);
}

class ImageAccess {
public:
  ImageAccess(Emitter &emitter, const ir::Call &call)
      : emitter_(emitter), module_(emitter.module), code_(emitter.code), call_(call),
        declaration_(declaration_of(emitter, call)), kind_(declaration_.resource.kind),
        image_(emitter.unit.resources.describe(call.resource().id)->image), place_(descriptor_place(emitter, call)),
        scalar_(module_.scalar_type(image_.sampled_type)) {}

  void emit() {
    if (call_.has(Role::Reference) && scalar_->op != spv::OpTypeFloat)
      return module_.report(SPIRVMessage::ComparedIntegers, declaration_.name);
    switch (call_.operation()) {
    case Operation::LoadTexel: return define(load());
    case Operation::StoreTexel: return store();
    case Operation::Sample: return define(sample());
    case Operation::Gather: return define(gather());
    default: module_.require(Capability::ImageQuery); return define({query(), {}});
    }
  }

  Typed texel_pointer() {
    if (info(image_.format).channels != 1 || info(image_.format).bits < 32)
      module_.report(SPIRVMessage::AtomicFormat, declaration_.name);
    const Id sample = call_.has(Role::SampleIndex) ? get(Role::SampleIndex) : module_.number(0);
    return like_descriptor(code_.add(spv::OpImageTexelPointer, module_.pointer_type(spv::StorageClassImage, scalar_),
                                     {code_.pointer(place_), get(Role::Location), sample}));
  }

private:
  Typed get(Role role) { return emitter_.values.get(call_.operand(role)); }
  Typed get_signed(Role role) { return emitter_.values.get_with_sign(call_.operand(role), true); }
  bool is_constant(Role role) const { return isa_and_present<Constant>(call_.operand(role)); }

  Typed like_descriptor(Typed result) {
    if (place_.is_non_uniform)
      module_.decorate(result, spv::DecorationNonUniform);
    return result;
  }

  Typed image() {
    const Typed handle = code_.load(place_);
    if (handle.type->op != spv::OpTypeSampledImage)
      return handle;
    return like_descriptor(code_.pure(spv::OpImage, handle.type->element, {handle}));
  }

  bool has_own_sampler() const {
    const ir::ResourceOperand texture = call_.resource(), sampler = call_.resource(Role::Sampler);
    const bool indices_differ = declaration_of(emitter_, call_, Role::Sampler).array_length &&
                                isa<Constant>(texture.index) && isa<Constant>(sampler.index) &&
                                texture.index != sampler.index;
    return declaration_.combined_image_sampler && !indices_differ &&
           emitter_.unit.resources.share_descriptor(texture.id, sampler.id);
  }

  Typed sampled_image() {
    if (!call_.has(Role::Sampler))
      return code_.load(place_);
    if (const Declaration &sampler = declaration_of(emitter_, call_, Role::Sampler); sampler.combined_image_sampler) {
      if (!has_own_sampler())
        module_.report(SPIRVMessage::CombinedSamplerAlone, sampler.name);
      return code_.load(place_);
    }
    const Place sampler = descriptor_place(emitter_, call_, Role::Sampler);
    const Typed texture = image();
    const Typed result =
        code_.pure(spv::OpSampledImage, module_.sampled_image_type(texture.type), {texture, code_.load(sampler)});
    if (sampler.is_non_uniform)
      module_.decorate(result, spv::DecorationNonUniform);
    return like_descriptor(result);
  }

  Typed with_precision(Typed texel) {
    if (info(declaration_.resource.element.scalar).minimum_bits != 0)
      module_.decorate(texel, spv::DecorationRelaxedPrecision);
    return texel;
  }

  Texel read(spv::Op op, unsigned components, Words operands) {
    const DataType *type = module_.vector_type(scalar_, components);
    if (!call_.has(Role::Status))
      return {with_precision(code_.add(op, type, operands)), {}};
    module_.require(Capability::SparseResidency);
    const Typed both = code_.add(sparse_form(op), module_.struct_type({module_.integer_type(), type}), operands);
    return {with_precision(code_.extract(both, 1)), code_.extract(both, 0)};
  }

  void define(Texel texel) {
    CallInst &result = call_.instruction();
    if (!texel.status)
      return emitter_.values.define_from(&result, texel.value);
    const DataType *type = data_type(module_, result.getType()->getStructElementType(0), scalar_->is_signed);
    emitter_.values.define(&result, Parts{code_.convert(texel.value, type), texel.status});
  }

  void add_if_given(ImageOperands &operands, spv::ImageOperandsMask bit, Role role) {
    if (call_.has(role))
      operands.add(bit, {get(role)});
  }

  Typed texel_location() {
    if (!call_.has(Role::Location))
      return module_.constant(module_.vector_type(module_.integer_type(32, true), 2), 0);
    const Typed location = get(Role::Location);
    if (!call_.has(Role::Offset) || is_constant(Role::Offset))
      return location;
    return code_.add(spv::OpIAdd, location.type,
                     {location, code_.resize(get(Role::Offset), location.type->components())});
  }

  void add_sharing(ImageOperands &operands, bool is_write) {
    const AccessOperands access = texel_operands(module_, place_.variable, is_write);
    operands.add(access.mask, access.scope);
  }

  Texel load() {
    const bool is_storage = has(kind_, Trait::Writeable);
    if (is_storage && image_.format == Format::Unknown)
      module_.require(Capability::StorageImageReadWithoutFormat);
    ImageOperands operands;
    add_if_given(operands, spv::ImageOperandsLodMask, Role::Level);
    if (is_constant(Role::Offset))
      operands.add(spv::ImageOperandsConstOffsetMask, {get_signed(Role::Offset)});
    add_if_given(operands, spv::ImageOperandsSampleMask, Role::SampleIndex);
    add_sharing(operands, /*is_write=*/false);
    const spv::Op op = is_storage || has(kind_, Trait::Subpass) ? spv::OpImageRead : spv::OpImageFetch;
    return read(op, channels, operands.after({image(), texel_location()}));
  }

  void store() {
    if (image_.format == Format::Unknown)
      module_.require(Capability::StorageImageWriteWithoutFormat);
    // A texel must have at least the channels of the image that is bound.
    const unsigned bound = image_.format == Format::Unknown ? channels : info(image_.format).channels;
    const unsigned components = std::max<unsigned>(declaration_.resource.element.columns, bound);
    const Typed texel = emitter_.values.get(call_.operand(Role::Value), module_.vector_type(scalar_, components));
    ImageOperands operands;
    add_if_given(operands, spv::ImageOperandsSampleMask, Role::SampleIndex);
    add_sharing(operands, /*is_write=*/true);
    code_.add(spv::OpImageWrite, operands.after({image(), get(Role::Location), texel}));
  }

  Texel sample() {
    ImageOperands operands;
    add_if_given(operands, spv::ImageOperandsBiasMask, Role::Bias);
    add_if_given(operands, spv::ImageOperandsLodMask, Role::Level);
    if (call_.has(Role::LevelZero))
      operands.add(spv::ImageOperandsLodMask, {module_.real(module_.float_type(), 0)});
    if (call_.has(Role::GradientX))
      operands.add(spv::ImageOperandsGradMask, {get(Role::GradientX), get(Role::GradientY)});
    if (is_constant(Role::Offset))
      operands.add(spv::ImageOperandsConstOffsetMask, {get_signed(Role::Offset)});
    else if (call_.has(Role::Offset))
      module_.report(SPIRVMessage::VariableOffset);
    if (call_.has(Role::Clamp))
      module_.require(Capability::MinLod);
    add_if_given(operands, spv::ImageOperandsMinLodMask, Role::Clamp);

    const bool is_implicit = !call_.has(Role::Level) && !call_.has(Role::LevelZero) && !call_.has(Role::GradientX);
    if (!call_.has(Role::Reference))
      return read(is_implicit ? spv::OpImageSampleImplicitLod : spv::OpImageSampleExplicitLod, channels,
                  operands.after({sampled_image(), get(Role::Location)}));
    return read(is_implicit ? spv::OpImageSampleDrefImplicitLod : spv::OpImageSampleDrefExplicitLod, 1,
                operands.after({sampled_image(), get(Role::Location), get(Role::Reference)}));
  }

  Texel gather(const ImageOperands &operands) {
    const bool compares = call_.has(Role::Reference);
    return read(
        compares ? spv::OpImageDrefGather : spv::OpImageGather, channels,
        operands.after({sampled_image(), get(Role::Location), get(compares ? Role::Reference : Role::Component)}));
  }

  ImageOperands gathered_level() {
    ImageOperands operands;
    if (call_.has(Role::Level))
      module_.require(Capability::ImageGatherBiasLodAMD);
    add_if_given(operands, spv::ImageOperandsLodMask, Role::Level);
    return operands;
  }

  Texel gather_at(Role offset) {
    ImageOperands operands = gathered_level();
    if (call_.has(offset) && !is_constant(offset))
      module_.require(Capability::ImageGatherExtended);
    if (call_.has(offset))
      operands.add(is_constant(offset) ? spv::ImageOperandsConstOffsetMask : spv::ImageOperandsOffsetMask,
                   {get_signed(offset)});
    return gather(operands);
  }

  /// Emits a gather for each of the four offsets, and keeps one component of each. If any gather found a texel that is
  /// not resident, its status is the result's.
  Texel gather_apart() {
    Parts components;
    Typed status;
    for (const auto [i, role] : enumerate(offset_roles)) {
      const Texel texel = gather_at(role);
      components.emplace_back(texel.value, i);
      status =
          !status
              ? texel.status
              : code_.select(code_.add(spv::OpImageSparseTexelsResident, module_.plain_type(spv::OpTypeBool), {status}),
                             texel.status, status);
    }
    return {emitter_.values.compose(components, module_.vector_type(scalar_, channels)), status};
  }

  /// HLSL takes a different corner of the 2x2 square for each offset, while `ConstOffsets` always takes the same
  /// corner, so the offsets are moved to make up for that. The result is empty if they are not constant, or if moving
  /// one might take it past a device's range.
  WordList corner_offsets() {
    const DataType *integer = module_.integer_type(32, true);
    WordList offsets;
    for (const auto [role, corner] : zip(offset_roles, gathered_corners)) {
      const auto *given = dyn_cast<Constant>(call_.operand(role));
      WordList moved;
      for (const auto [axis, step] : enumerate(corner)) {
        const auto *part = given ? dyn_cast_if_present<ConstantInt>(given->getAggregateElement(axis)) : nullptr;
        if (!part || (step != 0 && part->getSExtValue() >= greatest_gather_offset))
          return {};
        moved.push_back(module_.constant(integer, part->getSExtValue() + step));
      }
      offsets.push_back(module_.constant(spv::OpConstantComposite, module_.vector_type(integer, 2), moved));
    }
    return offsets;
  }

  Texel gather() {
    if (call_.has(Role::Reference) && call_.constant(Role::Component) != 0)
      module_.report(SPIRVMessage::ComparedChannel);
    if (!call_.has(Role::Offset2))
      return gather_at(Role::Offset);
    if (all_of(offset_roles, [&](Role role) { return isa<Constant>(call_.operand(role)); }))
      module_.report(SPIRVMessage::GatherCorners);
    const WordList offsets = corner_offsets();
    if (offsets.empty())
      return gather_apart();
    module_.require(Capability::ImageGatherExtended);
    const DataType *type = module_.array_type(get_signed(Role::Offset).type, offsets.size());
    ImageOperands operands = gathered_level();
    operands.add(spv::ImageOperandsConstOffsetsMask, {module_.constant(spv::OpConstantComposite, type, offsets)});
    return gather(operands);
  }

  /// The standard sample patterns lie end to end in one table, in which the pattern for n samples starts at index n -
  /// 1.
  Place sample_positions() {
    constexpr double texel_size = 16;
    if (Typed &table = emitter_.unit.sample_positions; !table) {
      const DataType *real = module_.float_type(), *position = module_.vector_type(real, 2);
      WordList positions;
      for (const SamplePatternInfo &pattern : rows<SamplePattern>)
        for (size_t i = 0; i < pattern.positions.size(); i += 2)
          positions.push_back(module_.constant(spv::OpConstantComposite, position,
                                               {module_.real(real, pattern.positions[i] / texel_size),
                                                module_.real(real, pattern.positions[i + 1] / texel_size)}));
      const DataType *type = module_.array_type(position, positions.size());
      table =
          module_.variable(spv::StorageClassPrivate, type, module_.constant(spv::OpConstantComposite, type, positions));
    }
    return emitter_.unit.sample_positions;
  }

  /// The position is zero for a sample that the image lacks, or that is in no standard pattern.
  Typed sample_position() {
    const DataType *integer = module_.integer_type(), *boolean = module_.plain_type(spv::OpTypeBool);
    const Place table = sample_positions();
    const Typed count = code_.add(spv::OpImageQuerySamples, integer, {image()}), sample = get(Role::SampleIndex);
    const Typed first = code_.add(spv::OpISub, integer, {count, module_.number(1)});
    const Typed index = code_.add(spv::OpIAdd, integer, {first, sample});
    const Typed exists = code_.add(spv::OpLogicalAnd, boolean,
                                   {code_.add(spv::OpULessThan, boolean, {sample, count}),
                                    code_.add(spv::OpULessThan, boolean, {index, module_.number(table.type->size)})});
    return code_.load(table.at(code_.select(exists, index, module_.number(0))));
  }

  Typed query() {
    const DataType *type = data_type(module_, call_.instruction().getType());
    switch (call_.operation()) {
    case Operation::QueryLevels: return code_.add(spv::OpImageQueryLevels, type, {image()});
    case Operation::QuerySamples: return code_.add(spv::OpImageQuerySamples, type, {image()});
    case Operation::QuerySamplePosition: return sample_position();
    case Operation::QueryLevelOfDetail:
      return code_.extract(
          code_.add(spv::OpImageQueryLod, module_.vector_type(type, 2), {sampled_image(), get(Role::Location)}),
          *call_.constant(Role::Unclamped));
    default:
      if (!has(kind_, Trait::Sampleable))
        return code_.add(spv::OpImageQuerySize, type, {image()});
      return code_.add(spv::OpImageQuerySizeLod, type,
                       {image(), call_.has(Role::Level) ? get(Role::Level) : module_.number(0)});
    }
  }

  Emitter &emitter_;
  ModuleBuilder &module_;
  CodeBuilder &code_;
  const ir::Call &call_;
  const Declaration &declaration_;
  const Kind kind_;
  const SPIRVImage &image_;
  const Place place_;
  /// What the image's instructions read and write, which is wider than a 16-bit element.
  const DataType *scalar_;
};

} // namespace

Typed texel_pointer(Emitter &emitter, const ir::Call &call) { return ImageAccess(emitter, call).texel_pointer(); }

void emit_image_operation(Emitter &emitter, const ir::Call &call) { ImageAccess(emitter, call).emit(); }

} // namespace bindery::spirv
