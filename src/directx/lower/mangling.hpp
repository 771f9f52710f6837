// The names of a library's functions, which follow Microsoft's C++ mangling.
#pragma once

#include <bindery/type.hpp>

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringRef.h>

#include <string>

namespace bindery::directx {

/// The values are those that DXIL's parameter annotations use.
enum class Passing : std::uint8_t { In, Out, InOut };

struct FunctionParameter {
  const Type *type;
  Passing passing;
};

std::string mangle(llvm::StringRef name, const Type &result, llvm::ArrayRef<FunctionParameter> parameters);

} // namespace bindery::directx
