// How the functions of a library take and give values. The shapes are DXC's, since either side of a call may be its
// code.
#pragma once

#include "directx/lower/builder.hpp"

namespace bindery::directx {

/// The values are those that DXIL's parameter annotations use.
enum class Passing : std::uint8_t { In, Out, InOut };

struct FunctionParameter {
  const Type *type;
  Passing passing;

  bool is_by_address() const { return passing != Passing::In || !type->is_numeric(); }
};

/// The signature of an exported or imported function, or of a ray tracing shader.
struct Prototype {
  const Type *result;
  llvm::SmallVector<FunctionParameter> parameters;

  /// An array or a struct is returned through a pointer that comes before the parameters.
  bool returns_by_address() const { return !result->is_numeric() && result->form != Form::Void; }
};

/// The type of a scalar, a vector or a matrix that is passed or returned by value.
llvm::Type *passed_type(Shader &shader, const Type &type);
llvm::Value *to_passed(Builder &builder, const Type &type, llvm::ArrayRef<llvm::Value *> scalars);
Components from_passed(Builder &builder, const Type &type, llvm::Value *value);

/// These move the whole of what a parameter points to.
Components load_parameter(Builder &builder, const Type &type, llvm::Value *pointer);
void store_parameter(Builder &builder, const Type &type, llvm::Value *pointer, llvm::ArrayRef<llvm::Value *> scalars);

/// The caller's variable for an argument or a result that is passed by address. DXC's linker can only take apart
/// matrices, and arrays of vectors, if their variables are flat lists of scalars.
class ArgumentVariable {
public:
  ArgumentVariable(Builder &builder, const Type &type);

  void store(llvm::ArrayRef<llvm::Value *> scalars) const;
  Components load() const;
  /// The operand of the call.
  llvm::Value *pointer() const;

private:
  /// The address of a scalar, counted by rows, in a flat array.
  llvm::Value *address_of(unsigned scalar) const;

  Builder &builder_;
  const Type &type_;
  const bool is_flat_array_;
  llvm::AllocaInst *variable_;
};

} // namespace bindery::directx
