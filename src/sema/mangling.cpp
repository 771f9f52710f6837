#include "sema/mangling.hpp"

#include <bindery/generated/dxil_stages_rows.hpp>
#include <bindery/generated/resources_rows.hpp>

#include <llvm/ADT/StringExtras.h>

namespace bindery::sema {
namespace {

/// The first ten names, and the first ten types of parameters, are written as a digit when they come again.
template <class Key> class BackReferences {
public:
  std::optional<std::string> find(const Key &key) const {
    const auto *found = llvm::find(seen_, key);
    return found == seen_.end() ? std::nullopt : std::optional(std::to_string(found - seen_.begin()));
  }
  void add(const Key &key) {
    if (seen_.size() < 10)
      seen_.push_back(key);
  }

private:
  llvm::SmallVector<Key, 10> seen_;
};

std::string number_code(std::uint64_t number) {
  if (number >= 1 && number <= 10)
    return std::to_string(number - 1);
  std::string digits = llvm::utohexstr(number);
  for (char &digit : digits)
    digit = static_cast<char>('A' + llvm::hexDigitValue(digit));
  return digits + "@";
}

std::string scalar_code(Number number) {
  // A stand-in has the code of the type that the source wrote.
  if (number == Number{Scalar::Float, Flavor::StandIn})
    return "$halff@";
  const auto is_meant = [&](const DXILScalarInfo &row) {
    const ScalarInfo &scalar = info(row.scalar);
    return number.flavor == Flavor::StandIn
               ? scalar.minimum_bits == info(number.scalar).bits && scalar.domain == number.domain()
               : row.scalar == number.scalar;
  };
  return std::string(llvm::find_if(rows<DXILScalar>, is_meant)->mangled);
}

/// Splits `a::b<c::d>` into `a` and `b<c::d>`.
std::pair<StringRef, StringRef> split_name(StringRef name) {
  int depth = 0;
  for (size_t end = name.size(); end >= 2; --end) {
    depth += (name[end - 1] == '>') - (name[end - 1] == '<');
    if (depth == 0 && name.take_front(end).ends_with("::"))
      return {name.take_front(end - 2), name.drop_front(end)};
  }
  return {"", name};
}

class Mangler {
public:
  explicit Mangler(const Program &program) : program_(program) {}

  std::string function(const Function &function, StringRef name) {
    std::string text = "\01?" + qualified(name) + "YA";
    text += result(function);
    for (const Variable *own : function.parameters)
      text += parameter(*own);
    return text + (function.parameters.empty() ? "XZ" : "@Z");
  }

  std::string resource(const Variable &variable) {
    const std::string text = "\01?" + qualified(variable.name) + "3";
    const bool is_const = variable.has(Modifier::Const);
    // An array is written as a pointer to its element.
    const bool is_array = variable.type->is(Category::Array);
    const char *pointer = !is_array ? "" : is_const ? "QB" : "PA";
    return text + pointer + type(is_array ? variable.type->element : variable.type) + (is_const ? "B" : "A");
  }

private:
  std::string word(const std::string &text) {
    if (std::optional<std::string> digit = words_.find(text))
      return *digit;
    words_.add(text);
    return text + "@";
  }

  /// `a::b::c` is written from the inside out, as `c@b@a@@`.
  std::string qualified(StringRef name) {
    llvm::SmallVector<StringRef, 2> parts;
    name.split(parts, "::", -1, /*KeepEmpty=*/false);
    std::string text;
    for (const StringRef part : llvm::reverse(parts))
      text += word(part.str());
    return text + "@";
  }

  std::string record_name(const Record &record) {
    const auto [home, own] = split_name(record.name);
    const std::string text = word(record.origin ? Mangler(program_).instance(own.split('<').first, record) : own.str());
    // An enclosing struct is written like a namespace, unless a template has a part in its name.
    const auto outer = home.contains('<') ? llvm::find_if(program_.records,
                                                          [home = home](const Record &one) { return one.name == home; })
                                          : program_.records.end();
    return text + (outer != program_.records.end() ? record_name(*outer) : qualified(home));
  }

  /// The name of a template's instance has back references of its own.
  std::string instance(StringRef name, const Record &record) {
    std::string text = "?$" + word(name.str());
    for (const TemplateArgument &argument : record.arguments) {
      const bool is_const = argument.qualifiers.contains(Modifier::Const);
      const auto bits = static_cast<std::uint64_t>(argument.value.value_or(0));
      if (argument.value)
        text += *argument.value < 0 ? "$0?" + number_code(-bits) : "$0" + number_code(bits);
      else
        text += (argument.type->is(Category::Array) ? "$$B" : "") + type(argument.type, is_const ? "$$CB" : "");
    }
    return text;
  }

  /// The qualifier goes after an array's lengths.
  std::string type(const Type *mangled, const std::string &qualifier = "") {
    std::string lengths;
    unsigned dimensions = 0;
    for (; mangled->is(Category::Array); mangled = mangled->element, ++dimensions)
      lengths += number_code(mangled->length);
    return (dimensions == 0 ? "" : "Y" + number_code(dimensions) + lengths) + qualifier + element(mangled);
  }

  std::string element(const Type *mangled) {
    if (const Record *record = mangled->record)
      return (mangled->is_enum() ? "W4" : record->is_class ? "V" : "U") + record_name(*record);
    const std::string columns = "$0" + number_code(mangled->columns);
    switch (mangled->category) {
    case Category::Void: return "X";
    case Category::Scalar: return scalar_code(mangled->number);
    case Category::Vector: return "V" + qualified("?$vector@" + scalar_code(mangled->number) + columns);
    case Category::Matrix:
      return "V" + qualified("?$matrix@" + scalar_code(mangled->number) + "$0" + number_code(mangled->rows) + columns);
    case Category::Resource: return resource_type(*mangled);
    // No function with an object in its signature is exported, so this only has to keep overloads apart.
    default: return "V" + qualified(spelling(mangled));
    }
  }

  std::string resource_type(const Type &resource) {
    const KindInfo &kind = info(resource.kind);
    if (!kind.takes_element && kind.payload != Payload::Feedback)
      return "U" + qualified(kind.name);
    Mangler inner(program_);
    std::string instance = "?$" + inner.word(std::string(kind.name));
    instance += kind.takes_element ? inner.type(resource.element)
                                   : "$0" + number_code(static_cast<unsigned>(resource.feedback));
    if (kind.multisampled)
      instance += "$0" + number_code(resource.constant_argument);
    return "V" + word(instance) + "@";
  }

  std::string result(const Function &function) {
    if (function.type->is(Category::Array))
      return "$$B" + type(function.type);
    if (function.has(Modifier::Const))
      return type(function.type, "?B");
    const bool is_plain =
        function.type->is(Category::Void) || (function.type->is(Category::Scalar) && !function.type->record);
    return type(function.type, is_plain ? "" : "?A");
  }

  std::string parameter(const Variable &parameter) {
    const std::tuple key(parameter.type->canonical, parameter.is_output(), parameter.is_const);
    if (std::optional<std::string> digit = parameters_.find(key))
      return *digit;
    // An array or a struct is passed by address in any case, so only a number becomes a reference.
    const char *qualifier = parameter.type->is_numeric() && parameter.is_output() ? "AIA"
                            : !parameter.type->is(Category::Array)                ? ""
                            : parameter.is_output()                               ? "$$CA"
                            : parameter.is_const                                  ? "$$CB"
                                                                                  : "";
    const std::string text = type(parameter.type, qualifier);
    if (text.size() > 1)
      parameters_.add(key);
    return text;
  }

  const Program &program_;
  BackReferences<std::string> words_;
  BackReferences<std::tuple<const Type *, bool, bool>> parameters_;
};

} // namespace

std::string mangle(const Program &program, const Function &function, StringRef name) {
  return Mangler(program).function(function, name);
}

std::string mangle(const Program &program, const Variable &resource) { return Mangler(program).resource(resource); }

} // namespace bindery::sema
