// The keys are the names of the members in <bindery/reflection.hpp>.
#include "support/json.hpp"

#include <bindery/reflection.hpp>

#include <llvm/ADT/StringExtras.h>

namespace bindery::reflection {

static void write_json(JsonWriter &json, const DataType &type) {
  json("spelling", type.spelling)("scalar", type.scalar)("rows", type.rows)("columns", type.columns);
  json("row_major", type.row_major)("array_lengths", type.array_lengths);
}

static void write_json(JsonWriter &json, const Placement &place) {
  json("offset", place.offset)("size", place.size)("array_stride", place.array_stride)("matrix_stride",
                                                                                       place.matrix_stride);
}

static void write_json(JsonWriter &json, const Member &member) {
  json("name", member.name)("type", member.type)("directx", member.directx)("vulkan", member.vulkan);
  json("members", member.members);
}

static void write_json(JsonWriter &json, const DirectXBinding &place) {
  json("register_class", std::string(1, place.register_class))("register_number", place.register_number)("space",
                                                                                                         place.space);
  json("descriptor_type", place.descriptor_type)("descriptor_type_value", place.descriptor_type_value);
}

static void write_json(JsonWriter &json, const VulkanBinding &place) {
  json("set", place.set)("binding", place.binding);
  json("descriptor_type", place.descriptor_type)("descriptor_type_value", place.descriptor_type_value);
  json("counter_binding", place.counter_binding)("input_attachment_index", place.input_attachment_index);
  json("format", place.format);
}

static void write_json(JsonWriter &json, const SpecializedSize &size) {
  json("expression", size.expression)("constant_ids", size.constant_ids);
}

static void write_json(JsonWriter &json, const Resource &resource) {
  json("name", resource.name)("type", resource.type)("count", resource.count)("used", resource.used);
  json("writeable", resource.writeable)("shape", resource.shape)("arrayed", resource.arrayed);
  json("multisampled", resource.multisampled)("comparison", resource.comparison);
  json("directx", resource.directx)("vulkan", resource.vulkan)("element", resource.element);
  json("specialized_count", resource.specialized_count);
}

static void write_json(JsonWriter &json, const Variable &variable) {
  json("name", variable.name)("semantic", variable.semantic)("semantic_index", variable.semantic_index);
  json("system_value", variable.system_value)("type", variable.type)("location", variable.location);
  json("component", variable.component);
}

static void write_json(JsonWriter &json, const ResourceUse &use) {
  json("resource", use.resource)("index", use.index)("members", use.members);
}

static void write_json(JsonWriter &json, const RootItem &item) {
  json("type", item.type)("type_value", item.type_value)("visibility", item.visibility);
  json("register_number", item.register_number)("space", item.space)("count", item.count)("offset", item.offset);
  json("flags", item.flags)("ranges", item.ranges);
}

static void write_json(JsonWriter &json, const RootSignature &root) {
  json("flags", root.flags)("parameters", root.parameters)("static_samplers", root.static_samplers);
  json("serialized", llvm::toHex(root.serialized, /*LowerCase=*/true));
}

static void write_json(JsonWriter &json, const DirectXEntryPoint &entry_point) {
  json("payload_size", entry_point.payload_size)("attribute_size", entry_point.attribute_size);
  json("root_signature", entry_point.root_signature);
}

static void write_json(JsonWriter &json, const NodeId &id) { json("name", id.name)("index", id.index); }

static void write_json(JsonWriter &json, const DispatchGridMember &grid) {
  json("offset", grid.offset)("scalar", grid.scalar)("components", grid.components);
}

static void write_json(JsonWriter &json, const NodeRecord &record) {
  json("layout", record.layout)("alignment", record.alignment);
  json("track_rw_input_sharing", record.track_rw_input_sharing)("dispatch_grid", record.dispatch_grid);
}

static void write_json(JsonWriter &json, const NodeParameter &parameter) {
  json("name", parameter.name)("kind", parameter.kind)("record", parameter.record);
  json("max_records", parameter.max_records)("globally_coherent", parameter.globally_coherent);
  json("target", parameter.target)("max_records_shared_with", parameter.max_records_shared_with);
  json("array_size", parameter.array_size)("allow_sparse_nodes", parameter.allow_sparse_nodes);
}

static void write_json(JsonWriter &json, const Node &node) {
  json("launch", node.launch)("id", node.id)("is_program_entry", node.is_program_entry);
  json("local_root_arguments_table_index", node.local_root_arguments_table_index);
  json("share_input_of", node.share_input_of);
  json("dispatch_grid", node.dispatch_grid)("max_dispatch_grid", node.max_dispatch_grid);
  json("max_recursion_depth", node.max_recursion_depth)("input", node.input)("outputs", node.outputs);
}

static void write_json(JsonWriter &json, const EntryPoint &entry_point) {
  json("name", entry_point.name)("stage", entry_point.stage)("thread_group", entry_point.thread_group);
  json("specialized_thread_group", entry_point.specialized_thread_group);
  json("inputs", entry_point.inputs)("outputs", entry_point.outputs);
  json("uses", entry_point.uses)("directx", entry_point.directx)("node", entry_point.node);
}

static void write_json(JsonWriter &json, const Parameter &parameter) {
  json("type", parameter.type)("direction", parameter.direction);
}

static void write_json(JsonWriter &json, const ExportedFunction &function) {
  json("name", function.name)("symbol", function.symbol)("result", function.result);
  json("parameters", function.parameters)("uses", function.uses);
}

static void write_json(JsonWriter &json, const SpecializationConstant &constant) {
  json("name", constant.name)("id", constant.id)("type", constant.type)("default_value", constant.default_value);
}

static void write_json(JsonWriter &json, const DirectXCode &code) {
  json("feature_flags", code.feature_flags)("features", code.features)("hash", code.hash);
}

static void write_json(JsonWriter &json, const Capability &capability) {
  json("name", capability.name)("value", capability.value);
}

static void write_json(JsonWriter &json, const VulkanCode &code) {
  json("spirv_version", code.spirv_version)("capabilities", code.capabilities)("extensions", code.extensions);
}

static void write_json(JsonWriter &json, const Shader &shader) {
  json("format_version", shader.format_version);
  json("entry_points", shader.entry_points)("resources", shader.resources)("push_constants", shader.push_constants);
  json("specialization_constants", shader.specialization_constants);
  json("directx", shader.directx)("vulkan", shader.vulkan)("exported_functions", shader.exported_functions);
}

std::string to_json(const Shader &shader) { return JsonWriter::text_of(shader); }

} // namespace bindery::reflection
