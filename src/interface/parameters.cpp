#include "interface/parameters.hpp"

#include "interface/nodes.hpp"
#include "interface/signature.hpp"

#include <llvm/Support/SaveAndRestore.h>

namespace bindery::interface {
namespace {

using sema::Variable;

Variables add_parameter(Reader &reader, const sema::Declared &declared, const Crossing &crossing) {
  const SourceType type = declared.type;
  // A hull shader returns one control point, though its outputs have a value for each.
  const bool is_vertex_list = crossing.vertex_count != 0 && (reader.stage.id != Stage::Hull || type->is_patch());
  return {.tree = add_variables(reader, declared, is_vertex_list ? type->element : type, crossing),
          .is_vertex_list = is_vertex_list,
          .is_written = crossing.is_output && !type->is_patch()};
}

Passing refuse(Reader &reader, const Variable &parameter) {
  reader.give_up(parameter.location, Message::BadEntryParameter, reader.stage.name);
  return {};
}

/// All the parameters that count the same vertices or primitives must agree on their number.
void take_length(Reader &reader, const Variable &parameter, std::uint32_t &count) {
  if (count != 0 && count != parameter.type->length)
    reader.give_up(parameter.location, Message::WrongVertexCount, count);
  count = parameter.type->length;
}

Passing in_memory(Reader &reader, const Variable &parameter, ir::AddressSpace space) {
  const bool is_repeated =
      std::exchange(space == ir::HitAttributes ? reader.has_hit_attributes : reader.has_payload, true);
  const bool goes_back = space == ir::IncomingPayload || space == ir::IncomingCallableData;
  if (is_repeated || !parameter.type->is(Category::Struct) || parameter.type->has_objects ||
      parameter.is_output() != goes_back)
    return refuse(reader, parameter);
  return InMemory{space};
}

Passing ray_parameter(Reader &reader, const Variable &parameter, size_t position) {
  if (position == 0 && reader.stage.takes_payload)
    return in_memory(reader, parameter,
                     reader.stage.id == Stage::Callable ? ir::IncomingCallableData : ir::IncomingPayload);
  return position == 1 && reader.stage.takes_attributes ? in_memory(reader, parameter, ir::HitAttributes)
                                                        : refuse(reader, parameter);
}

Passing stream_parameter(Reader &reader, const Variable &parameter) {
  ir::EntryPoint &entry = reader.entry;
  const Topology topology = *info(parameter.type->object).topology;
  if (!parameter.is_output() || entry.topology.value_or(topology) != topology)
    return refuse(reader, parameter);
  entry.topology = topology;
  const std::uint32_t stream = entry.streams++;
  return Variables{.tree =
                       add_variables(reader, parameter, parameter.type->element, {.is_output = true, .stream = stream}),
                   .is_written = true,
                   .stream = stream};
}

std::optional<Passing> patch_parameter(Reader &reader, const Variable &parameter) {
  if (!parameter.type->is_patch())
    return std::nullopt;
  const bool is_output_patch = parameter.type->object == Object::OutputPatch;
  if (parameter.is_output() || (!reader.is_in_patch_function && is_output_patch != (reader.stage.id == Stage::Domain)))
    return refuse(reader, parameter);
  const bool is_own_output = is_output_patch && reader.is_in_patch_function;
  take_length(reader, parameter, is_own_output ? reader.entry.output_vertices : reader.entry.input_vertices);
  return add_parameter(reader, parameter,
                       {.is_output = is_own_output,
                        .vertex_count = parameter.type->length,
                        .is_in_patch_function = reader.is_in_patch_function});
}

std::optional<Passing> geometry_parameter(Reader &reader, const Variable &parameter) {
  ir::EntryPoint &entry = reader.entry;
  if (parameter.type->traits().contains(Trait::Stream))
    return stream_parameter(reader, parameter);
  for (const ModifierInfo &row : rows<Modifier>)
    if (row.input_primitive && parameter.has(row.id)) {
      if (entry.input_primitive ? *entry.input_primitive != row.input_primitive : entry.input_vertices != 0)
        return refuse(reader, parameter);
      entry.input_primitive = row.input_primitive;
    }
  // Direct3D can draw patches without tessellating them. The entry point then has vertices but no primitive type.
  if (parameter.type->is_patch())
    return entry.input_primitive || reader.options.target != Target::DirectX ? refuse(reader, parameter)
                                                                             : patch_parameter(reader, parameter);
  if (!parameter.type->is(Category::Array))
    return std::nullopt;
  if (!entry.input_primitive || parameter.is_output())
    return refuse(reader, parameter);
  entry.input_vertices = info(*entry.input_primitive).vertices;
  // An array of empty structs only names the primitive, and its length does not matter.
  if (parameter.type->scalar_count != 0)
    take_length(reader, parameter, entry.input_vertices);
  return Copied{add_parameter(reader, parameter, {.vertex_count = entry.input_vertices}), std::nullopt};
}

std::optional<Passing> mesh_parameter(Reader &reader, const Variable &parameter) {
  const auto roles =
      llvm::count_if(std::array{Modifier::Payload, Modifier::Vertices, Modifier::Indices, Modifier::Primitives},
                     [&](Modifier role) { return parameter.has(role); });
  const bool is_vertices = parameter.has(Modifier::Vertices), is_indices = parameter.has(Modifier::Indices);
  if (roles == 0)
    return std::nullopt;
  if (roles > 1 || (is_indices && std::exchange(reader.has_indices, true)))
    return refuse(reader, parameter);
  if (parameter.has(Modifier::Payload))
    return in_memory(reader, parameter, ir::MeshPayload);
  ir::EntryPoint &entry = reader.entry;
  const SourceType type = parameter.type;
  if (!parameter.is_output() || !type->is(Category::Array) || !entry.topology ||
      (is_indices && !same(type->element, reader.program.types.vector({Scalar::UInt}, info(*entry.topology).vertices))))
    return refuse(reader, parameter);
  take_length(reader, parameter, is_vertices ? entry.output_vertices : entry.output_primitives);
  return add_parameter(reader, parameter,
                       {.is_output = true,
                        .vertex_count = type->length,
                        .rate = is_vertices ? ir::Rate::PerVertex : ir::Rate::PerPrimitive,
                        .system_value = is_indices ? std::optional(SystemValue::Indices) : std::nullopt});
}

/// Returns how a special parameter is passed, or no value for an ordinary input or output.
std::optional<Passing> special_parameter(Reader &reader, const Variable &parameter, size_t position) {
  if (reader.stage.is_ray_tracing)
    return ray_parameter(reader, parameter, position);
  switch (reader.stage.id) {
  case Stage::Geometry: return geometry_parameter(reader, parameter);
  case Stage::Hull:
  case Stage::Domain: return patch_parameter(reader, parameter);
  case Stage::Mesh: return mesh_parameter(reader, parameter);
  case Stage::Node: return node_parameter(reader, parameter);
  default: return std::nullopt;
  }
}

/// Adds a scalar stage variable that the source does not declare.
Variables add_implied(Reader &reader, llvm::StringRef semantic, Scalar scalar, bool is_output) {
  sema::Declared declared;
  declared.name = declared.annotations.semantic = semantic;
  declared.location = reader.entry.location;
  declared.type = reader.program.types.scalar(scalar);
  return add_parameter(reader, declared, {.is_output = is_output});
}

void add_clip_distances(Reader &reader, const sema::Attribute &planes, size_t first_variable) {
  const auto is_position = [](const ir::StageVariable &variable) {
    return variable.is_output && variable.system_value == SystemValue::Position && variable.type.columns == 4 &&
           variable.type.scalar == Scalar::Float;
  };
  if (reader.options.target != Target::DirectX)
    return reader.report(planes.location, Message::ClipPlanesIgnored);
  if (llvm::none_of(llvm::drop_begin(reader.variables, first_variable), is_position))
    return reader.report(planes.location, Message::ClipPlanesNeedPosition);
  for (size_t i = 0; i < planes.vectors.size(); ++i) {
    const std::string semantic = std::string(info(SystemValue::ClipDistance).name) + std::to_string(i);
    reader.function->clip_distances.push_back(
        add_implied(reader, reader.arena.copy_text(semantic), Scalar::Float, true));
  }
}

} // namespace

Function read_function(Reader &reader, const sema::Function &source) {
  Function function{&source};
  const size_t first_variable = reader.variables.size();
  const llvm::SaveAndRestore current(reader.function, &function);
  const StageInfo &stage = reader.stage;
  const bool is_per_control_point = stage.id == Stage::Hull && !reader.is_in_patch_function;
  const Crossing input{.rate = stage.id == Stage::Domain ? ir::Rate::PerPatch : ir::Rate::PerVertex,
                       .is_in_patch_function = reader.is_in_patch_function};
  const Crossing output{.is_output = true,
                        .vertex_count = is_per_control_point ? reader.entry.output_vertices : 0,
                        .rate = reader.is_in_patch_function ? ir::Rate::PerPatch : ir::Rate::PerVertex};

  if (!source.type->is(Category::Void) && !stage.has_outputs)
    reader.give_up(source.location, Message::MustReturnVoid, stage.name);
  else if (!source.type->is(Category::Void))
    function.result = add_parameter(reader, source, output);

  for (const auto [position, parameter] : llvm::enumerate(source.parameters)) {
    if (const std::optional<Passing> special = special_parameter(reader, *parameter, position)) {
      function.parameters.push_back(*special);
      continue;
    }
    if (parameter->is_shared_parameter() || (parameter->is_output() && !stage.has_outputs))
      refuse(reader, *parameter);
    Copied copied;
    if (parameter->is_input())
      copied.input = add_parameter(reader, *parameter, input);
    if (parameter->is_output())
      copied.output = add_parameter(reader, *parameter, output);
    function.parameters.emplace_back(copied);
  }
  if (is_per_control_point)
    function.control_point = add_implied(reader, info(SystemValue::OutputControlPointID).name, Scalar::UInt, false);
  if (const sema::Attribute *planes = source.attributes.find(AttributeKind::ClipPlanes);
      planes && stage.id == Stage::Vertex)
    add_clip_distances(reader, *planes, first_variable);
  if (reader.entry.node)
    check_node(reader, source, first_variable);
  return function;
}

void check_missing_parameters(Reader &reader) {
  const StageInfo &stage = reader.stage;
  const auto require = [&](bool holds, llvm::StringRef what) {
    if (!holds)
      reader.give_up(reader.entry.location, Message::MissingEntryParameter, stage.name, what);
  };
  require(!stage.takes_payload || reader.has_payload, "an 'inout' struct as its first parameter");
  require(!stage.takes_attributes || reader.has_hit_attributes, "a struct of attributes as its second parameter");
  require(stage.id != Stage::Geometry || reader.entry.input_vertices != 0,
          "an array of vertices with a primitive type");
  require(stage.id != Stage::Geometry || reader.entry.streams != 0, "an output stream");
}

} // namespace bindery::interface
