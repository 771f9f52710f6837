#include "sema/analyzer.hpp"

namespace bindery::sema {

Attributes Analyzer::attributes(ArrayRef<syntax::Attribute> source, Subject subject) {
  if (source.empty())
    return {};
  llvm::SmallVector<Attribute, 4> result;
  for (const syntax::Attribute &written : source) {
    const std::optional<AttributeKind> kind = named<AttributeKind>(written.name);
    // For DirectX these mean nothing. For Vulkan, to pass over one would change the result.
    const bool is_vulkan = written.name.starts_with("vk::");
    if (is_vulkan && options_.target != Target::SPIRV)
      continue;
    Attribute attribute;
    attribute.location = written.location;
    if (!kind) {
      report(written.location, is_vulkan ? Message::UnsupportedAttribute : Message::UnknownAttribute, written.name);
    } else if (!info(*kind).subjects.contains(subject)) {
      report(written.location, is_vulkan ? Message::BadModifier : Message::MisplacedAttribute, written.name,
             info(subject).name);
    } else {
      attribute.kind = *kind;
      if (attribute_arguments(written, attribute))
        result.push_back(attribute);
    }
  }
  const Attributes all{arena_.copy(result)};
  for (const Attribute &attribute : all)
    if (const std::string_view opposite = info(attribute.kind).opposite;
        !opposite.empty() && all.has(*named<AttributeKind>(opposite)))
      report(attribute.location, Message::ConflictingModifiers, info(attribute.kind).name, opposite);
  return all;
}

bool Analyzer::attribute_arguments(const syntax::Attribute &source, Attribute &result) {
  const AttributeKindInfo &row = info(result.kind);
  const unsigned errors_before = errors_;
  if (source.arguments.size() < static_cast<size_t>(row.required) || source.arguments.size() > row.arguments.size())
    report(source.location, Message::AttributeArguments, source.name, row.required, row.arguments.size());

  llvm::SmallVector<std::uint32_t, 4> counts;
  for (const auto [argument, kind] : llvm::zip(source.arguments, row.arguments)) {
    if (kind == ArgumentKind::Count) {
      counts.push_back(count_constant(*argument).value_or(0));
    } else if (kind == ArgumentKind::Type) {
      result.type = type_argument(*argument);
    } else if (kind == ArgumentKind::Word && argument->kind == SourceExpr::Reference) {
      result.text = argument->name.last().identifier->text;
    } else if (kind == ArgumentKind::Number) {
      const Expr *value = convert(expression(*argument), types_.scalar(Scalar::Float));
      if (const std::optional<Scalars> known = evaluate(*value, arena_))
        result.number = known->front().real;
      else if (!value->is_error())
        report(argument->site, Message::NotConstant);
    } else if (const Expr *value = expression(*argument); value->kind == Expr::String) {
      result.text = value->text;
    } else if (!value->is_error()) {
      report(argument->site, Message::ExpectedString);
    }
  }
  result.counts = arena_.copy(counts);
  if (result.kind == AttributeKind::ImageFormat && errors_ == errors_before && !named<Format>(result.text.lower()))
    report(source.arguments[0]->site, Message::UnknownFormat, result.text);
  return errors_ == errors_before;
}

void Analyzer::describe(Declared &declared, const SourceDecl &source, Subject subject, const Type *deduced) {
  if (const Identifier *identifier = source.identifier())
    declared.name = identifier->text;
  declared.location = source.location;
  declared.type = deduced ? deduced : declared_type(source);
  declared.modifiers = source.type->modifiers;
  declared.annotations = source.annotations;
  declared.attributes =
      attributes(source.attributes.empty() ? source.type->leading_attributes : source.attributes, subject);

  if (declared.has(Modifier::RowMajor) && declared.has(Modifier::ColumnMajor))
    report(source.type->location, Message::ConflictingModifiers, info(Modifier::RowMajor).name,
           info(Modifier::ColumnMajor).name);
  for (std::uint64_t bits = declared.modifiers.bits; bits != 0; bits &= bits - 1)
    if (const ModifierInfo &modifier = rows<Modifier>[std::countr_zero(bits)];
        !modifier.subjects.empty() && !modifier.subjects.contains(subject))
      report(source.type->location, Message::BadModifier, modifier.name, info(subject).name);
}

} // namespace bindery::sema
