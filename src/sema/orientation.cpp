#include "sema/orientation.hpp"

#include "sema/names.hpp"

namespace bindery::sema {
namespace {

/// The matrix that a type is or holds outside any struct, or null.
const Type *matrix_in(const Type *type) {
  type = type->innermost();
  if (type->is(Category::Resource) && type->element)
    type = type->element->innermost();
  return type->is(Category::Matrix) ? type : nullptr;
}

const char *keyword_of(Orientation orientation) {
  return orientation == Orientation::RowMajor ? "row_major" : "column_major";
}

/// Returns `type` with its matrix's orientation replaced. The type must be a matrix or hold one.
const Type *oriented(Analyzer &analyzer, const Type *type, std::optional<Orientation> orientation) {
  Type result = *type;
  if (type->is(Category::Matrix))
    result.orientation = orientation;
  else
    result.element = oriented(analyzer, type->element, orientation);
  return analyzer.types.get(result);
}

} // namespace

bool has_bare_matrix(const Type *type) { return matrix_in(type) && !matrix_in(type)->orientation; }

const Type *with_orientation(Analyzer &analyzer, const Type *type, Orientation orientation) {
  return has_bare_matrix(type) ? oriented(analyzer, type, orientation) : type;
}

const Type *overruled(Analyzer &analyzer, QualifiedType named, Orientation actual, StringRef where, Site site) {
  const Type *matrix = matrix_in(named.type);
  if (!matrix)
    return named.type;
  const std::optional<Orientation> stated = matrix->orientation ? matrix->orientation : named.orientation;
  if (stated && stated != actual && !matrix->is_single())
    analyzer.report(site, Message::OrientationIgnored, keyword_of(*stated), where, keyword_of(actual));
  return oriented(analyzer, named.type, actual);
}

const Type *element_orientation(Analyzer &analyzer, QualifiedType element, Site site) {
  const Type *matrix = matrix_in(element.type);
  if (!matrix || (!matrix->orientation && !element.orientation))
    return element.type;
  if (analyzer.options.target == Target::DirectX)
    return overruled(analyzer, element, analyzer.options.matrix_orientation, "a buffer's whole element for DirectX",
                     site);
  return element.orientation ? with_orientation(analyzer, element.type, *element.orientation) : element.type;
}

const Type *argument_orientation(Analyzer &analyzer, QualifiedType argument, const SourceDecl *pattern, Site site) {
  if (!argument.type->innermost()->is(Category::Matrix))
    return argument.type;
  // A struct without fields, such as a type trait, stores no matrix. Ignoring the orientation there needs no warning.
  const auto is_field = [](const SourceDecl *member) {
    return member->kind == SourceDecl::Variable && !member->type->modifiers.contains(Modifier::Static);
  };
  if (pattern && pattern->kind == SourceDecl::Struct && llvm::any_of(pattern->members, is_field))
    overruled(analyzer, argument, analyzer.options.matrix_orientation, "a template's argument", site);
  return oriented(analyzer, argument.type, std::nullopt);
}

const Type *declared_orientation(Analyzer &analyzer, QualifiedType named, const SourceDecl &source, Subject subject) {
  if (!has_bare_matrix(named.type))
    return named.type;
  const Orientation flag = analyzer.options.matrix_orientation;
  if (named.orientation.value_or(flag) == flag)
    return oriented(analyzer, named.type, flag);
  const bool is_element = analyzer.options.target == Target::DirectX && named.type->innermost()->is(Category::Resource);
  if (!is_element && !(analyzer.context.use && is_dependent(analyzer, source.type->name)))
    return oriented(analyzer, named.type, named.orientation);
  // Only these declarations affect how the application lays out its data, so the others need no warning.
  if (subject != Subject::Global && subject != Subject::Field && !(is_element && subject == Subject::Local))
    return oriented(analyzer, named.type, flag);
  return overruled(analyzer, named, flag,
                   is_element ? "a buffer's whole element for DirectX" : "a type that a template's parameter chooses",
                   source.location);
}

bool is_dependent(Analyzer &analyzer, const syntax::Name &name) {
  return mentions(name, [&](const Identifier *identifier) {
    const Symbols found = analyzer.scopes.find_from(analyzer.context.scope, identifier);
    return !found.empty() && found.back()->is_dependent;
  });
}

} // namespace bindery::sema
