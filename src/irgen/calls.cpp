// Calls of the shader's own functions, which are inlined here.
#include "irgen/generator.hpp"

#include <llvm/ADT/SetVector.h>
#include <llvm/IR/CFG.h>

using namespace llvm;

namespace bindery::irgen {
namespace {

/// Arguments are copied in and out. But a copy would miss what other threads or an atomic do meanwhile, and a global
/// resource needs none.
bool needs_reference(const Variable &parameter, const Place &argument) {
  return argument.kind == Place::Whole || argument.kind == Place::Stage || parameter.needs_address ||
         !argument.is_writable;
}

} // namespace

Leaves Generator::call(const Expr &e) {
  const sema::Function &function = *e.function;
  if (function.attributes.has(AttributeKind::Instruction))
    return inline_instruction(e);
  if (!function.body)
    report(e.site, Message::Undefined, function.name);
  else if (active_functions_.contains(&function))
    give_up(e.site, Message::Recursion, function.name);
  if (!function.body || has_failed_)
    return zero(e.type);

  Frame frame;
  const ArrayRef<const Expr *> arguments = e.operands.drop_front(function.owner ? 1 : 0);
  if (function.owner)
    frame.self = place(*e.operands[0]);
  const bool is_stable = none_of(arguments, [](const Expr *argument) { return argument->has_effects; });
  SmallVector<Place, 4> given;
  for (const auto [parameter, argument] : zip(function.parameters, arguments)) {
    const bool is_value = !parameter->is_output() && !(is_stable && extent_of(parameter->type).has_arrays) &&
                          !(argument->type->innermost()->has_objects && !argument->type->is(Category::Struct));
    given.push_back(is_value ? values(argument->type, value(*argument)) : place(*argument));
    if (!parameter->is_output() && given.back().is_writable && !is_stable)
      given.back() = values(argument->type, load(given.back()));
  }
  if (function.owner && !frame.self.is_writable && may_write_this(function))
    frame.self = copy_of(frame.self.type, load(frame.self));

  SmallDenseMap<const Value *, unsigned, 8> ways_to{{frame.self.local, 1}};
  for (const Place &argument : given)
    ++ways_to[argument.local];
  SmallVector<std::pair<const Place *, const Place *>, 4> copies_out;
  for (const auto [parameter, argument] : zip(function.parameters, given)) {
    // No one can tell a copy from a local that the callee has no other way to.
    const bool is_alone = argument.local && ways_to[argument.local] == 1;
    Place &bound = places_.emplace_back();
    frame.variables[parameter] = &bound;
    if (!parameter->is_output()) {
      bound = pass_input(*parameter, argument, is_alone);
    } else if (same(argument.type, parameter->type) && !argument.bit_field &&
               (is_alone || needs_reference(*parameter, argument)) &&
               (argument.is_writable || !parameter->is_written)) {
      bound = argument;
      bound.is_precise |= parameter->has(Modifier::Precise);
    } else {
      const bool keeps_value =
          parameter->is_input() || (argument.kind == Place::Split && same(argument.type, parameter->type));
      bound = bind(*parameter,
                   keeps_value ? convert(load(argument), argument.type, parameter->type) : zero(parameter->type), true);
      if (argument.is_writable)
        copies_out.emplace_back(&bound, &argument);
      else if (parameter->is_written)
        report(argument.location, Message::GlobalResourceReplaced, parameter->name);
    }
  }

  const DebugLoc call_line = builder_.getCurrentDebugLocation();
  const LineTable::Scope caller = lines_.begin_call(function.name, function.location, e.site.caret);
  Leaves result = run_body(function, frame);
  lines_.exchange(caller);
  builder_.SetCurrentDebugLocation(call_line);
  for (const auto &[copy, original] : copies_out)
    store(*original, convert(load(*copy), copy->type, original->type));
  return result;
}

Place Generator::pass_input(const Variable &parameter, const Place &argument, bool is_stable) {
  const bool may_share =
      !parameter.is_written && !parameter.has(Modifier::Precise) && (is_stable || !argument.is_writable);
  if ((may_share && argument.kind != Place::Values && extent_of(argument.type).has_arrays) ||
      argument.type->traits().contains(Trait::Stream)) {
    Place shared = argument;
    shared.is_writable &= argument.kind == Place::Stage;
    return shared;
  }
  // Sharing the leaves themselves lets every use find the same table.
  if (may_share && argument.kind == Place::Values && !argument.container && all_of(argument.roots, IsaPred<Constant>))
    return argument;
  return bind(parameter, load(argument));
}

bool Generator::may_write_this(const sema::Function &function) {
  SmallSetVector<const sema::Function *, 8> methods;
  methods.insert(&function);
  for (size_t i = 0; i < methods.size(); ++i)
    methods.insert_range(methods[i]->calls_on_this);
  work_ += methods.size();
  return any_of(methods, [](const sema::Function *method) { return method->writes_this; });
}

Leaves Generator::run_body(const sema::Function &function, Frame &frame) {
  const SaveAndRestore outer(frame_, &frame);
  note_requirements(function.attributes);
  active_functions_.insert(&function);
  statement(*function.body);
  active_functions_.erase(&function);
  if (is_reachable()) {
    if (!function.type->is(Category::Void) && !pred_empty(builder_.GetInsertBlock()))
      report(function.body->location, Message::MissingReturn, function.name);
    frame.returns.push_back({builder_.GetInsertBlock(), zero(function.type)});
  }
  Leaves result = meet(frame.returns, function.type);
  if (function.has(Modifier::Precise))
    for (Value *leaf : result)
      emit(Operation::Precise, Scalar::Float, builder_.getVoidTy(), {{Role::Value, leaf}}, 0);
  return result;
}

} // namespace bindery::irgen
