#include "directx/checks.hpp"
#include "directx/shader.hpp"

#include <llvm/ADT/DepthFirstIterator.h>
#include <llvm/IR/CFG.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/InstIterator.h>

using namespace llvm;

namespace bindery::directx {
namespace {

/// By how much each counter was last changed, in any function.
using CounterSteps = DenseMap<const ResourceRecord *, const Value *>;

class CodeCheck {
public:
  CodeCheck(const Routine &routine, const Shader &shader, CounterSteps &steps)
      : routine_(routine), shader_(shader), counter_steps_(steps) {}

  void run() {
    for (Instruction &instruction : instructions(*routine_.function)) {
      if (const std::optional<OperationCall> call = shader_.operations.match(&instruction)) {
        check_availability(*call);
        check_operands(*call);
        if (call->op.stages.bits == info(DXILOp::EmitIndices).stages.bits || call->op.id == DXILOp::DispatchMesh)
          mesh_calls_.push_back(*call);
      } else if (instruction.isIntDivRem()) {
        if (const auto *divisor = dyn_cast<ConstantInt>(instruction.getOperand(1)); divisor && divisor->isZero())
          error(instruction, DirectXMessage::DivisionByZero);
      }
    }
    check_loops();
    if (routine_.is_entry_point && routine_.entry->point.stage == Stage::Mesh)
      check_mesh_counts();
    if (routine_.is_entry_point && routine_.entry->point.stage == Stage::Amplification)
      check_dispatch();
  }

private:
  void error(const Instruction &instruction, DirectXMessage message, const auto &...arguments) {
    shader_.error(routine_.location_of(instruction), message, arguments...);
  }

  void check_availability(const OperationCall &call) {
    const std::string_view name = call.op.name;
    if (call.op.first_model > shader_.options.shader_model)
      shader_.require_model(call.op.first_model, name, routine_.location_of(call.instruction));
    if ((!routine_.entry || (routine_.is_called && shader_.is_library())) && !call.op.suits_libraries)
      error(call.instruction, DirectXMessage::NotInExport, name);
    if (routine_.entry && !call.op.stages.contains(routine_.entry->point.stage))
      error(call.instruction, DirectXMessage::WrongStage, name, info(routine_.entry->point.stage).name);
    if (shader_.is_library() && call.op.id == DXILOp::LoadControlPoint)
      error(call.instruction, DirectXMessage::NotInLibrary, "a patch constant function to read the output patch");
  }

  void require(DXILLimit limit, const OperationCall &call, const Value *operand) {
    if (const auto *constant = dyn_cast<ConstantInt>(operand))
      shader_.require(limit, constant->getSExtValue(), routine_.location_of(call.instruction));
  }

  void check_operands(const OperationCall &call) {
    if (call.op.performs == Operation::Sample || call.op.id == DXILOp::TextureLoad)
      return check_texture_access(call);
    if (call.op.performs == Operation::Interpolate)
      return check_interpolation(call);
    switch (call.op.id) {
    case DXILOp::QuadReadLane: return require(DXILLimit::QuadLane, call, call.operand(1U));
    case DXILOp::UpdateCounter: return check_counter(call);
    case DXILOp::HitObjectLoadLocalRootTableConstant:
      if (const auto *offset = dyn_cast<ConstantInt>(call.operand(1U)); offset && offset->getZExtValue() % 4 != 0)
        error(call.instruction, DirectXMessage::Unsupported, "a root constant whose offset is not a multiple of 4");
      return;
    case DXILOp::Coverage:
    case DXILOp::InnerCoverage: return check_coverage(call);
    case DXILOp::Asin:
    case DXILOp::Acos:
    case DXILOp::Log2:
    case DXILOp::DeriveCoarseX:
    case DXILOp::DeriveCoarseY:
    case DXILOp::DeriveFineX:
    case DXILOp::DeriveFineY:
      if (const auto *constant = dyn_cast<ConstantFP>(call.operand(0U)); constant && constant->isInfinity())
        error(call.instruction, DirectXMessage::InfiniteOperand);
      return;
    default: return;
    }
  }

  void check_texture_access(const OperationCall &call) {
    for (const Use &offset : call.operands(Role::Offset)) {
      require(DXILLimit::TexelOffset, call, offset);
      if (!isa<Constant>(offset))
        shader_.require_model(info(DXILFlag::AdvancedTextures).first_model, "an offset that is not a constant",
                              routine_.location_of(call.instruction));
    }
  }

  void check_interpolation(const OperationCall &call) {
    const Element &element = routine_.entry->signatures[DXILSignature::Input].elements[call.constant(Role::Variable)];
    if ((element.interpolation == DXILInterpolation::Constant) != (call.op.id == DXILOp::AttributeAtVertex))
      error(call.instruction, DirectXMessage::WrongInterpolation, element.name(), info(element.interpolation).name);
    if (element.is(SystemValue::Position))
      error(call.instruction, DirectXMessage::Unsupported, "interpolating the position anew");
  }

  /// The validator refuses a counter that is both incremented and decremented. It checks this only for handles made by
  /// `CreateHandle`, which is used neither in libraries nor from shader model 6.6 on.
  void check_counter(const OperationCall &call) {
    if (shader_.is_library() || shader_.options.shader_model >= info(DXILOp::HandleFromBinding).first_model)
      return;
    const ResourceRecord &record = *shader_.resources.of_handle.lookup(call.operand(Role::Resource));
    const Value *earlier = std::exchange(counter_steps_[&record], call.operand(Role::Step));
    if (earlier && earlier != call.operand(Role::Step))
      error(call.instruction, DirectXMessage::CounterBothWays, record.declaration->name);
  }

  /// A shader cannot read both kinds of coverage. Before shader model 6.6, `IsHelperLane` reads the ordinary one too.
  void check_coverage(const OperationCall &call) {
    if (std::exchange(coverage_, call.op.id).value_or(call.op.id) != call.op.id)
      error(call.instruction, DirectXMessage::ExclusiveSemantics, info(SystemValue::InnerCoverage).name,
            "SV_Coverage or, before shader model 6.6, IsHelperLane");
  }

  void check_loops() {
    df_iterator_default_set<const BasicBlock *, 32> can_end;
    for (const BasicBlock &block : *routine_.function)
      if (succ_empty(&block))
        for_each(inverse_depth_first_ext(&block, can_end), [](const BasicBlock *) {});
    for (const BasicBlock &block : *routine_.function)
      if (!can_end.contains(&block))
        return error(*block.getTerminator(), DirectXMessage::EndlessLoop);
  }

  /// The one call of an operation; null if there is none or there are several.
  const Instruction *only_call(DXILOp op) const {
    const auto is_wanted = [&](const OperationCall &call) { return call.op.id == op; };
    return count_if(mesh_calls_, is_wanted) == 1 ? &find_if(mesh_calls_, is_wanted)->instruction : nullptr;
  }

  void check_mesh_counts() {
    const Instruction *counts = only_call(DXILOp::MeshOutputCounts);
    const DominatorTree dominators(*routine_.function);
    for (const OperationCall &call : mesh_calls_)
      if (call.op.id != DXILOp::MeshPayload && &call.instruction != counts &&
          !(counts && dominators.dominates(counts, &call.instruction)))
        return error(call.instruction, DirectXMessage::NotOnce, "SetMeshOutputCounts", "before any output is written");
  }

  void check_dispatch() {
    const Instruction *dispatch = only_call(DXILOp::DispatchMesh);
    PostDomTreeBase<BasicBlock> post_dominators;
    post_dominators.recalculate(*routine_.function);
    if (!dispatch || !post_dominators.dominates(dispatch->getParent(), &routine_.function->getEntryBlock()))
      shader_.error(dispatch ? routine_.location_of(*dispatch) : routine_.location(), DirectXMessage::NotOnce,
                    "DispatchMesh", "on every path");
  }

  const Routine &routine_;
  const Shader &shader_;
  CounterSteps &counter_steps_;
  std::optional<DXILOp> coverage_;
  std::vector<OperationCall> mesh_calls_;
};

} // namespace

void check_code(const Shader &shader) {
  CounterSteps steps;
  for (const Routine &routine : shader.routines)
    CodeCheck(routine, shader, steps).run();
}

} // namespace bindery::directx
