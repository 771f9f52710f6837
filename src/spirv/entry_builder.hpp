// One entry point under construction: its execution modes, inputs and outputs.
#pragma once

#include "ir/program.hpp"
#include "spirv/code_builder.hpp"

#include <bindery/generated/stages_rows.hpp>

namespace bindery::spirv {

/// Where a stage variable is.
struct StageSlot {
  Place place;
  /// The outermost array is over vertices or primitives.
  bool has_vertices = false;
  std::optional<SPIRVBuiltIn> built_in{};
  /// If the built-in is an array of scalars, the variable's components start at this element.
  std::optional<unsigned> first_scalar{};
};

unsigned scalar_count(const Type &type);

class EntryBuilder {
public:
  /// `entry` is null for an exported function, which has no modes. `locations` is from `locations_of`.
  EntryBuilder(ModuleBuilder &module, const ir::Program &program, const Options &options, const ir::EntryPoint *entry,
               llvm::ArrayRef<std::optional<std::uint32_t>> locations);

  Id function() const { return function_; }
  std::optional<Stage> stage() const { return entry_ ? std::optional(entry_->stage) : std::nullopt; }
  const ir::EntryPoint *entry_point() const { return entry_; }

  void add_mode(SPIRVMode mode, Words operands = {});
  /// A thread group must say how it is divided into quads.
  void use_derivatives();
  void use_push_constants(unsigned resource);

  /// An input, unless a variable says otherwise.
  Place built_in(SPIRVBuiltIn built_in, const ir::StageVariable *variable = nullptr);
  StageSlot slot(unsigned number);

  /// Writes the OpEntryPoint, once its code has been emitted.
  void finish();

private:
  void declare_modes();
  void declare_variables();
  void check_locations();
  std::optional<SPIRVBuiltIn> built_in_of(const ir::StageVariable &variable) const;
  StageSlot declare(unsigned number);
  Place declare_located(unsigned number);
  Place declare_built_in(Word number, const DataType *type, const ir::StageVariable *variable);
  Place new_variable(const DataType *type, const ir::StageVariable *variable);
  unsigned scalars_before(SPIRVBuiltIn built_in, const ir::StageVariable &variable, bool counts_all) const;

  ModuleBuilder &module_;
  const ir::Program &program_;
  const Options &options_;
  const ir::EntryPoint *entry_;
  llvm::ArrayRef<std::optional<std::uint32_t>> locations_;
  const Id function_;
  Set<SPIRVMode> modes_;
  std::optional<unsigned> push_constants_;
  /// The numbers of the entry point's own variables.
  llvm::SmallVector<unsigned> own_;
  /// Of the inputs that are read as some vertex gave them.
  llvm::SmallDenseSet<unsigned> per_vertex_;
  llvm::DenseMap<unsigned, StageSlot> slots_;
  /// By number, and whether it is an output.
  llvm::SmallDenseMap<std::pair<Word, unsigned>, Typed> built_ins_;
};

} // namespace bindery::spirv
