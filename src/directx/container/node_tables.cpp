#include "directx/container/node_tables.hpp"

#include "directx/node_metadata.hpp"

using namespace llvm;

namespace bindery::directx {
namespace {

enum class OfNode : uint8_t { Id = 1, Threads, SharesInputOf, Grid, MaxRecursionDepth, LocalRootIndex, MaxGrid };
enum class OfParameter : uint8_t { Target = 1, MaxRecords, SharesWith, Size, Grid, ArraySize, Sparse, Alignment };

} // namespace

uint32_t NodeTables::Table::add(const Words &record) {
  const auto [entry, is_new] = places.try_emplace(record, places.size());
  if (is_new)
    records.all_words(record);
  return entry->second;
}

uint32_t NodeTables::add_attributes(const ir::EntryPoint &point) {
  const ir::Node &node = *point.node;
  Words all;
  const auto add = [&](OfNode kind, uint32_t value) {
    all.push_back(node_attributes_.add({static_cast<uint32_t>(kind), value}));
  };
  const auto sides = [&](const std::array<uint32_t, 3> &size) { return list_({size.begin(), size.end()}); };
  if (!node.id.name.empty())
    add(OfNode::Id, add_id(node.id));
  add(OfNode::Threads, sides(point.thread_group));
  // To Direct3D the index is signed, and a negative one means that there is none.
  if (node.local_root_index && *node.local_root_index <= INT32_MAX)
    add(OfNode::LocalRootIndex, *node.local_root_index);
  if (!node.shares_input_of.name.empty())
    add(OfNode::SharesInputOf, add_id(node.shares_input_of));
  if (info(node.launch).has_grid && !node.is_grid_in_record)
    add(OfNode::Grid, sides(node.grid));
  if (node.max_recursion_depth != 0)
    add(OfNode::MaxRecursionDepth, node.max_recursion_depth);
  if (node.is_grid_in_record)
    add(OfNode::MaxGrid, sides(node.grid));
  return list_(all);
}

uint32_t NodeTables::add_parameter(const ir::NodeParameter &parameter) {
  const DXILNodeObject dxil = dxil_node_object(parameter.object);
  Words all;
  const auto add = [&](OfParameter kind, uint32_t value) {
    all.push_back(parameter_attributes_.add({static_cast<uint32_t>(kind), value}));
  };
  if (!info(parameter.object.kind).is_input) {
    add(OfParameter::Target, add_id(parameter.target.name.empty() ? ir::NodeId() : parameter.target));
    add(OfParameter::ArraySize, parameter.array_size);
  }
  if (parameter.max_records != 0)
    add(OfParameter::MaxRecords, parameter.max_records);
  if (parameter.shares_with)
    add(OfParameter::SharesWith, *parameter.shares_with);
  if (parameter.allows_sparse_nodes)
    add(OfParameter::Sparse, 1);
  if (dxil.size != 0) {
    add(OfParameter::Size, dxil.size);
    if (const ir::GridMember &grid = parameter.grid; grid.components != 0)
      add(OfParameter::Grid, (grid.offset & 0xFFFF) | grid.components << 16 | component_type(grid) << 18);
    add(OfParameter::Alignment, dxil.alignment);
  }
  return parameters_.add({dxil.flags, list_(all)});
}

uint32_t NodeTables::add(const Routine &routine) {
  const ir::Node &node = *routine.entry->point.node;
  const uint32_t attributes = add_attributes(routine.entry->point);
  const uint32_t inputs = list_(node.input ? Words{add_parameter(*node.input)} : Words());
  Words outputs;
  for (const ir::NodeParameter &output : node.outputs)
    outputs.push_back(add_parameter(output));
  return nodes_.add({static_cast<uint32_t>(info(node.launch).number), static_cast<uint32_t>(routine.shared_bytes),
                     attributes, list_(outputs), inputs});
}

} // namespace bindery::directx
