#include "irgen/entry_point.hpp"

#include <bindery/generated/language_rows.hpp>
#include <bindery/llvm/entry_point.hpp>

using namespace llvm;

namespace bindery::irgen {

EntryPointBuilder::EntryPointBuilder(Generator &generator, const sema::EntryPoint &source, Function &function)
    : generator_(generator), source_(source), stage_(info(source.stage)),
      signature_(generator, function, source.stage) {
  entry_.function = &function;
  entry_.stage = source.stage;
  entry_.location = source.function->location;
}

void EntryPointBuilder::build() {
  const Options &options = generator_.options_;
  if (options.shader_model < stage_.first_model)
    generator_.report(entry_.location, Message::StageNeedsModel, stage_.name, stage_.first_model % 10);
  set_entry_point(*entry_.function, stage_.id, options.target);
  read_attributes();
  build_function(*entry_.function, *source_.function, false);
  if (const sema::Function *patch = source_.patch_constant_function) {
    entry_.patch_constant_function = Function::Create(entry_.function->getFunctionType(), GlobalValue::InternalLinkage,
                                                      patch->name, generator_.module_);
    build_function(*entry_.patch_constant_function, *patch, true);
  }
  // A patch has at least one control point, even if the shader reads none.
  if (stage_.id == Stage::Hull)
    entry_.input_vertices = std::max(entry_.input_vertices, 1U);
  check_parameters();
  generator_.interface_.entry_points.push_back(entry_);
}

const sema::Attribute *EntryPointBuilder::required(AttributeKind kind) {
  const sema::Attribute *found = source_.function->attributes.find(kind);
  if (!found)
    generator_.give_up(entry_.location, Message::MissingAttribute, stage_.name, info(kind).name);
  return found;
}

std::uint32_t EntryPointBuilder::required_count(AttributeKind kind) {
  return required(kind) ? required(kind)->counts[0] : 1;
}

template <class Row> std::optional<Row> EntryPointBuilder::required_choice(AttributeKind kind) {
  const sema::Attribute *given = required(kind);
  if (!given)
    return std::nullopt;
  std::optional<Row> row = named<Row>(given->text.lower());
  if constexpr (std::is_same_v<Row, Topology>)
    if (row && !info(*row).stages.contains(stage_.id))
      row.reset();
  if (!row)
    generator_.give_up(given->location, Message::BadAttributeValue, given->text, info(kind).name);
  return row;
}

void EntryPointBuilder::read_attributes() {
  const sema::Attributes &given = source_.function->attributes;
  for (const AttributeKind kind :
       {AttributeKind::WaveSize, AttributeKind::Instance, AttributeKind::OutputControlPoints})
    if (const sema::Attribute *count = given.find(kind); count && is_contained(count->counts, 0U))
      generator_.give_up(count->location, Message::ZeroCount, info(kind).name);
  if (const sema::Attribute *size = stage_.has_thread_group ? required(AttributeKind::NumThreads) : nullptr) {
    copy(size->counts, entry_.thread_group.begin());
    set_thread_group(*entry_.function, size->counts[0], size->counts[1], size->counts[2]);
    if (is_contained(size->counts, 0U))
      generator_.report(size->location, Message::EmptyThreadGroup);
  }
  if (const sema::Attribute *size = given.find(AttributeKind::WaveSize))
    copy(size->counts, entry_.wave_size.begin());
  if (const sema::Attribute *text = given.find(AttributeKind::RootSignature)) {
    entry_.root_signature = text->text;
    entry_.root_signature_location = text->location;
  }
  entry_.early_depth_stencil = stage_.id == Stage::Pixel && given.has(AttributeKind::EarlyDepthStencil);
  entry_.post_depth_coverage = stage_.id == Stage::Pixel && given.has(AttributeKind::PostDepthCoverage);
  entry_.waves_include_helper_lanes = given.has(AttributeKind::WavesIncludeHelpers);

  if (stage_.id == Stage::Geometry) {
    entry_.output_vertices = required_count(AttributeKind::MaxVertexCount);
    entry_.instances = given.count(AttributeKind::Instance).value_or(1);
  }
  if (stage_.id == Stage::Hull || stage_.id == Stage::Domain)
    entry_.domain = required_choice<PatchDomain>(AttributeKind::Domain);
  if (stage_.id == Stage::Hull || stage_.id == Stage::Mesh)
    entry_.topology = required_choice<Topology>(AttributeKind::OutputTopology);
  if (stage_.id == Stage::Hull) {
    entry_.partitioning = required_choice<Partitioning>(AttributeKind::Partitioning);
    entry_.output_vertices = required_count(AttributeKind::OutputControlPoints);
    required(AttributeKind::PatchConstantFunction);
    if (const sema::Attribute *factor = given.find(AttributeKind::MaxTessFactor))
      entry_.greatest_tessellation_factor = static_cast<float>(factor->number);
  }
}

void EntryPointBuilder::build_function(Function &function, const sema::Function &source, bool is_patch_function) {
  Generator &g = generator_;
  g.begin_function(&function, source);
  g.output_.stage = stage_.id;
  const bool has_outputs = !stage_.has_thread_group && !stage_.profile.empty() && stage_.id != Stage::Geometry;
  const bool is_per_control_point = stage_.id == Stage::Hull && !is_patch_function;
  const Crossing input{.rate = stage_.id == Stage::Domain ? ir::Rate::PerPatch : ir::Rate::PerVertex,
                       .is_in_patch_function = is_patch_function};
  const Crossing output{.is_output = true,
                        .vertex_count = is_per_control_point ? entry_.output_vertices : 0,
                        .rate = is_patch_function ? ir::Rate::PerPatch : ir::Rate::PerVertex};

  std::optional<Place> result;
  if (!source.type->is(Category::Void) && !has_outputs)
    g.give_up(source.location, Message::MustReturnVoid, stage_.name);
  else if (!source.type->is(Category::Void))
    result = stage_place(source, source.type, output);

  Frame frame;
  SmallVector<std::pair<Place, const Place *>, 2> outputs;
  for (const auto [position, parameter] : enumerate(source.parameters)) {
    Place &bound = g.places_.emplace_back();
    frame.variables[parameter] = &bound;
    if (std::optional<Place> special = special_parameter(*parameter, position, is_patch_function)) {
      bound = std::move(*special);
      continue;
    }
    if (parameter->is_output() && !has_outputs)
      refuse(*parameter);
    if (parameter->is_input())
      bound = g.pass_input(*parameter, stage_place(*parameter, parameter->type, input), false);
    if (parameter->is_output()) {
      bound = g.bind(*parameter, parameter->is_input() ? g.load(bound) : g.zero(parameter->type), true);
      outputs.emplace_back(stage_place(*parameter, parameter->type, output), &bound);
    }
  }
  Value *vertex = is_per_control_point ? control_point() : nullptr;

  for (const Variable *variable : g.program_.statics_with_effects)
    g.variable(*variable);
  const Leaves returned = g.run_body(source, frame);
  const auto write = [&](Place target, ArrayRef<Value *> leaves) {
    target.element = vertex;
    g.store(target, leaves);
  };
  if (result)
    write(*result, returned);
  for (const auto &[target, local] : outputs)
    write(target, g.load(*local));
  g.builder_.CreateRetVoid();
  g.end_function();
}

Place EntryPointBuilder::stage_place(const sema::Declared &declared, SourceType type, Crossing crossing) {
  const bool is_vertex_list = crossing.vertex_count != 0 && (stage_.id != Stage::Hull || type->is_patch());
  return {.kind = Place::Stage,
          .type = type,
          .location = declared.location,
          .tree = signature_.add(declared, is_vertex_list ? type->element : type, crossing),
          .needs_vertex = is_vertex_list,
          .is_readable = !crossing.is_output || type->is_patch(),
          .is_writable = crossing.is_output && !type->is_patch(),
          .is_precise = declared.has(Modifier::Precise)};
}

Value *EntryPointBuilder::control_point() {
  sema::Declared declared;
  declared.name = declared.annotations.semantic = info(SystemValue::OutputControlPointID).name;
  declared.location = entry_.location;
  return generator_.load(stage_place(declared, generator_.types_.scalar(Scalar::UInt), {}))[0];
}

std::optional<Place> EntryPointBuilder::special_parameter(const Variable &parameter, size_t position,
                                                          bool is_patch_function) {
  if (stage_.profile.empty())
    return ray_parameter(parameter, position);
  switch (stage_.id) {
  case Stage::Geometry: return geometry_parameter(parameter);
  case Stage::Hull:
  case Stage::Domain: return patch_parameter(parameter, is_patch_function);
  case Stage::Mesh: return mesh_parameter(parameter);
  default: return std::nullopt;
  }
}

Place EntryPointBuilder::refuse(const Variable &parameter) {
  generator_.give_up(parameter.location, Message::BadEntryParameter, stage_.name);
  return {};
}

Place EntryPointBuilder::incoming(const Variable &parameter, ir::AddressSpace space, GlobalVariable *&variable) {
  if (variable || !parameter.type->is(Category::Struct) || parameter.type->has_objects)
    return refuse(parameter);
  variable = generator_.make_global(parameter.type, space, parameter.name, parameter.location);
  Place place = generator_.whole(variable, parameter.type);
  if (space == ir::IncomingPayload || space == ir::IncomingCallableData)
    return parameter.is_output() ? place : refuse(parameter);
  place.is_writable = false;
  return parameter.is_output() ? refuse(parameter) : generator_.pass_input(parameter, place, false);
}

std::optional<Place> EntryPointBuilder::ray_parameter(const Variable &parameter, size_t position) {
  if (position == 0 && stage_.takes_payload)
    return incoming(parameter, stage_.id == Stage::Callable ? ir::IncomingCallableData : ir::IncomingPayload,
                    entry_.payload);
  return position == 1 && stage_.takes_attributes ? incoming(parameter, ir::HitAttributes, entry_.attributes)
                                                  : refuse(parameter);
}

std::optional<Place> EntryPointBuilder::geometry_parameter(const Variable &parameter) {
  const SourceType type = parameter.type;
  if (type->traits().contains(Trait::Stream)) {
    if (!parameter.is_output() || (entry_.topology && *entry_.topology != info(type->object).topology))
      return refuse(parameter);
    entry_.topology = info(type->object).topology;
    const NumberTree *vertex = signature_.add(parameter, type->element, {.is_output = true, .stream = entry_.streams});
    return Place{.kind = Place::Stage,
                 .type = type,
                 .tree = generator_.arena_.make(NumberTree{entry_.streams++, false, *vertex}),
                 .is_readable = false,
                 .is_writable = true};
  }
  for (const ModifierInfo &row : rows<Modifier>)
    if (row.input_primitive && parameter.has(row.id)) {
      if (entry_.input_primitive && *entry_.input_primitive != row.input_primitive)
        return refuse(parameter);
      entry_.input_primitive = row.input_primitive;
    }
  if (!type->is(Category::Array))
    return std::nullopt;
  if (!entry_.input_primitive || parameter.is_output())
    return refuse(parameter);
  entry_.input_vertices = info(*entry_.input_primitive).vertices;
  if (type->length != entry_.input_vertices)
    generator_.give_up(parameter.location, Message::WrongVertexCount, entry_.input_vertices);
  return generator_.pass_input(parameter, stage_place(parameter, type, {.vertex_count = type->length}), false);
}

std::optional<Place> EntryPointBuilder::patch_parameter(const Variable &parameter, bool is_patch_function) {
  const SourceType type = parameter.type;
  if (!type->is_patch())
    return std::nullopt;
  const bool is_output_patch = type->object == Object::OutputPatch;
  if (parameter.is_output() || (!is_patch_function && is_output_patch != (stage_.id == Stage::Domain)))
    return refuse(parameter);
  const bool is_own_output = is_output_patch && is_patch_function;
  std::uint32_t &count = is_own_output ? entry_.output_vertices : entry_.input_vertices;
  if (count != 0 && count != type->length)
    generator_.give_up(parameter.location, Message::WrongVertexCount, count);
  count = type->length;
  return stage_place(parameter, type,
                     {.is_output = is_own_output, .vertex_count = count, .is_in_patch_function = is_patch_function});
}

std::optional<Place> EntryPointBuilder::mesh_parameter(const Variable &parameter) {
  const auto roles =
      count_if(std::array{Modifier::Payload, Modifier::Vertices, Modifier::Indices, Modifier::Primitives},
               [&](Modifier role) { return parameter.has(role); });
  const bool is_vertices = parameter.has(Modifier::Vertices), is_indices = parameter.has(Modifier::Indices);
  if (roles == 0)
    return std::nullopt;
  if (roles > 1 || (is_indices && std::exchange(has_indices_, true)))
    return refuse(parameter);
  if (parameter.has(Modifier::Payload))
    return incoming(parameter, ir::MeshPayload, entry_.payload);
  const SourceType type = parameter.type;
  if (!parameter.is_output() || !type->is(Category::Array) || !entry_.topology ||
      (is_indices && !same(type->element, generator_.types_.vector({Scalar::UInt}, info(*entry_.topology).vertices))))
    return refuse(parameter);
  std::uint32_t &count = is_vertices ? entry_.output_vertices : entry_.output_primitives;
  if (count != 0 && count != type->length)
    generator_.give_up(parameter.location, Message::WrongVertexCount, count);
  count = type->length;
  return stage_place(parameter, type,
                     {.is_output = true,
                      .vertex_count = count,
                      .rate = is_vertices ? ir::Rate::PerVertex : ir::Rate::PerPrimitive,
                      .system_value = is_indices ? std::optional(SystemValue::Indices) : std::nullopt});
}

void EntryPointBuilder::check_parameters() {
  const auto require = [&](bool holds, StringRef what) {
    if (!holds)
      generator_.give_up(entry_.location, Message::MissingEntryParameter, stage_.name, what);
  };
  require(!stage_.takes_payload || entry_.payload, "an 'inout' struct as its first parameter");
  require(!stage_.takes_attributes || entry_.attributes, "a struct of attributes as its second parameter");
  require(stage_.id != Stage::Geometry || entry_.input_vertices != 0, "an array of vertices with a primitive type");
  require(stage_.id != Stage::Geometry || entry_.streams != 0, "an output stream");
}

} // namespace bindery::irgen
