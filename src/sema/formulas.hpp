// Evaluates intrinsics in constant expressions, from the same table rows that the passes use for constant folding: an
// intrinsic's own evaluation if it has one, and otherwise its target-independent formula.
#pragma once

#include "sema/tree.hpp"

namespace bindery::sema {

struct Constant {
  ScalarValue value;
  Number number;
};

/// One component of a call whose generic type is `scalar`, or none if that is not known or is a NaN. An intrinsic that
/// mixes components, such as `length`, is only worked out if `is_scalar_call` says that there are no others.
std::optional<Constant> evaluate_call(const IntrinsicInfo &intrinsic, Scalar scalar, ArrayRef<Constant> arguments,
                                      bool is_scalar_call);

/// Whether DXC may give another value for constants. Such a call is left to the passes, which warn if it does.
bool differs_in_dxc(const IntrinsicInfo &intrinsic);

} // namespace bindery::sema
