// Why a text is not a resource type, for a person to read. It is apart from the core, to keep that quick to compile.
#pragma once

#include <bindery/bindery.hpp>
#include <bindery/suggestion.hpp>

namespace bindery {
namespace detail {

/// What `token` was meant to be, with any rows and columns that it ends in.
constexpr Text suggest(Reason reason, std::string_view token, Span<Type> structs) {
  Suggestion whole(token);
  if (reason == Reason::UnknownKind)
    whole.consider_rows<Kind>();
  else if (reason == Reason::UnknownFormat)
    whole.consider_rows<Format>();
  else if (reason == Reason::UnknownFeedback)
    whole.consider_rows<Feedback>();
  if (reason != Reason::UnknownElement)
    return Text() << whole.best();

  const std::size_t stem = token.find_last_not_of("1234x") + 1;
  Suggestion scalar(token.substr(0, stem));
  scalar.consider_rows<Scalar>();
  for (const Type &type : structs)
    whole.consider(type.name);
  if (!whole.best().empty() || scalar.best().empty() || named<Scalar>(token.substr(0, stem)))
    return Text() << whole.best();
  return Text() << scalar.best() << token.substr(stem);
}

} // namespace detail

/// Why `parse_resource` refuses the text, for a person to read: the token at fault, the reason and any suggestion. It
/// is empty if the text is accepted.
constexpr Text parse_error(std::string_view text, Span<Type> structs = {}) {
  detail::Scanner scanner(text);
  const Result<Resource> resource = detail::parse_syntax(scanner, structs);
  Text message;
  if (resource)
    return message << parse_resource(text, structs).message();
  if (scanner.last().empty())
    return message << "at the end: " << resource.message();
  message << "at '" << scanner.last() << "': " << resource.message();
  const Text meant = detail::suggest(resource.reason(), scanner.last(), structs);
  return meant.view().empty() ? message : message << "; did you mean '" << meant << "'?";
}

} // namespace bindery
