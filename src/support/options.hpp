// What one compile was asked to do. tablegen/flags.td has the flags.
#pragma once

#include <bindery/binding_options.hpp>
#include <bindery/generated/layouts.hpp>
#include <bindery/generated/options_rows.hpp>
#include <bindery/generated/stages.hpp>
#include <bindery/type.hpp>

#include <optional>
#include <string>
#include <vector>

namespace bindery {

struct SpirvOptions {
  /// Whether some value of `-fspv-debug` asks for this.
  bool debug_has(bool SPIRVDebugInfo::*part) const {
    for (const SPIRVDebug value : debug)
      if (info(value).*part)
        return true;
    return false;
  }

  /// `-Zi` alone stands for `line`.
  Set<SPIRVDebug> debug;
  Environment environment = Environment::Vulkan10;
  /// `-fspv-extension`: those that are allowed, where "KHR" stands for all of that vendor. Empty allows any.
  std::vector<std::string> extensions;
  /// The entry point's name in the output. If it is empty, the name from the source is kept.
  std::string entry_point_name;
  Packing packing = Packing::Default;
  bool reflect = false;
  bool preserve_bindings = false;
  bool preserve_interface = false;
  bool flatten_resource_arrays = false;
  bool unknown_image_format = false;
  bool maximal_reconvergence = false;
  bool legacy_buffer_matrix_order = false;
  bool invert_y = false;
  bool dx_position_w = false;
  bool nonzero_base_vertex = false;
  bool nonzero_base_instance = false;
  bool vulkan_memory_model = false;
  StageOrder stage_order = StageOrder::Declaration;
  /// The default is the bound that every driver must accept.
  std::uint32_t max_id = 0x3FFFFF;
};

struct DirectXOptions {
  static constexpr int newest_validator = 19;

  bool validator_has(ValidatorFeature feature) const { return validator_version >= info(feature).first_version; }

  /// 18 for version 1.8. The shader flags and the container's parts follow its rules.
  int validator_version = newest_validator;
  bool all_resources_bound = false;
  bool resources_may_alias = false;
  UnusedBindings unused_bindings = UnusedBindings::Strip;
  /// `-Zi` or `-Zs`
  bool has_debug_file = false;
  /// `-Zss`
  bool hashes_sources = false;
  /// The arguments that a debug file keeps.
  std::vector<std::string> recorded_arguments;
  /// The file name under which a debugger looks for the debug information. If empty, it is the shader's hash plus
  /// ".pdb".
  std::string debug_name;
  /// Whether payloads keep their `read(…)` and `write(…)`; none leaves it to the shader model.
  std::optional<bool> payload_qualifiers;
  bool strip_reflection = false;
  RootVersion root_version = RootVersion::Second;
  /// `--dxv`
  std::string validator;
};

/// What a compile prints in place of its code, to show a step of the compiler.
enum class Dump : std::uint8_t { None, SyntaxTree, TypedTree, Passes };

/// The attribute that `-Gfp` or `-Gfa` gives to each `if` and `switch` that has none.
enum class FlowControl : std::uint8_t { Any, Branch, Flatten };

/// One name from `-exports`, and the function that gets it. Either may be mangled.
struct ExportedName {
  std::string name, source;
};

struct Options {
  Target target = Target::DirectX;
  /// A library has no stage.
  std::optional<Stage> stage;
  /// 66 for shader model 6.6. `lib_6_x` is the newest.
  int shader_model = rows<ShaderModel>[0].number;
  std::string entry_point = "main";
  /// 2029 for 202x.
  int language_version = 2021;
  bool enable_16bit_types = false;
  Orientation matrix_orientation = Orientation::ColumnMajor;
  /// As written after `-D`.
  std::vector<std::string> defines;
  std::vector<std::string> include_folders;
  /// `-Gec`
  bool backward_compatible = false;
  bool legacy_macro_expansion = false;
  bool ignore_line_directives = false;

  /// If there are any, a library has only these entry points and functions.
  std::vector<ExportedName> exports;
  bool exports_only_shaders = false;
  Linkage default_linkage = Linkage::Internal;

  /// `-Gis`: all arithmetic is precise.
  bool ieee_strict = false;
  DenormalMode denormal_mode = DenormalMode::Any;
  FlowControl flow_control = FlowControl::Any;
  bool pack_optimized = false;
  bool optimize = true;
  /// Off with `-Vd`.
  bool validate = true;
  bool verify_ir = false;
  Dump dump = Dump::None;
  /// `-Zi`, or a value of `-fspv-debug` that names files.
  bool debug_info = false;
  /// `-fcgl`: stop at the front end's IR.
  bool front_end_only = false;
  /// Whether the code is also wanted as text.
  bool listing = false;

  /// The convention for the handle types in the front end's IR. Both back ends follow DXC regardless.
  Convention convention = Convention::DXC;

  SpirvOptions spirv;
  DirectXOptions directx;

  bool describes_variables() const {
    return debug_info && (target == Target::DirectX || spirv.debug_has(&SPIRVDebugInfo::has_variables));
  }
  bool model_has(ModelFeature feature) const { return shader_model >= info(feature).first_model; }

  /// What `assign_bindings` takes, made of the members that follow.
  BindingOptions bindings() const {
    BindingOptions all = binding_options;
    all.flattens_arrays = spirv.flatten_resource_arrays;
    all.default_space = auto_binding_space.value_or(0);
    all.shifts = shifts;
    all.bound_registers = bound_registers;
    return all;
  }
  BindingOptions binding_options;
  std::vector<Shift> shifts;
  std::vector<BoundRegister> bound_registers;
  std::optional<std::uint32_t> auto_binding_space;
};

} // namespace bindery
