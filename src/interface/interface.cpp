#include "interface/interface.hpp"

#include "interface/attributes.hpp"
#include "interface/nodes.hpp"
#include "interface/parameters.hpp"

namespace bindery::interface {
namespace {

EntryPoint read_entry_point(Reader &reader, const sema::EntryPoint &source) {
  const StageInfo &stage = reader.stage;
  if (reader.options.shader_model < stage.first_model)
    reader.report(reader.entry.location, Message::StageNeedsModel, stage.name, stage.first_model % 10);
  if (stage.id == Stage::Node)
    read_node_attributes(reader, *source.function);
  read_attributes(reader, source.function->attributes);

  const size_t first_variable = reader.variables.size();
  EntryPoint result{read_function(reader, *source.function)};
  if (source.patch_constant_function) {
    reader.is_in_patch_function = true;
    result.patch_constants = read_function(reader, *source.patch_constant_function);
  }
  result.first_variable = first_variable;
  result.variable_count = reader.variables.size() - first_variable;

  // A patch has at least one control point, even if the shader reads none.
  if (stage.id == Stage::Hull)
    reader.entry.input_vertices = std::max(reader.entry.input_vertices, 1U);
  check_missing_parameters(reader);
  return result;
}

} // namespace

Description describe(sema::Program &program, Arena &arena, const Options &options, Diagnostics &diagnostics) {
  Description result;
  result.interface.subobjects = program.subobjects;
  for (const sema::EntryPoint &source : program.entry_points) {
    ir::EntryPoint &entry = result.interface.entry_points.emplace_back();
    entry.stage = source.stage;
    entry.location = source.function->location;
    Reader reader{program, arena, options, diagnostics, info(source.stage), entry, result.interface.variables};
    result.entry_points.push_back(read_entry_point(reader, source));
    if (reader.has_given_up)
      break;
  }
  return result;
}

} // namespace bindery::interface
