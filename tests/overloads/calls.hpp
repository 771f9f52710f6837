// HLSL that calls a row of the Intrinsic table in each way that the row allows.
#pragma once

#include <bindery/generated/intrinsics.hpp>

#include <compare>
#include <set>
#include <string>

namespace bindery::test {

/// Source text in which '@' stands for a number that is this call's own. With the macro BUILTINS it calls the builtin.
struct Call {
  std::string globals;
  /// Of the entry point.
  std::string parameter;
  std::string statements;
  /// With 16-bit types enabled, minimum-precision types would be other names for them.
  bool has_minimum_precision = false;
  const IntrinsicInfo *intrinsic = nullptr;
  /// What tells this overload from others: the type of the object, or else the scalar type if there is a choice.
  std::string subject{};
  /// The launch of the node that it must be in, in quotes, if that matters.
  std::string launch{};

  auto operator<=>(const Call &) const = default;
};

/// With each receiver, scalar type, shape and number of arguments, but for those that the target cannot express.
/// They use `input`, `keep`, `Data`, `Vertex` and `scene`, which the shader around them declares.
std::set<Call> calls_of(const IntrinsicInfo &intrinsic, Target target);

} // namespace bindery::test
