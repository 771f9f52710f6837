// What reflection says of a work graph's node.
#include "compiler/reflect.hpp"
#include "ir/nodes.hpp"

namespace bindery::compiler {
namespace {

reflection::NodeId reflected(const ir::NodeId &id) { return {id.name.str(), id.index}; }

void remove_vulkan(reflection::Member &member) {
  member.vulkan = {};
  for (reflection::Member &inner : member.members)
    remove_vulkan(inner);
}

reflection::NodeRecord describe_record(const ir::NodeParameter &parameter) {
  const NodeObject &object = parameter.object;
  std::vector<Layout> storage;
  const Layout layout = lay_out(object.record, record_layout, storage);
  reflection::NodeRecord record{reflect_member(parameter.name, object.record, layout, layout), layout.alignment,
                                object.tracks_sharing, std::nullopt};
  remove_vulkan(record.layout);
  if (const ir::GridMember &grid = parameter.grid; grid.components != 0)
    record.dispatch_grid = {grid.offset, std::string(info(grid.scalar).name), grid.components};
  return record;
}

reflection::NodeParameter reflected(const ir::NodeParameter &parameter, const ir::Node &node) {
  const NodeKindInfo &kind = info(parameter.object.kind);
  reflection::NodeParameter described;
  described.name = parameter.name;
  described.kind = kind.name;
  described.max_records = parameter.max_records;
  described.globally_coherent = parameter.object.globally_coherent;
  described.allow_sparse_nodes = parameter.allows_sparse_nodes;
  if (!kind.empty)
    described.record = describe_record(parameter);
  if (!kind.is_input)
    described.target = reflected(parameter.target);
  if (parameter.shares_with)
    described.max_records_shared_with = node.outputs[*parameter.shares_with].name;
  if (kind.arrayed)
    described.array_size = parameter.array_size;
  return described;
}

} // namespace

reflection::Node reflect_node(const ir::Node &node) {
  reflection::Node described;
  described.launch = info(node.launch).name;
  described.id = reflected(node.id);
  described.is_program_entry = node.is_program_entry;
  described.local_root_arguments_table_index = node.local_root_index;
  described.max_recursion_depth = node.max_recursion_depth;
  if (!node.shares_input_of.name.empty())
    described.share_input_of = reflected(node.shares_input_of);
  if (info(node.launch).has_grid)
    (node.is_grid_in_record ? described.max_dispatch_grid : described.dispatch_grid) = node.grid;
  if (node.input)
    described.input = reflected(*node.input, node);
  for (const ir::NodeParameter &output : node.outputs)
    described.outputs.push_back(reflected(output, node));
  return described;
}

} // namespace bindery::compiler
