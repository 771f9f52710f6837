// Works out which resource each operation uses.
#include "ir/functions.hpp"
#include "ir/program.hpp"
#include "passes/origins.hpp"
#include "passes/steps.hpp"

#include <bindery/generated/pass_messages_rows.hpp>

#include <llvm/ADT/SetVector.h>
#include <llvm/IR/InstIterator.h>

using namespace llvm;

namespace bindery::passes {
namespace {

/// Everything that is computed from a NonUniformResourceIndex.
SmallPtrSet<Value *, 8> non_uniform_values(const ir::Calls &calls) {
  const SmallVector<ir::Call> marks = calls.all(Operation::NonUniform);
  SetVector<Value *> reached;
  for (const ir::Call &mark : marks)
    reached.insert(&mark.instruction());
  for (size_t i = 0; i < reached.size(); ++i)
    for (const Use &use : reached[i]->uses()) {
      User *user = use.getUser();
      const std::optional<ir::Call> call = calls.match(user);
      if (Function *callee = ir::kept_callee(*user))
        reached.insert(callee->getArg(use.getOperandNo()));
      else if (auto *exit = dyn_cast<ReturnInst>(user))
        reached.insert_range(exit->getFunction()->users());
      if (auto *store = dyn_cast<StoreInst>(user)) {
        const auto *address = dyn_cast<GetElementPtrInst>(store->getPointerOperand());
        reached.insert(address ? address->getOperand(0) : store->getPointerOperand());
      } else if (!call || !call->has(Role::Resource)) {
        reached.insert(user);
      }
    }
  return {reached.begin(), reached.end()};
}

class Resolver {
public:
  Resolver(const PassContext &context, ir::Program &program)
      : context_(context), program_(program), non_uniform_(non_uniform_values(program.calls)),
        uses_(program.resources.size()) {}

  void run() {
    for (const ir::Call &call :
         program_.calls.all([](const ir::Callee &callee) { return callee.takes(Role::Resource); }))
      for (const Role role : {Role::Resource, Role::Sampler, Role::Sampled})
        if (call.has(role))
          resolve(call, role);
    if (count_if(uses_, [](const Uses &uses) { return uses.uses_counter; }) > 1 && !context_.diagnostics.has_errors())
      order_counters();
    for (const auto [id, use] : enumerate(uses_))
      program_.resources.set_use(id, use.is_used, use.uses_counter, use.counter_order);
    for (const ir::Call &mark : program_.calls.all(Operation::NonUniform)) {
      mark.instruction().replaceAllUsesWith(mark.operand(Role::Argument));
      mark.instruction().eraseFromParent();
    }
  }

private:
  struct Uses {
    bool is_used = false, uses_counter = false;
    std::uint32_t counter_order = 0;
  };

  void check_access(const ir::Call &call, const Declaration &declaration) {
    if (has(declaration.resource.kind, Trait::WriteOnly) && info(call.operation()).without.contains(Trait::WriteOnly))
      report(call, PassMessage::ReadOfWriteOnly, declaration.name);
  }

  void order_counters() {
    std::uint32_t count = 0;
    for (Function &function : program_.module)
      for (Instruction &instruction : instructions(function))
        if (const std::optional<ir::Call> call = program_.calls.match(&instruction, Operation::UpdateCounter))
          if (std::uint32_t &order = uses_[call->resource().id].counter_order; order == 0)
            order = ++count;
  }

  template <class... Arguments> void report(const ir::Call &call, PassMessage message, const Arguments &...arguments) {
    context_.diagnostics.report_once(call.location(), message, arguments...);
  }

  void resolve(const ir::Call &call, Role role) {
    const MutableArrayRef<Use> operands = call.operands(role);
    SmallVector<unsigned, 2> ids;
    for (const Value *origin : origins_.of(operands[0])) {
      const auto *id = dyn_cast<ConstantInt>(origin);
      if (!id)
        return report(call, PassMessage::UnknownResource);
      if (!id->equalsInt(ir::no_resource))
        ids.push_back(id->getZExtValue());
    }
    if (ids.empty())
      return report(call, PassMessage::NoResource);
    if (ids.size() > 1)
      return report(call, PassMessage::UnknownResource);

    llvm::Type *word = operands[0]->getType();
    operands[0] = ConstantInt::get(word, ids[0]);
    if (!program_.resources[ids[0]].array_length)
      operands[1] = ConstantInt::get(word, 0);
    operands[2] = ConstantInt::getBool(word->getContext(), non_uniform_.contains(operands[1]));
    uses_[ids[0]].is_used = true;
    uses_[ids[0]].uses_counter |= call.operation() == Operation::UpdateCounter;
    if (role == Role::Resource)
      check_access(call, program_.resources[ids[0]]);
  }

  const PassContext &context_;
  ir::Program &program_;
  SmallPtrSet<Value *, 8> non_uniform_;
  std::vector<Uses> uses_;
  Origins origins_{program_.calls};
};

} // namespace

void resolve_resources(const PassContext &context, ir::Program &program) { Resolver(context, program).run(); }

} // namespace bindery::passes
