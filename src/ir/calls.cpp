#include "ir/calls.hpp"

#include <bindery/generated/elements_rows.hpp>
#include <bindery/generated/intrinsics_rows.hpp>

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/Module.h>

using namespace llvm;

namespace bindery::ir {
namespace {

static_assert(rows<Role>.size() <= 64, "a set of roles has 64 bits");
constexpr size_t operands_of_a_handle = 3;

MDNode *location_node(LLVMContext &context, Location location) {
  return MDNode::get(context, ConstantAsMetadata::get(ConstantInt::get(llvm::Type::getInt32Ty(context), location)));
}

Location location_in(const MDNode *node) {
  return node ? mdconst::extract<ConstantInt>(node->getOperand(0))->getZExtValue() : 0;
}

void set_effects(Function &function, const IntrinsicInfo &intrinsic) {
  AttrBuilder attributes(function.getContext());
  attributes.addAttribute(Attribute::NoUnwind).addAttribute(Attribute::NoCallback).addAttribute(Attribute::NoFree);
  attributes.addAttribute(intrinsic.terminates ? Attribute::NoReturn : Attribute::WillReturn);
  if (intrinsic.convergent)
    attributes.addAttribute(Attribute::Convergent);
  switch (intrinsic.effect) {
  case Effect::Pure: attributes.addMemoryAttr(MemoryEffects::none()); break;
  case Effect::Reads: attributes.addMemoryAttr(MemoryEffects::inaccessibleMemOnly(ModRefInfo::Ref)); break;
  case Effect::Observes: attributes.addMemoryAttr(MemoryEffects::inaccessibleMemOnly()); break;
  case Effect::Writes: break;
  }
  function.addFnAttrs(attributes);
}

/// The intrinsic's name, and then its overloaded types as LLVM spells them.
std::string declared_name(const IntrinsicInfo &intrinsic, FunctionType *type) {
  const bool has_several_results =
      count_if(intrinsic.parameters,
               [](const Parameter &parameter) {
                 return parameter.direction == Direction::Out && parameter.role == Role::Argument;
               }) +
          (intrinsic.result.basis != Basis::Void) >
      1;
  llvm::Type *result = type->getReturnType();
  SmallVector<llvm::Type *, 8> types;
  for (const int place : intrinsic.overloaded_types)
    types.push_back(place >= 0            ? type->getParamType(place)
                    : has_several_results ? result->getStructElementType(-1 - place)
                                          : result);
  // LLVM only mangles types as a suffix to one of its own intrinsics, so this borrows one and strips its name.
  constexpr llvm::Intrinsic::ID borrowed = llvm::Intrinsic::is_constant;
  const std::string whole = llvm::Intrinsic::getNameNoUnnamedTypes(borrowed, types);
  return std::string(intrinsic.llvm_name) + whole.substr(llvm::Intrinsic::getBaseName(borrowed).size());
}

/// Returns the generated intrinsic that a function of this name declares, or null.
const IntrinsicInfo *intrinsic_named(StringRef name) {
  if (!name.starts_with("llvm."))
    return nullptr;
  const IntrinsicInfo *longest = nullptr;
  for (const IntrinsicInfo &row : rows<Intrinsic>) {
    const size_t size = row.llvm_name.size();
    if ((name.size() == size || (name.size() > size && name[size] == '.')) && name.starts_with(row.llvm_name) &&
        (!longest || size > longest->llvm_name.size()))
      longest = &row;
  }
  return longest;
}

} // namespace

Scalar Call::scalar() const {
  return *named<Scalar>(instruction_->getAttributes().getFnAttr(key::scalar).getValueAsString());
}

Role Call::role_of(const Use &operand) const {
  return operand.getOperandNo() < callee_->roles.size() ? callee_->roles[operand.getOperandNo()]
                                                        : *intrinsic().rest_role;
}

Location Call::location() const { return location_of(*instruction_); }

bool Call::depends_on_other_lanes() const {
  const auto has_variable_index = [&](Role role) { return has(role) && !isa<Constant>(operands(role)[1]); };
  return intrinsic().convergent || any_of(std::array{Role::Resource, Role::Sampler, Role::Sampled}, has_variable_index);
}

MutableArrayRef<Use> Call::operands(Role role) const {
  const ArrayRef<Role> roles = callee_->roles;
  const Role *first = find(roles, role);
  if (first == roles.end())
    return intrinsic().rest_role == role ? rest() : MutableArrayRef<Use>();
  Use *start = instruction_->arg_begin() + (first - roles.begin());
  if (info(role).is_resource)
    return {cast<CallInst>(start->get())->arg_begin(), operands_of_a_handle};
  return {start, static_cast<size_t>(count(roles, role))};
}

Operands Call::operands() const {
  Operands all;
  for (const Use &use : instruction_->args())
    if (const Role role = role_of(use); info(role).is_resource)
      for (Value *part : cast<CallInst>(use)->args())
        all.push_back({role, part, use->getType()});
    else if (role != Role::LeftOut && role != Role::Signedness)
      all.push_back({role, use});
  for (const Implied &implied : intrinsic().implies)
    if (!is_contained(callee_->roles, implied.role))
      all.push_back({implied.role, operand(implied.role)});
  return all;
}

Value *Call::operand(Role role) const {
  if (const ArrayRef<Use> given = operands(role); !given.empty())
    return given[0];
  for (const Implied &implied : intrinsic().implies)
    if (implied.role == role)
      return ConstantInt::getSigned(llvm::Type::getInt32Ty(instruction_->getContext()), implied.value);
  return nullptr;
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
  for (Function &function : module)
    if (const IntrinsicInfo *intrinsic = intrinsic_named(function.getName()))
      add(function, *intrinsic);
}

void Calls::add(Function &function, const IntrinsicInfo &intrinsic) {
  Callee &callee = storage_.emplace_back(Callee{&intrinsic, {}, {}});
  for (const auto [role, type] : zip(intrinsic.operand_roles, function.getFunctionType()->params()))
    callee.present.insert(callee.roles.emplace_back(type->isEmptyTy() ? Role::LeftOut : role));
  for (const Implied &implied : intrinsic.implies)
    callee.present.insert(implied.role);
  if (function.getReturnType()->isStructTy() &&
      any_of(intrinsic.parameters, [](const Parameter &parameter) { return parameter.role == Role::Status; }))
    callee.present.insert(Role::Status);
  callees_[&function] = &callee;
  functions_.emplace_back(&function);
  declarations_[{&intrinsic, function.getFunctionType()}] = &function;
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
  for (const auto &[function, callee] : zip_equal(functions_, storage_))
    if (function && wanted(callee))
      for (User *user : function->users())
        found.emplace_back(*cast<CallInst>(user), callee);
  return found;
}

SmallVector<Call> Calls::all(Operation operation) const {
  return all([operation](const Callee &callee) { return callee.intrinsic->operation == operation; });
}

CallInst *Calls::create(IRBuilderBase &builder, const IntrinsicInfo &intrinsic, Scalar scalar, llvm::Type *result,
                        ArrayRef<Operand> operands, Location location, bool is_pure) {
  SmallVector<Value *, 12> values;
  SmallVector<llvm::Type *, 12> types;
  // Several operands with one role keep their order.
  const Operand *next = operands.begin();
  Role previous = Role::LeftOut;
  for (const Role role : intrinsic.operand_roles) {
    const Operand *start = role != previous ? operands.begin() : std::min(next + 1, operands.end());
    next = std::find_if(start, operands.end(), [role](const Operand &operand) { return operand.role == role; });
    previous = role;
    if (role == Role::Signedness)
      values.push_back(builder.getInt1(info(scalar).domain == Domain::Signed));
    else if (next == operands.end())
      values.push_back(PoisonValue::get(StructType::get(module_.getContext())));
    else
      values.push_back(info(role).is_resource ? create_handle(builder, {next, operands_of_a_handle}) : next->value);
    types.push_back(values.back()->getType());
  }
  if (intrinsic.rest_role) {
    auto placed = count(intrinsic.operand_roles, *intrinsic.rest_role);
    for (const Operand &operand : operands)
      if (operand.role == *intrinsic.rest_role && --placed < 0)
        values.push_back(operand.value);
  }
  CallInst *call =
      builder.CreateCall(declare(intrinsic, FunctionType::get(result, types, intrinsic.rest_role.has_value())), values);
  call->setAttributes(attributes(scalar, is_pure));
  set_location(*call, location);
  return call;
}

Value *Calls::create_handle(IRBuilderBase &builder, ArrayRef<Operand> resource) {
  return create(
      builder, intrinsic_for(Operation::HandleFromBinding), Scalar::UInt, resource[0].handle_type,
      {{Role::Argument, resource[0].value}, {Role::Argument, resource[1].value}, {Role::Argument, resource[2].value}},
      0);
}

Function *Calls::declare(const IntrinsicInfo &intrinsic, FunctionType *type) {
  if (Function *known = declarations_.lookup({&intrinsic, type}))
    return known;
  Function *function = Function::Create(type, GlobalValue::ExternalLinkage, declared_name(intrinsic, type), module_);
  set_effects(*function, intrinsic);
  add(*function, intrinsic);
  return function;
}

AttributeList Calls::attributes(Scalar scalar, bool is_pure) {
  AttributeList &list = attributes_[{scalar, is_pure}];
  if (list.isEmpty()) {
    AttrBuilder wanted(module_.getContext());
    wanted.addAttribute(key::scalar, info(scalar).name);
    if (is_pure)
      wanted.addMemoryAttr(MemoryEffects::none());
    list = list.addFnAttributes(module_.getContext(), wanted);
  }
  return list;
}

const IntrinsicInfo &intrinsic_for(Operation operation) {
  // The internal intrinsics come first in the table.
  return *find_if(rows<Intrinsic>, [operation](const IntrinsicInfo &row) { return row.operation == operation; });
}

void set_location(Instruction &instruction, Location location) {
  if (location != 0)
    instruction.setMetadata(key::location, location_node(instruction.getContext(), location));
}

void set_location(GlobalObject &object, Location location) {
  object.setMetadata(key::location, location_node(object.getContext(), location));
}

Location location_of(const Instruction &instruction) { return location_in(instruction.getMetadata(key::location)); }
Location location_of(const GlobalObject &object) { return location_in(object.getMetadata(key::location)); }

} // namespace bindery::ir
