#include "directx/metadata.hpp"

#include "directx/flags.hpp"
#include "directx/metadata_tags.hpp"
#include "directx/node_metadata.hpp"
#include "directx/shader.hpp"

#include <llvm/IR/DebugInfo.h>

using namespace llvm;

namespace bindery::directx {
namespace {

enum ResourceTag : uint8_t { ElementType = 0, Stride = 1, FeedbackType = 2, Has64BitAtomics = 3, ReorderCoherent = 4 };
enum ElementTag : uint8_t { Stream = 0, IndexedColumns = 2, UsedColumns = 3 };
using enum entry_tag::EntryTag;

class MetadataWriter {
public:
  explicit MetadataWriter(Shader &shader) : shader_(shader), context_(shader.context) {}

  void write() {
    const int model = shader_.options.shader_model;
    const std::string_view profile = shader_.is_library() ? "lib" : info(*shader_.options.stage).profile;
    add("llvm.ident", node("Bindery"));
    add("dx.version", node(1, model % 10));
    add("dx.valver", node(1, shader_.options.directx.validator_version % 10));
    add("dx.shaderModel", node(profile, model / 10, model % 10));
    MDNode *resources = resource_lists();
    if (resources)
      add("dx.resources", resources);
    if (shader_.is_library())
      return write_library(resources);

    const Routine &routine = shader_.routines.front();
    // A table of zeros would be a null constant, which DXC's reader refuses.
    if (!routine.entry->dependencies.streams.empty())
      if (Constant *state = ConstantDataArray::get(context_, ArrayRef(serialize(routine.entry->dependencies)));
          !state->isNullValue())
        add("dx.viewIdState", node(state));
    NodeWriter properties = module_properties();
    add_stage_properties(properties, *routine.entry);
    add_entry_point(routine, resources, properties);
  }

private:
  MDNode *node(const auto &...values) const { return NodeWriter(context_).add(values...).node(); }
  static MDNode *unless_empty(const NodeWriter &writer) {
    MDNode *made = writer.node();
    return made->getNumOperands() ? made : nullptr;
  }
  MDNode *list(const auto &items, auto describe) const {
    NodeWriter writer(context_);
    for (const auto &item : items)
      writer.add(describe(item));
    return unless_empty(writer);
  }
  MDNode *list(const auto &numbers) const { return list(numbers, std::identity()); }
  Constant *byte(int value) const { return ConstantInt::getSigned(llvm::Type::getInt8Ty(context_), value); }
  void add(StringRef name, MDNode *operand) { shader_.module.getOrInsertNamedMetadata(name)->addOperand(operand); }

  MDNode *resource_lists() const {
    const auto of_class = [&](const ResourceClassInfo &row) {
      return list(shader_.resources.of_class(row.id), [&](const ResourceRecord *record) { return describe(*record); });
    };
    return shader_.resources.all().empty() ? nullptr : list(rows<ResourceClass>, of_class);
  }

  MDNode *describe(const ResourceRecord &record) const {
    const DXILResource &dxil = record.dxil;

    NodeWriter writer(context_);
    writer.add(record.id, record.symbol, record.name, record.slot.space, record.slot.number, record.count);
    switch (dxil.resource_class) {
    case ResourceClass::SRV: writer.add(info(dxil.kind).number, dxil.sample_count); break;
    case ResourceClass::UAV:
      writer.add(info(dxil.kind).number, dxil.is_globally_coherent, dxil.has_counter, dxil.is_rasterizer_ordered);
      break;
    case ResourceClass::CBV: writer.add(dxil.size); break;
    case ResourceClass::Sampler: writer.add(int{dxil.is_comparison}); break;
    }
    return writer.add(resource_tags(record)).node();
  }

  MDNode *resource_tags(const ResourceRecord &record) const {
    NodeWriter tags(context_);
    switch (record.kind().payload) {
    case Payload::Texels: tags.add(ElementType, info(record.dxil.stored_element).number); break;
    case Payload::Structures: tags.add(Stride, record.dxil.size); break;
    case Payload::Feedback: tags.add(FeedbackType, record.dxil.feedback); break;
    case Payload::AccelerationStructure: tags.add(ElementType, info(DXILComponent::I32).number); break;
    default:
      if (record.kind().through_view)
        tags.add(ElementType, info(DXILComponent::U32).number);
    }
    if (record.has_64_bit_atomics)
      tags.add(Has64BitAtomics, 1);
    if (record.dxil.is_reorder_coherent)
      tags.add(ReorderCoherent, true);
    return unless_empty(tags);
  }

  MDNode *describe(const Signature &signature) const {
    return list(enumerate(signature.elements), [&](const auto &numbered) {
      const Element &element = numbered.value();
      NodeWriter tags(context_);
      for (const auto &[tag, value] : {std::pair<ElementTag, uint32_t>{Stream, element.variable->stream},
                                       {IndexedColumns, element.indexed_columns},
                                       {UsedColumns, element.used_columns}})
        if (value != 0)
          tags.add(tag, value);
      return node(numbered.index(), element.name(), byte(element.component_type()), byte(element.kind()),
                  list(element.semantic_indices()), byte(static_cast<int>(element.interpolation)), element.rows,
                  byte(element.columns), element.first_row, byte(element.first_column), unless_empty(tags));
    });
  }

  static std::vector<uint32_t> serialize(const Dependencies &dependencies) {
    std::vector<uint32_t> words{dependencies.streams.front().inputs};
    const auto add_table = [&](const Dependencies::Table &table, uint32_t count) {
      words.push_back(count);
      if (dependencies.uses_view)
        append_range(words, table.on_view);
      append_range(words, ArrayRef(table.on_inputs).take_front(table.inputs * divideCeil(table.outputs, 32)));
    };
    for (const Dependencies::Table &table : dependencies.streams)
      add_table(table, table.outputs);
    if (const auto &table = dependencies.patch)
      add_table(*table, dependencies.patch_components);
    return words;
  }

  NodeWriter module_properties() const {
    NodeWriter properties(context_);
    if (const uint64_t bits = flag_bits(shader_.flags))
      properties.add(Flags, ConstantInt::get(llvm::Type::getInt64Ty(context_), bits));
    if (shader_.is_library() && shader_.options.auto_binding_space)
      properties.add(BindingSpace, node(*shader_.options.auto_binding_space));
    return properties;
  }

  void add_stage_properties(NodeWriter &properties, const Entry &entry) const {
    const ir::EntryPoint &point = entry.point;
    const auto [least_wave, greatest_wave, preferred_wave] = point.wave_size;
    switch (point.stage) {
    case Stage::Node: add_node_properties(properties, *point.node, context_); [[fallthrough]];
    case Stage::Compute:
      properties.add(Threads, list(point.thread_group));
      if (least_wave != 0 && !shader_.options.model_has(ModelFeature::WaveSizeRange))
        properties.add(WaveSize, node(least_wave));
      else if (least_wave != 0)
        properties.add(WaveSizeRange, entry.has_wave_range() ? list(point.wave_size) : node(least_wave, 0, 0));
      break;
    case Stage::Geometry:
      properties.add(GeometryState,
                     node(number_of(point.input_primitive, static_cast<int>(point.input_vertices)),
                          point.output_vertices, entry.stream_mask(), entry.topology_number(), point.instances));
      break;
    case Stage::Hull:
      properties.add(HullState, node(point.patch_constant_function, point.input_vertices, point.output_vertices,
                                     dxil(*point.domain).number, number_of(*point.partitioning),
                                     entry.topology_number(), point.greatest_tessellation_factor));
      break;
    case Stage::Domain: properties.add(DomainState, node(dxil(*point.domain).number, point.input_vertices)); break;
    case Stage::Mesh:
      properties.add(MeshState, node(list(point.thread_group), point.output_vertices, point.output_primitives,
                                     entry.topology_number(), entry.payload_bytes));
      break;
    case Stage::Amplification:
      properties.add(AmplificationState, node(list(point.thread_group), entry.payload_bytes));
      break;
    case Stage::AnyHit:
    case Stage::ClosestHit:
      properties.add(PayloadSize, entry.payload_bytes, AttributeSize, entry.attribute_bytes);
      break;
    case Stage::Miss:
    case Stage::Callable: properties.add(PayloadSize, entry.payload_bytes); break;
    default: break;
    }
  }

  void add_entry_point(const Routine &routine, MDNode *resources, const NodeWriter &properties) {
    const auto &signatures = routine.entry->signatures.all;
    const bool has_any = any_of(signatures, [](const Signature &signature) { return !signature.elements.empty(); });
    MDNode *described = has_any ? list(signatures, [&](const Signature &one) { return describe(one); }) : nullptr;
    add("dx.entryPoints",
        node(routine.function, routine.function->getName(), described, resources, unless_empty(properties)));
  }

  void add_payload_annotations() {
    const std::optional<bool> asked = shader_.options.directx.payload_qualifiers;
    MDNode *annotations = shader_.payload_types.annotations();
    if (annotations && asked.value_or(shader_.options.model_has(ModelFeature::PayloadQualifiersByDefault)))
      add("dx.dxrPayloadAnnotations", annotations);
    else if (annotations && !asked)
      shader_.error(shader_.routines.front().location(), DirectXMessage::QualifiersIgnored);
  }

  void write_library(MDNode *resources) {
    constexpr int of_functions = 1;
    NodeWriter annotations(context_);
    annotations.add(of_functions);
    for (const Routine &routine : shader_.routines)
      annotations.add(routine.function, MDNode::get(context_, routine.annotations));
    for (const Import &import : make_second_range(shader_.imports))
      annotations.add(import.function, MDNode::get(context_, import.annotations));
    if (!shader_.routines.empty())
      add("dx.typeAnnotations", annotations.node());

    add_payload_annotations();
    add("dx.entryPoints", node(nullptr, "", nullptr, resources, unless_empty(module_properties())));
    for (const Routine &routine : shader_.routines) {
      if (!routine.is_entry_point)
        continue;
      const Entry &entry = *routine.entry;
      NodeWriter properties(context_);
      properties.add(ShaderKind, dxil(entry.point.stage).number);
      add_stage_properties(properties, entry);
      if (entry.point.early_depth_stencil)
        properties.add(Flags, ConstantInt::get(llvm::Type::getInt64Ty(context_),
                                               uint64_t{1} << info(DXILFlag::EarlyDepthStencil).flag_bit));
      if (!entry.root_signature.empty())
        properties.add(RootSignatureBytes, node(ConstantDataArray::getString(context_, entry.root_signature, false)));
      add_entry_point(routine, nullptr, properties);
    }
  }

  Shader &shader_;
  LLVMContext &context_;
};

} // namespace

void add_metadata(Shader &shader) { MetadataWriter(shader).write(); }

void add_type_annotations(Shader &shader) {
  if (MDNode *structs = shader.host_types.annotations())
    shader.module.getOrInsertNamedMetadata("dx.typeAnnotations")->addOperand(structs);
}

void show_resource_names(Shader &shader, bool is_shown) {
  constexpr unsigned name_operand = 2;
  const NamedMDNode *lists = shader.module.getNamedMetadata("dx.resources");
  if (!lists)
    return;
  for (const auto [row, list] : zip_equal(rows<ResourceClass>, lists->getOperand(0)->operands()))
    for (const auto [index, record] : enumerate(shader.resources.of_class(row.id)))
      cast<MDNode>(cast<MDNode>(list)->getOperand(index))
          ->replaceOperandWith(name_operand, MDString::get(shader.context, is_shown ? StringRef(record->name) : ""));
}

void add_sources(Shader &shader, ArrayRef<SourceText> sources) {
  Module &module = shader.module;
  const auto add = [&](StringRef name, const NodeWriter &writer) {
    module.getOrInsertNamedMetadata(name)->addOperand(writer.node());
  };
  const NodeWriter blank(shader.context);
  const auto add_list = [&](StringRef name, ArrayRef<std::string> words) {
    NodeWriter list(blank);
    for (const std::string &word : words)
      list.add(word);
    add(name, list);
  };
  for (const auto &[name, text] : sources)
    add("dx.source.contents", NodeWriter(blank).add(name, text));
  add_list("dx.source.defines", shader.options.defines);
  add("dx.source.mainFileName", NodeWriter(blank).add(sources.front().name));
  add_list("dx.source.args", shader.options.directx.recorded_arguments);
  for (const auto &[name, version] : {std::pair{"Dwarf Version", 4}, {"Debug Info Version", 3}})
    if (!module.getModuleFlag(name))
      module.addModuleFlag(Module::Warning, name, version);
}

} // namespace bindery::directx
