// Variables outside functions: constants, statics and groupshared variables.
#include "interface/decorations.hpp"
#include "irgen/debug_variables.hpp"
#include "irgen/generator.hpp"

using namespace llvm;

namespace bindery::irgen {
namespace {

using sema::Storage;

/// Whether an expression has the same value wherever it is evaluated.
bool is_invariant(const Expr &e) {
  if (e.has_effects || e.kind == Expr::This || e.kind == Expr::Element || e.kind == Expr::Pointee)
    return false;
  if (e.kind == Expr::Intrinsic &&
      (e.intrinsic->intrinsic->effect != Effect::Pure || e.intrinsic->intrinsic->convergent))
    return false;
  if (e.kind != Expr::Variable)
    return all_of(e.operands, [](const Expr *operand) { return is_invariant(*operand); });
  const Variable &variable = *e.variable;
  if (variable.storage == Storage::Local || variable.storage == Storage::Parameter)
    return false;
  return variable.is_const && !variable.is_function_static;
}

} // namespace

const Place &Generator::variable(const Variable &source) {
  if (source.storage == Storage::Local || source.storage == Storage::Parameter) {
    // A variable's own initializer may read it.
    if (!frame_->variables.contains(&source))
      frame_->variables[&source] = &places_.emplace_back(copy_of(source.type, zero(source.type)));
    return *frame_->variables[&source];
  }
  const bool is_per_function = source.storage == Storage::Static || source.storage == Storage::SpecializationConstant ||
                               (source.storage == Storage::Uniform && source.is_written);
  note_requirements(source);
  if (source.block)
    note_requirements(source.block->type);
  auto &known = is_per_function ? output_.statics : globals_;
  const Place *result = known.lookup(&source);
  if (!result) {
    const SaveAndRestore in_root(output_.function, output_.root);
    const SaveAndRestore unchanged(output_.names_static_object);
    result = &places_.emplace_back(global(source));
    known[&source] = result;
    describe_global(lines_, *output_.root, source, *result, options_.target);
  }
  output_.prologue.note_read(source);
  if (output_.function == output_.root)
    return *result;
  output_.names_static_object |= source.type->has_objects && result->is<InVariables>();
  // A `[noinline]` function cannot use the instruction in its root.
  if (source.storage == Storage::SpecializationConstant)
    return places_.emplace_back(
        values(source.type, builder_.Insert(cast<Instruction>(leaves_of(*result)[0])->clone())));
  return *result;
}

Place Generator::global(const Variable &source) {
  if (source.storage == Storage::Uniform && source.is_written) {
    // With -Gec, each invocation changes a copy of its own.
    Place copy;
    output_.prologue.add_first(in_prologue([&] { copy = copy_of(source.type, load(uniform(source)), source.name); }));
    copy.as<InVariables>()->identity = nullptr;
    return copy;
  }
  if (source.storage == Storage::Uniform)
    return uniform(source);
  if (source.storage == Storage::Static)
    return static_variable(source);
  if (source.storage == Storage::GroupShared) {
    Place shared = whole(make_global(source.type, ir::GroupShared, source.name, source.location), source.type);
    decorate(shared.as<InGlobal>()->global, source.attributes);
    shared.is_precise = source.has(Modifier::Precise);
    return shared;
  }
  if (source.storage == Storage::SpecializationConstant) {
    Value *result = nullptr;
    output_.prologue.add_first(in_prologue([&] {
      const ScalarValue usual = source.initializer->value;
      const ir::Operands operands{{Role::Id, builder_.getInt32(*source.attributes.count(AttributeKind::ConstantId))},
                                  {Role::Text, text(source.name)},
                                  {Role::Value, constant(source.type, usual)}};
      result = emit(Operation::SpecializationConstant, source.type->number.scalar, llvm_type(source.type), operands,
                    source.location);
    }));
    decorate(result, source.attributes);
    return values(source.type, result);
  }

  ir::StageVariable &built_in = interface_.variables.emplace_back();
  built_in.is_output = source.attributes.has(AttributeKind::BuiltInOutput);
  built_in.name = source.name;
  built_in.type = types_.describe(source.type);
  built_in.vulkan_builtin_number =
      source.attributes.count(built_in.is_output ? AttributeKind::BuiltInOutput : AttributeKind::BuiltInInput);
  built_in.decorations = interface::decorations_of(source.attributes);
  built_in.location = source.location;
  return {.type = source.type,
          .where =
              InStage{arena_.make(interface::VariableTree{static_cast<unsigned>(interface_.variables.size() - 1)})},
          .is_writable = built_in.is_output};
}

Place Generator::uniform(const Variable &source) {
  note_use(source);
  InBuffer result;
  if (source.type->has_objects)
    result.resources = arena_.make(resource_trees_.lookup(&source));
  if (const Variable *block = source.block) {
    result.buffer = arena_.copy(Leaves{builder_.getInt32(resource_trees_.lookup(block).id), builder_.getInt32(0)});
    result.buffer_type = block->type;
    result.path.push_back(builder_.getInt32(source.slot));
  }
  return {source.type, result};
}

Place Generator::static_variable(const Variable &source) {
  const bool varies = source.initializer && !is_invariant(*source.initializer);
  const bool is_guarded = varies && source.is_function_static, keeps_order = varies && !is_guarded;
  const Expr *initializer = is_guarded ? nullptr : source.initializer;
  if (initializer && initializer->kind == Expr::Constant && !source.is_written)
    return values(source.type, value(*initializer));
  const SharedStatic *shared =
      source.attributes.has(AttributeKind::StorageClass) ? nullptr : shared_static(source, is_guarded);
  if (shared && is_guarded)
    output_.guards[&source] = shared->guard;
  // Until it has its value, anything that its initializer calls sees zeros.
  Place storage = shared ? shared->storage : storage_for(source);
  storage.is_writable = !source.is_const;
  if (auto *split = storage.as<InVariables>())
    split->identity = nullptr;
  else if (!source.initializer)
    return storage;
  output_.statics[&source] = &places_.emplace_back(storage);
  if (shared && !output_.is_constructor)
    return storage;

  Place result;
  output_.prologue.add(source, keeps_order, [&] {
    return in_prologue([&] { result = initialize(source, storage, initializer, is_guarded); });
  });
  return result;
}

Place Generator::initialize(const Variable &source, const Place &storage, const Expr *initializer, bool is_guarded) {
  builder_.SetCurrentDebugLocation(lines_.at(source.location));
  const Leaves leaves = initializer ? value(*initializer) : zero(source.type);
  if (shared_statics_.contains(&source) && !has_failed_) {
    initialize_shared(source, leaves);
    return storage;
  }
  const bool is_constant = all_of(leaves, IsaPred<Constant>) && !is_guarded;
  if ((is_constant && !source.is_written) || has_failed_)
    return values(source.type, leaves);
  store(storage, leaves);
  if (!initializer)
    make_ray_queries(storage);
  if (is_guarded)
    output_.guards[&source] = copy_of(types_.scalar(Scalar::Bool), builder_.getFalse(), "is_initialized");
  return storage;
}

void Generator::initialize_once(const Variable &source) {
  if (!source.is_function_static || !source.initializer)
    return;
  const Place &storage = variable(source);
  if (!output_.guards.contains(&source))
    return;
  const Place guard = output_.guards[&source];
  only_if(builder_.CreateNot(load(guard)[0]), [&] {
    store(guard, builder_.getTrue());
    store(storage, value(*source.initializer));
  });
}

Prologue::Part Generator::in_prologue(function_ref<void()> work) {
  const IRBuilderBase::InsertPointGuard position(builder_);
  Frame frame;
  const SaveAndRestore outer(frame_, &frame);
  const SaveAndRestore<BasicBlock *> no_loop(output_.next_iteration, nullptr);
  const SaveAndRestore callers(active_functions_, {});
  const SaveAndRestore prologue(output_.is_in_prologue, true);
  const LineTable::Scope scope = lines_.exchange(lines_.outermost());
  BasicBlock *first = new_block("prologue");
  builder_.SetInsertPoint(first);
  builder_.SetCurrentDebugLocation(lines_.at(ir::location_of(*output_.root)));
  work();
  lines_.exchange(scope);
  return {first, builder_.GetInsertBlock()};
}

} // namespace bindery::irgen
