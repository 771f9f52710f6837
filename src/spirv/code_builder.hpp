// The body of one SPIR-V function under construction.
#pragma once

#include "spirv/module_builder.hpp"

namespace llvm {
class BasicBlock;
class DominatorTree;
} // namespace llvm

namespace bindery::spirv {

/// A part of a variable.
struct Place {
  Place(Typed variable) : variable(variable), type(variable.type->element) {}

  /// `member` says which type lies there if this is a struct.
  Place at(Id index, unsigned member = 0) const {
    Place part = *this;
    part.indices.push_back(index);
    part.type = type->part(member);
    part.alignment = 0;
    return part;
  }

  Typed variable;
  const DataType *type;
  llvm::SmallVector<Id, 6> indices;
  /// The place is in a descriptor that differs between invocations.
  bool is_non_uniform = false;
  /// The place holds the same value for as long as the invocation runs.
  bool is_constant = false;
  /// At a device address, the alignment in bytes if more is known than that of its scalars.
  Word alignment = 0;
};

/// A place in the source, as OpLine gives it.
struct Line {
  Id file = 0;
  Word line = 0, column = 0;

  bool operator==(const Line &) const = default;
};

class CodeBuilder {
public:
  /// Without dominators, nothing is shared between blocks.
  explicit CodeBuilder(ModuleBuilder &module, const llvm::DominatorTree *dominators = nullptr)
      : module_(module), dominators_(dominators) {}

  void start_block(Id label, const llvm::BasicBlock *block = nullptr);
  /// Sets the source line of the instructions that follow.
  void set_line(Line line) { line_ = line; }

  void add(spv::Op op, Words operands = {});
  Typed add(spv::Op op, const DataType *type, Words operands);
  /// Works like `add`, but reuses an identical instruction if one dominates the current position.
  Typed pure(spv::Op op, const DataType *type, Words operands);
  Typed glsl(Word instruction, const DataType *type, Words operands);
  /// Returns the position of the last word written, so that it can be patched later.
  std::size_t last_word() const { return body_.words.size() - 1; }
  void patch(std::size_t position, Word word) { body_.words[position] = word; }

  Typed extract(Typed composite, unsigned index);
  Typed splat(Typed scalar, unsigned components);
  /// Keeps the first components, or adds some that are zero.
  Typed resize(Typed value, unsigned components);
  /// Changes a scalar's or vector's sign, width or number of components, or turns it to or from bool or a pointer.
  Typed convert(Typed value, const DataType *type);
  /// Also converts arrays and structs, part by part. An array of one element may stand for that element.
  Typed convert_whole(Typed value, const DataType *type);
  Typed select(Typed condition, Typed if_true, Typed if_false);

  Typed local_variable(const DataType *type);
  Typed pointer(const Place &place);
  Typed load(const Place &place);
  /// Converts the value to the type of the place.
  void store(const Place &place, Typed value);

  /// Adds the function to the module.
  void finish(Id function, const DataType *result, llvm::ArrayRef<Typed> parameters = {},
              Word control = spv::FunctionControlMaskNone);

private:
  Typed convert_components(Typed value, const DataType *type);
  WordList with_memory_operands(WordList operands, const Place &place, bool is_write);

  struct Known {
    Id id;
    const llvm::BasicBlock *block;
  };

  ModuleBuilder &module_;
  const llvm::DominatorTree *dominators_;
  const llvm::BasicBlock *block_ = nullptr;
  Section variables_, body_;
  std::size_t variable_count_ = 0;
  Line line_, written_line_;
  llvm::DenseMap<Words, Known> known_;
};

} // namespace bindery::spirv
