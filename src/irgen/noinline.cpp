// Real calls of `[noinline]` functions.
//
// Each root (an entry point, a patch constant function or an exported function) gets its own copy of the function, and
// one for each set of resources that it passes. So a copy has a stage, and its resources are known.
//
// Outside libraries, DXIL allows only scalars in a signature. Since nothing recurses, everything else can go through a
// variable that the caller and the callee share, as the statics do:
//
//   [noinline] float2 f(float x, inout S s);     store s to @s
//   r = f(1, s);                                 call @f(1.0)
//                                                load r from @result, and s from @s
//
// All such variables start as local variables of the root. `share_variables` makes globals of those that a callee uses.
//
// Some code only has a meaning in its root, or with constant arguments. A function that turns out to have any is
// dropped again, and inlined.
#include "irgen/generator.hpp"

#include "ir/functions.hpp"
#include "ir/lowerings.hpp"

#include <bindery/generated/intrinsics_rows.hpp>

#include <llvm/ADT/SmallVectorExtras.h>
#include <llvm/IR/InstIterator.h>

#include <bit>

using namespace llvm;

namespace bindery::irgen {
namespace {

/// SPIR-V allows a function 255 parameters.
constexpr std::uint64_t most_parameters = 128;
constexpr std::uint64_t most_copied_leaves = 8192;

bool is_bound_to_stage(const ir::Call &call) {
  const IntrinsicInfo &intrinsic = call.intrinsic();
  return std::has_single_bit(intrinsic.stages.bits) || intrinsic.terminates ||
         intrinsic.id == named<Intrinsic>("IsHelperLane") ||
         is_contained({Operation::Discard, Operation::Input, Operation::Output, Operation::Interpolate},
                      call.operation());
}

bool needs_constants(const ir::Call &call) {
  return any_of(call.intrinsic().operand_roles, [&](Role role) {
    const bool must_be_constant = !info(role).values.empty() || role == Role::Alignment || role == Role::Semantics ||
                                  role == Role::Memory ||
                                  (role == Role::Offset && call.operation() != Operation::Gather);
    return must_be_constant && call.has(role) && !isa<Constant>(call.operand(role));
  });
}

bool uses_group_shared(const Instruction &instruction) {
  return any_of(instruction.operand_values(), [](const Value *operand) {
    return operand->getType()->isPointerTy() && operand->getType()->getPointerAddressSpace() == ir::GroupShared;
  });
}

/// Builds a scalar, a vector or a matrix from the first of the scalars.
Value *assemble(ir::Builder &builder, llvm::Type *type, ArrayRef<Value *> &scalars) {
  if (!type->isArrayTy() && !type->isVectorTy())
    return scalars.consume_front();
  ir::Values parts;
  while (parts.size() < ir::part_count(type))
    parts.push_back(assemble(builder, ir::part_type(type, 0), scalars));
  return type->isArrayTy() ? builder.matrix(parts) : builder.vector(parts);
}

} // namespace

/// An argument, or the object of a method.
struct Generator::Passed {
  /// Null for the object.
  const Variable *parameter;
  Place argument;
  bool is_output;
  bool has_shadow = false;
  /// The leaves are the call's operands, and go through no variable.
  bool is_by_value = false;
  Leaves leaves{};
  /// For each leaf of a resource, the constant that this copy of the function is made for. The others are null.
  Leaves fixed{};

  SourceType type() const { return parameter ? parameter->type : argument.type; }
};

/// Returns false if a resource is not known yet, or if the type has another object in it.
bool Generator::fix_resources(SourceType type, ArrayRef<Value *> leaves, Leaves &fixed) {
  if (!type->has_objects) {
    fixed.append(extent_of(type).leaves, nullptr);
    return true;
  }
  if (type->is(Category::Resource)) {
    const ArrayRef<Value *> own = leaves.slice(fixed.size(), 2);
    fixed.append({own[0], dyn_cast<Constant>(own[1])});
    return isa<Constant>(own[0]);
  }
  if (type->is(Category::Struct))
    return all_of(type->record->slots, [&](const sema::Slot &own) { return fix_resources(own.type, leaves, fixed); });
  return type->is(Category::Array) &&
         all_of(seq(type->length), [&](std::uint32_t) { return fix_resources(type->element, leaves, fixed); });
}

/// Decides how an argument is passed. Returns false if the callee needs the argument itself, and not a copy.
bool Generator::pass(const sema::Function &function, Passed &passed, bool is_alone, std::uint64_t &parameter_count) {
  const Place &argument = passed.argument;
  const SourceType type = passed.type();
  if (type->is_unsized() || argument.type->is_unsized() || type->innermost()->is(Category::Object) ||
      extent_of(type).leaves > most_copied_leaves || !argument.is_readable())
    return false;
  if (passed.is_output) {
    // Other threads can tell a copy of their memory from a reference, and so can a method that names its own object.
    const bool is_reference =
        passed.parameter
            ? passed.parameter->needs_address ||
                  (argument.is_group_shared() && may_refer_to(function, *passed.parameter, argument, is_alone))
            : !argument.is<InVariables, InGlobal>() || argument.is_group_shared() || is_named_by(function, argument);
    if (is_reference || type->has_objects)
      return false;
    passed.has_shadow = needs_shadow(argument);
    passed.leaves = passed.parameter ? value_on_entry(*passed.parameter, argument) : load(argument);
    return true;
  }
  passed.leaves = load(argument);
  const std::uint64_t count = std::max<std::uint64_t>(type->scalar_count, passed.leaves.size());
  passed.is_by_value = parameter_count + count <= most_parameters && !type->has_long_vector;
  parameter_count += passed.is_by_value ? count : 0;
  return !has_failed_ && fix_resources(type, passed.leaves, passed.fixed) && (passed.is_by_value || !type->has_objects);
}

std::optional<Leaves> Generator::call_kept(const Expr &e, const Place &self, ArrayRef<Place> given,
                                           function_ref<bool(const Place &)> is_alone) {
  const sema::Function &function = *e.function;
  const auto inlined = [&](Message reason) {
    report(e.site, reason, function.name);
    return std::nullopt;
  };
  // The order of the initializers depends on the statics that each of them reads.
  if (output_.is_in_prologue)
    return std::nullopt;
  if (function.type->has_objects && !function.type->is(Category::Void))
    return inlined(Message::InlinedForSignature);

  SmallVector<Passed, 4> all;
  if (function.owner)
    all.push_back(
        {nullptr, self, self.is_writable && (may_write_this(function) || !self.is<InVariables>() || !self.identity())});
  for (const auto [parameter, argument] : zip(function.parameters, given))
    all.push_back({parameter, argument, parameter->is_output()});
  std::uint64_t parameter_count = 0;
  std::vector<const void *> variant{&function};
  for (Passed &passed : all) {
    if (!pass(function, passed, is_alone(passed.argument), parameter_count))
      return inlined(Message::InlinedForSignature);
    variant.insert(variant.end(),
                   {passed.is_output ? &function : nullptr, passed.has_shadow ? &function : nullptr, passed.type()});
    if (passed.type()->has_objects)
      append_range(variant, passed.fixed);
  }
  if (has_failed_)
    return std::nullopt;

  ir::Values operands;
  for (const Passed &passed : all)
    for (const auto [leaf, fixed] : zip(passed.leaves, passed.fixed))
      if (passed.is_by_value && !fixed)
        operands.append(options_.target == Target::DirectX ? builder_.components(leaf) : ir::Values{leaf});
  const auto [entry, is_new] = output_.kept.try_emplace(variant);
  Kept &kept = entry->second;
  if (is_new)
    make_kept(function, all, operands, kept);
  if (!kept.function)
    return inlined(kept.obstacle);

  for (const auto [passed, copy] : zip(all, kept.copies)) {
    if (!passed.is_by_value)
      store(copy.local, passed.leaves);
    if (passed.has_shadow)
      store(copy.shadow, zero(copy.shadow.type));
    if (passed.is_output && passed.parameter && passed.parameter->is_written &&
        same(passed.argument.type, passed.type()))
      warn_of_difference(function, given[&passed - all.end() + given.size()], given, true);
    for (Value *leaf : kept.has_precise ? passed.leaves : Leaves())
      emit(Operation::Precise, Scalar::Float, builder_.getVoidTy(), {{Role::Value, leaf}}, 0);
  }
  CallInst *result = builder_.CreateCall(kept.function, operands);
  ir::set_location(*result, e.site.caret);
  Leaves leaves = kept.result.type ? load(kept.result) : Leaves(!result->getType()->isVoidTy(), result);
  for (const auto [passed, copy] : zip(all, kept.copies))
    if (passed.is_output && passed.argument.is_writable)
      copy_out({passed.argument, copy.local, copy.shadow});
  return leaves;
}

void Generator::make_kept(const sema::Function &source, ArrayRef<Passed> all, ArrayRef<Value *> operands, Kept &kept) {
  const IRBuilderBase::InsertPointGuard position(builder_);
  const SaveAndRestore caller(output_.function, output_.root);
  const SaveAndRestore<BasicBlock *> no_loop(output_.next_iteration, nullptr);
  const SaveAndRestore no_resources(output_.names_static_object, false);
  for (const Passed &passed : all) {
    Copy &copy = kept.copies.emplace_back();
    if (passed.is_by_value)
      continue;
    copy.local = allocate(passed.type(), passed.parameter ? passed.parameter->name : "this");
    copy.local.is_precise = passed.parameter && passed.parameter->has(Modifier::Precise);
    if (passed.has_shadow)
      add_shadow(copy, allocate(passed.type(), "written"));
  }
  llvm::Type *result = llvm_type(source.type);
  if (result->isAggregateType() || (result->isVectorTy() && options_.target == Target::DirectX)) {
    kept.result = allocate(source.type, "result");
    result = builder_.getVoidTy();
  }

  const auto types = map_to_vector(operands, [](const Value *operand) { return operand->getType(); });
  Function *function = Function::Create(FunctionType::get(result, types, false), GlobalValue::InternalLinkage,
                                        source.name + "." + output_.root->getName(), module_);
  function->addFnAttr(llvm::Attribute::NoInline);
  const LineTable::Scope scope = lines_.begin_callee(*function, source.name, source.location);
  BasicBlock *body = open_function(function, source.location);

  Frame frame;
  const ir::Values arguments(make_pointer_range(function->args()));
  ArrayRef<Value *> rest = arguments;
  for (const auto [passed, copy] : zip(all, kept.copies)) {
    Leaves leaves;
    for (const auto [leaf, fixed] : zip(passed.leaves, passed.fixed))
      if (passed.is_by_value)
        leaves.push_back(fixed                                ? fixed
                         : options_.target == Target::DirectX ? assemble(builder_, leaf->getType(), rest)
                                                              : rest.consume_front());
    if (passed.parameter)
      frame.variables[passed.parameter] =
          &places_.emplace_back(passed.is_by_value ? bind(*passed.parameter, leaves) : copy.local);
    else
      frame.self = passed.is_by_value ? values(passed.type(), leaves) : copy.local;
  }
  const Leaves returned = run_body(source, frame);
  if (kept.result.type)
    store(kept.result, returned);
  builder_.CreateRet(result->isVoidTy() ? nullptr : returned[0]);
  BranchInst::Create(body, &function->getEntryBlock());
  lines_.exchange(scope);

  if (const std::optional<Message> obstacle = obstacle_in(*function, kept.has_precise)) {
    kept.obstacle = *obstacle;
    for (const Instruction &variable : function->getEntryBlock())
      shadows_.erase(&variable);
    return function->eraseFromParent();
  }
  ir::record_actions(calls_, *function);
  kept.function = function;
}

std::optional<Message> Generator::obstacle_in(Function &function, bool &has_precise) {
  const bool is_for_vulkan = options_.target == Target::SPIRV;
  // Where discarding is emulated, each write and wave operation of a helper lane is skipped by itself.
  const bool may_emulate_demotion = output_.stage == Stage::Pixel && !ir::can_demote(options_);
  // The accesses to all of these share one critical section, which must begin and end in the entry point.
  const bool has_ordered_resources = is_for_vulkan && any_of(resources_.declarations(), [](const Declaration &own) {
                                       return info(own.resource.kind).access == Access::RasterizerOrdered;
                                     });
  if (output_.names_static_object)
    return Message::InlinedForConstants;
  for (Instruction &instruction : instructions(function)) {
    // Any groupshared variable of an amplification shader may turn out to be its payload.
    if (output_.stage == Stage::Amplification && uses_group_shared(instruction))
      return Message::InlinedForStage;
    if (const auto *other = dyn_cast<CallInst>(&instruction); other && other->hasFnAttr(ir::key::spirv_instruction))
      return Message::InlinedForConstants;
    const std::optional<ir::Call> call = calls_.match(&instruction);
    if (!call)
      continue;
    const bool is_precise = call->operation() == Operation::Precise;
    has_precise |= is_precise;
    if (is_bound_to_stage(*call) || (has_ordered_resources && call->has(Role::Resource)) ||
        (may_emulate_demotion && !is_precise &&
         (call->is_wave_operation() || call->intrinsic().effect == Effect::Writes)))
      return Message::InlinedForStage;
    if (needs_constants(*call))
      return Message::InlinedForConstants;
  }
  return std::nullopt;
}

void Generator::share_variables() {
  if (output_.kept.empty())
    return;
  for (Instruction &instruction : make_early_inc_range(output_.root->getEntryBlock())) {
    auto *local = dyn_cast<AllocaInst>(&instruction);
    if (!local ||
        all_of(local->users(), [&](User *user) { return cast<Instruction>(user)->getFunction() == output_.root; }))
      continue;
    llvm::Type *type = local->getAllocatedType();
    local->replaceAllUsesWith(new GlobalVariable(module_, type, false, GlobalValue::InternalLinkage,
                                                 Constant::getNullValue(type), "shared." + local->getName()));
    shadows_.erase(local);
    local->eraseFromParent();
  }
}

} // namespace bindery::irgen
