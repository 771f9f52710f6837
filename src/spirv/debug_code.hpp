// A function's part of NonSemantic.Shader.DebugInfo.100: its lines and scopes, and the values of its variables.
#pragma once

#include "ir/debug_records.hpp"
#include "spirv/debug_info.hpp"
#include "spirv/emitter.hpp"

namespace bindery::spirv {

class DebugCode {
public:
  DebugCode(Emitter &emitter, DebugInfo &info, const llvm::DominatorTree &dominators, Id function)
      : emitter_(emitter), info_(info), dominators_(dominators), function_(function) {}

  /// Writes what comes before an instruction that is no phi.
  void write_before(llvm::Instruction &instruction);
  /// Once the function's variables have their ids.
  void finish();

private:
  void enter_scope(const llvm::DILocation &place);
  void declare(const ir::DebugRecord &record);
  /// Writes the first record, or as many as make up one vector, and returns how many.
  size_t write_values(llvm::ArrayRef<const ir::DebugRecord *> records);
  /// Returns a component of a result, a constant, or nothing if the value is unavailable.
  Part source_of(const ir::DebugRecord &record, const DebugScalar &scalar);
  WordList operands_of(const ir::DebugRecord &record, Id value, llvm::ArrayRef<DebugScalar::Step> path);

  Emitter &emitter_;
  DebugInfo &info_;
  const llvm::DominatorTree &dominators_;
  const Id function_;
  const llvm::BasicBlock *block_ = nullptr;
  WordList scope_, line_;
  /// Each declared alloca, and the word that its id goes in.
  llvm::SmallVector<std::pair<llvm::Value *, size_t>> declared_;
};

} // namespace bindery::spirv
