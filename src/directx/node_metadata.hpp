// What `!dx.entryPoints` says of a node.
#pragma once

#include "ir/nodes.hpp"

#include <bindery/llvm/nodes.hpp>

namespace bindery::directx {

void add_node_properties(NodeWriter &properties, const ir::Node &node, llvm::LLVMContext &context);
/// DXIL's number for the type of the components.
int component_type(const ir::GridMember &grid);

} // namespace bindery::directx
