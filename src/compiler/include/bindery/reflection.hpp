// What a program needs to know to run a shader. It covers DirectX and Vulkan, whichever the shader was compiled for.
#pragma once

#include <bindery/export.h>

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace bindery::reflection {

struct DataType {
  /// As HLSL writes it: `float4x4[3]`, `Light`.
  std::string spelling;
  /// Of the type without its arrays: empty and 0 for a struct. A vector is one row.
  std::string scalar;
  std::uint32_t rows = 0;
  std::uint32_t columns = 0;
  bool row_major = false;
  /// Outermost first.
  std::vector<std::uint32_t> array_lengths;
};

/// In bytes. An offset counts from the start of the enclosing struct. All 0 where a target has no such member.
struct Placement {
  std::uint32_t offset = 0;
  std::uint32_t size = 0;
  /// Between the elements of the outermost array, or of a structured buffer; 0 for anything else.
  std::uint32_t array_stride = 0;
  std::uint32_t matrix_stride = 0;
};

struct Member {
  std::string name;
  DataType type;
  Placement directx;
  Placement vulkan;
  /// Of a struct, or of an array of them.
  std::vector<Member> members;
};

struct DirectXBinding {
  /// b, t, u or s.
  char register_class = 't';
  std::uint32_t register_number = 0;
  std::uint32_t space = 0;
  /// A `D3D12_DESCRIPTOR_RANGE_TYPE`, by name and by value.
  std::string descriptor_type;
  std::uint32_t descriptor_type_value = 0;
};

struct VulkanBinding {
  std::uint32_t set = 0;
  std::uint32_t binding = 0;
  /// A `VkDescriptorType`, by name and by value.
  std::string descriptor_type;
  std::uint32_t descriptor_type_value = 0;
  /// The storage buffer, in the same set, that holds its counter.
  std::optional<std::uint32_t> counter_binding;
  std::optional<std::uint32_t> input_attachment_index;
  /// As in `[[vk::image_format]]`; empty if the shader asks for none.
  std::string format;
};

/// A size that the pipeline sets on Vulkan.
struct SpecializedSize {
  /// As HLSL would write it: `count`, or `(width + 2) * 4`.
  std::string expression;
  /// The ids of the specialization constants in it, in rising order.
  std::vector<std::uint32_t> constant_ids;
};

struct Resource {
  std::string name;
  /// As HLSL writes it: `RWTexture2D<float4>`.
  std::string type;
  /// The number of descriptors; 0 for an unbounded array.
  std::uint32_t count = 1;
  bool used = false;
  bool writeable = false;
  /// Linear, Line, Plane, Volume, Cube or Subpass for what holds texels; otherwise None.
  std::string shape;
  bool arrayed = false;
  bool multisampled = false;
  bool comparison = false;
  /// Absent where that target gives it no place.
  std::optional<DirectXBinding> directx;
  std::optional<VulkanBinding> vulkan;
  /// Its texel, structure or constants.
  std::optional<Member> element;
  /// Present if specialization constants give the number of descriptors. `count` is then its default.
  std::optional<SpecializedSize> specialized_count{};
};

struct Variable {
  std::string name;
  std::string semantic;
  std::uint32_t semantic_index = 0;
  bool system_value = false;
  DataType type;
  /// Vulkan's; absent for a built-in.
  std::optional<std::uint32_t> location;
  /// Where it starts in that location, if it has a `Component` decoration.
  std::optional<std::uint32_t> component{};
};

/// A resource that an entry point's code still refers to after optimization.
struct ResourceUse {
  /// Its name, and its place in `Shader::resources`.
  std::string resource;
  std::uint32_t index = 0;
  /// Of a buffer of constants, the outermost members that are read. Names and order are those of its `element`.
  std::vector<std::string> members;
};

/// A root parameter, a range of a descriptor table, or a static sampler. The numbers are those of Direct3D's version
/// 1.1, and one that its type does not have is absent.
struct RootItem {
  /// As a root signature spells it: `DescriptorTable`, `RootConstants`, `CBV`.
  std::string type;
  /// A parameter's `D3D12_ROOT_PARAMETER_TYPE` or a range's `D3D12_DESCRIPTOR_RANGE_TYPE`; 0 for a static sampler.
  std::uint32_t type_value = 0;
  /// A `D3D12_SHADER_VISIBILITY`.
  std::optional<std::uint32_t> visibility;
  std::optional<std::uint32_t> register_number;
  std::optional<std::uint32_t> space;
  /// The number of 32-bit constants, or of descriptors; 0xFFFFFFFF for an unbounded range.
  std::optional<std::uint32_t> count;
  /// From the start of the table; 0xFFFFFFFF for a range that follows the one before it.
  std::optional<std::uint32_t> offset;
  /// `D3D12_ROOT_DESCRIPTOR_FLAGS` or `D3D12_DESCRIPTOR_RANGE_FLAGS`.
  std::optional<std::uint32_t> flags;
  std::vector<RootItem> ranges;
};

struct RootSignature {
  /// `D3D12_ROOT_SIGNATURE_FLAGS`.
  std::uint32_t flags = 0;
  /// A parameter's place here is its root parameter index.
  std::vector<RootItem> parameters;
  /// Only `serialized` has their filters and other state.
  std::vector<RootItem> static_samplers;
  /// A container with nothing but the root signature, as `CreateRootSignature` takes. JSON has it in hexadecimal.
  std::vector<std::uint8_t> serialized;
};

struct DirectXEntryPoint {
  /// In bytes, of the ray payload or callable data that it is given, or of the mesh payload that it sends or is given.
  std::uint32_t payload_size = 0;
  /// In bytes, of the hit's attributes that it is given.
  std::uint32_t attribute_size = 0;
  /// From `[RootSignature]` or `-rootsig-define`.
  std::optional<RootSignature> root_signature;
};

struct NodeId {
  std::string name;
  std::uint32_t index = 0;
};

/// The member of a record that has the semantic `SV_DispatchGrid`.
struct DispatchGridMember {
  /// From the start of the record.
  std::uint32_t offset = 0;
  /// `uint` or `uint16_t`.
  std::string scalar;
  std::uint32_t components = 0;
};

struct NodeRecord {
  /// The struct, with its size. Only the `directx` placements are filled in.
  Member layout;
  std::uint32_t alignment = 0;
  bool track_rw_input_sharing = false;
  std::optional<DispatchGridMember> dispatch_grid;
};

/// A node's input, or one of its outputs.
struct NodeParameter {
  std::string name;
  /// As HLSL writes it, without the record: `NodeOutputArray`.
  std::string kind;
  /// Absent for the empty kinds.
  std::optional<NodeRecord> record;
  /// 0 if the source gives none.
  std::uint32_t max_records = 0;
  bool globally_coherent = false;

  /// The node that an output leads to, or the first of an array of them.
  std::optional<NodeId> target;
  /// The name of another output.
  std::optional<std::string> max_records_shared_with;
  /// Present for an array. It is 0xFFFFFFFF if that is unbounded, and 0 if the source gives no size.
  std::optional<std::uint32_t> array_size;
  bool allow_sparse_nodes = false;
};

/// A node of a work graph. The members are named after its attributes.
struct Node {
  /// As in `[NodeLaunch("thread")]`.
  std::string launch;
  NodeId id;
  bool is_program_entry = false;
  std::optional<std::uint32_t> local_root_arguments_table_index;
  std::optional<NodeId> share_input_of;
  /// A broadcasting node has one of these two.
  std::optional<std::array<std::uint32_t, 3>> dispatch_grid;
  std::optional<std::array<std::uint32_t, 3>> max_dispatch_grid;
  std::uint32_t max_recursion_depth = 0;
  std::optional<NodeParameter> input;
  std::vector<NodeParameter> outputs;
};

struct EntryPoint {
  std::string name;
  /// As in `[shader("pixel")]`.
  std::string stage;
  /// 0 for a stage without one.
  std::array<std::uint32_t, 3> thread_group{};
  std::vector<Variable> inputs;
  std::vector<Variable> outputs;
  /// In the order of `Shader::resources`. A hull shader's include those of its patch constant function.
  std::vector<ResourceUse> uses{};
  /// Present if the code is DXIL.
  std::optional<DirectXEntryPoint> directx{};
  /// Present if specialization constants give any of the sizes. `thread_group` then has their defaults.
  std::optional<std::array<SpecializedSize, 3>> specialized_thread_group{};
  /// Present if the stage is `node`.
  std::optional<Node> node{};
};

struct Parameter {
  DataType type;
  /// `in`, `out` or `inout`.
  std::string direction;
};

/// A function that a library offers to others.
struct ExportedFunction {
  /// With its namespaces.
  std::string name;
  /// The name by which a linker knows it. In DXIL that is mangled, and starts with the byte 1.
  std::string symbol;
  DataType result;
  std::vector<Parameter> parameters;
  /// In the order of `Shader::resources`.
  std::vector<ResourceUse> uses;
};

struct SpecializationConstant {
  std::string name;
  std::uint32_t id = 0;
  std::string type;
  /// As HLSL writes it.
  std::string default_value;
};

struct DirectXCode {
  /// The `D3D_SHADER_FEATURE_` bits of what the device must support, and a description of each bit that is set.
  std::uint64_t feature_flags = 0;
  std::vector<std::string> features;
  /// The container's shader hash, by which debuggers know it, as 32 hexadecimal digits.
  std::string hash;
};

struct Capability {
  /// As SPIR-V's specification has it. It is empty for one from inline SPIR-V that the compiler does not know.
  std::string name;
  std::uint32_t value = 0;
};

/// What the module declares, and so what the device must support.
struct VulkanCode {
  /// 13 for SPIR-V 1.3.
  std::uint32_t spirv_version = 0;
  std::vector<Capability> capabilities;
  std::vector<std::string> extensions;
};

struct Shader {
  std::vector<EntryPoint> entry_points;
  std::vector<Resource> resources;
  std::vector<Member> push_constants;
  std::vector<SpecializationConstant> specialization_constants;
  /// Only the one for the target that the code was compiled for is present.
  std::optional<DirectXCode> directx{};
  std::optional<VulkanCode> vulkan{};
  /// It stays the same when a field is added, and rises if one is removed or changes its meaning.
  std::uint32_t format_version = 1;
  std::vector<ExportedFunction> exported_functions{};
};

/// As `--reflect` writes it.
BINDERY_API std::string to_json(const Shader &shader);

} // namespace bindery::reflection
