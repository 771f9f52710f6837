#include "sema/attributes.hpp"

#include "sema/casts.hpp"
#include "sema/expressions.hpp"
#include "sema/predefined.hpp"
#include "sema/sizes.hpp"

namespace bindery::sema {
namespace {

/// Checks attributes against each other. Where several are alike, the first in `all` is the one that counts.
void check_agreement(Analyzer &analyzer, Attributes all) {
  std::array<const Attribute *, rows<AttributeKind>.size()> first{};
  for (const Attribute &attribute : all) {
    const Attribute *&known = first[static_cast<size_t>(attribute.kind)];
    const AttributeKindInfo &row = info(attribute.kind);
    if (known && !row.repeats &&
        std::tie(known->counts, known->number, known->text, known->type, known->specialized) !=
            std::tie(attribute.counts, attribute.number, attribute.text, attribute.type, attribute.specialized))
      analyzer.report(attribute.location, row.last_wins ? Message::AttributeReplaced : Message::AttributeTwice,
                      row.name);
    else if (!known && !row.opposite.empty() && all.has(*named<AttributeKind>(row.opposite)))
      analyzer.report(attribute.location, Message::ConflictingModifiers, row.name, row.opposite);
    known = known ? known : &attribute;
  }
}

bool attribute_arguments(Analyzer &analyzer, const syntax::Attribute &source, Attribute &result) {
  const AttributeKindInfo &row = info(result.kind);
  const unsigned errors_before = analyzer.errors;
  if (source.arguments.size() < static_cast<size_t>(row.required) || source.arguments.size() > row.arguments.size())
    analyzer.report(source.location, Message::AttributeArguments, source.name, row.required, row.arguments.size());

  llvm::SmallVector<std::uint32_t, 4> counts;
  llvm::SmallVector<const SpecializedSize *, 3> specialized;
  Exprs vectors;
  for (const auto [argument, kind] : llvm::zip(source.arguments, row.arguments)) {
    if (result.kind == AttributeKind::Unroll && argument->kind == SourceExpr::Number && argument->literal.is_real) {
      analyzer.report(argument->site, Message::CountIgnored);
    } else if (result.kind == AttributeKind::NumThreads) {
      const SizeValue size = size_constant(analyzer, expression(analyzer, *argument), true).value_or(SizeValue());
      counts.push_back(as_count(analyzer, size.value, argument->site).value_or(0));
      specialized.push_back(size.specialized);
    } else if (kind == ArgumentKind::Count) {
      counts.push_back(count_constant(analyzer, *argument).value_or(0));
    } else if (kind == ArgumentKind::Bound) {
      counts.push_back(integer_constant(analyzer, expression(analyzer, *argument)).value_or(0));
    } else if (kind == ArgumentKind::Vector) {
      vectors.push_back(convert(analyzer, expression(analyzer, *argument), analyzer.types.vector({Scalar::Float}, 4)));
    } else if (kind == ArgumentKind::Type) {
      result.type = type_argument(analyzer, *argument).type;
    } else if (kind == ArgumentKind::Word && argument->kind == SourceExpr::Reference) {
      result.text = argument->name.last().identifier->text;
    } else if (kind == ArgumentKind::Number) {
      const Expr *value = convert(analyzer, expression(analyzer, *argument), analyzer.types.scalar(Scalar::Float));
      if (const std::optional<Scalars> known = analyzer.evaluate(*value))
        result.number = known->front().real;
      else if (!value->is_error())
        analyzer.report(argument->site, Message::NotConstant);
    } else {
      result.text = string_constant(analyzer, *argument);
    }
  }
  result.specialized = analyzer.arena.copy(specialized);
  result.counts = analyzer.arena.copy(counts);
  result.vectors = analyzer.arena.copy(vectors);
  if (result.kind == AttributeKind::ImageFormat && analyzer.errors == errors_before &&
      !named<Format>(result.text.lower()))
    analyzer.report(source.arguments[0]->site, Message::UnknownFormat, result.text);
  return analyzer.errors == errors_before;
}

} // namespace

Attributes attributes(Analyzer &analyzer, ArrayRef<syntax::Attribute> source, Subject subject) {
  if (source.empty())
    return {};
  llvm::SmallVector<Attribute, 4> result;
  for (const syntax::Attribute &written : source) {
    analyzer.effort.add_node();
    const std::optional<AttributeKind> kind = named<AttributeKind>(written.name);
    // `vk::` attributes mean nothing for DirectX and are skipped. For Vulkan, an unknown or misplaced one is an error
    // rather than a warning, because ignoring it could change what the shader does.
    const bool is_vulkan = written.name.starts_with("vk::");
    // A specialization constant is still marked, since it may give a size.
    if (is_vulkan && analyzer.options.target != Target::SPIRV &&
        (kind != AttributeKind::ConstantId || subject != Subject::Global))
      continue;
    Attribute attribute;
    attribute.location = written.location;
    if (!kind) {
      analyzer.report(written.location, is_vulkan ? Message::UnsupportedAttribute : Message::UnknownAttribute,
                      written.name);
    } else if (!info(*kind).subjects.contains(subject)) {
      analyzer.report(written.location, is_vulkan ? Message::BadModifier : Message::MisplacedAttribute, written.name,
                      info(subject).name);
    } else {
      attribute.kind = *kind;
      if (attribute_arguments(analyzer, written, attribute))
        result.insert(info(*kind).last_wins ? result.begin() : result.end(), attribute);
    }
  }
  const Attributes all{analyzer.arena.copy(result)};
  check_agreement(analyzer, all);
  return all;
}

Attributes merged(Analyzer &analyzer, Attributes earlier, Attributes later) {
  llvm::SmallVector<Attribute, 4> both(later.begin(), later.end());
  llvm::append_range(both, earlier);
  analyzer.effort.add_characters(both.size() * sizeof(Attribute));
  const Attributes all{analyzer.arena.copy(both)};
  check_agreement(analyzer, all);
  return all;
}

} // namespace bindery::sema
