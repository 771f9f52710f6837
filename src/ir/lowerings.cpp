#include "ir/lowerings.hpp"

#include "ir/values.hpp"

#include <bindery/generated/capabilities_rows.hpp>
#include <bindery/generated/lowerings_rows.hpp>

using namespace llvm;

namespace bindery::ir {
namespace {

bool is_wide(const llvm::Type *type) {
  return type->isArrayTy() ? type->getArrayNumElements() > 1 && is_wide(type->getArrayElementType())
                           : type->isVectorTy();
}

bool fits(const LoweringInfo &lowering, const Call &call, const Options &options) {
  if (!lowering.types.contains(call.scalar()) || lowering.first_model > options.shader_model)
    return false;
  const CallInst &instruction = call.instruction();
  if (!lowering.widths.empty() && !is_contained(lowering.widths, columns_of(instruction.getArgOperand(0)->getType())))
    return false;
  if (lowering.for_long_vectors && !is_long_vector(instruction.getArgOperand(0)->getType()))
    return false;
  return !lowering.wide ||
         all_of(call.operands(Role::Argument), [](const Use &operand) { return is_wide(operand->getType()); });
}

const LoweringInfo *first_that_fits(const Call &call, const Options &options, Optional<Target> target) {
  for (const LoweringInfo &lowering : rows<Lowering>)
    if (lowering.intrinsic == call.intrinsic().id && lowering.target == target && fits(lowering, call, options))
      return &lowering;
  return nullptr;
}

} // namespace

const LoweringInfo *find_lowering(const Call &call, const Options &options) {
  const LoweringInfo *own = first_that_fits(call, options, options.target);
  return own ? own : find_common_formula(call, options);
}

const LoweringInfo *find_common_formula(const Call &call, const Options &options) {
  return first_that_fits(call, options, std::nullopt);
}

bool can_demote(const Options &options) {
  const CapabilityInfo &demotion = info(Capability::DemoteToHelperInvocation);
  return options.target == Target::DirectX || info(options.spirv.environment).spirv_version >= demotion.core_version ||
         is_contained(options.spirv.extensions, info(*demotion.extension).name);
}

Value *operand_named(const Call &call, std::string_view name) {
  if (name == "self")
    return call.operand(call.has(Role::Node) ? Role::Node : Role::Object);
  size_t place = 0;
  for (const Parameter &parameter : call.intrinsic().parameters) {
    if (parameter.parameter_name == name)
      break;
    place += parameter.direction != Direction::Out;
  }
  return call.operands(Role::Argument)[place];
}

} // namespace bindery::ir
