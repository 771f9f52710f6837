// Inline SPIR-V: instructions, variables in a given storage class, decorations, and what the code asks of a device.
#include "interface/decorations.hpp"
#include "irgen/generator.hpp"

#include <bindery/generated/language_rows.hpp>

#include <llvm/ADT/StringExtras.h>
#include <spirv/unified1/spirv.hpp>

using namespace llvm;

namespace bindery::irgen {
namespace {

void add_to_list(Function &function, StringRef key, const std::string &item) {
  const StringRef list = function.getFnAttribute(key).getValueAsString();
  if (!is_contained(split(list, ','), item))
    function.addFnAttr(key, list.empty() ? item : list.str() + "," + item);
}

bool is_spirv_pointer(SourceType type) {
  return type->is(Category::SpirvType) && type->record->spirv_definition &&
         type->record->spirv_definition->opcode == spv::OpTypePointer;
}

} // namespace

void Generator::note_requirements(ArrayRef<sema::Attribute> attributes) {
  for (const sema::Attribute &attribute : attributes) {
    const AttributeKindInfo &row = info(attribute.kind);
    if (attribute.kind == AttributeKind::Capability)
      add_to_list(*output_.root, ir::key::spirv_capabilities, utostr(attribute.counts[0]));
    else if (attribute.kind == AttributeKind::Extension)
      add_to_list(*output_.root, ir::key::spirv_extensions, attribute.text.str());
    else if (attribute.kind == AttributeKind::ExecutionMode)
      add_to_list(*output_.root, ir::key::spirv_modes, utostr(attribute.counts[0]));
    else if (row.execution_mode >= 0 && output_.stage && row.stages.contains(*output_.stage))
      add_to_list(*output_.root, ir::key::spirv_modes, utostr(row.execution_mode));
  }
}

void Generator::note_requirements(const sema::Declared &declared) {
  note_requirements(declared.attributes);
  note_requirements(declared.type);
}

void Generator::note_requirements(SourceType type) {
  type = type->canonical;
  if (program_.type_requirements.empty() || !output_.noted_types.insert(type).second)
    return;
  if (const auto own = program_.type_requirements.find(type); own != program_.type_requirements.end())
    note_requirements(own->second);
  if (type->element)
    note_requirements(type->element);
  if (!type->record)
    return;
  for (const sema::Field &member : type->record->fields)
    note_requirements(member.type);
  if (type->record->spirv_definition)
    for (const SourceType operand : type->record->spirv_definition->operands)
      note_requirements(operand);
  else if (type->record->vulkan_template == VulkanTemplate::BufferPointer)
    note_requirements(type->record->arguments[0].type);
}

void Generator::decorate(Value *target, const sema::Attributes &attributes) {
  MDNode *node = attributes.empty() ? nullptr : ir::write_decorations(context_, interface::decorations_of(attributes));
  if (auto *instruction = dyn_cast_or_null<Instruction>(target); instruction && node)
    instruction->setMetadata(ir::key::spirv_decorations, node);
  else if (auto *variable = dyn_cast_or_null<GlobalVariable>(target); variable && node)
    variable->setMetadata(ir::key::spirv_decorations, node);
}

Place Generator::storage_for(const Variable &source) {
  const std::uint32_t storage_class =
      source.attributes.count(AttributeKind::StorageClass).value_or(spv::StorageClassFunction);
  Place result;
  if (storage_class != spv::StorageClassFunction) {
    const Place *&known = globals_[&source];
    if (!known) {
      GlobalVariable *variable =
          make_global(source.type, storage_class == spv::StorageClassWorkgroup ? ir::GroupShared : ir::GivenStorage,
                      source.name, source.location);
      variable->setMetadata(ir::key::spirv_storage_class, NodeWriter(context_).add(storage_class).node());
      known = &places_.emplace_back(whole(variable, source.type));
    }
    result = *known;
  } else if (source.needs_address && options_.target == Target::SPIRV && !source.type->has_objects &&
             source.type->innermost()->is(Category::Struct) && source.storage != sema::Storage::Static) {
    result = allocate_whole(source.type);
  } else {
    result = allocate(source.type, source.name);
  }
  if (const auto *split = result.as<InVariables>())
    for (Value *root : split->variables)
      decorate(root, source.attributes);
  else
    decorate(result.as<InGlobal>()->global, source.attributes);
  result.is_precise = source.has(Modifier::Precise);
  result.location = source.location;
  return result;
}

Place Generator::allocate_whole(SourceType type) {
  auto *variable = new AllocaInst(llvm_type(type), 0, nullptr, Align(4), "", &output_.function->getEntryBlock());
  variable->setMetadata(ir::key::type, type_metadata_.write(types_.describe(type)));
  return {.type = type, .where = InGlobal{variable}, .is_writable = true};
}

Value *Generator::pointer_to(Place place) {
  if (place.components.size() == 1 && !place.is<InValues, InTexel>())
    place = component(place, 0);
  if (place.container)
    return nullptr;
  if (place.is<InGlobal>() || (place.is<InVariables>() && !place.type->innermost()->is(Category::Struct)))
    return address(place);
  if (!place.is<InBuffer, InPointee>())
    return nullptr;
  return emit(place.is<InBuffer>() ? Operation::PointIntoResource : Operation::PointIntoPointee, Scalar::UInt,
              builder_.getPtrTy(), operands_of(place), place.location);
}

Value *Generator::inline_operand(const Variable &parameter, const Expr &argument, const Expr &call,
                                 SmallVectorImpl<Copy> &copies) {
  const Place given = place(argument);
  const bool is_reference = parameter.attributes.has(AttributeKind::Reference);
  if (argument.type->is(Category::Resource)) {
    ir::Operands operands;
    add_resource(operands, Role::Resource, argument.type, load(given));
    return emit(Operation::PointIntoResource, Scalar::UInt, builder_.getPtrTy(), operands, argument.site.caret);
  }
  if (argument.type->has_objects || (parameter.is_output() && !is_reference))
    return give_up(argument.site, Message::BadInlineOperand, argument.type), nullptr;
  if (!is_reference)
    return to_aggregate(given.type, load(given));
  if (Value *pointer = pointer_to(given))
    return pointer;

  // What has no address is copied in and out. A pointer that the instruction gives would outlive that copy.
  if (is_spirv_pointer(call.type) && given.is_writable)
    return give_up(argument.site, Message::NeedsVariable), nullptr;
  const Copy &copy = copies.emplace_back(Copy{given, allocate_whole(given.type)});
  store(copy.local, load(given));
  return address(copy.local);
}

Leaves Generator::inline_instruction(const Expr &e) {
  const sema::Function &function = *e.function;
  if (!fits_aggregates(function))
    return zero(e.type);
  note_requirements(function);
  ir::Values operands;
  SmallVector<Copy, 0> copies;
  SmallVector<llvm::Type *> operand_types;
  NodeWriter signature(context_);
  signature.add(type_metadata_.write(types_.describe(e.type)));
  for (const auto [parameter, argument] : zip(function.parameters, e.operands.take_back(function.parameters.size()))) {
    note_requirements(*parameter);
    operands.push_back(inline_operand(*parameter, *argument, e, copies));
    if (has_failed_)
      return zero(e.type);
    operand_types.push_back(operands.back()->getType());
    signature.add(type_metadata_.write(types_.describe(argument->type)));
  }

  const sema::Attribute &instruction = *function.attributes.find(AttributeKind::Instruction);
  Function *declaration = Function::Create(FunctionType::get(llvm_type(e.type), operand_types, false),
                                           GlobalValue::ExternalLinkage, function.name, module_);
  declaration->addFnAttr(llvm::Attribute::Convergent);
  declaration->addFnAttr(ir::key::spirv_instruction, std::to_string(instruction.counts[0]));
  if (!instruction.text.empty())
    declaration->addFnAttr(ir::key::spirv_set, instruction.text);
  for (auto [parameter, argument] : zip(function.parameters, declaration->args()))
    if (parameter->attributes.has(AttributeKind::Literal))
      argument.addAttr(llvm::Attribute::get(context_, ir::key::spirv_literal));
    else if (parameter->attributes.has(AttributeKind::Reference))
      argument.addAttr(llvm::Attribute::get(context_, ir::key::spirv_reference));
  declaration->setMetadata(ir::key::types, signature.node());

  CallInst *result = builder_.CreateCall(declaration, operands);
  ir::set_location(*result, e.site.caret);
  decorate(result, function.attributes);
  for (const Copy &copy : copies)
    if (copy.argument.is_writable)
      store(copy.argument, load(copy.local));
  Leaves leaves;
  from_aggregate(result, e.type, leaves);
  return leaves;
}

} // namespace bindery::irgen
