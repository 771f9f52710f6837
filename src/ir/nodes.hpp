// A node of a work graph, as its attributes and parameters describe it.
#pragma once

#include "support/diagnostics.hpp"

#include <bindery/nodes.hpp>

#include <array>
#include <vector>

namespace llvm {
class LLVMContext;
class MDNode;
} // namespace llvm

namespace bindery {
class TypeMetadata;
}

namespace bindery::ir {

struct NodeId {
  llvm::StringRef name;
  std::uint32_t index = 0;
};

/// The member of a record that has the semantic SV_DispatchGrid.
struct GridMember {
  std::uint32_t offset = 0;
  Scalar scalar = Scalar::UInt;
  /// It is 0 if the record has no such member.
  std::uint32_t components = 0;
};

/// A parameter that is the node's input or one of its outputs.
struct NodeParameter {
  static constexpr std::uint32_t unbounded = 0xFFFFFFFF;

  llvm::StringRef name;
  NodeObject object;
  GridMember grid;
  /// It is 0 unless the source gives it.
  std::uint32_t max_records = 0;
  Location location = 0;

  // Outputs.
  NodeId target;
  /// The output whose `max_records` this one draws on.
  std::optional<std::uint32_t> shares_with;
  std::uint32_t array_size = 0;
  bool allows_sparse_nodes = false;
};

struct Node {
  NodeLaunch launch = NodeLaunch::Broadcasting;
  NodeId id;
  /// Its name is empty unless the node runs on another's input.
  NodeId shares_input_of;
  bool is_program_entry = false;
  std::optional<std::uint32_t> local_root_index;
  std::uint32_t max_recursion_depth = 0;
  /// If the input record has the size of the grid, this is its greatest size. It is 0 for a launch without a grid.
  std::array<std::uint32_t, 3> grid{};
  bool is_grid_in_record = false;

  std::optional<NodeParameter> input;
  std::vector<NodeParameter> outputs;
};

/// The `Id` by which `node_parameter` names the input. An output's is its place in `Node::outputs`.
inline constexpr std::int32_t node_input = -1;

llvm::MDNode *write_node(const Node &node, llvm::LLVMContext &context, TypeMetadata &types);
Node read_node(const llvm::MDNode *written, TypeMetadata &types);

} // namespace bindery::ir
