// Functions whose signatures others see: a library's own, those of other libraries, and SPIR-V instructions.
#include "irgen/generator.hpp"

#include <llvm/ADT/SmallVectorExtras.h>

using namespace llvm;

namespace bindery::irgen {
namespace {

/// Aggregates are built and taken apart one member at a time, and each step takes time for the whole, hence this limit.
constexpr std::uint64_t aggregate_limit = 8192;

/// Returns the function if its result has a wanted type, or else the first parameter that has one, or else null.
const sema::Declared *first_with_type(const sema::Function &function, function_ref<bool(SourceType)> is_wanted) {
  if (is_wanted(function.type))
    return &function;
  const auto *found = find_if(function.parameters, [&](const Variable *given) { return is_wanted(given->type); });
  return found == function.parameters.end() ? nullptr : *found;
}

std::uint64_t parts_in(SourceType type) {
  if (is_list(type))
    return type->length * parts_in(type->element);
  std::uint64_t parts = 0;
  if (type->is(Category::Struct))
    for (const sema::Slot &member : type->record->slots)
      parts += parts_in(member.type);
  return std::max<std::uint64_t>(parts, 1);
}

const sema::Declared *too_large_in(const sema::Function &function) {
  return first_with_type(function, [](SourceType type) { return parts_in(type) > aggregate_limit; });
}

} // namespace

const sema::Declared *Generator::unfit_for_linking(const sema::Function &source) {
  const sema::Declared *object = first_with_type(source, [&](SourceType type) {
    const bool has_no_value = type->is_unsized() || type->traits().contains(Trait::Stream);
    return has_no_value || (type->has_objects && !type->is(Category::Void) && !options_.front_end_only);
  });
  return object ? object : too_large_in(source);
}

void Generator::report_unfit(const sema::Declared &unfit) {
  if (unfit.type->has_objects)
    report(unfit.location, Message::ObjectInExport, unfit.type);
  else
    report(unfit.location, Message::ValueTooLarge, unfit.type, aggregate_limit);
}

void Generator::describe_signature(Function &function, const sema::Function &source) {
  function.setMetadata(ir::key::types, signature_types(source));
  for (auto [parameter, argument] : zip(source.parameters, function.args())) {
    argument.setName(parameter->name);
    if (parameter->is_output())
      argument.addAttr(llvm::Attribute::get(context_, parameter->is_input() ? ir::key::inout : ir::key::out));
  }
}

void Generator::library_function(const sema::Export &offered, bool is_export) {
  const sema::Function &source = *offered.function;
  const sema::Declared *unfit = unfit_for_linking(source);
  const auto *shared = find_if(source.parameters, std::mem_fn(&Variable::is_shared_parameter));
  if (!unfit && is_export && shared != source.parameters.end())
    return report(source.location, Message::NotExported, source.name, "groupshared " + spelling((*shared)->type));
  if (unfit && offered.is_implicit)
    report(unfit->location, Message::NotExported, source.name, unfit->type);
  else if (unfit && is_export)
    report_unfit(*unfit);
  if (unfit || has_failed_)
    return;
  SmallVector<llvm::Type *> parameter_types;
  for (const Variable *parameter : source.parameters)
    parameter_types.push_back(parameter->is_output() ? builder_.getPtrTy() : llvm_type(parameter->type));
  Function *function =
      Function::Create(FunctionType::get(llvm_type(source.type), parameter_types, false),
                       is_export ? GlobalValue::ExternalLinkage : GlobalValue::InternalLinkage, offered.name, module_);
  if (is_export)
    function->addFnAttr(ir::key::exported, offered.name);
  if (!offered.symbol.empty())
    function->addFnAttr(ir::key::symbol, offered.symbol);
  describe_signature(*function, source);
  begin_function(function, source);
  output_.is_export = is_export;

  Frame frame;
  for (auto [parameter, argument] : zip(source.parameters, function->args())) {
    Value *given = &argument;
    if (parameter->is_output())
      given = builder_.CreateLoad(llvm_type(parameter->type), given);
    Leaves leaves;
    from_aggregate(given, parameter->type, leaves);
    frame.variables[parameter] = &places_.emplace_back(bind(*parameter, leaves));
  }
  const Leaves result = run_body(source, frame);
  for (auto [parameter, argument] : zip(source.parameters, function->args()))
    if (parameter->is_output())
      builder_.CreateStore(to_aggregate(parameter->type, load(*frame.variables[parameter])), &argument);
  builder_.CreateRet(source.type->is(Category::Void) ? nullptr : to_aggregate(source.type, result));
  end_function();
}

/// All arguments are operands of the call. Its result is a struct of the function's result, if any, and of the new
/// values of the `out` and `inout` arguments.
Leaves Generator::call_external(const Expr &e, ArrayRef<Place> given) {
  const sema::Function &source = *e.function;
  if (const sema::Declared *unfit = unfit_for_linking(source)) {
    report_unfit(*unfit);
    return zero(e.type);
  }
  ir::Values operands;
  SmallVector<llvm::Type *> results(!source.type->is(Category::Void), llvm_type(source.type));
  for (const auto [parameter, argument] : zip(source.parameters, given)) {
    operands.push_back(
        to_aggregate(parameter->type, parameter->is_output() ? value_on_entry(*parameter, argument) : load(argument)));
    if (parameter->is_output())
      results.push_back(operands.back()->getType());
  }
  Function *&declaration = externals_[&source];
  if (!declaration) {
    const auto types = map_to_vector(operands, [](const Value *operand) { return operand->getType(); });
    declaration = Function::Create(FunctionType::get(StructType::get(context_, results), types, false),
                                   GlobalValue::ExternalLinkage, source.name, module_);
    declaration->addFnAttr(llvm::Attribute::Convergent);
    declaration->addFnAttr(ir::key::imported, source.name);
    declaration->addFnAttr(ir::key::symbol, source.external_symbol);
    describe_signature(*declaration, source);
  }
  CallInst *call = builder_.CreateCall(declaration, operands);
  ir::set_location(*call, e.site.caret);

  unsigned next = 0;
  const auto take = [&](SourceType type) {
    Leaves leaves;
    from_aggregate(builder_.CreateExtractValue(call, next++), type, leaves);
    return leaves;
  };
  const Leaves result = source.type->is(Category::Void) ? Leaves() : take(source.type);
  for (const auto [parameter, argument] : zip(source.parameters, given))
    if (parameter->is_output())
      if (const Leaves leaves = take(parameter->type); argument.is_writable && !has_failed_)
        store(argument, convert(leaves, parameter->type, argument.type));
  return result;
}

MDNode *Generator::signature_types(const sema::Function &function) {
  NodeWriter writer(context_);
  writer.add(type_metadata_.write(types_.describe(function.type)));
  for (const Variable *parameter : function.parameters)
    writer.add(type_metadata_.write(types_.describe(parameter->type)));
  return writer.node();
}

bool Generator::fits_aggregates(const sema::Function &function) {
  if (const sema::Declared *large = too_large_in(function))
    give_up(large->location, Message::ValueTooLarge, large->type, aggregate_limit);
  return !has_failed_;
}

Value *Generator::to_aggregate(SourceType type, ArrayRef<Value *> leaves) {
  return may_go_on(0, leaves.size()) ? take_aggregate(type, leaves) : PoisonValue::get(llvm_type(type));
}

Value *Generator::take_aggregate(SourceType type, ArrayRef<Value *> &leaves) {
  if (!type->is(Category::Resource) && !type->is(Category::Struct) && !is_list(type))
    return extent_of(type).leaves == 0 ? Constant::getNullValue(llvm_type(type)) : leaves.consume_front();
  Value *aggregate = PoisonValue::get(llvm_type(type));
  for (unsigned i = 0; i < ir::part_count(aggregate->getType()); ++i) {
    const SourceType part = type->is(Category::Struct) ? type->record->slots[i].type : type->element;
    aggregate = builder_.CreateInsertValue(
        aggregate, type->is(Category::Resource) ? leaves.consume_front() : take_aggregate(part, leaves), i);
  }
  return aggregate;
}

void Generator::from_aggregate(Value *aggregate, SourceType type, Leaves &into) {
  if (!type->is(Category::Resource) && !type->is(Category::Struct) && !is_list(type))
    return into.append(extent_of(type).leaves, aggregate);
  for (unsigned i = 0; i < ir::part_count(aggregate->getType()) && may_go_on(0); ++i)
    if (type->is(Category::Resource))
      into.push_back(builder_.part(aggregate, i));
    else
      from_aggregate(builder_.part(aggregate, i), is_list(type) ? type->element : type->record->slots[i].type, into);
}

} // namespace bindery::irgen
