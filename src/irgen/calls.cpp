// Calls of the shader's own functions, which are inlined here unless they are `[noinline]` or external.
#include "irgen/debug_variables.hpp"
#include "irgen/generator.hpp"

#include <bindery/generated/language_rows.hpp>

#include <llvm/ADT/SetVector.h>
#include <llvm/IR/CFG.h>

using namespace llvm;

namespace bindery::irgen {

Leaves Generator::call(const Expr &e) {
  const sema::Function &function = *e.function;
  if (function.attributes.has(AttributeKind::Instruction))
    return inline_instruction(e);
  // For DirectX, analysis has skipped the attribute.
  const auto is_instruction = [](const syntax::Attribute &given) {
    return named<AttributeKind>(given.name) == AttributeKind::Instruction;
  };
  if (!function.body && any_of(function.source->attributes, is_instruction))
    return report(e.site, Message::InlineForDirectX, function.name), zero(e.type);
  const bool is_undefined = !function.body && function.external_symbol.empty();
  if (is_undefined)
    report(e.site, Message::Undefined, function.name);
  else if (active_functions_.contains(&function))
    give_up(e.site, Message::Recursion, function.name);
  if (is_undefined || has_failed_)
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
  if (!function.body)
    return call_external(e, given);
  if (function.owner && !frame.self.is_writable && may_write_this(function))
    frame.self = copy_of(frame.self.type, load(frame.self));

  SmallDenseMap<const Value *, unsigned, 8> ways_to{{frame.self.identity(), 1}};
  for (const Place &argument : given)
    ++ways_to[argument.identity()];
  const auto is_only_way = [&](const Place &place) { return place.identity() && ways_to[place.identity()] == 1; };
  if (function.attributes.has(AttributeKind::NoInline))
    if (std::optional<Leaves> result = call_kept(e, frame.self, given, is_only_way))
      return std::move(*result);

  SmallVector<Copy, 0> copies;
  for (const auto [parameter, argument] : zip(function.parameters, given)) {
    const bool is_alone = is_only_way(argument);
    Place &bound = places_.emplace_back();
    frame.variables[parameter] = &bound;
    if (!parameter->is_output()) {
      // Other threads may change what is not local while the callee runs.
      bound = pass_input(*parameter, argument, is_alone && argument.is<InVariables>());
      continue;
    }
    const bool is_copied = !may_refer_to(function, *parameter, argument, is_alone);
    bound = is_copied ? copies.emplace_back(copy_in(*parameter, argument)).local : argument;
    bound.is_precise |= parameter->has(Modifier::Precise);
    if (!argument.is_writable && parameter->is_written && !has_data(argument.type))
      report(argument.location, Message::GlobalResourceReplaced, parameter->name);
    else if (parameter->is_written && !parameter->is_shared_parameter() && same(argument.type, parameter->type))
      warn_of_difference(function, argument, given, is_copied);
  }

  const DebugLoc call_line = builder_.getCurrentDebugLocation();
  const LineTable::Scope caller = lines_.begin_call(function, e.site.caret);
  Leaves result = run_body(function, frame);
  lines_.exchange(caller);
  builder_.SetCurrentDebugLocation(call_line);
  for (const Copy &copy : copies)
    if (copy.argument.is_writable)
      copy_out(copy);
  return result;
}

Place Generator::pass_input(const Variable &parameter, const Place &argument, bool is_stable) {
  const bool may_share =
      !parameter.is_written && !parameter.has(Modifier::Precise) && (is_stable || !argument.is_writable);
  if ((may_share && !argument.is<InValues>() && extent_of(argument.type).has_arrays) ||
      argument.type->traits().contains(Trait::Stream)) {
    Place shared = argument;
    shared.is_writable &= argument.is<InStage>();
    return shared;
  }
  // A constant argument is shared rather than copied, so that all its uses find the same global in `tables_`.
  if (may_share && argument.is<InValues>() && !argument.container && all_of(leaves_of(argument), IsaPred<Constant>))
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
  note_requirements(function);
  for (const Variable *parameter : function.parameters)
    note_requirements(*parameter);
  describe_parameters(lines_, builder_.GetInsertBlock(), function, frame);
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
