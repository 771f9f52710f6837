// Tells which invocations have the same value. LLVM's UniformityInfo needs a target machine and analyzes the whole
// function, while this follows one value back to what it depends on.
#include "ir/access_path.hpp"
#include "ir/program.hpp"
#include "passes/choices.hpp"

#include <bindery/generated/elements_rows.hpp>

#include <llvm/ADT/SetVector.h>
#include <llvm/IR/Dominators.h>

using namespace llvm;

namespace bindery::passes {
namespace {

/// A value that depends on more values and blocks than this is taken to vary, which is always safe.
constexpr size_t most_dependencies = 256;

/// Whether a call gives the same result wherever it has the same operands.
bool follows_operands(const PassContext &context, const ir::Call &call) {
  switch (call.operation()) {
  case Operation::HandleFromBinding:
  case Operation::SpecializationConstant:
  case Operation::Divide:
  case Operation::Remainder: return true;
  case Operation::Instruction:
    // One without arguments reads a property of the invocation, such as its lane.
    return call.has(Role::Argument) && call.intrinsic().effect == Effect::Pure && !call.intrinsic().convergent;
  default: break;
  }
  // Each ray has its own shader record.
  const std::optional<std::int64_t> id = call.constant(Role::Resource);
  return id && static_cast<size_t>(*id) < context.resources.size() && call.instruction().doesNotAccessMemory() &&
         !call.intrinsic().convergent && context.resources[*id].source != Source::ShaderRecord;
}

/// Whether the call reads a pixel shader's input that is not interpolated.
bool reads_flat_input(const ir::Program &program, const ir::Call &call) {
  if (call.operation() != Operation::Input)
    return false;
  const ir::StageVariable &input = program.interface.variables[*call.constant(Role::Variable)];
  const bool is_flat = info(call.scalar()).domain != Domain::Real || input.interpolation.contains(Interpolation::Flat);
  return is_flat && !input.system_value && input.vulkan_builtin.empty() && !input.vulkan_builtin_number &&
         any_of(program.interface.entry_points, [&](const ir::EntryPoint &entry) {
           return entry.function == input.entry_point && entry.stage == Stage::Pixel;
         });
}

} // namespace

Uniformity uniformity_of(const PassContext &context, const ir::Program &program, const DominatorTree &dominators,
                         Value *value) {
  Uniformity widest = Uniformity::Everywhere;
  SmallSetVector<Value *, 16> sources;
  sources.insert(value);
  for (size_t next = 0; next < sources.size(); ++next) {
    if (isa<Argument>(sources[next]) || sources.size() > most_dependencies)
      return Uniformity::None;
    auto *instruction = dyn_cast<Instruction>(sources[next]);
    if (!instruction)
      continue;
    if (const std::optional<ir::Call> call = context.calls.match(instruction)) {
      if (reads_flat_input(program, *call))
        widest = Uniformity::InPrimitive;
      else if (!follows_operands(context, *call))
        return Uniformity::None;
    } else if (auto *load = dyn_cast<LoadInst>(instruction)) {
      const std::optional<ir::AccessPath> path = ir::access_path(load->getPointerOperand());
      if (const auto *table = path ? dyn_cast<GlobalVariable>(path->variable) : nullptr; !table || !table->isConstant())
        return Uniformity::None;
    } else if (const auto *other = dyn_cast<CallInst>(instruction)) {
      if (other->getIntrinsicID() == llvm::Intrinsic::not_intrinsic)
        return Uniformity::None;
    } else if (isa<PHINode>(instruction)) {
      // The branches between a phi and its dominator decide which value it takes. For a loop's header, they include all
      // that decide how often the loop runs.
      const BasicBlock *dominator = dominators[instruction->getParent()]->getIDom()->getBlock();
      SmallSetVector<BasicBlock *, 8> between(from_range, predecessors(instruction->getParent()));
      for (size_t i = 0; i < between.size() && sources.size() <= most_dependencies; ++i) {
        sources.insert(between[i]->getTerminator());
        if (between[i] != dominator)
          between.insert_range(predecessors(between[i]));
      }
    }
    sources.insert_range(instruction->operand_values());
  }
  return widest;
}

} // namespace bindery::passes
