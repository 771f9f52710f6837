// Entry points and their inputs and outputs, as the IR's metadata describes them.
#pragma once

#include "ir/inline_spirv.hpp"
#include "ir/nodes.hpp"
#include "support/diagnostics.hpp"
#include "support/subobject.hpp"

#include <bindery/generated/stages.hpp>
#include <bindery/type.hpp>

#include <array>
#include <vector>

namespace llvm {
class Function;
class GlobalVariable;
class Module;
} // namespace llvm

namespace bindery {
class TypeMetadata;
}

namespace bindery::ir {

enum class Rate : std::uint8_t { PerVertex, PerPatch, PerPrimitive };

/// One scalar, vector, matrix, or array of them, that enters or leaves a stage. Structs are flattened.
struct StageVariable {
  /// Null for `[[vk::ext_builtin_input]]` and its like, which belong to whichever entry point uses them.
  llvm::Function *entry_point = nullptr;
  bool is_output = false;
  /// The name of the parameter or member.
  llvm::StringRef name;
  /// As written, without its index.
  llvm::StringRef semantic;
  std::optional<std::uint32_t> written_index;
  /// The written index, or the next free one where a struct's semantic numbers its members.
  std::uint32_t semantic_index = 0;
  std::optional<SystemValue> system_value;
  Type type;
  /// In an array of structs, the number of the variable for the same member of the first element. The first element's
  /// own variables have none.
  std::optional<std::uint32_t> first_in_array;
  /// If the stage sees one for each of several vertices or primitives, their number; otherwise 0.
  std::uint32_t vertex_count = 0;
  Rate rate = Rate::PerVertex;
  std::uint32_t stream = 0;
  /// The interpolation modifiers that the source gives, without any default.
  Set<Interpolation> interpolation;
  bool is_precise = false;
  std::optional<std::uint32_t> vulkan_location;
  std::optional<std::uint32_t> vulkan_index;
  /// The name in `[[vk::builtin("…")]]`, or the number in `[[vk::ext_builtin_input]]`.
  llvm::StringRef vulkan_builtin;
  std::optional<std::uint32_t> vulkan_builtin_number;
  std::vector<Decoration> decorations;
  Location location = 0;
};

struct EntryPoint {
  llvm::Function *function = nullptr;
  Stage stage{};
  std::array<std::uint32_t, 3> thread_group{};
  /// The minimum, maximum and preferred wave size; 0 where none is given.
  std::array<std::uint32_t, 3> wave_size{};
  bool early_depth_stencil = false;
  bool waves_include_helper_lanes = false;
  bool post_depth_coverage = false;

  // Geometry, tessellation and mesh stages.
  std::optional<InputPrimitive> input_primitive;
  std::optional<Topology> topology;
  std::optional<PatchDomain> domain;
  std::optional<Partitioning> partitioning;
  std::uint32_t input_vertices = 0;
  /// The maximum number of vertices from a geometry or mesh shader, or a hull shader's output control points.
  std::uint32_t output_vertices = 0;
  std::uint32_t output_primitives = 0;
  std::uint32_t instances = 1;
  std::uint32_t streams = 0;
  float greatest_tessellation_factor = 64;
  llvm::Function *patch_constant_function = nullptr;

  /// The incoming ray payload, callable data or mesh payload, and the hit's attributes.
  llvm::GlobalVariable *payload = nullptr;
  llvm::GlobalVariable *attributes = nullptr;

  /// The text of `[RootSignature]`, and where it stands.
  llvm::StringRef root_signature;
  Location root_signature_location = 0;
  Location location = 0;

  std::optional<Node> node;

  /// Whether its threads can share memory and wait for each other.
  bool has_group() const;
  /// For messages: `compute`, or `thread launch node`.
  std::string stage_name() const;
};

/// A variable's place in `variables` is the number by which operations name it.
struct Interface {
  std::vector<EntryPoint> entry_points;
  std::vector<StageVariable> variables;
  std::vector<Subobject> subobjects;
};

void write_interface(const Interface &interface, llvm::Module &module, TypeMetadata &types);
/// The result refers to the module's strings and to `types`.
Interface read_interface(const llvm::Module &module, TypeMetadata &types);

} // namespace bindery::ir
