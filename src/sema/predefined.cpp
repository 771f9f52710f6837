#include "sema/predefined.hpp"

#include "sema/attributes.hpp"
#include "sema/declarations.hpp"
#include "sema/expressions.hpp"
#include "sema/features.hpp"
#include "sema/names.hpp"
#include "sema/orientation.hpp"
#include "sema/records.hpp"

#include <bindery/parse.hpp>

namespace bindery::sema {
namespace {

constexpr std::uint32_t most_control_points = 32;

/// Whether the targets have this scalar type. A description may add other types, which only the library can use.
bool targets_have(const ScalarInfo &scalar) {
  if (scalar.domain == Domain::Boolean)
    return scalar.id == Scalar::Bool;
  return scalar.is_native && (scalar.minimum_bits == 0 || (scalar.minimum_bits <= 16 && scalar.bits == 32));
}

const Type *numeric_type(Analyzer &analyzer, StringRef name, Location location) {
  const bindery::Type parsed = numeric_type_named(name);
  if (!parsed.is_numeric())
    return nullptr;
  Number number{parsed.scalar};
  const ScalarInfo &row = info(parsed.scalar);
  if (!targets_have(row))
    return analyzer.report(location, Message::NoSuchWidth, row.name)->type;
  if (name.starts_with(info(Scalar::Half).name)) {
    number = half(analyzer);
  } else if (row.bits == 16 && !analyzer.options.enable_16bit_types) {
    return analyzer.report(location, Message::Needs16BitTypes, name)->type;
  } else if (row.minimum_bits != 0 && analyzer.options.enable_16bit_types) {
    number.flavor = row.minimum_bits < 16 ? Flavor::NarrowStandIn : Flavor::StandIn;
    number.scalar = llvm::find_if(rows<Scalar>, [&](const ScalarInfo &narrow) {
                      return narrow.bits == 16 && narrow.domain == row.domain;
                    })->id;
  }
  const Category shaped = parsed.form == Form::Matrix ? Category::Matrix : Category::Vector;
  return analyzer.types.numeric(parsed.form == Form::Scalar ? Category::Scalar : shaped, number, parsed.rows,
                                parsed.columns);
}

const Type *shaped_type(Analyzer &analyzer, Category category, const syntax::NamePart &part) {
  const bool is_matrix = category == Category::Matrix;
  if (!has_argument_count(analyzer, part, 0, is_matrix ? 3 : 2))
    return analyzer.error->type;
  const Type *scalar =
      part.arguments.empty() ? analyzer.types.scalar(Scalar::Float) : type_argument(analyzer, *part.arguments[0]).type;
  if (!scalar->is(Category::Scalar))
    return scalar->is(Category::Error) ? scalar
                                       : analyzer.report(part.arguments[0]->site, Message::NotAScalar, scalar)->type;

  const VectorLengthInfo &length = info(is_matrix ? VectorLength::Short : VectorLength::Long);
  std::array<std::uint16_t, 2> extents{most_short_components, most_short_components};
  for (size_t i = 1; i < part.arguments.size(); ++i) {
    const Site site = part.arguments[i]->site;
    const std::optional<std::int64_t> extent = integer_constant(analyzer, expression(analyzer, *part.arguments[i]));
    if (extent && (*extent < 1 || *extent > length.most))
      return analyzer
          .report(site, Message::BadDimension, is_matrix ? "a matrix" : "a vector", length.most,
                  is_matrix ? "components each way" : "components", *extent)
          ->type;
    if (extent > most_short_components &&
        !require_directx_model(analyzer, length.first_model, "a vector of " + std::to_string(*extent) + " components",
                               site.caret))
      return analyzer.error->type;
    if (!extent)
      return analyzer.error->type;
    extents[i - 1] = *extent;
  }
  return analyzer.types.get({.category = category,
                             .number = scalar->number,
                             .rows = static_cast<std::uint8_t>(is_matrix ? extents[0] : 1),
                             .columns = extents[is_matrix ? 1 : 0],
                             .normalization = scalar->normalization});
}

const Type *resource_type(Analyzer &analyzer, Kind kind, const syntax::NamePart &part) {
  const KindInfo &row = info(kind);
  const size_t first = row.takes_element || row.payload == Payload::Feedback;
  if (!has_argument_count(analyzer, part, row.has_default_element ? 0 : first, first + row.multisampled))
    return analyzer.error->type;

  Type result{.category = Category::Resource, .kind = kind};
  if (row.payload == Payload::Feedback) {
    const SourceExpr &argument = *part.arguments[0];
    const auto feedback =
        argument.kind == SourceExpr::Reference ? named<Feedback>(argument.name.last().identifier->text) : std::nullopt;
    if (!feedback)
      return analyzer.report(argument.site, Message::BadFeedback)->type;
    result.feedback = *feedback;
  } else if (row.takes_element) {
    const bindery::Type usual = default_element(kind);
    result.element = part.arguments.empty() ? analyzer.types.vector({usual.scalar}, usual.columns)
                                            : element_orientation(analyzer, type_argument(analyzer, *part.arguments[0]),
                                                                  part.arguments[0]->site);
  }
  if (part.arguments.size() == 2)
    result.constant_argument = count_constant(analyzer, *part.arguments[1]).value_or(0);
  return checked(analyzer, result, part.location);
}

/// Checks the second argument of a `RayQuery`, which is 0 if it is left out, against the ray flags.
std::uint8_t query_flags(Analyzer &analyzer, const syntax::NamePart &part, std::uint32_t ray_flags) {
  const std::uint32_t given = part.arguments.size() > 1 ? count_constant(analyzer, *part.arguments[1]).value_or(0) : 0;
  const Location location = part.arguments.back()->site.caret;
  std::uint8_t known = 0;
  for (const RayQueryFlagInfo &flag : rows<RayQueryFlag>) {
    known |= given & flag.value;
    if ((given & flag.value) == 0 && (ray_flags & info(flag.needed_by).value) != 0)
      analyzer.report(location, Message::NeedsQueryFlag, info(flag.needed_by).name, flag.name);
    // On Vulkan every query allows what these flags do.
    else if ((given & flag.value) != 0 && analyzer.options.target == Target::DirectX)
      require_directx_model(analyzer, flag.first_model, std::string(flag.name), location);
  }
  if (known != given)
    analyzer.report(location, Message::UnknownQueryFlags, given);
  return known;
}

const Type *object_type(Analyzer &analyzer, Object object, const syntax::NamePart &part) {
  const ObjectInfo &row = info(object);
  const size_t count = row.takes_element + row.takes_constant;
  const bool is_query = row.traits.contains(Trait::RayQuery);
  if (!has_argument_count(analyzer, part, count, count + is_query))
    return analyzer.error->type;
  Type result{.category = Category::Object, .object = object};
  if (row.takes_element)
    result.element = type_argument(analyzer, *part.arguments[0]).type;
  if (row.takes_constant)
    result.constant_argument = count_constant(analyzer, *part.arguments[count - 1]).value_or(1);
  if (is_query)
    result.query_flags = query_flags(analyzer, part, result.constant_argument);
  if (row.node_kind && result.element && !result.element->is(Category::Struct) && !result.element->is(Category::Error))
    return analyzer.report(part.arguments[0]->site, Message::RecordNeedsStruct, result.element)->type;
  if (result.is_patch())
    result.length = result.constant_argument;
  if (result.is_patch() && (result.length < 1 || result.length > most_control_points))
    return analyzer.report(part.arguments.back()->site, Message::BadPatchSize, result.length)->type;
  return checked(analyzer, result, part.location);
}

} // namespace

bool has_argument_count(Analyzer &analyzer, const syntax::NamePart &part, size_t least, size_t most) {
  if (part.has_arguments && most == 0)
    return analyzer.report(part.location, Message::NotATemplate, part.identifier), false;
  if (part.arguments.size() < least || part.arguments.size() > most)
    return analyzer.report(part.location, Message::TemplateArgumentCount, part.identifier, least, most), false;
  return true;
}

Kind constant_buffer_kind(bool is_block) {
  return llvm::find_if(rows<Kind>,
                       [is_block](const KindInfo &kind) {
                         return kind.resource_class == ResourceClass::CBV && kind.block == is_block;
                       })
      ->id;
}

Number half(Analyzer &analyzer) {
  return analyzer.options.enable_16bit_types ? Number{Scalar::Half} : Number{Scalar::Float, Flavor::StandIn};
}

const Type *predefined_type(Analyzer &analyzer, StringRef name, const syntax::NamePart &part) {
  const auto plain = [&](const Type *type) {
    return has_argument_count(analyzer, part, 0, 0) ? type : analyzer.error->type;
  };
  if (const Type *numeric = numeric_type(analyzer, name, part.location))
    return plain(numeric);
  if (const auto kind = named<Kind>(name); kind && !info(*kind).block)
    return resource_type(analyzer, *kind, part);
  if (const auto alias = named<KindAlias>(name))
    return resource_type(analyzer, info(*alias).kind, part);
  if (const auto object = named<Object>(name))
    return object_type(analyzer, *object, part);
  if (const auto row = named<PredefinedStruct>(name))
    return plain(predefined_struct(analyzer, *row));
  if (named<PredefinedEnum>(name))
    return plain(analyzer.types.scalar(Scalar::UInt));
  const auto word = named<TypeWord>(name);
  if (!word)
    return nullptr;
  switch (*word) {
  case TypeWord::Void: return plain(analyzer.types.simple(Category::Void));
  case TypeWord::String: return plain(analyzer.types.simple(Category::String));
  case TypeWord::Vector: return shaped_type(analyzer, Category::Vector, part);
  case TypeWord::Matrix: return shaped_type(analyzer, Category::Matrix, part);
  case TypeWord::Handle: break;
  }
  return plain(handle_type(analyzer, {}));
}

QualifiedType type_argument(Analyzer &analyzer, const SourceExpr &source) {
  QualifiedType result = as_type(analyzer, source);
  const Type *&type = result.type;
  if (!type && source.kind == SourceExpr::Reference)
    type = analyzer.report(source.site, Message::UnknownType, source.name.last().identifier)->type;
  else if (!type)
    type = analyzer.report(source.site, Message::NotAType)->type;
  return require_sized(analyzer, type, source.site.caret) ? result : QualifiedType{analyzer.error->type};
}

const Type *checked(Analyzer &analyzer, const Type &description, Location location) {
  if (const Type *element = description.element; element && element->is(Category::Error))
    return element;
  if (description.element && description.element->has_objects)
    return analyzer.report(location, Message::ObjectInElement, description.element)->type;
  if (description.element && description.is(Category::Object) &&
      !require_short_vectors(analyzer, description.element, info(description.object).name, location))
    return analyzer.error->type;
  const Type *type = analyzer.types.get(description);
  if (const auto reason = type->is(Category::Resource) ? check(analyzer.types.describe_resource(type)) : std::nullopt)
    return analyzer.report(location, Message::BadResource, type, info(*reason).text)->type;
  return type;
}

const Type *handle_type(Analyzer &analyzer, const syntax::TypeName &source) {
  const Attributes given = attributes(analyzer, source.attributes, Subject::Type);
  const Attribute *contained = given.find(AttributeKind::ContainedType);
  const Attribute *class_name = given.find(AttributeKind::HandleClass);
  const StringRef wanted = class_name ? class_name->text : StringRef(info(ResourceClass::UAV).name);
  // Clang calls a CBV "CBuffer".
  const std::optional<ResourceClass> resource_class =
      wanted == "CBuffer" ? ResourceClass::CBV : named<ResourceClass>(wanted);

  Payload payload = Payload::Texels;
  if (given.has(AttributeKind::RawBuffer))
    payload = contained ? Payload::Structures : Payload::Bytes;
  else if (resource_class == ResourceClass::CBV || resource_class == ResourceClass::Sampler)
    payload = resource_class == ResourceClass::CBV ? Payload::Constants : Payload::Sampler;

  for (const KindInfo &kind : rows<Kind>) {
    if (kind.resource_class != resource_class || kind.payload != payload ||
        (kind.access == Access::RasterizerOrdered) != given.has(AttributeKind::Ordered))
      continue;
    const Type *element = contained ? contained->type : analyzer.types.scalar(Scalar::Int);
    return checked(analyzer,
                   {.category = Category::Resource, .kind = kind.id, .element = kind.takes_element ? element : nullptr},
                   source.location);
  }
  return analyzer.report(source.location, Message::NoSuchHandle)->type;
}

const Type *predefined_struct(Analyzer &analyzer, PredefinedStruct row) {
  const Type *&known = analyzer.predefined_structs[static_cast<unsigned>(row)];
  if (known)
    return known;
  const auto outer = analyzer.enter(analyzer.global_scope);
  Record &record = make_record(analyzer, info(row).name, 0, Category::Struct);
  analyzer.context.scope = record.scope;
  for (const PredefinedMember &member : info(row).members) {
    Declared declared;
    declared.name = member.member_name;
    declared.type =
        member.components == 1 ? analyzer.types.scalar(Scalar::Float) : analyzer.types.vector({}, member.components);
    add_symbol(analyzer, analyzer.identifiers.get(declared.name),
               {.kind = Symbol::Field, .field = &add_field(analyzer, record, declared)});
  }
  record.is_complete = true;
  return known = record.type;
}

} // namespace bindery::sema
