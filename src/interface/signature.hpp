// An entry point's inputs and outputs, flattened into stage variables and checked.
#pragma once

#include "interface/reader.hpp"

namespace bindery::interface {

/// How a parameter or a return value crosses the stage's boundary.
struct Crossing {
  bool is_output = false;
  std::uint32_t vertex_count = 0;
  ir::Rate rate = ir::Rate::PerVertex;
  std::uint32_t stream = 0;
  /// A patch constant function reads control points through the variables that the hull shader already has.
  bool is_in_patch_function = false;
  /// It is set for a mesh shader's indices, which have no semantic.
  std::optional<SystemValue> system_value{};
};

/// `type` is that of one vertex.
const VariableTree *add_variables(Reader &reader, const sema::Declared &declared, SourceType type,
                                  const Crossing &crossing);

} // namespace bindery::interface
