#include "ir/verify.hpp"

#include <bindery/generated/resources_rows.hpp>
#include <bindery/generated/signatures_rows.hpp>

#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Verifier.h>

using namespace llvm;

namespace bindery::ir {
namespace {

bool is_obeyed(const OperandRule &rule, const Call &call, std::optional<Kind> kind) {
  const auto count = count_if(rule.roles, [&](Role role) { return call.has(role); });
  if (rule.with.empty() && rule.without.empty())
    return is_contained(rule.counts, count);
  if (!kind)
    return count == 0 || is_contained(rule.counts, count);
  const Set<Trait> traits = info(*kind).traits;
  return traits.contains_all(rule.with) && !traits.contains_any(rule.without) ? is_contained(rule.counts, count)
                                                                              : count == 0;
}

std::optional<Kind> kind_of(const Call &call, Span<Declaration> resources) {
  const std::optional<std::int64_t> id = call.constant(Role::Resource);
  return id && static_cast<size_t>(*id) < resources.size() ? std::optional(resources[*id].resource.kind) : std::nullopt;
}

/// `kind` is that of the call's resource, once that is known.
std::string fault_in(const Call &call, std::optional<Kind> kind) {
  const OperationInfo &operation = info(call.operation());
  const auto about = [](Role role, const char *fault) { return std::string(info(role).name) + fault; };
  for (const Use &operand : call.instruction().args()) {
    const Role role = call.role_of(operand);
    if (role != Role::LeftOut && role != Role::Signedness &&
        none_of(operation.operands, [&](const OperandRule &rule) { return is_contained(rule.roles, role); }))
      return about(role, " is not one of its roles");
  }
  for (const OperandRule &rule : operation.operands)
    if (!is_obeyed(rule, call, kind))
      return about(rule.roles[0], call.has(rule.roles[0]) ? " is not allowed" : " is missing");
  const bool gives_nothing = all_of(operation.gives, [](const Pattern &type) { return type.basis == Basis::Void; });
  return gives_nothing && !call.instruction().getType()->isVoidTy() ? "it has no result" : "";
}

} // namespace

std::string verify(Function &function, const Calls &calls, Span<Declaration> resources) {
  std::string fault;
  if (raw_string_ostream out(fault); verifyFunction(function, &out))
    return fault;
  for (Instruction &instruction : instructions(function)) {
    const std::optional<Call> call = calls.match(&instruction);
    if (!call)
      continue;
    const bool has_handles = all_of(call->instruction().args(), [&](const Use &operand) {
      return !info(call->role_of(operand)).is_resource || calls.match(operand, Operation::HandleFromBinding);
    });
    fault = has_handles ? fault_in(*call, kind_of(*call, resources)) : "a resource is no handle from a binding";
    if (!fault.empty())
      return std::string(info(call->operation()).name) + ": " + fault;
  }
  return "";
}

} // namespace bindery::ir
