#include "sema/mangling.hpp"

#include "sema/scopes.hpp"

#include <bindery/generated/dxil_stages_rows.hpp>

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

class Mangler {
public:
  std::string function(const Function &function, StringRef name) {
    std::string text = "\01?" + qualified(name) + "YA";
    text += result(function);
    for (const Variable *own : function.parameters)
      text += parameter(*own);
    return text + (function.parameters.empty() ? "XZ" : "@Z");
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
    const Scope *home = record.scope ? record.scope->parent : nullptr;
    while (home && home->kind == Scope::Block)
      home = home->parent;
    if (!home)
      return qualified(record.name);
    StringRef own = record.name;
    own.consume_front(home->prefix);
    const std::string text = word(record.origin ? Mangler().instance(own.split('<').first, record) : own.str());
    return text + (home->record ? record_name(*home->record) : qualified(home->prefix));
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
    // No function with an object in its signature is exported, so this only has to keep overloads apart.
    default: return "V" + qualified(spelling(mangled));
    }
  }

  std::string result(const Function &function) {
    if (function.type->is(Category::Array))
      return "$$B" + type(function.type);
    if (function.has(Modifier::Const))
      return type(function.type, "?B");
    const bool is_plain = function.type->is(Category::Void) || (function.type->is(Category::Scalar) && !function.type->record);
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

  BackReferences<std::string> words_;
  BackReferences<std::tuple<const Type *, bool, bool>> parameters_;
};

} // namespace

std::string mangle(const Function &function, StringRef name) { return Mangler().function(function, name); }

} // namespace bindery::sema
