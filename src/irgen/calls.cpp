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

  SmallVector<std::pair<const Place *, const Place *>, 4> copies_out;
  for (const auto [parameter, argument] : zip(function.parameters, given)) {
    // No one can tell a copy from a local that the callee has no other way to.
    const Value *local = argument.local;
    const bool is_alone = local && frame.self.local != local &&
                          count_if(given, [local](const Place &other) { return other.local == local; }) == 1;
    Place &bound = places_.emplace_back();
    frame.variables[parameter] = &bound;
    if (!parameter->is_output()) {
      bound = pass_input(*parameter, argument, is_alone);
    } else if (same(argument.type, parameter->type) && (is_alone || needs_reference(*parameter, argument)) &&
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

MDNode *Generator::signature_types(const sema::Function &function) {
  NodeWriter writer(context_);
  writer.add(type_metadata_.write(types_.describe(function.type)));
  for (const Variable *parameter : function.parameters)
    writer.add(type_metadata_.write(types_.describe(parameter->type)));
  return writer.node();
}

Leaves Generator::inline_instruction(const Expr &e) {
  const sema::Function &function = *e.function;
  note_requirements(function.attributes);
  ir::Values operands;
  SmallVector<llvm::Type *> operand_types;
  for (const auto [parameter, argument] : zip(function.parameters, e.operands.take_back(function.parameters.size()))) {
    Place given = place(*argument);
    const bool is_reference = parameter->attributes.has(AttributeKind::Reference);
    if (given.components.size() == 1 && given.is_writable && given.kind != Place::Texel)
      given = component(given, 0);
    const bool is_variable = (given.kind == Place::Split || given.kind == Place::Whole) && !given.container;
    if (argument->type->has_objects || parameter->is_output() ||
        (is_reference && !(is_variable && given.type->is_numeric()))) {
      report(argument->site, Message::NeedsVariable);
      return zero(e.type);
    }
    const Leaves leaves = is_reference ? Leaves() : load(given);
    ArrayRef<Value *> rest = leaves;
    operands.push_back(is_reference ? address(given) : to_aggregate(llvm_type(given.type), given.type, rest));
    operand_types.push_back(operands.back()->getType());
  }

  const sema::Attribute &instruction = *function.attributes.find(AttributeKind::Instruction);
  Function *declaration = Function::Create(FunctionType::get(llvm_type(e.type), operand_types, false),
                                           GlobalValue::ExternalLinkage, function.name, module_);
  declaration->addFnAttr(llvm::Attribute::Convergent);
  declaration->addFnAttr("spirv.instruction", std::to_string(instruction.counts[0]));
  if (!instruction.text.empty())
    declaration->addFnAttr("spirv.set", instruction.text);
  for (auto [parameter, argument] : zip(function.parameters, declaration->args()))
    if (parameter->attributes.has(AttributeKind::Literal))
      argument.addAttr(llvm::Attribute::get(context_, "spirv.literal"));
  declaration->setMetadata("hlsl.types", signature_types(function));

  CallInst *result = builder_.CreateCall(declaration, operands);
  ir::set_location(*result, e.site.caret);
  Leaves leaves;
  from_aggregate(result, e.type, leaves);
  return leaves;
}

} // namespace bindery::irgen
