// The variables through which a module reaches its resources. Each is declared when it is first wanted.
#pragma once

#include "ir/program.hpp"
#include "spirv/buffer_types.hpp"
#include "spirv/code_builder.hpp"

#include <bindery/binding.hpp>
#include <bindery/spirv.hpp>

namespace bindery::spirv {

/// One resource may have several variables.
enum class View : std::uint8_t {
  Own,
  Counter,
  /// A byte address buffer as an array of integers of another width.
  Bits16,
  Bits64,
};

class Resources {
public:
  /// Reports what is wrong with the bindings.
  Resources(ModuleBuilder &module, const ir::Program &program, const Options &options);

  /// Returns null, after reporting an error, if Vulkan cannot express the resource.
  const SPIRVResource *describe(unsigned id);
  /// The descriptor's place: an image, a sampler, an acceleration structure, or a buffer's block.
  Place place(const ir::ResourceOperand &resource, Id index, View view = View::Own);
  bool share_descriptor(unsigned first, unsigned second) const;
  LayoutStyle style_of(unsigned id) const;
  /// For `-fspv-preserve-bindings`.
  void use_all();

private:
  void report_faults();
  Typed variable(unsigned id, View view, unsigned element = 0);
  Typed declare(unsigned id, View view, unsigned element);
  void bind(Typed variable, unsigned id, View view, unsigned element);
  void add_reflection(Typed variable, unsigned id, Id counter);
  spv::StorageClass storage_of(unsigned id);
  const DataType *handle_type(unsigned id);
  const DataType *block_type(unsigned id, View view);
  const DataType *block_type(unsigned id, const Type &contents, const llvm::Twine &name);
  bool is_flattened(const Declaration &declaration) const;

  ModuleBuilder &module_;
  const Options &options_;
  const ResourceMetadata &metadata_;
  const Span<Declaration> declarations_;
  const Bindings bindings_;
  BufferTypes types_;
  std::vector<std::optional<Result<SPIRVResource>>> descriptions_;
  llvm::DenseMap<std::tuple<unsigned, unsigned, unsigned>, Typed> variables_;
  llvm::SmallDenseSet<unsigned> with_atomics_;
};

} // namespace bindery::spirv
