// Types and resources from their HLSL spelling.
#pragma once

#include <bindery/resource.hpp>
#include <bindery/text.hpp>

namespace bindery {
namespace detail {

class Scanner {
public:
  constexpr explicit Scanner(std::string_view text) : rest_(text) {}

  /// A number, a name with any `::` in it, or one other character; empty at the end.
  constexpr std::string_view next() {
    while (!rest_.empty() && (rest_[0] == ' ' || (rest_[0] >= '\t' && rest_[0] <= '\r')))
      rest_.remove_prefix(1);
    std::size_t size = 0;
    while (size < rest_.size() && is_in_word(rest_[size]))
      ++size;
    const std::string_view token = rest_.substr(0, size == 0 ? 1 : size);
    rest_.remove_prefix(token.size());
    return last_ = token;
  }

  /// Takes all of these tokens, or none.
  constexpr bool accept(std::string_view tokens) {
    Scanner ahead = *this;
    Scanner wanted(tokens);
    for (std::string_view token = wanted.next(); !token.empty(); token = wanted.next()) {
      last_ = ahead.next();
      if (last_ != token)
        return false;
    }
    *this = ahead;
    return true;
  }

  /// The token that was last looked at, which after a failure is the one at fault.
  constexpr std::string_view last() const { return last_; }

  /// A decimal number of at most nine digits. A leading zero would make it octal in HLSL.
  constexpr Optional<std::uint32_t> number() {
    const std::string_view digits = next();
    if (digits.empty() || digits.size() > 9 || (digits.size() > 1 && digits[0] == '0'))
      return {};
    std::uint32_t value = 0;
    for (const char digit : digits) {
      if (digit < '0' || digit > '9')
        return {};
      value = value * 10 + static_cast<std::uint32_t>(digit - '0');
    }
    return value;
  }

private:
  static constexpr bool is_in_word(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' || c == ':' ||
           static_cast<unsigned char>(c) >= 0x80;
  }

  std::string_view rest_, last_;
};

/// The rows or columns that a token gives; 0 if it is not from 1 to 4.
constexpr std::uint8_t extent(std::string_view token) {
  return token.size() == 1 && token[0] >= '1' && token[0] <= '4' ? static_cast<std::uint8_t>(token[0] - '0') : 0;
}

constexpr Type scalar_named(std::string_view name) {
  if (const Optional<Scalar> scalar = named<Scalar>(name))
    return scalar_type(*scalar);
  const Optional<ScalarAlias> alias = named<ScalarAlias>(name);
  return alias ? scalar_type(info(*alias).scalar) : Type{};
}

/// A vector, or a matrix if it has rows; void if a part is missing.
constexpr Type shaped(const Type &scalar, std::string_view row_count, std::string_view column_count) {
  if (scalar.form != Form::Scalar || extent(column_count) == 0 || (!row_count.empty() && extent(row_count) == 0))
    return {};
  return row_count.empty() ? vector_type(scalar.scalar, extent(column_count))
                           : matrix_type(scalar.scalar, extent(row_count), extent(column_count));
}

} // namespace detail

/// The type that one word names: `dword`, `half3`, `int16_t2x4`. Void if it names none.
constexpr Type numeric_type_named(std::string_view name) {
  const std::size_t size = name.size();
  if (const Type scalar = detail::scalar_named(name); scalar.form != Form::Void || size < 4)
    return scalar;
  const bool is_matrix = name[size - 2] == 'x';
  return detail::shaped(detail::scalar_named(name.substr(0, size - (is_matrix ? 3 : 1))),
                        is_matrix ? name.substr(size - 3, 1) : "", name.substr(size - 1));
}

namespace detail {

constexpr Type parse_word_type(Scanner &scanner) {
  if (!scanner.accept("unsigned"))
    return numeric_type_named(scanner.next());
  Scanner ahead = scanner;
  Type type = numeric_type_named(ahead.next());
  if (type.form == Form::Void)
    return scalar_type(Scalar::UInt);
  scanner = ahead;
  if (type.scalar != Scalar::Int)
    return {};
  type.scalar = Scalar::UInt;
  return type;
}

/// The rest of `vector<float, 4>` or `matrix<float, 4, 4>`.
constexpr Type parse_shaped_type(Scanner &scanner, bool is_matrix) {
  if (!scanner.accept("<"))
    return shaped(scalar_type(Scalar::Float), is_matrix ? "4" : "", "4");
  const Type scalar = parse_word_type(scanner);
  if (scalar.form != Form::Scalar)
    return {};
  if (!is_matrix) {
    const std::uint32_t count = scanner.accept(",") ? scanner.number().value_or(0) : 4;
    const bool is_valid = count >= 1 && count <= as_word(info(VectorLength::Long).most) && scanner.accept(">");
    return is_valid ? vector_type(scalar.scalar, static_cast<std::uint16_t>(count)) : Type{};
  }
  const std::string_view first = scanner.accept(",") ? scanner.next() : "4";
  if (extent(first) == 0)
    return {};
  const std::string_view second = scanner.accept(",") ? scanner.next() : "4";
  if (extent(second) == 0 || !scanner.accept(">"))
    return {};
  return shaped(scalar, first, second);
}

constexpr Type parse_element(Scanner &scanner, Span<Type> structs) {
  for (const Type &type : structs)
    if (!type.name.empty() && scanner.accept(type.name))
      return type;

  const bool is_row_major = !scanner.accept("column_major") && scanner.accept("row_major");
  Optional<Normalization> normalization;
  for (const NormalizationInfo &row : rows<Normalization>)
    if (!normalization && scanner.accept(row.name))
      normalization = row.id;

  Type type = scanner.accept("vector")   ? parse_shaped_type(scanner, false)
              : scanner.accept("matrix") ? parse_shaped_type(scanner, true)
                                         : parse_word_type(scanner);
  if (is_row_major && type.form != Form::Matrix)
    return {};
  type.orientation = is_row_major ? Orientation::RowMajor : Orientation::ColumnMajor;
  type.normalization = normalization;
  return type;
}

constexpr Optional<Reason> parse_arguments(Scanner &scanner, Span<Type> structs, Resource &resource) {
  if (info(resource.kind).payload == Payload::Feedback) {
    const Optional<Feedback> feedback = named<Feedback>(scanner.accept("<") ? scanner.next() : "");
    if (!feedback)
      return Reason::UnknownFeedback;
    resource.feedback = *feedback;
  } else if (scanner.accept("<>") || !scanner.accept("<")) {
    resource.element = default_element(resource.kind);
    return {};
  } else {
    resource.element = parse_element(scanner, structs);
    if (resource.element.form == Form::Void)
      return Reason::UnknownElement;
    if (scanner.accept(",")) {
      const Optional<std::uint32_t> samples = scanner.number();
      if (!samples)
        return Reason::Malformed;
      resource.sample_count = *samples;
    }
  }
  return scanner.accept(">") ? Optional<Reason>() : Reason::Malformed;
}

constexpr Result<Resource> parse_syntax(Scanner &scanner, Span<Type> structs) {
  Resource resource;
  if (scanner.accept("[[vk::image_format(\"")) {
    resource.format = named<Format>(scanner.next());
    if (!resource.format)
      return Reason::UnknownFormat;
    if (!scanner.accept("\")]]"))
      return Reason::Malformed;
  }
  resource.globally_coherent = scanner.accept("globallycoherent");
  resource.reorder_coherent = scanner.accept("reordercoherent");

  const Optional<Kind> kind = named<Kind>(scanner.next());
  if (!kind)
    return Reason::UnknownKind;
  resource.kind = *kind;
  if (const Optional<Reason> fault = parse_arguments(scanner, structs, resource))
    return *fault;
  if (!scanner.next().empty())
    return Reason::Malformed;
  return resource;
}

} // namespace detail

/// Reads a type such as `RWTexture2D<unorm float4>`, after any `[[vk::image_format("…")]]`, `globallycoherent`
/// and `reordercoherent`. The element may name one of `structs`. `half` has 16 bits.
constexpr Result<Resource> parse_resource(std::string_view text, Span<Type> structs = {}) {
  detail::Scanner scanner(text);
  const Result<Resource> resource = detail::parse_syntax(scanner, structs);
  if (const Optional<Reason> fault = resource ? check(*resource) : Optional<Reason>())
    return *fault;
  return resource;
}

/// For a temporary from `spelling`. The result does not refer to the text.
constexpr Result<Resource> parse_resource(const Text &text, Span<Type> structs = {}) {
  return parse_resource(text.view(), structs);
}

} // namespace bindery
