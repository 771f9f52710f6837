// Clamps constant indices. One that is out of range would be poison to LLVM, and invalid for both targets.
#include "ir/program.hpp"
#include "passes/steps.hpp"

using namespace llvm;

namespace bindery::passes {
namespace {

void clamp(Use &operand, std::uint64_t count) {
  if (const auto *index = dyn_cast<ConstantInt>(operand); index && index->getValue().uge(count))
    operand = Constant::getNullValue(index->getType());
}

void clamp_path(Type type, MutableArrayRef<Use> path) {
  for (Use &step : path) {
    if (type.form != Form::Struct)
      clamp(step, type.form == Form::Array ? type.length : type.form == Form::Matrix ? type.rows : type.columns);
    type = ir::part_type(type, type.form == Form::Struct ? cast<ConstantInt>(step)->getZExtValue() : 0);
  }
}

} // namespace

void clamp_indices(Instruction &instruction) {
  if (isa<ExtractElementInst, InsertElementInst>(instruction)) {
    clamp(instruction.op_end()[-1], ir::part_count(instruction.getOperand(0)->getType()));
  } else if (auto *address = dyn_cast<GetElementPtrInst>(&instruction)) {
    llvm::Type *type = address->getSourceElementType();
    for (Use &step : drop_begin(address->indices())) {
      // An array of no elements has a length that the pipeline sets.
      clamp(step, ir::part_count(type) != 0 ? ir::part_count(type) : INT32_MAX);
      type = GetElementPtrInst::getTypeAtIndex(type, step);
    }
  }
}

void clamp_paths(ir::Program &program) {
  const auto has_indices = [](const ir::Callee &callee) { return callee.takes(Role::Path); };
  for (const ir::Call &call : program.calls.all(has_indices)) {
    const MutableArrayRef<Use> path = call.operands(Role::Path);
    if (const std::optional<std::int64_t> number = call.constant(Role::Variable)) {
      const ir::StageVariable &variable = program.interface.variables[*number];
      if (variable.vertex_count != 0)
        clamp(call.operands(Role::Vertex)[0], variable.vertex_count);
      clamp_path(variable.type, path);
    } else if (!path.empty() && call.has(Role::Resource)) {
      const Resource &buffer = program.resources[call.resource().id].resource;
      clamp_path(buffer.element, path.drop_front(has(buffer.kind, Trait::Structures) ? 1 : 0));
    }
  }
}

} // namespace bindery::passes
