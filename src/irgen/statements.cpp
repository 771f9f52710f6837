#include "irgen/debug_variables.hpp"
#include "irgen/generator.hpp"

#include "ir/access_path.hpp"

#include <llvm/IR/CFG.h>

using namespace llvm;

namespace bindery::irgen {
namespace {

MDNode *hint(LLVMContext &context, StringRef name, std::optional<std::uint32_t> number = {}) {
  NodeWriter writer(context);
  writer.add(name);
  if (number)
    writer.add(*number);
  return writer.node();
}

MDNode *loop_hints(LLVMContext &context, const Stmt &s) {
  MDNode *wish = nullptr;
  if (const std::optional<std::uint32_t> count = s.attributes.count(AttributeKind::Unroll))
    wish = hint(context, "llvm.loop.unroll.count", count);
  else if (s.attributes.has(AttributeKind::Unroll))
    wish = hint(context, "llvm.loop.unroll.full");
  else if (s.attributes.has(AttributeKind::Loop) || s.attributes.has(AttributeKind::FastOpt))
    wish = hint(context, "llvm.loop.unroll.disable");
  else
    return nullptr;
  MDNode *loop = MDNode::getDistinct(context, {nullptr, wish});
  loop->replaceOperandWith(0, loop);
  return loop;
}

} // namespace

void Generator::statement(const Stmt &s) {
  const SaveAndRestore deeper(depth_, depth_ + 1);
  if (!is_reachable() || !may_go_on(s.location))
    return;
  if (s.kind != Stmt::Block)
    builder_.SetCurrentDebugLocation(lines_.at(s.location));
  const LineTable::Scope outer = lines_.begin_block(s);
  switch (s.kind) {
  case Stmt::Block:
    note_requirements(s.attributes);
    for (const Stmt *inner : s.statements) {
      if (!is_reachable())
        break;
      statement(*inner);
    }
    break;
  case Stmt::Declare: declare(*s.variable, false); break;
  case Stmt::Evaluate: evaluate(*s.expression); break;
  case Stmt::If: if_statement(s); break;
  case Stmt::Loop: loop(s); break;
  case Stmt::Switch: switch_statement(s); break;
  case Stmt::Break: leave(frame_->break_target, frame_->breaks_loop ? frame_->continue_target : nullptr); break;
  case Stmt::Continue: leave(frame_->continue_target, nullptr); break;
  case Stmt::Discard: discard(builder_.getTrue(), s.location); break;
  case Stmt::Return: {
    Leaves result = s.expression ? value(*s.expression) : Leaves();
    frame_->returns.push_back({builder_.GetInsertBlock(), std::move(result), frame_->continue_target});
    builder_.ClearInsertionPoint();
    break;
  }
  case Stmt::Case: break;
  }
  lines_.exchange(outer);
}

void Generator::declare(const Variable &source, bool may_be_skipped) {
  if (source.storage != sema::Storage::Local)
    return initialize_once(source);
  note_requirements(source);
  const SourceType type = source.type;
  Place result;
  if (!source.initializer) {
    result = storage_for(source);
    // An uninitialized variable starts as zero. Otherwise, in a loop, it would seem to carry a value from the previous
    // iteration.
    if ((!extent_of(type).has_arrays || type->has_objects) && !source.attributes.has(AttributeKind::StorageClass))
      store(result, zero(type));
    // Zeros would cost a store for each element of an array that stays in memory, so this only marks the old contents.
    else if (const auto *split = result.as<InVariables>(); split && output_.next_iteration)
      for (Value *root : split->variables)
        builder_.CreateAlignedStore(PoisonValue::get(ir::variable_type(root)), root, Align(4));
    make_ray_queries(result);
  } else if (extent_of(type).has_arrays && !may_be_skipped) {
    result = pass_input(source, place(*source.initializer), false);
  } else {
    result = bind(source, value(*source.initializer), may_be_skipped);
  }
  describe_local(lines_, builder_.GetInsertBlock(), source, result);
  frame_->variables[&source] = &places_.emplace_back(std::move(result));
}

Place Generator::bind(const Variable &source, ArrayRef<Value *> leaves, bool needs_storage) {
  const bool is_precise = source.has(Modifier::Precise);
  if (!source.is_written && !needs_storage && !is_precise &&
      !(source.type->record && source.type->record->has_precise) &&
      (!extent_of(source.type).has_arrays || all_of(leaves, IsaPred<Constant>)))
    return values(source.type, leaves);
  Place storage = storage_for(source);
  storage.is_writable = !source.is_const || source.is_written;
  store(storage, leaves);
  return storage;
}

void Generator::make_ray_queries(const Place &place) {
  const SourceType type = place.type;
  if (!type->has_objects || type->innermost()->is(Category::Resource))
    return;
  if (type->is(Category::Struct))
    for (unsigned i = 0; i < type->record->slots.size(); ++i)
      make_ray_queries(slot(place, i));
  else if (type->is(Category::Array))
    for (std::uint32_t i = 0; i < type->length && may_go_on(place.location); ++i)
      make_ray_queries(index(place, builder_.getInt32(i)));
  else if (type->traits().contains(Trait::RayQuery))
    store(place, new_ray_query(type, place.location));
}

Value *Generator::new_ray_query(SourceType type, Location location) {
  ir::Operands flags{{Role::Argument, builder_.getInt32(type->constant_argument)}};
  if (type->query_flags != 0)
    flags.push_back({Role::QueryFlags, builder_.getInt32(type->query_flags)});
  return emit(Operation::NewRayQuery, Scalar::UInt, builder_.getInt32Ty(), flags, location);
}

void Generator::if_statement(const Stmt &s) {
  Value *condition = single(*s.expression);
  if (const auto *known = dyn_cast<ConstantInt>(condition)) {
    if (const Stmt *taken = known->isOne() ? s.body : s.otherwise)
      statement(*taken);
    return;
  }
  BasicBlock *then = new_block("then"), *after = new_block("endif");
  BasicBlock *otherwise = s.otherwise ? new_block("else") : after;
  add_hint(builder_.CreateCondBr(condition, then, otherwise), s);
  for (const auto &[block, body] : {std::pair(then, s.body), std::pair(otherwise, s.otherwise)}) {
    if (!body)
      continue;
    enter(block);
    statement(*body);
    if (is_reachable())
      leave(after, nullptr);
  }
  enter_if_reached(after);
}

void Generator::loop(const Stmt &s) {
  BasicBlock *header = new_block("loop"), *next = new_block("next"), *after = new_block("endloop");
  const auto test = [&](BasicBlock *if_true) {
    Value *condition = s.expression ? single(*s.expression) : builder_.getTrue();
    const auto *known = dyn_cast<ConstantInt>(condition);
    return known ? builder_.CreateBr(known->isOne() ? if_true : after)
                 : builder_.CreateCondBr(condition, if_true, after);
  };
  builder_.CreateBr(header);
  enter(header);
  if (!s.tests_last) {
    BasicBlock *body = new_block("iteration");
    test(body);
    enter_if_reached(body);
  }
  {
    const SaveAndRestore breaks(frame_->break_target, after), continues(frame_->continue_target, next);
    const SaveAndRestore breaks_loop(frame_->breaks_loop, true);
    const SaveAndRestore innermost(output_.next_iteration, next);
    statement(*s.body);
  }
  if (is_reachable())
    builder_.CreateBr(next);
  // This block is emitted even if it is unreachable now, since a `return` in the loop may later add an edge to it.
  enter(next);
  builder_.SetCurrentDebugLocation(lines_.at(s.location));
  if (s.step)
    evaluate(*s.step);
  Instruction *back = s.tests_last ? test(header) : builder_.CreateBr(header);
  if (MDNode *hints = loop_hints(context_, s)) {
    back->setMetadata(LLVMContext::MD_loop, hints);
    ir::set_location(*back, s.location);
  }
  enter_if_reached(after);
}

void Generator::switch_statement(const Stmt &s) {
  Value *selector = single(*s.expression);
  BasicBlock *after = new_block("endswitch");
  SwitchInst *dispatch = builder_.CreateSwitch(selector, after);
  add_hint(dispatch, s);
  builder_.ClearInsertionPoint();

  const SaveAndRestore breaks(frame_->break_target, after);
  const SaveAndRestore breaks_loop(frame_->breaks_loop, false);
  BasicBlock *label = nullptr;
  work_ += s.statements.size();
  for (const Stmt *inner : s.statements) {
    if (inner->kind == Stmt::Case) {
      if (!label) {
        label = new_block("case");
        if (is_reachable())
          builder_.CreateBr(label);
        enter(label);
      }
      if (inner->expression)
        dispatch->addCase(cast<ConstantInt>(single(*inner->expression)), label);
      else
        dispatch->setDefaultDest(label);
      continue;
    }
    label = nullptr;
    if (inner->kind == Stmt::Declare && is_reachable())
      declare(*inner->variable, true);
    else if (inner->kind == Stmt::Declare && inner->variable->storage == sema::Storage::Local)
      frame_->variables[inner->variable] =
          &places_.emplace_back(allocate(inner->variable->type, inner->variable->name));
    else
      statement(*inner);
  }
  if (is_reachable())
    builder_.CreateBr(after);
  enter_if_reached(after);
}

void Generator::enter_if_reached(BasicBlock *block) {
  if (!pred_empty(block))
    return enter(block);
  block->eraseFromParent();
  builder_.ClearInsertionPoint();
}

void Generator::add_hint(Instruction *branch, const Stmt &s) {
  const FlowControl wish = s.attributes.has(AttributeKind::Flatten)  ? FlowControl::Flatten
                           : s.attributes.has(AttributeKind::Branch) ? FlowControl::Branch
                                                                     : options_.flow_control;
  if (wish != FlowControl::Any)
    branch->setMetadata(ir::key::control_flow_hint,
                        hint(context_, ir::key::control_flow_hint, wish == FlowControl::Flatten ? 2 : 1));
}

void Generator::discard(Value *condition, Location location) {
  emit(Operation::Discard, Scalar::Bool, builder_.getVoidTy(), {{Role::Argument, condition}}, location);
}

} // namespace bindery::irgen
