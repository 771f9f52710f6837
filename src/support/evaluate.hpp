// Intrinsics of constants, for constant expressions and for folding alike.
#pragma once

#include <bindery/generated/elements.hpp>
#include <bindery/generated/signatures.hpp>

#include <llvm/ADT/ArrayRef.h>

namespace bindery {

/// One scalar, whose type is known from elsewhere. An integer is extended to 64 bits as its sign says.
struct ScalarValue {
  std::int64_t integer = 0;
  double real = 0;
};

/// Evaluates an intrinsic on constants. There is no result if GPUs may differ on the answer.
std::optional<ScalarValue> evaluate(Evaluation function, Scalar scalar, llvm::ArrayRef<ScalarValue> arguments);

} // namespace bindery
