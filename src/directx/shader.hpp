// All that the steps of the back end learn about a module and pass on.
#pragma once

#include "directx/dependencies.hpp"
#include "directx/host_types.hpp"
#include "directx/operations.hpp"
#include "directx/payload_types.hpp"
#include "directx/resources.hpp"
#include "directx/signature.hpp"
#include "directx/subobjects.hpp"
#include "ir/program.hpp"
#include "support/options.hpp"

#include <deque>
#include <set>

namespace bindery::directx {

struct Entry {
  const ir::EntryPoint &point;
  Signatures signatures;
  Dependencies dependencies{};
  /// The size of a ray's payload, a callable shader's data, or a mesh payload.
  std::uint32_t payload_bytes = 0;
  std::uint32_t attribute_bytes = 0;
  /// As Direct3D serializes it; empty if there is none.
  std::string root_signature{};

  bool has_wave_range() const { return point.wave_size[1] > point.wave_size[0]; }
  int wave_size_model() const {
    return info(has_wave_range() ? ModelFeature::WaveSizeRange : ModelFeature::WaveSize).first_model;
  }
  bool runs_per_sample() const {
    return llvm::any_of(signatures[DXILSignature::Input].elements, [](const Element &element) {
      return element.is(SystemValue::SampleIndex) ||
             info(element.interpolation).modifiers.contains(Interpolation::Sample);
    });
  }
  int topology_number() const {
    if (!point.topology)
      return 0;
    const DXILTopologyInfo &row = dxil(*point.topology);
    return point.stage == Stage::Geometry ? row.in_geometry : point.stage == Stage::Hull ? row.in_hull : row.in_mesh;
  }
  unsigned stream_mask() const { return (1U << point.streams) - 1; }
};

/// A function that has a body.
struct Routine {
  llvm::Function *function;
  /// The name in the source. In a library, the LLVM function has a mangled name instead.
  std::string name;
  /// The entry point that it is or that it runs for; null if it is exported, or runs for a function that is.
  Entry *entry = nullptr;
  bool is_entry_point = false;
  /// It is a `[noinline]` function.
  bool is_called = false;
  /// The type annotations of the result and of each parameter.
  llvm::SmallVector<llvm::Metadata *, 3> annotations{};

  // What its code needs. As for the validator, what it calls counts too, except for `resources` and `imports`.
  Set<DXILFlag> flags{};
  Set<Stage> stages{~std::uint64_t{0}};
  int first_model = rows<ShaderModel>[0].number;
  std::set<const ResourceRecord *> resources{};
  std::set<const llvm::Function *> imports{};
  std::set<const llvm::GlobalVariable *> shared_variables{};
  std::uint64_t shared_bytes = 0;

  Location location() const { return entry && !is_called ? entry->point.location : ir::location_of(*function); }
  Location location_of(const llvm::Instruction &instruction) const {
    const Location own = ir::location_of(instruction);
    return own ? own : location();
  }
  void need_model(int model) { first_model = std::max(first_model, model); }
};

/// A function of another library.
struct Import {
  llvm::Function *function;
  llvm::SmallVector<llvm::Metadata *, 3> annotations{};
};

struct Shader {
  Shader(ir::Program &program, const Options &options, Diagnostics &diagnostics)
      : program(program), module(program.module), context(module.getContext()), options(options),
        diagnostics(diagnostics), operations(module, options.enable_16bit_types), host_types(context, options),
        payload_types(context), resources(program) {}

  bool is_library() const { return !options.stage; }

  template <class... Arguments>
  void error(Location location, DirectXMessage message, const Arguments &...arguments) const {
    diagnostics.report_once(location, message, arguments...);
  }

  /// These checks report an error when they return false.
  bool require(DXILLimit limit, std::int64_t value, Location location) const {
    const DXILLimitInfo &row = info(limit);
    const bool holds = value >= row.least && value <= row.most;
    if (!holds)
      error(location, DirectXMessage::OutOfRange, row.what, row.least, row.most, value);
    return holds;
  }
  bool require_model(int model, std::string_view what, Location location) const {
    if (options.shader_model < model)
      error(location, DirectXMessage::NeedsModel, what, model / 10, model % 10);
    return options.shader_model >= model;
  }

  ir::Program &program;
  llvm::Module &module;
  llvm::LLVMContext &context;
  const Options &options;
  Diagnostics &diagnostics;

  Operations operations;
  HostTypes host_types;
  PayloadTypes payload_types;
  ResourceTable resources;
  std::deque<Entry> entries;
  std::vector<Routine> routines;
  /// The keys are the declarations in the IR.
  llvm::MapVector<const llvm::Function *, Import> imports;
  std::vector<SubobjectRecord> subobjects;
  Set<DXILFlag> flags;
};

} // namespace bindery::directx
