// The names and signatures that functions have in DXIL, and the calls between them.
#pragma once

#include "directx/lower/parameters.hpp"

namespace bindery::directx {

class Memory;

/// Declares the functions of other libraries that are called.
void declare_imports(Shader &shader);

/// Lowers a call of one of them, and gives the components of its result.
Components call_import(Builder &builder, llvm::CallInst &call);

/// Gives a routine its DXIL signature, and connects its body to that while the body is lowered.
class Boundary {
public:
  Boundary(Routine &routine, Shader &shader, Memory &memory);

  /// To be called with the builder at the start of the function.
  void receive_arguments(Builder &builder);
  /// These move the whole of an `out` or `inout` parameter.
  Components load(Builder &builder, const llvm::Argument &parameter);
  void store(Builder &builder, const llvm::Argument &parameter, llvm::Value *value);
  /// Builds a `ret` that gives this value of the IR.
  void give_result(Builder &builder, llvm::Value *value);

  bool is_export() const { return is_export_; }

private:
  void link_entry_point(Shader &shader, Memory &memory);
  void keep_signature(Shader &shader);
  void redeclare(Shader &shader);
  llvm::Argument *counterpart(const llvm::Argument &parameter) const;

  Routine &routine_;
  llvm::Function &original_;
  const bool is_export_;
  Prototype prototype_;
};

} // namespace bindery::directx
