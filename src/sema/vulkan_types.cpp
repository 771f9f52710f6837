#include "sema/vulkan_types.hpp"

#include "sema/expressions.hpp"
#include "sema/names.hpp"
#include "sema/orientation.hpp"
#include "sema/predefined.hpp"
#include "sema/records.hpp"
#include "sema/templates.hpp"

namespace bindery::sema {
namespace {

/// Reads the arguments of one use of a template. Each method adds one, and returns false if it has reported an error.
class ArgumentReader {
public:
  ArgumentReader(Analyzer &analyzer, const syntax::NamePart &part) : analyzer_(analyzer), rest_(part.arguments) {}

  bool count() {
    const std::optional<std::uint32_t> value = rest_.empty() ? 0 : count_constant(analyzer_, next());
    arguments.push_back({analyzer_.types.scalar(Scalar::UInt), value});
    return value.has_value();
  }

  bool alignment() {
    if (!count())
      return false;
    const std::int64_t bytes = *arguments.back().value;
    return bytes == 0 || llvm::isPowerOf2_64(bytes) || (analyzer_.report(site_, Message::BadAlignment, bytes), false);
  }

  /// The type need not be complete yet, since a struct may point to its own kind.
  bool pointee() {
    const SourceExpr &source = next();
    const QualifiedType named = as_type(analyzer_, source);
    const Type *type = named.type && !named.type->is(Category::Void) ? element_orientation(analyzer_, named, site_)
                                                                     : type_argument(analyzer_, source).type;
    arguments.push_back({type});
    return !type->is(Category::Error);
  }

  bool constant() {
    const Type *type = type_argument(analyzer_, next()).type->canonical;
    if (!type->is(Category::Scalar) || type->number.is_real())
      return refuse(type, "T", "an integer type");
    const std::optional<std::int64_t> value = integer_constant(analyzer_, expression(analyzer_, next()));
    arguments = {{type}, {type, convert({value.value_or(0)}, literal_int, type->number).integer}};
    return value.has_value();
  }

  bool literal() {
    const Type *type = type_argument(analyzer_, next()).type;
    arguments.push_back({type});
    return type->is_instance_of(VulkanTemplate::Constant) || refuse(type, "T", "a 'vk::integral_constant'");
  }

  bool operands() {
    while (!rest_.empty()) {
      const Type *type = type_argument(analyzer_, next()).type->canonical;
      if (!check_spirv_operand(analyzer_, type, site_))
        return false;
      arguments.push_back({type});
    }
    return true;
  }

  TemplateArguments arguments;

private:
  const SourceExpr &next() {
    site_ = rest_.front()->site;
    return *rest_.consume_front();
  }

  bool refuse(const Type *given, StringRef parameter, StringRef wanted) {
    if (!given->is(Category::Error))
      analyzer_.report(site_, Message::WrongTemplateArgument, parameter, wanted);
    return false;
  }

  Analyzer &analyzer_;
  ArrayRef<const SourceExpr *> rest_;
  Site site_{0};
};

SpirvDefinition definition_from(ArrayRef<TemplateArgument> arguments, bool has_size) {
  const auto next = [&] { return static_cast<std::uint32_t>(*arguments.consume_front().value); };
  SpirvDefinition definition{next()};
  if (has_size) {
    definition.size = next();
    definition.alignment = std::max(next(), 1U);
  }
  for (const TemplateArgument &operand : arguments)
    definition.operands.push_back(operand.type);
  return definition;
}

} // namespace

bool sees_vulkan_namespace(Analyzer &analyzer, const syntax::Name &name, const Scope *scope) {
  const auto is_vulkan = [&](const Scope::Import &import) { return import.scope == analyzer.vulkan_scope; };
  for (; scope; scope = name.is_simple() ? scope->parent : nullptr)
    if (scope == analyzer.vulkan_scope || llvm::any_of(scope->imports, is_vulkan))
      return true;
  return false;
}

bool require_vulkan(Analyzer &analyzer, const syntax::NamePart &part) {
  return analyzer.options.target == Target::SPIRV ||
         (analyzer.report(part.location, Message::OnlyForVulkan, part.identifier), false);
}

const Type *vulkan_type(Analyzer &analyzer, const syntax::Name &name, const Scope *scope) {
  const std::optional<VulkanTemplate> which = named<VulkanTemplate>(name.last().identifier->text);
  if (!which || info(*which).is_function || !sees_vulkan_namespace(analyzer, name, scope))
    return nullptr;
  return vulkan_type(analyzer, *which, name.last());
}

const Type *vulkan_type(Analyzer &analyzer, VulkanTemplate which, const syntax::NamePart &part) {
  if (!require_vulkan(analyzer, part) ||
      !has_argument_count(analyzer, part, info(which).least_arguments, info(which).most_arguments))
    return analyzer.error->type;
  ArgumentReader read(analyzer, part);
  bool is_valid = false;
  switch (which) {
  // Every value has an id, so this says nothing more than its argument.
  case VulkanTemplate::ResultId: return type_argument(analyzer, *part.arguments[0]).type;
  case VulkanTemplate::StaticCast:
  case VulkanTemplate::ReinterpretCast: which = VulkanTemplate::BufferPointer; [[fallthrough]];
  case VulkanTemplate::BufferPointer: is_valid = read.pointee() && read.alignment(); break;
  case VulkanTemplate::SpirvType: is_valid = read.count() && read.count() && read.alignment() && read.operands(); break;
  case VulkanTemplate::OpaqueType: is_valid = read.count() && read.operands(); break;
  case VulkanTemplate::Literal: is_valid = read.literal(); break;
  case VulkanTemplate::Constant: is_valid = read.constant(); break;
  case VulkanTemplate::NumberedType: is_valid = read.count(); break;
  }
  return is_valid ? vulkan_instance(analyzer, which, read.arguments).type : analyzer.error->type;
}

Record &vulkan_instance(Analyzer &analyzer, VulkanTemplate which, const TemplateArguments &arguments) {
  Record *&record = analyzer.vulkan_instances[{which, arguments}];
  if (record)
    return *record;
  const auto outer = analyzer.enter(analyzer.vulkan_scope);
  const bool is_pointer = which == VulkanTemplate::BufferPointer;
  const bool is_operand = which == VulkanTemplate::Literal || which == VulkanTemplate::Constant;
  // The name leaves out an alignment of 0, which is the default.
  const std::string name =
      instance_name(info(which).name, ArrayRef(arguments).drop_back(is_pointer && arguments[1].value == 0));
  record = is_pointer ? &make_record(analyzer, name, 0, Category::Scalar, {Scalar::UInt64})
                      : &make_record(analyzer, name, 0, is_operand ? Category::Struct : Category::SpirvType);
  record->vulkan_template = which;
  record->arguments = arguments;
  record->is_complete = true;
  record->is_scoped_enum = is_pointer;
  if (which == VulkanTemplate::SpirvType || which == VulkanTemplate::OpaqueType)
    record->spirv_definition = definition_from(arguments, which == VulkanTemplate::SpirvType);
  if (which == VulkanTemplate::Constant)
    analyzer.scopes.add(
        record->scope, analyzer.identifiers.get("value"),
        {.kind = Symbol::Constant, .constant = constant(analyzer, arguments[1].type, {*arguments[1].value}, 0)});
  if (!is_operand)
    number_for_spirv(analyzer, *record);
  return *record;
}

bool check_spirv_operand(Analyzer &analyzer, const Type *type, Site site) {
  if (type->is(Category::Error))
    return false;
  const bool is_handle =
      type->is(Category::Resource) &&
      llvm::is_contained({Payload::Texels, Payload::Sampler, Payload::AccelerationStructure}, info(type->kind).payload);
  // A `vk::ext_type` must be defined before it is used, so that no type is made of itself.
  const bool is_undefined = type->innermost()->is(Category::SpirvType) && !type->innermost()->record->spirv_definition;
  if ((type->has_objects && !is_handle) || is_undefined)
    return analyzer.report(site, Message::BadSpirvOperand, type), false;
  return true;
}

void number_for_spirv(Analyzer &analyzer, Record &record) {
  if (record.spirv_number != 0)
    return;
  analyzer.program.spirv_records.push_back(&record);
  record.spirv_number = analyzer.program.spirv_records.size();
}

void add_requirements(Analyzer &analyzer, const Type *type, Attributes attributes) {
  for (const Attribute &attribute : attributes)
    if (attribute.kind == AttributeKind::Capability || attribute.kind == AttributeKind::Extension)
      analyzer.program.type_requirements[type->canonical].push_back(attribute);
}

} // namespace bindery::sema
