#include "directx/lower/mangling.hpp"

#include "directx/tables.hpp"

#include <bindery/spelling.hpp>

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/SmallVector.h>
#include <llvm/ADT/StringExtras.h>

using namespace llvm;

namespace bindery::directx {
namespace {

/// Microsoft's mangling has back references: the first ten names, or types, are written as a digit when they come
/// again.
class Memo {
public:
  /// The digit, or nothing the first time.
  std::optional<std::string> recall(StringRef text) {
    if (const auto *found = find(seen_, text); found != seen_.end())
      return std::to_string(found - seen_.begin());
    if (seen_.size() < 10)
      seen_.push_back(text.str());
    return std::nullopt;
  }

private:
  SmallVector<std::string, 10> seen_;
};

std::string mangle_number(uint32_t number) {
  if (number >= 1 && number <= 10)
    return std::to_string(number - 1);
  std::string digits = utohexstr(number);
  for (char &digit : digits)
    digit = 'A' + hexDigitValue(digit);
  return digits + "@";
}

class Mangler {
public:
  std::string name(StringRef qualified) {
    SmallVector<StringRef, 2> parts;
    qualified.split(parts, "::");
    std::string text;
    for (const StringRef part : reverse(parts))
      text += names_.recall(part).value_or(part.str() + "@");
    return text + "@";
  }

  std::string type(const Type &mangled) {
    const auto of_scalar = [&](const char *kind) {
      return "?$" + (kind + ("@" + std::string(dxil(mangled.scalar).mangled)));
    };
    switch (mangled.form) {
    case Form::Void: return "X";
    case Form::Scalar: return std::string(dxil(mangled.scalar).mangled);
    case Form::Vector: return "V" + name(of_scalar("vector") + "$0" + mangle_number(mangled.columns));
    case Form::Matrix:
      return "V" +
             name(of_scalar("matrix") + "$0" + mangle_number(mangled.rows) + "$0" + mangle_number(mangled.columns));
    case Form::Struct: return "U" + name(mangled.name);
    case Form::Array: break;
    }
    std::string lengths;
    uint32_t dimensions = 0;
    const Type *element = &mangled;
    for (; element->form == Form::Array; element = element->element, ++dimensions)
      lengths += mangle_number(element->length);
    return "Y" + mangle_number(dimensions) + lengths + type(*element);
  }

  std::string parameter(const FunctionParameter &mangled) {
    const std::string reference = mangled.passing != Passing::In && mangled.type->is_numeric() ? "AIA" : "";
    std::string text = reference + type(*mangled.type);
    if (reference.empty() && mangled.type->form == Form::Scalar && text.size() == 1)
      return text;
    return parameters_.recall(reference + std::string(spelling(*mangled.type))).value_or(text);
  }

private:
  Memo names_, parameters_;
};

} // namespace

std::string mangle(StringRef name, const Type &result, ArrayRef<FunctionParameter> parameters) {
  Mangler mangler;
  std::string text = "\01?" + mangler.name(name) + (result.form <= Form::Scalar ? "YA" : "YA?A");
  text += mangler.type(result);
  for (const FunctionParameter &parameter : parameters)
    text += mangler.parameter(parameter);
  return text + (parameters.empty() ? "XZ" : "@Z");
}

} // namespace bindery::directx
