// Traces the argument of `EvaluateAttributeAtSample` and similar intrinsics back to the input that it was read from.
// HLSL passes a value, but both targets need the input itself.
#include "ir/program.hpp"
#include "passes/steps.hpp"

#include <bindery/generated/pass_messages_rows.hpp>

using namespace llvm;

namespace bindery::passes {
namespace {

struct InputComponent {
  /// The variable, and the path to a scalar or a vector in it.
  ir::Operands input;
  llvm::Type *type;
  Scalar scalar;
  unsigned component;
};

std::optional<InputComponent> trace_input(const ir::Calls &calls, Value *value, unsigned component) {
  if (const std::optional<ir::Call> input = calls.match(value, Operation::Input))
    return InputComponent{input->operands(), value->getType(), input->scalar(), component};
  if (auto *shuffle = dyn_cast<ShuffleVectorInst>(value))
    return trace_input(calls, shuffle->getOperand(0), shuffle->getMaskValue(component));
  if (auto *row = dyn_cast<ExtractValueInst>(value)) {
    std::optional<InputComponent> source = trace_input(calls, row->getAggregateOperand(), component);
    if (source) {
      source->input.push_back(
          {Role::Path, ConstantInt::get(llvm::Type::getInt32Ty(value->getContext()), row->getIndices()[0])});
      source->type = value->getType();
    }
    return source;
  }
  auto *access = dyn_cast<Instruction>(value);
  const auto *index =
      isa<ExtractElementInst, InsertElementInst>(value) ? dyn_cast<ConstantInt>(access->op_end()[-1]) : nullptr;
  if (!index)
    return std::nullopt;
  if (isa<ExtractElementInst>(access))
    return trace_input(calls, access->getOperand(0), index->getZExtValue());
  return index->equalsInt(component) ? trace_input(calls, access->getOperand(1), 0)
                                     : trace_input(calls, access->getOperand(0), component);
}

} // namespace

void trace_interpolation(const PassContext &context, ir::Program &program) {
  for (const ir::Call &call : program.calls.all(Operation::Interpolate)) {
    // The call is checked now, because once it is rewritten a message could not name the function that the shader used.
    if (!check_availability(context, program, call))
      return;
    CallInst &old = call.instruction();
    BuilderAt builder(context, old);
    ir::Values scalars;
    CallInst *last = nullptr;
    ir::Operands last_input;
    for (unsigned i = 0; i < ir::columns_of(old.getType()); ++i) {
      std::optional<InputComponent> source = trace_input(program.calls, call.operand(Role::Value), i);
      if (!source)
        return context.diagnostics.report(call.location(), PassMessage::NotAnInput, call.intrinsic().name);
      append_range(source->input, make_filter_range(call.operands(), [](const ir::Operand &operand) {
                     return operand.role != Role::Value;
                   }));
      if (!std::ranges::equal(source->input, last_input, {}, &ir::Operand::value, &ir::Operand::value))
        last = program.calls.create(builder, ir::intrinsic_for(Operation::Interpolate), source->scalar, source->type,
                                    source->input, call.location());
      last_input = source->input;
      scalars.push_back(builder.part(last, source->component));
    }
    if (context.options.target == Target::DirectX && scalars.size() > 1)
      for (User *user : to_vector(old.users()))
        if (isa<ExtractElementInst>(user))
          user->replaceAllUsesWith(scalars[cast<ConstantInt>(user->getOperand(1))->getZExtValue()]);
    old.replaceAllUsesWith(builder.vector(scalars));
    old.eraseFromParent();
  }
}

} // namespace bindery::passes
