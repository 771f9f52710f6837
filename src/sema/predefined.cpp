// The types that need no declaration. Each is made from its table when it is first named.
#include "sema/analyzer.hpp"

#include <bindery/parse.hpp>

namespace bindery::sema {
namespace {

constexpr std::uint32_t most_control_points = 32;

/// A description may add others, for the library.
bool targets_have(const ScalarInfo &scalar) {
  if (scalar.domain == Domain::Boolean)
    return scalar.id == Scalar::Bool;
  return scalar.is_native && (scalar.minimum_bits == 0 || (scalar.minimum_bits <= 16 && scalar.bits == 32));
}

} // namespace

Kind constant_buffer_kind(bool is_block) {
  return llvm::find_if(rows<Kind>,
                       [is_block](const KindInfo &kind) {
                         return kind.resource_class == ResourceClass::CBV && kind.block == is_block;
                       })
      ->id;
}

Number Analyzer::half() const {
  return options_.enable_16bit_types ? Number{Scalar::Half} : Number{Scalar::Float, Flavor::StandIn};
}

const Type *Analyzer::predefined_type(StringRef name, const syntax::NamePart &part) {
  const auto plain = [&](const Type *type) { return has_argument_count(part, 0, 0) ? type : error_->type; };
  if (const Type *numeric = numeric_type(name, part.location))
    return plain(numeric);
  if (const auto kind = named<Kind>(name); kind && !info(*kind).block)
    return resource_type(*kind, part);
  if (const auto alias = named<KindAlias>(name))
    return resource_type(info(*alias).kind, part);
  if (const auto object = named<Object>(name))
    return object_type(*object, part);
  if (const auto row = named<PredefinedStruct>(name))
    return plain(predefined_struct(*row));
  if (named<PredefinedEnum>(name))
    return plain(types_.scalar(Scalar::UInt));
  const auto word = named<TypeWord>(name);
  if (!word)
    return nullptr;
  switch (*word) {
  case TypeWord::Void: return plain(types_.simple(Category::Void));
  case TypeWord::String: return plain(types_.simple(Category::String));
  case TypeWord::Vector: return shaped_type(Category::Vector, part);
  case TypeWord::Matrix: return shaped_type(Category::Matrix, part);
  case TypeWord::Handle: break;
  }
  return plain(handle_type({}));
}

const Type *Analyzer::numeric_type(StringRef name, Location location) {
  const bindery::Type parsed = numeric_type_named(name);
  if (!parsed.is_numeric())
    return nullptr;
  Number number{parsed.scalar};
  const ScalarInfo &row = info(parsed.scalar);
  if (!targets_have(row))
    return report(location, Message::NoSuchWidth, row.name)->type;
  if (name.starts_with(info(Scalar::Half).name)) {
    number = half();
  } else if (row.bits == 16 && !options_.enable_16bit_types) {
    return report(location, Message::Needs16BitTypes, name)->type;
  } else if (row.minimum_bits != 0 && options_.enable_16bit_types) {
    number.flavor = Flavor::StandIn;
    number.scalar = llvm::find_if(rows<Scalar>, [&](const ScalarInfo &narrow) {
                      return narrow.bits == 16 && narrow.domain == row.domain;
                    })->id;
  }
  const Category shaped = parsed.form == Form::Matrix ? Category::Matrix : Category::Vector;
  return types_.numeric(parsed.form == Form::Scalar ? Category::Scalar : shaped, number, parsed.rows, parsed.columns);
}

bool Analyzer::has_argument_count(const syntax::NamePart &part, size_t least, size_t most) {
  if (part.has_arguments && most == 0)
    return report(part.location, Message::NotATemplate, part.identifier), false;
  if (part.arguments.size() < least || part.arguments.size() > most)
    return report(part.location, Message::TemplateArgumentCount, part.identifier, least, most), false;
  return true;
}

QualifiedType Analyzer::type_argument(const SourceExpr &source) {
  QualifiedType result = as_type(source);
  const Type *&type = result.type;
  if (!type && source.kind == SourceExpr::Reference)
    type = report(source.site, Message::UnknownType, source.name.last().identifier)->type;
  else if (!type)
    type = report(source.site, Message::NotAType)->type;
  return require_sized(type, source.site.caret) ? result : QualifiedType{error_->type};
}

const Type *Analyzer::shaped_type(Category category, const syntax::NamePart &part) {
  const bool is_matrix = category == Category::Matrix;
  if (!has_argument_count(part, 0, is_matrix ? 3 : 2))
    return error_->type;
  const Type *scalar = part.arguments.empty() ? types_.scalar(Scalar::Float) : type_argument(*part.arguments[0]).type;
  if (!scalar->is(Category::Scalar))
    return scalar->is(Category::Error) ? scalar : report(part.arguments[0]->site, Message::NotAScalar, scalar)->type;

  std::array<std::uint8_t, 2> extents{4, 4};
  for (size_t i = 1; i < part.arguments.size(); ++i) {
    const std::optional<std::int64_t> extent = integer_constant(expression(*part.arguments[i]));
    if (extent && (*extent < 1 || *extent > 4))
      return report(part.arguments[i]->site, Message::BadDimension, *extent)->type;
    if (!extent)
      return error_->type;
    extents[i - 1] = *extent;
  }
  return types_.get({.category = category,
                     .number = scalar->number,
                     .rows = is_matrix ? extents[0] : std::uint8_t{1},
                     .columns = extents[is_matrix ? 1 : 0],
                     .normalization = scalar->normalization});
}

const Type *Analyzer::resource_type(Kind kind, const syntax::NamePart &part) {
  const KindInfo &row = info(kind);
  const size_t first = row.takes_element || row.payload == Payload::Feedback;
  if (!has_argument_count(part, row.has_default_element ? 0 : first, first + row.multisampled))
    return error_->type;

  Type result{.category = Category::Resource, .kind = kind};
  if (row.payload == Payload::Feedback) {
    const SourceExpr &argument = *part.arguments[0];
    const auto feedback =
        argument.kind == SourceExpr::Reference ? named<Feedback>(argument.name.last().identifier->text) : std::nullopt;
    if (!feedback)
      return report(argument.site, Message::BadFeedback)->type;
    result.feedback = *feedback;
  } else if (row.takes_element) {
    const bindery::Type usual = default_element(kind);
    result.element = part.arguments.empty()
                         ? types_.vector({usual.scalar}, usual.columns)
                         : element_orientation(type_argument(*part.arguments[0]), part.arguments[0]->site);
  }
  if (part.arguments.size() == 2)
    result.length = count_constant(*part.arguments[1]).value_or(0);
  return checked(result, part.location);
}

const Type *Analyzer::checked(const Type &description, Location location) {
  if (const Type *element = description.element; element && element->is(Category::Error))
    return element;
  if (description.element && description.element->has_objects)
    return report(location, Message::ObjectInElement, description.element)->type;
  const Type *type = types_.get(description);
  if (const auto reason = type->is(Category::Resource) ? check(types_.describe_resource(type)) : std::nullopt)
    return report(location, Message::BadResource, type, info(*reason).text)->type;
  return type;
}

const Type *Analyzer::object_type(Object object, const syntax::NamePart &part) {
  const ObjectInfo &row = info(object);
  const size_t count = row.takes_element + row.takes_constant;
  if (!has_argument_count(part, count, count))
    return error_->type;
  Type result{.category = Category::Object, .object = object};
  if (row.takes_element)
    result.element = type_argument(*part.arguments[0]).type;
  if (row.takes_constant)
    result.length = count_constant(*part.arguments.back()).value_or(1);
  if (result.is_patch() && (result.length < 1 || result.length > most_control_points))
    return report(part.arguments.back()->site, Message::BadPatchSize, result.length)->type;
  return checked(result, part.location);
}

const Type *Analyzer::handle_type(const syntax::TypeName &source) {
  const Attributes given = attributes(source.attributes, Subject::Type);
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
    const Type *element = contained ? contained->type : types_.scalar(Scalar::Int);
    return checked({.category = Category::Resource, .kind = kind.id, .element = kind.takes_element ? element : nullptr},
                   source.location);
  }
  return report(source.location, Message::NoSuchHandle)->type;
}

const Type *Analyzer::predefined_struct(PredefinedStruct row) {
  const Type *&known = predefined_structs_[static_cast<unsigned>(row)];
  if (known)
    return known;
  const auto outer = enter(global_scope_);
  Record &record = make_record(info(row).name, 0, Category::Struct);
  context_.scope = record.scope;
  for (const PredefinedMember &member : info(row).members) {
    Declared declared;
    declared.name = member.member_name;
    declared.type = member.components == 1 ? types_.scalar(Scalar::Float) : types_.vector({}, member.components);
    add_symbol(identifiers_.get(declared.name), {.kind = Symbol::Field, .field = &add_field(record, declared)});
  }
  record.is_complete = true;
  return known = record.type;
}

} // namespace bindery::sema
