#include "directx/shader.hpp"
#include "ir/functions.hpp"
#include "ir/values.hpp"

#include <llvm/ADT/Sequence.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Operator.h>

#include <bitset>

using namespace llvm;

namespace bindery::directx {
namespace {

constexpr unsigned signature_size = row_width * info(DXILLimit::SignatureRows).most;
constexpr unsigned stream_count = 4;

/// What a value depends on: a bit for each input component, then for each patch constant component, then for SV_ViewID.
using Sources = std::bitset<2 * signature_size + 1>;
constexpr unsigned view_source = 2 * signature_size;

/// Spreads sources along data and control dependences until nothing changes.
class Analysis {
public:
  Analysis(const Entry &entry, const Operations &operations) : entry_(entry), operations_(operations) {}

  void run(Function &function) {
    DomTreeBase<BasicBlock> dominators;
    PostDomTreeBase<BasicBlock> post_dominators;
    if (function.size() > 1) {
      dominators.recalculate(function);
      post_dominators.recalculate(function);
    }
    chooses_queries_ = any_of(instructions(function), [&](Instruction &instruction) {
      const std::optional<OperationCall> call = operations_.match(&instruction);
      return call && call->operand(Role::Object) && !isa<CallInst>(call->operand(Role::Object));
    });
    values_.reserve(values_.size() + ir::instruction_count(function));
    do {
      changed_ = false;
      for (BasicBlock &block : function) {
        if (!block.isEntryBlock())
          enter(block, *dominators[&block]->getIDom()->getBlock(), post_dominators);
        for (Instruction &instruction : block)
          visit(instruction);
      }
      // Blocks come after their predecessors except in loops, so one sweep is enough if there is no loop.
    } while (changed_ && has_loop_);
  }

  /// What each component of a stream of outputs, or of the patch signature, depends on.
  Sources &output(DXILSignature signature, unsigned stream, unsigned component) {
    return outputs_[(signature == DXILSignature::Patch ? stream_count : stream) * signature_size + component];
  }

private:
  /// Records the block's control dependences. `values_` maps a block to the sources that decide whether it runs, and
  /// its terminator to those plus the sources that decide which way it branches.
  void enter(BasicBlock &block, BasicBlock &dominator, const PostDomTreeBase<BasicBlock> &post_dominators) {
    const bool always_follows = post_dominators.dominates(&block, &dominator);
    Sources sources = always_follows ? values_.lookup(&dominator) : Sources();
    for (BasicBlock *predecessor : predecessors(&block)) {
      const bool leads_back = !values_.contains(predecessor->getTerminator());
      has_loop_ |= leads_back;
      if (!always_follows || loop_headers_.contains(&block))
        sources |= values_.lookup(predecessor->getTerminator());
      if (leads_back)
        loop_headers_.insert(&block);
    }
    add(values_[&block], sources);
  }

  void visit(Instruction &instruction) {
    Sources sources;
    for (const Use &operand : instruction.operands())
      if (isa<Instruction>(operand))
        sources |= values_.lookup(operand);
    if (auto *phi = dyn_cast<PHINode>(&instruction))
      for (BasicBlock *predecessor : phi->blocks())
        sources |= values_.lookup(predecessor->getTerminator());
    if (instruction.isTerminator() || instruction.mayWriteToMemory())
      sources |= values_.lookup(instruction.getParent());

    if (const std::optional<OperationCall> call = operations_.match(&instruction))
      visit_call(*call, sources);
    else if (Function *callee = ir::kept_callee(instruction))
      visit_callee(*callee, sources);
    else if (instruction.mayReadOrWriteMemory())
      share(variable_of(instruction), instruction, sources);
    add(values_[&instruction], sources);
  }

  static Value *variable_of(const Instruction &access) {
    Value *pointer = access.getOperand(isa<StoreInst>(access) ? 1 : 0);
    while (isa<GEPOperator, BitCastInst>(pointer))
      pointer = cast<User>(pointer)->getOperand(0);
    return pointer;
  }

  /// A variable, or a ray query, depends on all that is written to it.
  void share(Value *variable, const Instruction &access, Sources &sources) {
    sources |= values_.lookup(variable);
    if (access.mayWriteToMemory())
      add(values_[variable], sources);
  }

  /// A `[noinline]` function has no inputs or outputs. All that it gives is taken to depend on all that it gets.
  void visit_callee(Function &callee, Sources &sources) {
    const auto [entry, is_new] = global_accesses_.try_emplace(&callee);
    if (is_new)
      for (Function *function : ir::with_callees(callee))
        for (Instruction &access : instructions(*function))
          if (!isa<CallInst>(access) && access.mayReadOrWriteMemory() && isa<GlobalVariable>(variable_of(access)))
            entry->second[variable_of(access)] |= access.mayWriteToMemory();
    for (const auto &[variable, is_written] : entry->second)
      sources |= values_.lookup(variable);
    for (const auto &[variable, is_written] : entry->second)
      if (is_written)
        add(values_[variable], sources);
  }

  void visit_call(const OperationCall &call, Sources &sources) {
    if (call.op.id == DXILOp::ViewID)
      sources.set(view_source);
    if (Value *query = call.operand(Role::Object))
      share(chooses_queries_ ? call.instruction.getFunction() : query, call.instruction, sources);
    if (!call.op.reaches)
      return;

    const DXILSignature signature = *call.op.reaches;
    const Element &element = entry_.signatures[signature].elements[call.constant(Role::Variable)];
    const auto *known_row = dyn_cast<ConstantInt>(call.operand(Role::Path));
    for (const unsigned row : seq(element.is_packed() ? element.rows : 0)) {
      if (known_row && !known_row->equalsInt(row))
        continue;
      const unsigned component = element.component(row, call.constant(Role::Component));
      if (call.operand(Role::Value))
        add(output(signature, element.variable->stream, component), sources);
      else if (signature == DXILSignature::Output)
        sources |= output(signature, 0, component);
      else
        sources.set(component + (signature == DXILSignature::Patch ? signature_size : 0));
    }
  }

  void add(Sources &sources, const Sources &more) {
    changed_ |= (more & ~sources).any();
    sources |= more;
  }

  const Entry &entry_;
  const Operations &operations_;
  DenseMap<const Value *, Sources> values_;
  DenseMap<unsigned, Sources> outputs_;
  /// For each callee, the globals that it uses, and whether it writes them.
  DenseMap<const Function *, DenseMap<const Value *, bool>> global_accesses_;
  SmallPtrSet<const BasicBlock *, 8> loop_headers_;
  bool changed_ = false;
  bool has_loop_ = false;
  /// Some ray query is chosen at run time, so all those of the function count as one.
  bool chooses_queries_ = false;
};

Dependencies::Table tabulate(Analysis &analysis, const Signatures &signatures, DXILSignature from, DXILSignature to,
                             unsigned stream = 0) {
  Dependencies::Table table{signatures[from].components(), signatures[to].components(stream), {}, {}};
  const unsigned words = divideCeil(table.outputs, 32);
  const unsigned first_source = from == DXILSignature::Patch ? signature_size : 0;
  table.on_view.resize(words);
  table.on_inputs.resize(alignTo(table.inputs, row_width) * words);
  for (const unsigned component : seq(table.outputs)) {
    const Sources &sources = analysis.output(to, stream, component);
    const unsigned word = component / 32, bit = 1U << component % 32;
    table.on_view[word] |= sources[view_source] ? bit : 0;
    for (const unsigned input : seq(table.inputs))
      table.on_inputs[input * words + word] |= sources[first_source + input] ? bit : 0;
  }
  return table;
}

} // namespace

Dependencies find_dependencies(const Entry &entry, const Shader &shader) {
  const Stage stage = entry.point.stage;
  Dependencies dependencies;
  if (stage == Stage::Compute || stage == Stage::Amplification)
    return dependencies;

  Analysis analysis(entry, shader.operations);
  for (const Routine &routine : shader.routines)
    if (!routine.is_called)
      analysis.run(*routine.function);
  dependencies.uses_view = shader.flags.contains(DXILFlag::ViewID);
  using enum DXILSignature;
  dependencies.patch_components = entry.signatures[Patch].components();
  for (const unsigned stream : seq(stage == Stage::Geometry ? stream_count : 1))
    dependencies.streams.push_back(tabulate(analysis, entry.signatures, Input, Output, stream));
  if (stage == Stage::Hull || stage == Stage::Mesh)
    dependencies.patch = tabulate(analysis, entry.signatures, Input, Patch);
  if (stage == Stage::Domain) {
    dependencies.patch = tabulate(analysis, entry.signatures, Patch, Output);
    dependencies.patch->on_view.clear();
  }
  return dependencies;
}

} // namespace bindery::directx
