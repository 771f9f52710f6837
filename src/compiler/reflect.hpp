// Reflection, from a program that the passes have finished with, and as text.
#pragma once

#include "support/diagnostics.hpp"
#include "support/options.hpp"

#include <bindery/layout.hpp>
#include <bindery/reflection.hpp>

namespace bindery::ir {
struct Node;
struct Program;
} // namespace bindery::ir

namespace bindery::compiler {

/// Reports a program whose reflection would fill the memory.
void check_reflection_size(const ir::Program &program, const Options &options, Diagnostics &diagnostics);

reflection::Shader reflect(const ir::Program &program, const Options &options);
reflection::Member reflect_member(std::string_view name, const Type &type, const Layout &directx, const Layout &vulkan);
reflection::Node reflect_node(const ir::Node &node);

/// Replaces what `own` says of `target` with what `other`, which was compiled for it, says.
void take_numbers(Target target, reflection::Shader &own, const reflection::Shader &other);

/// The tables of `--explain`. `remedied` is the same shader with `-fvk-use-dx-layout`.
std::string explain(const reflection::Shader &shader, const reflection::Shader &remedied);

} // namespace bindery::compiler
