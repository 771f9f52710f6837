// Reflection, from a program that the passes have finished with, and as text.
#pragma once

#include "support/options.hpp"

#include <bindery/reflection.hpp>

namespace bindery::ir {
struct Program;
}

namespace bindery::compiler {

reflection::Shader reflect(const ir::Program &program, const Options &options);

/// The tables of `--explain`.
std::string explain(const ir::Program &program, const Options &options);

} // namespace bindery::compiler
