#include "ir/interface.hpp"

#include "ir/keys.hpp"

#include <bindery/generated/stages_rows.hpp>
#include <bindery/llvm/metadata.hpp>
#include <bindery/llvm/nodes.hpp>

using namespace llvm;

namespace bindery::ir {
namespace {

// Writing and reading go through one list of fields each, so they cannot disagree.

template <class Entry, class Visit> void entry_fields(Entry &e, Visit visit) {
  visit(e.function, e.stage, e.thread_group[0], e.thread_group[1], e.thread_group[2], e.wave_size[0], e.wave_size[1],
        e.wave_size[2], e.early_depth_stencil, e.waves_include_helper_lanes, e.post_depth_coverage, e.input_primitive,
        e.topology, e.domain, e.partitioning, e.input_vertices, e.output_vertices, e.output_primitives, e.instances,
        e.streams, e.greatest_tessellation_factor, e.patch_constant_function, e.payload, e.attributes, e.root_signature,
        e.root_signature_location, e.location);
}

template <class Variable, class Visit> void variable_fields(Variable &v, Visit visit) {
  visit(v.entry_point, v.is_output, v.name, v.semantic, v.written_index, v.semantic_index, v.system_value,
        v.vertex_count, v.rate, v.stream, v.interpolation.bits, v.is_precise, v.vulkan_location, v.vulkan_index,
        v.vulkan_builtin, v.vulkan_builtin_number, v.first_in_array, v.location);
}

} // namespace

bool EntryPoint::has_group() const { return node ? info(node->launch).has_group : info(stage).has_thread_group; }

std::string EntryPoint::stage_name() const {
  return (node ? std::string(info(node->launch).name) + " launch " : "") + std::string(info(stage).name);
}

void write_interface(const Interface &interface, Module &module, TypeMetadata &types) {
  LLVMContext &context = module.getContext();
  for (const EntryPoint &entry : interface.entry_points) {
    NodeWriter writer(context);
    entry_fields(entry, [&](const auto &...fields) { writer.add(fields...); });
    if (entry.node)
      writer.add(write_node(*entry.node, context, types));
    module.getOrInsertNamedMetadata(key::entry_points)->addOperand(writer.node());
  }
  for (const StageVariable &variable : interface.variables) {
    NodeWriter writer(context);
    variable_fields(variable, [&](const auto &...fields) { writer.add(fields..., types.write(variable.type)); });
    if (!variable.decorations.empty())
      writer.add(write_decorations(context, variable.decorations));
    module.getOrInsertNamedMetadata(key::variables)->addOperand(writer.node());
  }
  for (const Subobject &subobject : interface.subobjects) {
    NodeWriter writer(context);
    writer.add(subobject.kind, subobject.name, subobject.location);
    for (const Subobject::Value &value : subobject.values)
      writer.add(value.number, value.text);
    module.getOrInsertNamedMetadata(key::subobjects)->addOperand(writer.node());
  }
}

Interface read_interface(const Module &module, TypeMetadata &types) {
  Interface interface;
  if (const NamedMDNode *list = module.getNamedMetadata(key::entry_points))
    for (const MDNode *node : list->operands()) {
      NodeReader reader(node);
      EntryPoint &entry = interface.entry_points.emplace_back();
      entry_fields(entry, [&](auto &...fields) { reader.read(fields...); });
      if (!reader.at_end())
        entry.node = read_node(reader.next<const MDNode *>(), types);
    }
  if (const NamedMDNode *list = module.getNamedMetadata(key::variables))
    for (const MDNode *node : list->operands()) {
      NodeReader reader(node);
      StageVariable &variable = interface.variables.emplace_back();
      variable_fields(variable, [&](auto &...fields) { reader.read(fields...); });
      variable.type = types.read(reader.next<const MDNode *>());
      if (!reader.at_end())
        variable.decorations = read_decorations(reader.next<const MDNode *>());
    }
  if (const NamedMDNode *list = module.getNamedMetadata(key::subobjects))
    for (const MDNode *node : list->operands()) {
      Subobject &subobject = interface.subobjects.emplace_back();
      NodeReader reader(node);
      reader.read(subobject.kind, subobject.name, subobject.location);
      while (!reader.at_end())
        subobject.values.push_back({reader.next<std::uint32_t>(), reader.next<StringRef>()});
    }
  return interface;
}

} // namespace bindery::ir
