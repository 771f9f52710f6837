#include "sema/vulkan_calls.hpp"

#include "sema/casts.hpp"
#include "sema/expressions.hpp"
#include "sema/names.hpp"
#include "sema/vulkan_types.hpp"

namespace bindery::sema {
namespace {

const Expr *cast_pointer(Analyzer &analyzer, VulkanTemplate which, const syntax::NamePart &name, const Exprs &arguments,
                         Site site) {
  const Type *to = vulkan_type(analyzer, which, name);
  if (to->is(Category::Error))
    return analyzer.error;
  if (arguments.size() != 1 || !arguments[0]->type->is_instance_of(VulkanTemplate::BufferPointer))
    return analyzer.report(site, Message::NotABufferPointer, name.identifier);
  const Type *from = arguments[0]->type;
  const TemplateArguments &given = from->record->arguments, &wanted = to->record->arguments;
  if (which == VulkanTemplate::StaticCast && !same(given[0].type, wanted[0].type)) {
    if (!require_complete(analyzer, given[0].type, site.caret))
      return analyzer.error;
    if (!derives_from(given[0].type, wanted[0].type))
      return analyzer.report(site, Message::PointerCastNotToBase, wanted[0].type, given[0].type);
  }
  if (given[1].value != 0 && wanted[1].value > given[1].value)
    return analyzer.report(site, Message::PointerCastAligns, from, to);
  return cast(analyzer, arguments[0], to, site);
}

/// Declares a function for this one call, as if the source had it with `[[vk::ext_instruction]]`.
const Expr *call_instruction(Analyzer &analyzer, const VulkanInstructionInfo &row, const Exprs &arguments, Site site) {
  const auto only = [&](const Attribute &attribute) { return Attributes{ArrayRef(analyzer.arena.make(attribute), 1)}; };
  const Type *word = analyzer.types.scalar(Scalar::UInt);
  if (arguments.empty())
    return analyzer.report(site, Message::NoMatchingCall, row.name, "");
  Exprs operands;
  llvm::SmallVector<Variable *, 4> parameters;
  for (const Expr *argument : arguments) {
    operands.push_back(argument->type->is_enum() ? cast(analyzer, argument, word, site)
                                                 : convert(analyzer, argument, word));
    Variable *parameter = parameters.emplace_back(analyzer.arena.make<Variable>());
    parameter->type = word;
    if (row.takes_literals || parameters.size() == 1)
      parameter->attributes = only({.kind = AttributeKind::Literal});
  }
  Function &function = analyzer.program.functions.emplace_back();
  function.source = analyzer.arena.make<SourceDecl>();
  function.scope = analyzer.vulkan_scope;
  function.name = row.name;
  function.type = analyzer.types.simple(Category::Void);
  function.parameters = analyzer.arena.copy(parameters);
  function.attributes = only(
      {.kind = AttributeKind::Instruction, .counts = *analyzer.arena.make(static_cast<std::uint32_t>(row.opcode))});
  Expr *result = make(analyzer, Expr::Call, function.type, site, operands);
  result->function = &function;
  result->has_effects = true;
  return result;
}

/// The `vk::integral_constant` or `vk::Literal` that has an argument's value, or the error type.
const Type *constant_operand(Analyzer &analyzer, const Variable &parameter, const Expr *argument) {
  const Expr *value = convert(analyzer, argument, parameter.type);
  const std::optional<std::int64_t> known = integer_constant(analyzer, value);
  if (!known)
    return analyzer.error->type;
  const Type *type = parameter.type->canonical;
  const Type *constant = vulkan_instance(analyzer, VulkanTemplate::Constant, {{type}, {type, known}}).type;
  return parameter.attributes.has(AttributeKind::Literal)
             ? vulkan_instance(analyzer, VulkanTemplate::Literal, {{constant}}).type
             : constant;
}

} // namespace

const Expr *call_vulkan_function(Analyzer &analyzer, const syntax::Name &name, const Scope *scope,
                                 const Exprs &arguments, Site site) {
  if (!sees_vulkan_namespace(analyzer, name, scope))
    return nullptr;
  const StringRef text = name.last().identifier->text;
  if (const auto which = named<VulkanTemplate>(text); which && info(*which).is_function)
    return cast_pointer(analyzer, *which, name.last(), arguments, site);
  const std::optional<VulkanInstruction> row = named<VulkanInstruction>(text);
  if (!row)
    return nullptr;
  return require_vulkan(analyzer, name.last()) ? call_instruction(analyzer, info(*row), arguments, site)
                                               : analyzer.error;
}

const Expr *pointee(Analyzer &analyzer, const Expr *pointer, Site site) {
  const Type *type = pointer->type->record->arguments[0].type;
  if (!require_sized(analyzer, type, site.caret))
    return analyzer.error;
  if (type->has_objects)
    return analyzer.report(site, Message::ObjectInElement, type);
  return make(analyzer, Expr::Pointee, type, site, pointer);
}

const Expr *define_spirv_type(Analyzer &analyzer, const Function &function, const Exprs &arguments, Site site) {
  const ArrayRef<std::uint32_t> counts = function.attributes.find(AttributeKind::TypeDefinition)->counts;
  SpirvDefinition definition{counts[1]};
  for (const auto [parameter, argument] : llvm::zip(function.parameters, arguments)) {
    const bool is_type = parameter->attributes.has(AttributeKind::Reference) || !parameter->type->is_numeric();
    definition.operands.push_back(is_type ? parameter->type : constant_operand(analyzer, *parameter, argument));
    if (!check_spirv_operand(analyzer, definition.operands.back(), argument->site))
      return analyzer.error;
  }
  Record &record =
      vulkan_instance(analyzer, VulkanTemplate::NumberedType, {{analyzer.types.scalar(Scalar::UInt), counts[0]}});
  if (record.spirv_definition && *record.spirv_definition != definition)
    return analyzer.report(site, Message::Redefinition, record.name);
  record.spirv_definition = definition;
  add_requirements(analyzer, record.type, function.attributes);
  return cast(analyzer, constant(analyzer, analyzer.types.scalar(Scalar::UInt), {}, site),
              analyzer.types.simple(Category::Void), site);
}

} // namespace bindery::sema
