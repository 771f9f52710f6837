// Execution models and modes. stage_variables.cpp has the rest of EntryBuilder.
#include "spirv/entry_builder.hpp"

#include "ir/sizes.hpp"
#include "spirv/inline_spirv.hpp"
#include "spirv/sizes.hpp"

using namespace llvm;

namespace bindery::spirv {
namespace {

const SPIRVModelInfo &model_of(Stage stage) {
  return *find_if(rows<SPIRVModel>, [&](const SPIRVModelInfo &row) { return row.stage == stage; });
}

bool has_mode(const ir::EntryPoint &entry, const SPIRVModeInfo &mode) {
  const auto fits = [](const auto &wanted, const auto &own) { return !wanted || *wanted == own; };
  return mode.stages.contains(entry.stage) && fits(mode.input_primitive, entry.input_primitive) &&
         fits(mode.topology, entry.topology) && fits(mode.patch_domain, entry.domain) &&
         fits(mode.partitioning, entry.partitioning);
}

} // namespace

EntryBuilder::EntryBuilder(ModuleBuilder &module, const ir::Program &program, const Options &options,
                           const ir::EntryPoint *entry, ArrayRef<std::optional<std::uint32_t>> locations)
    : module_(module), program_(program), options_(options), entry_(entry), locations_(locations),
      function_(module.new_id()) {
  module.require(entry ? model_of(entry->stage).capability : Capability::Shader);
  if (!entry)
    return;
  declare_modes();
  for (const Word number : numbers_in(*entry->function, ir::key::spirv_modes))
    add_inline_mode(spv::OpExecutionMode, number);
  declare_variables();
}

void EntryBuilder::write_mode(spv::Op op, Words words) {
  if (!written_modes_.contains(words)) {
    written_modes_.insert(module_.keep(words));
    module_.execution_modes.add(op, function_, words);
  }
}

void EntryBuilder::add_mode(SPIRVMode mode, Words operands) {
  if (!entry_)
    return;
  const SPIRVModeInfo &row = info(mode);
  module_.require(row.capabilities);
  if (row.extension)
    module_.require(*row.extension);
  WordList words{static_cast<Word>(row.number)};
  append_range(words, operands);
  write_mode(spv::OpExecutionMode, words);
}

void EntryBuilder::add_inline_mode(spv::Op op, Words words) {
  const auto *row =
      find_if(rows<SPIRVMode>, [&](const SPIRVModeInfo &row) { return static_cast<Word>(row.number) == words[0]; });
  if (row != rows<SPIRVMode>.end() && op == spv::OpExecutionMode)
    add_mode(row->id, words.drop_front());
  else if (entry_)
    write_mode(op, words);
}

void EntryBuilder::add_modes(Set<SPIRVMode> modes) {
  for (const SPIRVModeInfo &mode : rows<SPIRVMode>)
    if (modes.contains(mode.id))
      add_mode(mode.id);
}

void EntryBuilder::declare_modes() {
  const ir::EntryPoint &entry = *entry_;
  bool is_partitioned = false;
  for (const SPIRVModeInfo &mode : rows<SPIRVMode>)
    if (has_mode(entry, mode)) {
      add_mode(mode.id);
      is_partitioned |= mode.partitioning.has_value();
    }
  if (entry.stage == Stage::Hull && entry.partitioning && !is_partitioned)
    module_.report(SPIRVMessage::NoPartitioning, info(*entry.partitioning).name);

  if (info(entry.stage).has_thread_group)
    declare_thread_group();
  // Vulkan requires OutputVertices to be at least 1, even in a shader that writes no vertices.
  if (entry.stage == Stage::Geometry || entry.stage == Stage::Hull || entry.stage == Stage::Mesh)
    add_mode(SPIRVMode::OutputVertices, std::max(entry.output_vertices, 1U));
  if (entry.stage == Stage::Mesh)
    add_mode(SPIRVMode::OutputPrimitives, std::max(entry.output_primitives, 1U));
  if (entry.stage == Stage::Geometry)
    add_mode(SPIRVMode::Invocations, entry.instances);
  if (entry.early_depth_stencil || entry.post_depth_coverage)
    add_mode(SPIRVMode::EarlyFragmentTests);
  if (entry.post_depth_coverage)
    add_mode(SPIRVMode::PostDepthCoverage);
  // An environment without quad control has no wave operations either, so the attribute has nothing to act on.
  if (entry.waves_include_helper_lanes && entry.stage == Stage::Pixel &&
      module_.version() >= info(Capability::QuadControlKHR).first_version) {
    add_mode(SPIRVMode::RequireFullQuads);
    add_mode(SPIRVMode::MaximallyReconverges);
  }
  if (entry.wave_size[0] != 0)
    module_.report(SPIRVMessage::WaveSize);
}

void EntryBuilder::declare_thread_group() {
  WordList sizes;
  for (const Size &size : ir::sizes_of(*entry_->function))
    sizes.push_back(size_constant(module_, size));
  // Vulkan 1.3, with SPIR-V 1.6, has a mode that takes constants. Before it, a built-in constant overrides the sizes of
  // all the module's entry points.
  if (!sizes.empty() && module_.version() >= 16)
    return write_mode(spv::OpExecutionModeId, {spv::ExecutionModeLocalSizeId, sizes[0], sizes[1], sizes[2]});
  add_mode(SPIRVMode::LocalSize, entry_->thread_group);
  if (sizes.empty())
    return;
  if (count_if(program_.interface.entry_points, [](const auto &any) { return info(any.stage).has_thread_group; }) > 1)
    module_.report(SPIRVMessage::SharedGroupSize);
  module_.decorate(
      module_.constant(spv::OpSpecConstantComposite, module_.vector_type(module_.integer_type(), 3), sizes),
      spv::DecorationBuiltIn, spv::BuiltInWorkgroupSize);
}

bool EntryBuilder::has_square_quads() {
  const std::vector<Size> sizes = ir::sizes_of(*entry_->function);
  const auto is_fixed = [&](size_t axis) { return sizes.empty() || !sizes[axis].is_specialized(); };
  const auto is_odd = [&](size_t axis) { return is_fixed(axis) && entry_->thread_group[axis] % 2 != 0; };
  if (is_odd(0) || is_odd(1))
    return false;
  if (!is_fixed(0) || !is_fixed(1))
    module_.report(SPIRVMessage::SpecializedQuads);
  return true;
}

void EntryBuilder::use_derivatives() {
  if (!entry_ || !info(entry_->stage).has_thread_group)
    return;
  const auto [x, y, z] = entry_->thread_group;
  if (has_square_quads())
    add_mode(SPIRVMode::DerivativeGroupQuads);
  else if (x * y * z % 4 == 0)
    add_mode(SPIRVMode::DerivativeGroupLinear);
  else
    module_.report(SPIRVMessage::DerivativeGroup);
}

void EntryBuilder::use_quads() {
  // A thread group with an even width and height has 2x2 quads, which need an execution mode. In any other group a quad
  // is four consecutive threads, which is the default.
  if (entry_ && info(entry_->stage).has_thread_group &&
      options_.shader_model >= info(entry_->stage).first_model_with_derivatives && has_square_quads())
    add_mode(SPIRVMode::DerivativeGroupQuads);
}

void EntryBuilder::preserve_special_floats() {
  add_mode(SPIRVMode::SignedZeroInfNanPreserve, 32);
  // A device may lack the mode for another width, so it is asked for only if that width is used.
  for (const auto &[capability, bits] : {std::pair(Capability::Float16, 16U), std::pair(Capability::Float64, 64U)})
    if (module_.has(capability))
      add_mode(SPIRVMode::SignedZeroInfNanPreserve, bits);
}

void EntryBuilder::use(Typed variable) {
  const auto *row = find_if(rows<SPIRVStorage>, [&](const SPIRVStorageInfo &row) {
    return static_cast<spv::StorageClass>(row.number) == variable.type->storage;
  });
  if (row == rows<SPIRVStorage>.end())
    return;
  const Id last = std::exchange(last_variables_[row->number], variable);
  if (entry_ && !row->stages.contains(entry_->stage)) {
    if (last == 0)
      module_.report(SPIRVMessage::NoStorage, info(entry_->stage).name, row->contents);
    return;
  }
  module_.require(row->capabilities);
  if (last != 0 && last != variable && !row->only_one.empty())
    module_.report(SPIRVMessage::SecondVariable, row->only_one);
}

void EntryBuilder::finish() {
  const std::vector<Id> interface = module_.take_interface();
  if (!entry_)
    return;
  if (options_.ieee_strict)
    preserve_special_floats();
  if (const DenormalMode mode = options_.denormal_mode; mode != DenormalMode::Any)
    add_mode(mode == DenormalMode::Preserve ? SPIRVMode::DenormPreserve : SPIRVMode::DenormFlushToZero, 32);
  if (options_.spirv.maximal_reconvergence && calls_shaders_)
    module_.report(SPIRVMessage::NoReconvergence);
  else if (options_.spirv.maximal_reconvergence)
    add_mode(SPIRVMode::MaximallyReconverges);
  const StringRef own_name = entry_->function->getName(), given_name = options_.spirv.entry_point_name;
  module_.name(function_, own_name);
  module_.entry_points.add(spv::OpEntryPoint, {static_cast<Word>(model_of(entry_->stage).number), function_},
                           given_name.empty() || !options_.stage ? own_name : given_name, interface);
}

} // namespace bindery::spirv
