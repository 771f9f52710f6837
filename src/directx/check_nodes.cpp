// The rules that DXIL has for a node's limits and its code.
#include "directx/checks.hpp"
#include "directx/shader.hpp"
#include "ir/values.hpp"

#include <llvm/IR/Dominators.h>
#include <llvm/IR/InstIterator.h>

using namespace llvm;

namespace bindery::directx {
namespace {

void check_limits(const ir::Node &node, Location location, const Shader &shader) {
  shader.require(DXILLimit::NodeRecursion, node.max_recursion_depth, location);
  const auto fits = [&](uint32_t side) { return shader.require(DXILLimit::GridSide, side, location); };
  if (info(node.launch).has_grid && all_of(node.grid, fits))
    shader.require(DXILLimit::GridGroups, int64_t{node.grid[0]} * node.grid[1] * node.grid[2], location);

  const auto check_record = [&](const ir::NodeParameter &parameter) {
    if (!info(parameter.object.kind).empty)
      shader.require(DXILLimit::RecordBytes, dxil_node_object(parameter.object).size, parameter.location);
  };
  if (node.input)
    check_record(*node.input);
  for_each(node.outputs, check_record);
}

/// Reports each use of records that can only run after their completion.
void check_completion(const OperationCall &completion, const DominatorTree &dominators, const Routine &routine,
                      const Shader &shader) {
  SmallVector<const Value *> reached{completion.operand(Role::Node)};
  while (!reached.empty())
    for (const User *user : reached.pop_back_val()->users()) {
      const auto &use = *cast<Instruction>(user);
      if (use.getType()->isPointerTy())
        reached.push_back(&use);
      else if (!isa<PHINode>(use) && dominators.dominates(&completion.instruction, &use))
        shader.error(routine.location_of(use), DirectXMessage::CompletedRecords);
    }
}

bool uses_group_shared(const Instruction &instruction) {
  return any_of(instruction.operand_values(), [](const Value *operand) {
    return operand->getType()->isPointerTy() && operand->getType()->getPointerAddressSpace() == ir::GroupShared;
  });
}

} // namespace

void check_node(const Routine &routine, const Shader &shader) {
  const ir::EntryPoint &point = routine.entry->point;
  const ir::Node &node = *point.node;
  check_limits(node, point.location, shader);
  const DominatorTree dominators(*routine.function);
  for (Instruction &instruction : instructions(*routine.function)) {
    const auto error = [&](DirectXMessage message, const auto &...arguments) {
      shader.error(routine.location_of(instruction), message, arguments...);
    };
    if (!point.has_group() && uses_group_shared(instruction))
      error(DirectXMessage::WrongStage, "groupshared memory", point.stage_name());
    const std::optional<OperationCall> call = shader.operations.match(&instruction);
    if (!call)
      continue;
    if (!point.has_group() && call->op.flags.contains(DXILFlag::Derivatives))
      error(DirectXMessage::WrongStage, "derivatives", point.stage_name());
    if (call->op.id == DXILOp::FinishedCrossGroupSharing && !node.input->object.tracks_sharing)
      error(DirectXMessage::UntrackedSharing);
    if (call->op.id == DXILOp::OutputComplete)
      check_completion(*call, dominators, routine, shader);
  }
}

} // namespace bindery::directx
