// With `-pack-optimized`, each element of an array and each row of a matrix is a variable of its own, as in DXC. That
// lets it have a `Component` in an array over vertices. These variables are the pieces of the stage variable.
#pragma once

#include "ir/program.hpp"
#include "support/options.hpp"

namespace bindery::spirv {

/// How many pieces a part of a stage variable has, which is 1 for a piece.
unsigned piece_count(const Type &type);
bool has_pieces(const Type &type);
bool is_in_pieces(const ir::StageVariable &variable, const Options &options);

/// Turns each access that picks a piece at run time into a choice between accesses at constant indices.
void choose_pieces(ir::Program &program, const Options &options);

} // namespace bindery::spirv
