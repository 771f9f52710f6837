// The types of ray and mesh payloads. They match DXC's, because the shader at the other end may be compiled by DXC.
#pragma once

#include <bindery/type.hpp>

#include <llvm/ADT/MapVector.h>

namespace llvm {
class LLVMContext;
class MDNode;
class StructType;
class Type;
} // namespace llvm

namespace bindery::directx {

/// A mesh payload has arrays for vectors and matrices. Ray payloads and the parameters of a library's functions keep
/// them. A parameter differs only in that its matrices of `bool` have the type `i1`, though they hold words.
enum class PayloadForm : std::uint8_t { Ray, Mesh, Parameter };

class PayloadTypes {
public:
  explicit PayloadTypes(llvm::LLVMContext &context) : context_(context) {}

  llvm::Type *of(const Type &type, PayloadForm form);
  /// The node of `!dx.dxrPayloadAnnotations` for the structs that were made; null if none has access qualifiers.
  llvm::MDNode *annotations() const;

private:
  llvm::LLVMContext &context_;
  llvm::MapVector<std::tuple<const Member *, const char *, PayloadForm>, std::pair<llvm::StructType *, Type>> structs_;
};

} // namespace bindery::directx
