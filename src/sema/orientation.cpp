// Which way a matrix lies in a buffer. Applications have laid their data out for DXC, so where DXC ignores what the
// source says of it we do too, and warn.
#include "sema/analyzer.hpp"

namespace bindery::sema {
namespace {

/// The matrix that a type is or holds outside any struct, or null.
const Type *matrix_in(const Type *type) {
  type = type->innermost();
  if (type->is(Category::Resource) && type->element)
    type = type->element->innermost();
  return type->is(Category::Matrix) ? type : nullptr;
}

const char *spelling(Orientation orientation) {
  return orientation == Orientation::RowMajor ? "row_major" : "column_major";
}

} // namespace

bool has_bare_matrix(const Type *type) { return matrix_in(type) && !matrix_in(type)->orientation; }

const Type *Analyzer::oriented(const Type *type, std::optional<Orientation> orientation) {
  Type result = *type;
  if (type->is(Category::Matrix))
    result.orientation = orientation;
  else
    result.element = oriented(type->element, orientation);
  return types_.get(result);
}

const Type *Analyzer::with_orientation(const Type *type, Orientation orientation) {
  return has_bare_matrix(type) ? oriented(type, orientation) : type;
}

const Type *Analyzer::overruled(QualifiedType named, Orientation actual, StringRef where, Site site) {
  const Type *matrix = matrix_in(named.type);
  if (!matrix)
    return named.type;
  const std::optional<Orientation> stated = matrix->orientation ? matrix->orientation : named.orientation;
  if (stated && stated != actual && !matrix->is_single())
    report(site, Message::OrientationIgnored, spelling(*stated), where, spelling(actual));
  return oriented(named.type, actual);
}

const Type *Analyzer::element_orientation(QualifiedType element, Site site) {
  const Type *matrix = matrix_in(element.type);
  if (!matrix || (!matrix->orientation && !element.orientation))
    return element.type;
  if (options_.target == Target::DirectX)
    return overruled(element, options_.matrix_orientation, "a buffer's whole element for DirectX", site);
  return element.orientation ? with_orientation(element.type, *element.orientation) : element.type;
}

const Type *Analyzer::argument_orientation(QualifiedType argument, const SourceDecl *pattern, Site site) {
  if (!argument.type->innermost()->is(Category::Matrix))
    return argument.type;
  // A trait stores no matrix, so nothing is lost on it.
  const auto is_field = [](const SourceDecl *member) {
    return member->kind == SourceDecl::Variable && !member->type->modifiers.contains(Modifier::Static);
  };
  if (pattern && pattern->kind == SourceDecl::Struct && llvm::any_of(pattern->members, is_field))
    overruled(argument, options_.matrix_orientation, "a template's argument", site);
  return oriented(argument.type, std::nullopt);
}

const Type *Analyzer::declared_orientation(QualifiedType named, const SourceDecl &source, Subject subject) {
  if (!has_bare_matrix(named.type))
    return named.type;
  const Orientation flag = options_.matrix_orientation;
  if (named.orientation.value_or(flag) == flag)
    return oriented(named.type, flag);
  const bool is_element = options_.target == Target::DirectX && named.type->innermost()->is(Category::Resource);
  if (!is_element && !(context_.instantiated_at != 0 && is_dependent(source.type->name)))
    return oriented(named.type, named.orientation);
  // Only these say how the application lays its data out.
  if (subject != Subject::Global && subject != Subject::Field && !(is_element && subject == Subject::Local))
    return oriented(named.type, flag);
  return overruled(named, flag,
                   is_element ? "a buffer's whole element for DirectX" : "a type that a template's parameter chooses",
                   source.location);
}

bool Analyzer::is_dependent(const syntax::Name &name) {
  return mentions(name, [&](const Identifier *identifier) {
    const Symbols found = scopes_.find_from(context_.scope, identifier);
    return !found.empty() && found.back()->is_dependent;
  });
}

} // namespace bindery::sema
