// Works out which ray query each call is on.
//
// DXIL's handle of a query is an integer, which may be chosen at run time like any other. In SPIR-V a query is a
// variable that cannot be copied, so each query gets a number, and a call on a chosen one becomes a switch:
//
//   RayQuery<0> q[2];                    numbers[2] = {1, 2};
//   found = q[i].Proceed();              switch (numbers[i]) { case 1: found = first.Proceed(); break;
//                                                              default: found = second.Proceed(); }
#include "ir/program.hpp"
#include "passes/origins.hpp"
#include "passes/steps.hpp"

#include <bindery/generated/pass_messages_rows.hpp>

using namespace llvm;

namespace bindery::passes {
namespace {

/// Each query that a call may be on costs a copy of the call.
constexpr size_t most_copies = 1 << 14;

struct QueryUse {
  ir::Call call;
  /// The calls that make the queries which it may be on.
  SmallVector<Value *, 2> queries;
};

Use &query_of(const ir::Call &call) { return call.operands(Role::Object)[0]; }

/// The call that makes a query has only constant operands, so it can move to the entry block and dominate every use.
void use_directly(const ir::Call &call, Value *made) {
  auto *query = cast<Instruction>(made);
  if (BasicBlock &entry = query->getFunction()->getEntryBlock();
      query_of(call) != query || query->getParent() != &entry)
    query->moveBefore(entry.getFirstNonPHIOrDbgOrAlloca());
  query_of(call) = query;
}

class QueryNumbers {
public:
  explicit QueryNumbers(const ir::Calls &calls) : calls_(calls) {}

  /// The first time, it also puts the number in the place of the query in all phis, selects and stores.
  ConstantInt *of(Value *query) {
    const auto [entry, is_new] = numbers_.try_emplace(query);
    if (is_new) {
      entry->second = ConstantInt::get(cast<IntegerType>(query->getType()), numbers_.size());
      query->replaceUsesWithIf(entry->second, [&](const Use &use) { return !calls_.match(use.getUser()); });
    }
    return entry->second;
  }

private:
  const ir::Calls &calls_;
  DenseMap<Value *, ConstantInt *> numbers_;
};

void branch_on_query(const PassContext &context, const QueryUse &use, QueryNumbers &numbers) {
  CallInst &old = use.call.instruction();
  BasicBlock *head = old.getParent(), *join = head->splitBasicBlock(&old);
  head->getTerminator()->eraseFromParent();
  SwitchInst *dispatch = SwitchInst::Create(query_of(use.call), join, use.queries.size(), head);
  PHINode *result = old.use_empty() ? nullptr : PHINode::Create(old.getType(), use.queries.size(), "", join->begin());
  for (Value *query : use.queries) {
    BasicBlock *arm = BasicBlock::Create(old.getContext(), "", join->getParent(), join);
    IRBuilder<> builder(arm);
    Instruction *copy = builder.Insert(old.clone());
    builder.CreateBr(join);
    use_directly(*context.calls.match(copy), query);
    if (result)
      result->addIncoming(copy, arm);
    if (ConstantInt *number = numbers.of(query); query != use.queries.back())
      dispatch->addCase(number, arm);
    else
      dispatch->setDefaultDest(arm);
  }
  if (result)
    old.replaceAllUsesWith(result);
  old.eraseFromParent();
}

} // namespace

void resolve_ray_queries(const PassContext &context) {
  const auto is_on_query = [](const ir::Callee &callee) { return callee.intrinsic->with.contains(Trait::RayQuery); };
  const auto makes_query = [&](Value *value) { return context.calls.match(value, Operation::NewRayQuery).has_value(); };
  Origins origins(context.calls);
  std::vector<QueryUse> chosen;
  size_t copies = 0;
  for (const ir::Call &call : context.calls.all(is_on_query)) {
    SmallVector<Value *, 2> queries(origins.of(query_of(call)));
    erase_if(queries, IsaPred<Constant>);
    if (queries.empty() || !all_of(queries, makes_query))
      return context.diagnostics.report(call.location(), PassMessage::NoQuery);
    if (queries.size() == 1) {
      use_directly(call, queries[0]);
    } else if (context.options.target == Target::SPIRV) {
      copies += queries.size();
      if (copies > most_copies)
        return context.diagnostics.report(call.location(), PassMessage::ManyQueries, most_copies);
      chosen.push_back({call, std::move(queries)});
    }
  }
  QueryNumbers numbers(context.calls);
  for (const QueryUse &use : chosen)
    branch_on_query(context, use, numbers);
}

} // namespace bindery::passes
