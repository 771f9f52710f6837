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
  /// If the variable is in pieces, the variables of them all. `place` is then that of the first.
  llvm::SmallVector<Place, 0> pieces{};
};

/// Vulkan interpolates only 16-bit and 32-bit floats.
bool must_be_flat(const DataType *type);

class EntryBuilder {
public:
  /// `entry` is null for an exported function, which has no modes. `locations` is from `locations_of`.
  EntryBuilder(ModuleBuilder &module, const ir::Program &program, const Options &options, const ir::EntryPoint *entry,
               llvm::ArrayRef<std::optional<std::uint32_t>> locations);

  Id function() const { return function_; }
  std::optional<Stage> stage() const { return entry_ ? std::optional(entry_->stage) : std::nullopt; }
  const ir::EntryPoint *entry_point() const { return entry_; }

  void add_mode(SPIRVMode mode, Words operands = {});
  /// For inline SPIR-V, which names a mode by the number that `words` starts with.
  void add_inline_mode(spv::Op op, Words words);
  /// A thread group must say how it is divided into quads.
  void use_derivatives();
  /// From shader model 6.6 on, quad operations see the same quads as derivatives do.
  void use_quads();
  /// After running another shader, an invocation may be in another wave.
  void call_shader() { calls_shaders_ = true; }
  /// Reports an error if the stage cannot use the variable's storage class, or may use only one such variable and has
  /// another.
  void use(Typed variable);

  /// Returns a built-in's place. The built-in is an input unless `variable` is an output.
  Place built_in(SPIRVBuiltIn built_in, const ir::StageVariable *variable = nullptr);
  StageSlot slot(unsigned number);

  /// Writes the OpEntryPoint, once its code has been emitted.
  void finish();

private:
  /// A built-in's variable, and the first stage variable that it served, if any.
  struct BuiltIn {
    Typed variable;
    const ir::StageVariable *first = nullptr;
  };

  /// The words are the mode's number and its operands. A mode is written only once.
  void write_mode(spv::Op op, Words words);
  void add_modes(Set<SPIRVMode> modes);
  void declare_modes();
  void declare_thread_group();
  /// Whether the group's width and height are even. It reports an error if that depends on the pipeline.
  bool has_square_quads();
  void preserve_special_floats();
  void declare_variables();
  std::optional<SPIRVBuiltIn> built_in_of(const ir::StageVariable &variable) const;
  StageSlot declare(unsigned number);
  StageSlot declare_numbered(const ir::StageVariable &variable);
  StageSlot declare_pieces(unsigned number);
  Place declare_located(unsigned number, const Type &held, unsigned piece = 0);
  Place declare_built_in(Word number, const DataType *type, const ir::StageVariable *variable);
  Place new_variable(const DataType *type, const ir::StageVariable *variable);
  unsigned scalars_before(SPIRVBuiltIn built_in, const ir::StageVariable &variable, bool counts_all) const;

  ModuleBuilder &module_;
  const ir::Program &program_;
  const Options &options_;
  const ir::EntryPoint *entry_;
  llvm::ArrayRef<std::optional<std::uint32_t>> locations_;
  const Id function_;
  llvm::SmallDenseSet<Words, 8> written_modes_;
  bool calls_shaders_ = false;
  /// The last variable used of each class that `SPIRVStorage` lists.
  llvm::SmallDenseMap<Word, Id> last_variables_;
  /// The numbers of the entry point's own variables.
  llvm::SmallVector<unsigned> own_;
  /// The numbers of the inputs that are read for a single vertex, without interpolation.
  llvm::SmallDenseSet<unsigned> per_vertex_;
  llvm::DenseMap<unsigned, StageSlot> slots_;
  /// The key is the built-in's number and whether it is an output.
  llvm::SmallDenseMap<std::pair<Word, unsigned>, BuiltIn> built_ins_;
};

} // namespace bindery::spirv
