// The attributes, input and outputs of a work graph's node.
#pragma once

#include "interface/reader.hpp"

namespace bindery::interface {

/// Makes the entry point's `node` from the function's attributes.
void read_node_attributes(Reader &reader, const sema::Function &source);
/// Adds the node's input or one of its outputs. It returns no value for a parameter that is neither.
std::optional<Passing> node_parameter(Reader &reader, const sema::Variable &parameter);
/// Checks the parameters against each other and against the launch, once all have been read.
void check_node(Reader &reader, const sema::Function &source, size_t first_variable);

} // namespace bindery::interface
