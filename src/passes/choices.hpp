// The resources that a call may get, when the shader chooses among them as it runs.
#pragma once

#include "passes/steps.hpp"

#include <array>
#include <vector>

namespace bindery::passes {

inline constexpr std::array resource_roles{Role::Resource, Role::Sampler, Role::Sampled};

/// For each of the `resource_roles` in turn, a resource's number and then the index in its array.
template <class Part> using ResourceParts = std::array<Part *, 2 * resource_roles.size()>;

/// One combination of resources that a call may get. A part that is null stays as the call has it.
using Alternative = ResourceParts<llvm::ConstantInt>;

/// Which invocations are known to have the same value.
enum class Uniformity : std::uint8_t { None, InPrimitive, Everywhere };
Uniformity uniformity_of(const PassContext &context, const ir::Program &program, const llvm::DominatorTree &dominators,
                         llvm::Value *value);

struct Choice {
  ir::Call call;
  std::vector<Alternative> alternatives{};
  /// For each role, whether lanes that choose differently may also bring different indices to one array.
  std::array<bool, resource_roles.size()> has_varying_index{};
  Uniformity uniformity = Uniformity::Everywhere;
};

/// The parts that a call has now, with null for the roles that it lacks.
ResourceParts<llvm::Value> resource_parts(const ir::Call &call);

/// Returns the function's choices in the order of its code, and adds what they cost to `work`. Past a limit, it reports
/// an error and returns none.
std::vector<Choice> find_choices(const PassContext &context, const ir::Program &program, llvm::Function &function,
                                 ChoiceWork &work);

} // namespace bindery::passes
