// Typed tree to interface: checks each entry point's attributes and parameters, and lists its inputs and outputs.
#pragma once

#include "ir/interface.hpp"
#include "ir/values.hpp"
#include "sema/tree.hpp"

#include <variant>

namespace bindery::interface {

/// The stage variables in a parameter or a result, in the shape of its type.
struct VariableTree {
  /// For a leaf, its index in `ir::Interface::variables`.
  unsigned number = 0;
  /// The variable has a value for each of several vertices.
  bool is_arrayed = false;
  llvm::ArrayRef<VariableTree> parts{};
};

/// The stage variables that one parameter or result reads or writes.
struct Variables {
  const VariableTree *tree = nullptr;
  /// The parameter is an array or a patch of vertices, and `tree` describes one of them.
  bool is_vertex_list = false;
  bool is_written = false;
  /// For a geometry shader's output, the number of its stream.
  std::uint32_t stream = 0;
};

/// An ordinary parameter, which is read before the body runs and written after it.
struct Copied {
  std::optional<Variables> input, output;
};

/// A ray's payload or attributes, a callable shader's data, or a mesh payload.
struct InMemory {
  ir::AddressSpace space;
};

/// A node's input or output, by the `Id` that `node_parameter` takes.
struct NodeObjectId {
  std::int32_t id;
};

/// How a parameter gets its value. Patches, streams and a mesh shader's outputs are used where they are, with no copy.
using Passing = std::variant<Copied, Variables, InMemory, NodeObjectId>;

struct Function {
  const sema::Function *source = nullptr;
  std::optional<Variables> result{};
  std::vector<Passing> parameters{};
  /// For a hull shader, the input that says which control point its outputs belong to.
  std::optional<Variables> control_point{};
  /// For a vertex shader with `[clipplanes]`, the output for the distance from each plane.
  std::vector<Variables> clip_distances{};
  /// The attributes of the stage variables, which may ask for SPIR-V capabilities and extensions.
  std::vector<sema::Attributes> attributes{};
};

struct EntryPoint {
  Function main;
  std::optional<Function> patch_constants{};
  /// Its stage variables are `variable_count` neighbours in `ir::Interface::variables`.
  size_t first_variable = 0, variable_count = 0;
};

struct Description {
  /// The LLVM functions and globals in this interface are still null. IR generation fills them in.
  ir::Interface interface;
  /// One for each of `interface.entry_points`.
  std::vector<EntryPoint> entry_points;
};

/// The result is only complete if there was no error.
Description describe(sema::Program &program, Arena &arena, const Options &options, Diagnostics &diagnostics);

} // namespace bindery::interface
