#include "ir/nodes.hpp"

#include <bindery/llvm/metadata.hpp>
#include <bindery/llvm/nodes.hpp>

using namespace llvm;

namespace bindery::ir {
namespace {

void node_fields(auto &n, auto visit) {
  visit(n.launch, n.id.name, n.id.index, n.shares_input_of.name, n.shares_input_of.index, n.is_program_entry,
        n.local_root_index, n.max_recursion_depth, n.grid[0], n.grid[1], n.grid[2], n.is_grid_in_record);
}

void parameter_fields(auto &p, auto visit) {
  visit(p.name, p.object.kind, p.object.tracks_sharing, p.object.globally_coherent, p.grid.offset, p.grid.scalar,
        p.grid.components, p.max_records, p.location, p.target.name, p.target.index, p.shares_with, p.array_size,
        p.allows_sparse_nodes);
}

} // namespace

MDNode *write_node(const Node &node, LLVMContext &context, TypeMetadata &types) {
  NodeWriter writer(context);
  node_fields(node, [&](const auto &...fields) { writer.add(fields...); });
  const auto add = [&](const NodeParameter &parameter) {
    parameter_fields(parameter, [&](const auto &...fields) {
      writer.add(NodeWriter(context).add(fields..., types.write(parameter.object.record)).node());
    });
  };
  if (node.input)
    add(*node.input);
  for (const NodeParameter &output : node.outputs)
    add(output);
  return writer.node();
}

Node read_node(const MDNode *written, TypeMetadata &types) {
  Node node;
  NodeReader reader(written);
  node_fields(node, [&](auto &...fields) { reader.read(fields...); });
  while (!reader.at_end()) {
    NodeReader one(reader.next<const MDNode *>());
    NodeParameter parameter;
    parameter_fields(parameter, [&](auto &...fields) { one.read(fields...); });
    parameter.object.record = types.read(one.next<const MDNode *>());
    if (info(parameter.object.kind).is_input)
      node.input = parameter;
    else
      node.outputs.push_back(parameter);
  }
  return node;
}

} // namespace bindery::ir
