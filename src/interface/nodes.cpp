#include "interface/nodes.hpp"

#include <bindery/generated/targets_rows.hpp>

using namespace llvm;

namespace bindery::interface {
namespace {

using sema::Attribute;

constexpr StringLiteral grid_semantic = "SV_DispatchGrid";

ir::NodeId id_in(const Attribute &given) { return {given.text, given.counts.empty() ? 0 : given.counts[0]}; }

void refuse_for_launch(Reader &reader, Location location, StringRef what) {
  reader.report(location, Message::NotForLaunch, info(reader.entry.node->launch).name, what);
}

void read_grid(Reader &reader, const sema::Attributes &given) {
  ir::Node &node = *reader.entry.node;
  const Attribute *fixed = given.find(AttributeKind::NodeDispatchGrid);
  const Attribute *greatest = given.find(AttributeKind::NodeMaxDispatchGrid);
  const Attribute *grid = greatest ? greatest : fixed;
  if (!info(node.launch).has_grid) {
    if (grid)
      refuse_for_launch(reader, grid->location, "a dispatch grid");
  } else if (!grid || (fixed && greatest)) {
    reader.report(grid ? grid->location : reader.entry.location, Message::NeedsOneGrid);
  } else {
    copy(grid->counts, node.grid.begin());
    node.is_grid_in_record = greatest != nullptr;
  }
}

void take_grid_member(Reader &reader, const sema::Field &field, std::uint32_t offset, ir::GridMember &grid) {
  const Location location = field.annotations.semantic_location;
  const SourceType type = field.type, leaf = type->is(Category::Array) ? type->element : type;
  const bool has_shape = leaf->is(Category::Scalar) || type->is(Category::Vector);
  if (grid.components != 0)
    reader.report(location, Message::DuplicateSemantic, grid_semantic, "");
  else if (!has_shape || type->scalar_count > 3 || field.is_bits() ||
           !is_contained({Scalar::UInt, Scalar::UInt16}, leaf->number.scalar))
    reader.give_up(location, Message::BadSystemValueType, grid_semantic, type);
  grid = {offset, leaf->number.scalar, static_cast<std::uint32_t>(type->scalar_count)};
}

/// Searches a struct, its base and the structs that are its members. As in DXC, arrays of structs are not searched.
void find_grid_member(Reader &reader, SourceType type, const Layout &layout, std::uint32_t start,
                      ir::GridMember &grid) {
  for (const sema::Field &field : type->record->fields) {
    const Layout &member = layout.member(type->record->slots[field.slot].data_index);
    const StringRef semantic = field.annotations.semantic;
    if (semantic == grid_semantic)
      take_grid_member(reader, field, start + member.offset, grid);
    else if (semantic.equals_insensitive(grid_semantic))
      reader.report(field.annotations.semantic_location, Message::GridIgnored, semantic);
    else if (field.type->is(Category::Struct))
      find_grid_member(reader, field.type, member, start + member.offset, grid);
  }
}

ir::NodeParameter describe_parameter(Reader &reader, const sema::Variable &source) {
  ir::NodeParameter parameter;
  parameter.name = parameter.target.name = source.name;
  parameter.location = source.location;
  parameter.object.kind = source.type->node_kind()->id;
  parameter.object.globally_coherent = source.type->is_coherent;
  parameter.max_records = source.attributes.count(AttributeKind::MaxRecords).value_or(0);
  if (const SourceType record = source.type->element) {
    parameter.object.record = reader.program.types.describe(record);
    parameter.object.tracks_sharing = record->record->attributes.has(AttributeKind::NodeTrackRWInputSharing);
    std::vector<Layout> storage;
    find_grid_member(reader, record, lay_out(parameter.object.record, record_layout, storage), 0, parameter.grid);
  }
  return parameter;
}

void add_input(Reader &reader, const sema::Variable &source) {
  ir::Node &node = *reader.entry.node;
  const NodeKindInfo &kind = *source.type->node_kind();
  if (node.input)
    reader.report(source.location, Message::SecondNodeInput);
  else if (kind.launch != node.launch)
    refuse_for_launch(reader, source.location, "an input of type '" + spelling(source.type) + "'");
  node.input = describe_parameter(reader, source);
  if (node.input->object.tracks_sharing && !kind.traits.contains(Trait::CrossGroup))
    reader.report(source.location, Message::MisplacedSharing);
}

void add_output(Reader &reader, const sema::Variable &source) {
  const sema::Attributes &given = source.attributes;
  ir::NodeParameter &output = reader.entry.node->outputs.emplace_back(describe_parameter(reader, source));
  if (const Attribute *id = given.find(AttributeKind::NodeID))
    output.target = id_in(*id);
  const bool is_unbounded = given.has(AttributeKind::UnboundedSparseNodes);
  output.allows_sparse_nodes = is_unbounded || given.has(AttributeKind::AllowSparseNodes);
  output.array_size = given.count(AttributeKind::NodeArraySize).value_or(is_unbounded ? output.unbounded : 0);
  if (is_unbounded && output.array_size != output.unbounded)
    reader.report(source.location, Message::NodeAttributesConflict, "NodeArraySize", "UnboundedSparseNodes");
}

void find_shared_outputs(Reader &reader, const sema::Function &source) {
  std::vector<ir::NodeParameter> &outputs = reader.entry.node->outputs;
  for (const auto [parameter, passing] : zip(source.parameters, reader.function->parameters)) {
    const Attribute *shared = parameter->attributes.find(AttributeKind::MaxRecordsSharedWith);
    const auto *own = std::get_if<NodeObjectId>(&passing);
    if (!shared || !own || own->id == ir::node_input)
      continue;
    const auto other = find_if(outputs, [&](const ir::NodeParameter &output) { return output.name == shared->text; });
    if (other == outputs.end() || other - outputs.begin() == own->id)
      reader.report(shared->location, Message::NoSuchOutput, shared->text);
    outputs[own->id].shares_with = other - outputs.begin();
  }
}

} // namespace

void read_node_attributes(Reader &reader, const sema::Function &source) {
  const sema::Attributes &given = source.attributes;
  ir::Node &node = reader.entry.node.emplace();
  if (!reader.stage.targets.contains(reader.options.target))
    return reader.give_up(source.location, Message::NoWorkGraphs, info(reader.options.target).name);
  if (const Attribute *launch = given.find(AttributeKind::NodeLaunch)) {
    const std::optional<NodeLaunch> row = named<NodeLaunch>(launch->text.lower());
    if (!row)
      return reader.give_up(launch->location, Message::BadAttributeValue, launch->text, "launch");
    node.launch = *row;
  }
  node.id = {source.name};
  if (const Attribute *id = given.find(AttributeKind::NodeID))
    node.id = id_in(*id);
  if (const Attribute *other = given.find(AttributeKind::NodeShareInputOf))
    node.shares_input_of = id_in(*other);
  node.is_program_entry = given.has(AttributeKind::NodeIsProgramEntry);
  node.local_root_index = given.count(AttributeKind::NodeLocalRootArgumentsTableIndex);
  node.max_recursion_depth = given.count(AttributeKind::NodeMaxRecursionDepth).value_or(0);
  read_grid(reader, given);

  if (info(node.launch).has_group)
    return;
  reader.entry.thread_group = {1, 1, 1};
  if (const Attribute *group = given.find(AttributeKind::NumThreads);
      group && !equal(group->counts, reader.entry.thread_group))
    refuse_for_launch(reader, group->location, "more than one thread in a group");
}

std::optional<Passing> node_parameter(Reader &reader, const sema::Variable &parameter) {
  for (const Attribute &attribute : parameter.attributes)
    if (const AttributeKindInfo &row = info(attribute.kind);
        !row.on_objects.empty() && !parameter.type->traits().contains_any(row.on_objects))
      reader.report(attribute.location, Message::NotForNodeParameter, row.name, parameter.type);
  const NodeKindInfo *kind = parameter.type->node_kind();
  if (!kind || kind->traits.contains(Trait::OutputRecords))
    return std::nullopt;
  if (kind->is_input) {
    add_input(reader, parameter);
    return NodeObjectId{ir::node_input};
  }
  add_output(reader, parameter);
  return NodeObjectId{static_cast<std::int32_t>(reader.entry.node->outputs.size() - 1)};
}

void check_node(Reader &reader, const sema::Function &source, size_t first_variable) {
  const ir::Node &node = *reader.entry.node;
  find_shared_outputs(reader, source);
  if (node.is_grid_in_record && !(node.input && node.input->grid.components != 0))
    reader.report(source.location, Message::NeedsGridField);
  for (const ir::StageVariable &variable : drop_begin(reader.variables, first_variable))
    if (variable.system_value && info(*variable.system_value).inputs.contains(Stage::Node) &&
        !is_contained(info(node.launch).system_values, *variable.system_value))
      refuse_for_launch(reader, variable.location, variable.semantic);
}

} // namespace bindery::interface
