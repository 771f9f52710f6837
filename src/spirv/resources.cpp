#include "spirv/resources.hpp"

#include "ir/sizes.hpp"
#include "spirv/inline_types.hpp"
#include "spirv/memory_model.hpp"
#include "spirv/sizes.hpp"

#include <bindery/layout_check.hpp>
#include <bindery/spelling.hpp>

using namespace llvm;

namespace bindery::spirv {
namespace {

Scalar unit_of(View view) {
  return view == View::Bits16 ? Scalar::UInt16 : view == View::Bits64 ? Scalar::UInt64 : Scalar::UInt;
}

/// Applications look resources up by the names that DXC gives them.
std::string without_namespace(std::string_view name) {
  const size_t last_colon = name.rfind(':');
  return std::string(last_colon == std::string_view::npos ? name : name.substr(last_colon + 1));
}

Capability capability_for_16_bits(Descriptor descriptor, Source source) {
  if (source == Source::PushConstant)
    return Capability::StoragePushConstant16;
  return descriptor == Descriptor::UniformBuffer ? Capability::UniformAndStorageBuffer16BitAccess
                                                 : Capability::StorageBuffer16BitAccess;
}

} // namespace

Resources::Resources(ModuleBuilder &module, const ir::Program &program, const Options &options)
    : module_(module), options_(options), metadata_(program.resources), declarations_(program.resources.declarations()),
      bindings_(assign_bindings(SPIRV, declarations_, options.bindings())), types_(module),
      descriptions_(declarations_.size()) {
  report_faults();
  for (const ir::Call &call : program.calls.all(Operation::Atomic))
    if (call.has(Role::Resource))
      with_atomics_.insert(call.resource().id);
}

void Resources::report_faults() {
  for (const BindingFault &fault : bindings_.faults) {
    const Declaration &declaration = declarations_[fault.resource];
    module_.report_at(declaration.location, SPIRVMessage::BadResource, declaration.name, fault.reason);
  }
  for (const BindingFault &conflict : find_descriptor_conflicts(declarations_, bindings_)) {
    const Declaration &declaration = declarations_[conflict.resource], &other = declarations_[conflict.other];
    const Binding &own = bindings_[conflict.resource], &others = bindings_[conflict.other];
    const Slot slot = own.slot && (own.slot == others.slot || own.slot == others.counter) ? *own.slot : *own.counter;
    module_.report_at(declaration.location, SPIRVMessage::SharedBinding, declaration.name, other.name, slot.number,
                      slot.space);
    module_.report_at(other.location, SPIRVMessage::OtherResource, other.name);
  }
}

const SPIRVResource *Resources::describe(unsigned id) {
  std::optional<Result<SPIRVResource>> &description = descriptions_[id];
  if (!description) {
    const Declaration &declaration = declarations_[id];
    Resource resource = declaration.resource;
    // An image that atomics use needs a format, even if the options ask for unknown formats.
    if (options_.spirv.unknown_image_format && !resource.format && !with_atomics_.contains(id))
      if (resource.format = Format::Unknown; check(resource))
        resource.format.reset();
    description = spirv_resource(resource);
    if (const Optional<Reason> fault = *description ? (*description)->not_in_vulkan : Optional<Reason>())
      description = *fault;
    if (!*description)
      module_.report_at(declaration.location, SPIRVMessage::BadResource, declaration.name, description->reason());
    else if (info(resource.kind).payload == Payload::Structures && stride_of(resource.element, style_of(id)) == 0)
      module_.report_at(declaration.location, SPIRVMessage::EmptyElement, declaration.name);
  }
  return *description ? &**description : nullptr;
}

LayoutStyle Resources::style_of(unsigned id) const {
  return layout_style(SPIRV, declarations_[id], options_.spirv.packing);
}

bool Resources::share_descriptor(unsigned first, unsigned second) const {
  return bindings_[first].slot == bindings_[second].slot;
}

spv::StorageClass Resources::storage_of(unsigned id) {
  if (declarations_[id].source == Source::PushConstant)
    return spv::StorageClassPushConstant;
  if (declarations_[id].source == Source::ShaderRecord)
    return spv::StorageClassShaderRecordBufferKHR;
  const auto storage = static_cast<spv::StorageClass>(info(describe(id)->descriptor).storage_class);
  return storage == spv::StorageClassStorageBuffer && module_.version() < 13 ? spv::StorageClassUniform : storage;
}

const DataType *Resources::handle_type(unsigned id) {
  const Payload payload = info(declarations_[id].resource.kind).payload;
  if (payload == Payload::Sampler)
    return module_.plain_type(spv::OpTypeSampler);
  if (payload == Payload::AccelerationStructure) {
    if (!module_.has(Capability::RayTracingKHR))
      module_.require(Capability::RayQueryKHR);
    return module_.plain_type(spv::OpTypeAccelerationStructureKHR);
  }
  const SPIRVImage &image = describe(id)->image;
  const DataType *scalar = module_.scalar_type(image.sampled_type);
  const DataType *type = module_.type({.op = spv::OpTypeImage, .element = scalar},
                                      {scalar->id, image.dim, image.depth, image.arrayed, image.multisampled,
                                       image.sampled, static_cast<Word>(info(image.format).number)});
  return descriptor_of(declarations_[id]) == Descriptor::CombinedImageSampler ? module_.sampled_image_type(type) : type;
}

const DataType *Resources::block_type(unsigned id, const Type &contents, const Twine &name) {
  const Declaration &declaration = declarations_[id];
  const LayoutStyle style = style_of(id);
  std::vector<Layout> storage;
  const Layout layout = lay_out(contents, style, storage);
  if (const std::optional<LayoutFault> fault = check_layout(contents, style, layout); fault && fault->member)
    module_.report_at(declaration.location, SPIRVMessage::BadMember, fault->member->name, declaration.name,
                      fault->reason);
  else if (fault)
    module_.report_at(declaration.location, SPIRVMessage::BadResource, declaration.name, fault->reason);

  const Descriptor descriptor = descriptor_of(declaration);
  const bool is_storage = descriptor == Descriptor::StorageBuffer;
  const bool is_read_only = is_storage && !has(declaration.resource.kind, Trait::Writeable);
  const DataType *block = types_.block(contents, layout, style.rule, is_read_only);
  module_.name(block->id, "type." + name);
  const bool is_buffer_block = is_storage && storage_of(id) == spv::StorageClassUniform;
  module_.decorate(block->id, is_buffer_block ? spv::DecorationBufferBlock : spv::DecorationBlock);
  if (block->holds_16_bits())
    module_.require(capability_for_16_bits(descriptor, declaration.source));
  return block;
}

/// The names are those that reflection tools know from DXC.
const DataType *Resources::block_type(unsigned id, View view) {
  const Declaration &declaration = declarations_[id];
  const KindInfo &kind = info(declaration.resource.kind);
  const Type &element = declaration.resource.element;
  const auto block_of = [&](std::string_view member_name, const Type &type, const Twine &name) {
    const Member members[] = {{member_name, &type}};
    return block_type(id, struct_type({}, members), name);
  };
  if (view == View::Counter)
    return block_of("counter", scalar_type(Scalar::Int), "ACSBuffer.counter");
  if (const Type unit = scalar_type(unit_of(view)); kind.payload == Payload::Bytes)
    return block_of({}, array_type(&unit, 0), kind.name);
  if (kind.payload == Payload::Structures)
    return block_of({}, array_type(&element, 0), Twine(kind.name) + "." + spelling(element).view());
  if (kind.block || declaration.source == Source::LooseGlobals)
    return block_type(id, element, declaration.name);
  const StringRef prefix = declaration.source == Source::PushConstant ? "PushConstant" : kind.name;
  return block_type(id, element, prefix + "." + element.name);
}

bool Resources::is_flattened(const Declaration &declaration) const {
  return options_.spirv.flatten_resource_arrays && declaration.array_length &&
         declaration.array_length != Declaration::unbounded;
}

void Resources::bind(Typed variable, unsigned id, View view, unsigned element) {
  const Declaration &declaration = declarations_[id];
  if (const std::optional<Slot> slot = view == View::Counter ? bindings_[id].counter : bindings_[id].slot) {
    module_.decorate(variable, spv::DecorationDescriptorSet, slot->space);
    module_.decorate(variable, spv::DecorationBinding, slot->number + element);
  }
  if (!has(declaration.resource.kind, Trait::Subpass))
    return;
  if (!declaration.input_attachment_index)
    module_.report_at(declaration.location, SPIRVMessage::NoAttachmentIndex, declaration.name);
  else
    module_.decorate(variable, spv::DecorationInputAttachmentIndex, *declaration.input_attachment_index + element);
}

void Resources::add_reflection(Typed variable, unsigned id, Id counter) {
  const Declaration &declaration = declarations_[id];
  const KindInfo &kind = info(declaration.resource.kind);
  if (declaration.source != Source::Descriptor || kind.payload == Payload::Sampler)
    return;
  std::string text = StringRef(kind.name).lower();
  if (kind.takes_element && !kind.block)
    text += ":<" + std::string(spelling(declaration.resource.element)) + ">";
  module_.require(Extension::SPV_GOOGLE_user_type);
  module_.decorate_with_text(variable, spv::DecorationUserTypeGOOGLE, text);
  if (counter != 0)
    module_.annotations.add(spv::OpDecorateId, {variable, spv::DecorationCounterBuffer, counter});
}

Typed Resources::declare(unsigned id, View view, unsigned element) {
  const Declaration &declaration = declarations_[id];
  for (const Capability capability : describe(id)->capabilities)
    // An ordered resource that is only asked for its size needs no interlock.
    if (capability != Capability::FragmentShaderPixelInterlockEXT)
      module_.require(capability);

  const spv::StorageClass storage = storage_of(id);
  const DataType *type = storage == spv::StorageClassUniformConstant ? handle_type(id) : block_type(id, view);
  std::string name = (view == View::Counter ? "counter.var." : "") + without_namespace(declaration.name);
  if (is_flattened(declaration)) {
    name += "[" + std::to_string(element) + "]";
  } else if (declaration.array_length == Declaration::unbounded) {
    module_.require(Capability::RuntimeDescriptorArray);
    type = module_.array_type(type, 0);
  } else if (const std::optional<Size> count = ir::specialized_count(metadata_.global(id))) {
    type = specialized_array_type(module_, type, *count);
  } else if (declaration.array_length) {
    type = module_.array_type(type, *declaration.array_length);
  }

  const Typed result = module_.variable(storage, type);
  module_.name(result, name);
  bind(result, id, view, element);
  if (const GlobalVariable *global = metadata_.global(id); global && view != View::Counter)
    add_decorations(module_, result, *global);
  if (declaration.resource.globally_coherent || declaration.resource.reorder_coherent ||
      info(declaration.resource.kind).access == Access::RasterizerOrdered)
    set_sharing(module_, result, Sharing::Coherent);
  else if (has(declaration.resource.kind, Trait::Writeable))
    set_sharing(module_, result, Sharing::AtBarriers);
  if (has(declaration.resource.kind, Trait::WriteOnly) && view != View::Counter)
    module_.decorate(result, spv::DecorationNonReadable);
  if (has(declaration.resource.kind, Trait::Texels) && has_minimum_precision(declaration.resource.element))
    module_.decorate(result, spv::DecorationRelaxedPrecision);
  return result;
}

Typed Resources::variable(unsigned id, View view, unsigned element) {
  const std::tuple key(id, static_cast<unsigned>(view), element);
  if (const Typed known = variables_.lookup(key))
    return known;
  const bool is_reflected = view == View::Own && options_.spirv.reflect;
  // A decoration can name only what is declared before its target.
  const Id counter = is_reflected && bindings_[id].counter ? variable(id, View::Counter, element).id : 0;
  const Typed result = declare(id, view, element);
  variables_[key] = result;
  if (is_reflected)
    add_reflection(result, id, counter);
  // Accesses through different views of a byte address buffer must stay in order.
  if (view != View::Counter && has(declarations_[id].resource.kind, Trait::Writeable))
    for (const View other : {View::Own, View::Bits16, View::Bits64})
      if (const Typed alias = variables_.lookup({id, static_cast<unsigned>(other), element}); alias && other != view) {
        module_.decorate(alias, spv::DecorationAliased);
        module_.decorate(result, spv::DecorationAliased);
      }
  return result;
}

Place Resources::place(const ir::ResourceOperand &resource, Id index, View view) {
  const Declaration &declaration = declarations_[resource.id];
  const auto *constant = dyn_cast<ConstantInt>(resource.index);
  unsigned element = 0;
  if (is_flattened(declaration) && constant && constant->getZExtValue() < *declaration.array_length)
    element = constant->getZExtValue();
  else if (is_flattened(declaration))
    module_.report(SPIRVMessage::FlattenedIndex, declaration.name);

  Place place = variable(resource.id, view, element);
  place.is_constant = place.variable.type->storage == spv::StorageClassUniformConstant;
  if (!declaration.array_length || is_flattened(declaration))
    return place;
  if (!constant) {
    const SPIRVIndexingInfo &indexing = *find_if(rows<SPIRVIndexing>, [&](const SPIRVIndexingInfo &row) {
      return row.descriptor == descriptor_of(declaration);
    });
    place.is_non_uniform = resource.is_non_uniform;
    module_.require(place.is_non_uniform ? Span<Capability>(&indexing.non_uniform, 1) : indexing.dynamic);
  }
  return place.at(index);
}

void Resources::use_all() {
  for (const auto [id, declaration] : enumerate(declarations_)) {
    const bool is_combined_sampler =
        declaration.combined_image_sampler && has(declaration.resource.kind, Trait::Sampler);
    module_.origin = {nullptr, declaration.location};
    if (!bindings_[id].slot || is_combined_sampler || !describe(id))
      continue;
    for (const unsigned element : seq(is_flattened(declaration) ? *declaration.array_length : 1)) {
      module_.use(variable(id, View::Own, element));
      if (bindings_[id].counter)
        module_.use(variable(id, View::Counter, element));
    }
  }
}

} // namespace bindery::spirv
