// The intrinsics as TableGen records for LLVM's Intrinsics.td and Clang's Builtins.td.
#include "emitters.hpp"
#include "signature.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FormatVariadic.h>

using namespace llvm;

namespace bindery::generator {
namespace {

int64_t bits_of(const Operand &operand) {
  const int64_t own = operand.pattern->getValueAsInt("BuiltinBits");
  return own != 0 ? own : operand.scalar().getValueAsInt("Bits");
}

bool has_domain(const Model &model, const Signature &signature, StringRef domain) {
  return any_of(signature.types, [&](const Record *scalar) { return model.enumerator(*scalar, "Domain") == domain; });
}

/// Spells one intrinsic's types, in LLVM's order: results, then parameters. What can vary is overloaded, and operands
/// that must agree match the first of them.
class LLVMTypes {
public:
  explicit LLVMTypes(const Model &model) : model_(model) {}

  std::string any(StringRef type = "llvm_any_ty") {
    ++overloads_;
    return type.str();
  }

  std::string spell(const Operand &operand) {
    if (operand.is_fixed())
      return fixed(operand);
    if (operand.basis == "Handle" || operand.basis == "Text")
      return "llvm_ptr_ty";
    if (operand.direction == "Reference")
      return any("llvm_anyptr_ty");
    if (operand.basis != "Generic")
      return any();
    const auto [entry, is_new] = generics_.try_emplace({operand.rows, operand.columns}, overloads_);
    return is_new ? any() : formatv("LLVMMatchType<{0}>", entry->second).str();
  }

private:
  std::string fixed(const Operand &operand) const {
    const StringRef domain = model_.enumerator(operand.scalar(), "Domain");
    if (domain == "Real" && operand.is_scalar())
      return formatv("llvm_{0}_ty", model_.row_of(&operand.scalar()).name);
    return formatv("llvm_{0}{1}{2}_ty", operand.is_scalar() ? "" : "v" + std::to_string(operand.column_count),
                   domain == "Real" ? 'f' : 'i', domain == "Boolean" ? 1 : bits_of(operand));
  }

  const Model &model_;
  unsigned overloads_ = 0;
  DenseMap<std::pair<StringRef, StringRef>, unsigned> generics_;
};

std::vector<std::string> llvm_properties(const Model &model, const Signature &signature) {
  const Record &record = *signature.record;
  const StringRef effect = model.enumerator(record, "Effect");
  const bool has_pointer = any_of(signature.parameters, [](const Operand &p) { return p.direction == "Reference"; });
  std::vector<std::string> properties{"IntrNoCallback", "IntrNoFree"};
  properties.emplace_back(record.getValueAsBit("Terminates") ? "IntrNoReturn" : "IntrWillReturn");
  if (effect == "Pure" && !has_pointer)
    properties.emplace_back("IntrNoMem");
  else if (effect != "Writes")
    properties.emplace_back(has_pointer ? "IntrInaccessibleMemOrArgMemOnly" : "IntrInaccessibleMemOnly");
  if (effect == "Reads" || (effect == "Pure" && has_pointer))
    properties.emplace_back("IntrReadMem");
  if (record.getValueAsBit("Convergent"))
    properties.emplace_back("IntrConvergent");
  return properties;
}

void emit_intrinsic(const Model &model, const Signature &signature, raw_ostream &out) {
  LLVMTypes types(model);
  std::vector<std::string> results;
  if (!signature.result.is_void())
    results.push_back(types.spell(signature.result));
  for (const Operand &parameter : signature.parameters)
    if (parameter.direction.ends_with("Out"))
      results.push_back(types.spell(parameter));

  std::vector<std::string> parameters;
  if (signature.is_method)
    parameters.push_back(types.any());
  for (const Operand &parameter : signature.parameters)
    if (parameter.direction != "Out")
      parameters.push_back(types.spell(parameter));

  std::vector<std::string> properties = llvm_properties(model, signature);
  if (has_domain(model, signature, "Signed") && has_domain(model, signature, "Unsigned")) {
    properties.push_back(formatv("ImmArg<ArgIndex<{0}>>", parameters.size()));
    parameters.emplace_back("llvm_i1_ty");
  }
  if (signature.record->getValueAsBit("Variadic"))
    parameters.emplace_back("llvm_vararg_ty");

  const StringRef given = signature.record->getValueAsString("LLVMName");
  const std::string name = given.empty() ? "llvm.bindery." + signature.identifier : given.str();
  SmallVector<StringRef> words;
  SplitString(name, words, ".");
  out << "// " << signature.name << ": " << one_line(signature.record->getValueAsString("Summary")) << '\n';
  if (words[1] != "bindery")
    out << "let TargetPrefix = " << quoted(words[1]) << " in\n";
  out << "def int_" << join(drop_begin(words), "_") << "\n    : ";
  if (signature.is_fixed())
    out << "ClangBuiltin<" << quoted(signature.builtin_name()) << ">,\n      ";
  out << formatv("Intrinsic<[{0}], [{1}],\n                [{2}], {3}>;\n\n", join(results, ", "),
                 join(parameters, ", "), join(properties, ", "), quoted(name));
}

std::string c_type(const Model &model, const Operand &operand) {
  if (!operand.is_fixed())
    return operand.is_void() ? "void" : "void*";
  const StringRef domain = model.enumerator(operand.scalar(), "Domain");
  const int64_t bits = bits_of(operand);
  std::string scalar = domain == "Unsigned" ? "unsigned " : "";
  if (domain == "Boolean")
    scalar = "bool";
  else if (domain == "Real")
    scalar = bits == 16 ? "_Float16" : bits == 32 ? "float" : "double";
  else
    scalar += bits == 8 ? "char" : bits == 16 ? "short" : bits == 32 ? "int" : "long int";
  return operand.is_scalar() ? scalar : formatv("_ExtVector<{0}, {1}>", operand.column_count, scalar).str();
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

  std::string prototype = "void(...)";
  if (signature.is_fixed()) {
    const auto spell = [&](const Operand &operand) { return c_type(model, operand); };
    prototype = spell(signature.result) + "(" + join(to_vector(map_range(signature.parameters, spell)), ", ") + ")";
  } else {
    attributes.emplace_back("CustomTypeChecking");
  }
  out << formatv("def Bindery{0} : LangBuiltin<\"HLSL_LANG\"> {{\n  let Spellings = [{1}];\n  let Attributes = [{2}];\n"
                 "  let Prototype = {3};\n}\n\n",
                 convertToCamelFromSnakeCase(signature.identifier, true), quoted(signature.builtin_name()),
                 join(attributes, ", "), quoted(prototype));
}

} // namespace

void emit_llvm_intrinsics(const Model &model, raw_ostream &out) {
  out << "// " << banner << R"(
// Include it after llvm/IR/Intrinsics.td.
//
// The results are the return value and then each out parameter. A method takes its object first, and poison for any
// parameter that the call or the object lacks. A last `i1` says whether generic integers are signed.

)";
  for (const Signature &signature : signatures(model))
    emit_intrinsic(model, signature, out);
}

void emit_clang_builtins(const Model &model, raw_ostream &out) {
  out << "// " << banner << "\n// Include it at the end of clang/Basic/Builtins.td.\n\n";
  for (const Signature &signature : signatures(model))
    emit_builtin(model, signature, out);
}

} // namespace bindery::generator
