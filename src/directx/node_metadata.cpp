#include "directx/node_metadata.hpp"

#include <bindery/directx.hpp>

using namespace llvm;

namespace bindery::directx {
namespace {

enum class NodeTag : uint8_t {
  Launch = 13,
  IsProgramEntry,
  Id,
  LocalRootIndex,
  SharesInputOf,
  Grid,
  MaxRecursionDepth,
  Inputs,
  Outputs,
  MaxGrid,
};
enum class ParameterTag : uint8_t { Target, Flags, Record, MaxRecords, SharesWith, ArraySize, AllowsSparseNodes };
enum class RecordTag : uint8_t { Size, Grid, Alignment };

MDNode *metadata_of(const ir::NodeId &id, LLVMContext &context) {
  return NodeWriter(context).add(id.name, id.index).node();
}

MDNode *metadata_of(const ir::NodeParameter &parameter, LLVMContext &context) {
  const DXILNodeObject dxil = dxil_node_object(parameter.object);
  const bool is_output = !info(parameter.object.kind).is_input;
  NodeWriter tags(context);
  tags.add(ParameterTag::Flags, dxil.flags);
  if (dxil.size != 0) {
    NodeWriter record(context);
    record.add(RecordTag::Size, dxil.size);
    if (const ir::GridMember &grid = parameter.grid; grid.components != 0)
      record.add(RecordTag::Grid, NodeWriter(context).add(grid.offset, component_type(grid), grid.components).node());
    tags.add(ParameterTag::Record, record.add(RecordTag::Alignment, dxil.alignment).node());
  }
  if (is_output || parameter.max_records != 0)
    tags.add(ParameterTag::MaxRecords, parameter.max_records);
  if (parameter.array_size != 0)
    tags.add(ParameterTag::ArraySize, parameter.array_size);
  if (parameter.shares_with)
    tags.add(ParameterTag::SharesWith, *parameter.shares_with);
  if (parameter.allows_sparse_nodes)
    tags.add(ParameterTag::AllowsSparseNodes, true);
  if (is_output && !parameter.target.name.empty())
    tags.add(ParameterTag::Target, metadata_of(parameter.target, context));
  return tags.node();
}

} // namespace

int component_type(const ir::GridMember &grid) { return info(dxil_component(scalar_type(grid.scalar))).number; }

void add_node_properties(NodeWriter &properties, const ir::Node &node, LLVMContext &context) {
  properties.add(NodeTag::Launch, info(node.launch).number);
  if (node.is_program_entry)
    properties.add(NodeTag::IsProgramEntry, true);
  properties.add(NodeTag::Id, metadata_of(node.id, context), NodeTag::LocalRootIndex,
                 node.local_root_index.value_or(~0U));
  if (!node.shares_input_of.name.empty())
    properties.add(NodeTag::SharesInputOf, metadata_of(node.shares_input_of, context));
  if (info(node.launch).has_grid)
    properties.add(node.is_grid_in_record ? NodeTag::MaxGrid : NodeTag::Grid,
                   NodeWriter(context).add(node.grid[0], node.grid[1], node.grid[2]).node());
  if (node.max_recursion_depth != 0)
    properties.add(NodeTag::MaxRecursionDepth, node.max_recursion_depth);
  if (node.input)
    properties.add(NodeTag::Inputs, NodeWriter(context).add(metadata_of(*node.input, context)).node());
  NodeWriter outputs(context);
  for (const ir::NodeParameter &output : node.outputs)
    outputs.add(metadata_of(output, context));
  if (!node.outputs.empty())
    properties.add(NodeTag::Outputs, outputs.node());
}

} // namespace bindery::directx
