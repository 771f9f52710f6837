// The intrinsics as TableGen records for LLVM's Intrinsics.td and Clang's Builtins.td.
#include "emitters.hpp"
#include "llvm_form.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSwitch.h>
#include <llvm/Support/FormatVariadic.h>

using namespace llvm;

namespace bindery::generator {
namespace {

/// A type of a Clang prototype; empty if it depends on the call, or if Clang has no name for it.
std::string c_type(const Model &model, const Signature &signature, const Operand &operand) {
  if (!operand.is_numeric())
    return StringSwitch<const char *>(operand.basis)
        .Case("Void", "void")
        .Case("Handle", "void*")
        .Case("Text", "char const*")
        .Case("Object", "__hlsl_resource_t")
        .Default("");
  const bool has_one_type = operand.basis == "Fixed" || (operand.basis == "Generic" && signature.types.size() == 1);
  if (!has_one_type || operand.rows != "Absent" || (operand.columns != "Absent" && operand.column_count == 0))
    return "";
  const Record &type = operand.basis == "Fixed" ? operand.scalar() : *signature.types[0];
  if (type.getValueAsInt("MinimumBits") != 0 || !type.getValueAsBit("IsNative"))
    return "";
  const StringRef domain = model.enumerator(type, "Domain");
  const int64_t bits = operand.basis == "Fixed" ? bits_of(operand) : type.getValueAsInt("Bits");
  std::string scalar = domain == "Unsigned" ? "unsigned " : "";
  if (domain == "Boolean")
    scalar = "bool";
  else if (domain == "Real")
    scalar = bits == 16 ? "_Float16" : bits == 32 ? "float" : "double";
  else
    scalar += bits == 8 ? "char" : bits == 16 ? "short" : bits == 32 ? "int" : "long int";
  return operand.is_scalar() ? scalar : formatv("_ExtVector<{0}, {1}>", operand.column_count, scalar).str();
}

/// A builtin's prototype has its result if that is always the same, and its parameters up to the first that is not.
struct Prototype {
  std::string text;
  /// Clang can check a call unaided.
  bool is_complete = true;
};

Prototype prototype_of(const Model &model, const Signature &signature) {
  const std::string result = c_type(model, signature, signature.result);
  std::vector<std::string> parameters;
  if (signature.is_method)
    parameters.emplace_back(llvm_form(model, signature).roles[0]->getValueAsBit("IsResource") ? "__hlsl_resource_t"
                                                                                              : "");
  for (const Operand &parameter : signature.parameters) {
    // Clang's prototypes cannot spell a reference to a vector.
    const bool is_vector_reference = parameter.direction != "In" && !parameter.is_scalar();
    const std::string type = parameter.is_optional || parameter.is_conditional || is_vector_reference
                                 ? ""
                                 : c_type(model, signature, parameter);
    parameters.push_back(type.empty() || parameter.direction == "In" ? type : type + "&");
  }
  const bool has_all = !is_contained(parameters, "");
  parameters.erase(find(parameters, ""), parameters.end());
  if (!has_all || signature.record->getValueAsBit("Variadic"))
    parameters.emplace_back("...");
  return {formatv("{0}({1})", result.empty() ? "void" : result, join(parameters, ", ")), has_all && !result.empty()};
}

std::vector<std::string> llvm_properties(const Model &model, const Record &record, const LLVMForm &form) {
  const StringRef effect = model.enumerator(record, "Effect");
  std::vector<std::string> properties{"IntrNoCallback", "IntrNoFree"};
  properties.emplace_back(record.getValueAsBit("Terminates") ? "IntrNoReturn" : "IntrWillReturn");
  if (effect != "Writes")
    properties.emplace_back(effect == "Pure" ? "IntrNoMem" : "IntrInaccessibleMemOnly");
  if (effect == "Reads")
    properties.emplace_back("IntrReadMem");
  if (record.getValueAsBit("Convergent"))
    properties.emplace_back("IntrConvergent");
  if (!form.roles.empty() && model.row_of(form.roles.back()).enumerator == "Signedness")
    properties.push_back(formatv("ImmArg<ArgIndex<{0}>>", form.roles.size() - 1));
  return properties;
}

void emit_intrinsic(const Model &model, const Signature &signature, raw_ostream &out) {
  const Record &record = *signature.record;
  LLVMForm form = llvm_form(model, signature);
  // With the same values on both sides, Clang emits the intrinsic unaided.
  const bool is_linked = !signature.builtin_name().empty() && form.overloaded.empty() && !form.rest &&
                         prototype_of(model, signature).is_complete &&
                         all_of(signature.parameters, [](const Operand &p) { return p.direction == "In"; });
  if (form.rest)
    form.operands.emplace_back("llvm_vararg_ty");

  const StringRef name = record.getValueAsString("LLVMName");
  SmallVector<StringRef> words, roles;
  SplitString(name, words, ".");
  for (const Record *role : concat<const Record *const>(form.roles, ArrayRef(&form.rest, form.rest ? 1 : 0)))
    roles.push_back(model.row_of(role).name);
  out << formatv("// {0}({1}{2}): {3}\n", signature.name, join(roles, ", "), form.rest ? "..." : "",
                 one_line(record.getValueAsString("Summary")));
  if (words[1] != "bindery")
    out << "let TargetPrefix = " << quoted(words[1]) << " in\n";
  out << "def int_" << join(drop_begin(words), "_") << "\n    : ";
  if (is_linked)
    out << "ClangBuiltin<" << quoted(signature.builtin_name()) << ">,\n      ";
  out << formatv("Intrinsic<[{0}], [{1}],\n                [{2}], {3}>;\n\n", join(form.results, ", "),
                 join(form.operands, ", "), join(llvm_properties(model, record, form), ", "), quoted(name));
}

void emit_builtin(const Model &model, const Signature &signature, raw_ostream &out) {
  const StringRef effect = model.enumerator(*signature.record, "Effect");
  const bool only_returns = !signature.record->getValueAsBit("Convergent") &&
                            all_of(signature.parameters, [](const Operand &p) { return p.direction == "In"; });
  std::vector<StringRef> attributes{"NoThrow"};
  if (only_returns && (effect == "Pure" || effect == "Reads"))
    attributes.emplace_back(effect == "Pure" ? "Const" : "Pure");
  if (signature.record->getValueAsBit("Terminates"))
    attributes.emplace_back("NoReturn");
  const Prototype prototype = prototype_of(model, signature);
  if (!prototype.is_complete)
    attributes.emplace_back("CustomTypeChecking");

  StringRef identifier = signature.builtin_name();
  if (!identifier.consume_front("__builtin_bindery_"))
    identifier.consume_front("__");
  out << formatv("def Bindery{0} : LangBuiltin<\"HLSL_LANG\"> {{\n  let Spellings = [{1}];\n  let Attributes = [{2}];\n"
                 "  let Prototype = {3};\n}\n\n",
                 convertToCamelFromSnakeCase(identifier, true), quoted(signature.builtin_name()),
                 join(attributes, ", "), quoted(prototype.text));
}

} // namespace

void emit_llvm_intrinsics(const Model &model, raw_ostream &out) {
  out << "// " << banner << R"(
// Include it after llvm/IR/Intrinsics.td.
//
// The results are the return value and then each out parameter. Each comment has the roles of the operands. A method
// takes its object first, and `{} poison` for what a call leaves out. Bindery's docs/ir.md has the rest.

)";
  for (const Row &row : model.table("Intrinsic").rows)
    emit_intrinsic(model, signature_of(model, row), out);
}

void emit_clang_builtins(const Model &model, raw_ostream &out) {
  out << "// " << banner << "\n// Include it at the end of clang/Basic/Builtins.td.\n\n";
  for (const Signature &signature : signatures(model))
    emit_builtin(model, signature, out);
}

} // namespace bindery::generator
