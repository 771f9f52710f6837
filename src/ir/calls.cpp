#include "ir/calls.hpp"

#include <bindery/generated/elements_rows.hpp>
#include <bindery/generated/intrinsics_rows.hpp>

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/Module.h>

using namespace llvm;

namespace bindery::ir {
namespace {

/// On a declaration: `!{intrinsic, scalar, role of each operand...}`.
constexpr StringLiteral callee_metadata = "hlsl.callee";
constexpr StringLiteral location_metadata = "srcloc";

MDNode *numbers_node(LLVMContext &context, ArrayRef<unsigned> numbers) {
  SmallVector<Metadata *, 12> operands;
  for (const unsigned number : numbers)
    operands.push_back(ConstantAsMetadata::get(ConstantInt::get(llvm::Type::getInt32Ty(context), number)));
  return MDNode::get(context, operands);
}

unsigned number_in(const MDOperand &operand) { return mdconst::extract<ConstantInt>(operand)->getZExtValue(); }

Location location_in(const MDNode *node) { return node ? number_in(node->getOperand(0)) : 0; }

void set_effects(Function &function, const IntrinsicInfo &intrinsic, bool is_pure) {
  AttrBuilder attributes(function.getContext());
  attributes.addAttribute(Attribute::NoUnwind);
  if (intrinsic.convergent)
    attributes.addAttribute(Attribute::Convergent);
  if (!intrinsic.terminates)
    attributes.addAttribute(Attribute::WillReturn);
  switch (is_pure ? Effect::Pure : intrinsic.effect) {
  case Effect::Pure: attributes.addMemoryAttr(MemoryEffects::none()); break;
  case Effect::Reads: attributes.addMemoryAttr(MemoryEffects::inaccessibleMemOnly(ModRefInfo::Ref)); break;
  case Effect::Observes: attributes.addMemoryAttr(MemoryEffects::inaccessibleMemOnly()); break;
  case Effect::Writes: break;
  }
  function.addFnAttrs(attributes);
}

} // namespace

Location Call::location() const { return location_of(*instruction_); }

bool Call::depends_on_other_lanes() const {
  const auto has_variable_index = [&](Role role) { return has(role) && !isa<Constant>(operands(role)[1]); };
  return intrinsic().convergent || any_of(std::array{Role::Resource, Role::Sampler, Role::Sampled}, has_variable_index);
}

MutableArrayRef<Use> Call::operands(Role role) const {
  return {instruction_->arg_begin() + (find(roles(), role) - roles().begin()),
          static_cast<size_t>(count(roles(), role))};
}

Operands Call::operands() const {
  Operands all;
  for (auto [role, value] : zip(roles(), instruction_->args()))
    all.push_back({role, value});
  return all;
}

Value *Call::operand(Role role) const {
  const auto *found = find(roles(), role);
  return found == roles().end() ? nullptr : instruction_->getArgOperand(found - roles().begin());
}

std::optional<int64_t> Call::constant(Role role) const {
  const auto *value = dyn_cast_or_null<ConstantInt>(operand(role));
  return value ? std::optional(value->getSExtValue()) : std::nullopt;
}

ResourceOperand Call::resource(Role role) const {
  const ArrayRef<Use> parts = operands(role);
  return {static_cast<unsigned>(cast<ConstantInt>(parts[0])->getZExtValue()), parts[1],
          cast<ConstantInt>(parts[2])->isOne()};
}

Calls::Calls(Module &module) : module_(module) {
  for (Function &function : module) {
    const MDNode *node = function.getMetadata(callee_metadata);
    if (!node)
      continue;
    Callee &callee = storage_.emplace_back();
    callee.intrinsic = &rows<Intrinsic>[number_in(node->getOperand(0))];
    callee.scalar = static_cast<Scalar>(number_in(node->getOperand(1)));
    for (const MDOperand &role : drop_begin(node->operands(), 2))
      callee.roles.push_back(static_cast<Role>(number_in(role)));
    callees_[&function] = &callee;
    declarations_[{callee.intrinsic, function.getFunctionType()}].push_back(&function);
  }
}

std::optional<Call> Calls::match(Value *value) const {
  auto *call = dyn_cast<CallInst>(value);
  const Callee *callee = call ? callees_.lookup(call->getCalledOperand()) : nullptr;
  return callee ? std::optional(Call(*call, *callee)) : std::nullopt;
}

std::optional<Call> Calls::match(Value *value, Operation operation) const {
  const std::optional<Call> call = match(value);
  return call && call->operation() == operation ? call : std::nullopt;
}

SmallVector<Call> Calls::all(function_ref<bool(const Callee &)> wanted) const {
  SmallVector<Call> found;
  for (Function &function : module_)
    if (const Callee *callee = callees_.lookup(&function); callee && wanted(*callee))
      for (User *user : function.users())
        found.emplace_back(*cast<CallInst>(user), *callee);
  return found;
}

SmallVector<Call> Calls::all(Operation operation) const {
  return all([operation](const Callee &callee) { return callee.intrinsic->operation == operation; });
}

CallInst *Calls::create(IRBuilderBase &builder, const IntrinsicInfo &intrinsic, Scalar scalar, llvm::Type *result,
                        ArrayRef<Operand> operands, Location location, bool is_pure) {
  Callee callee{&intrinsic, scalar, {}};
  SmallVector<Value *, 12> values;
  SmallVector<llvm::Type *, 12> types;
  for (const Operand &operand : operands) {
    callee.roles.push_back(operand.role);
    values.push_back(operand.value);
    types.push_back(operand.value->getType());
  }
  is_pure = is_pure || intrinsic.effect == Effect::Pure;
  CallInst *call = builder.CreateCall(declare(callee, FunctionType::get(result, types, false), is_pure), values);
  set_location(*call, location);
  return call;
}

Function *Calls::declare(const Callee &callee, FunctionType *type, bool is_pure) {
  auto &candidates = declarations_[{callee.intrinsic, type}];
  for (Function *function : candidates)
    if (const Callee &other = *callees_[function];
        other.scalar == callee.scalar && other.roles == callee.roles && function->doesNotAccessMemory() == is_pure)
      return function;

  Function *function =
      Function::Create(type, GlobalValue::ExternalLinkage,
                       Twine("hlsl.") + callee.intrinsic->name + "." + info(callee.scalar).name, module_);
  set_effects(*function, *callee.intrinsic, is_pure);
  SmallVector<unsigned, 12> numbers{static_cast<unsigned>(callee.intrinsic->id), static_cast<unsigned>(callee.scalar)};
  for (const Role role : callee.roles)
    numbers.push_back(static_cast<unsigned>(role));
  function->setMetadata(callee_metadata, numbers_node(module_.getContext(), numbers));
  callees_[function] = &storage_.emplace_back(callee);
  return candidates.emplace_back(function);
}

const IntrinsicInfo &intrinsic_for(Operation operation) {
  // The internal intrinsics come first in the table.
  return *find_if(rows<Intrinsic>, [operation](const IntrinsicInfo &row) { return row.operation == operation; });
}

void set_location(Instruction &instruction, Location location) {
  if (location != 0)
    instruction.setMetadata(location_metadata, numbers_node(instruction.getContext(), location));
}

void set_location(GlobalObject &object, Location location) {
  object.setMetadata(location_metadata, numbers_node(object.getContext(), location));
}

Location location_of(const Instruction &instruction) { return location_in(instruction.getMetadata(location_metadata)); }
Location location_of(const GlobalObject &object) { return location_in(object.getMetadata(location_metadata)); }

} // namespace bindery::ir
