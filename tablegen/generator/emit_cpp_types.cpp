// HLSL's types under their own names in C++, and the reasons as static assertions.
#include "emitters.hpp"

#include <llvm/ADT/Sequence.h>
#include <llvm/Support/FormatVariadic.h>

using namespace llvm;

namespace bindery::generator {
namespace {

/// The C++ type that stands for a scalar: a built-in one where there is one.
std::string cpp_scalar(const Model &model, const Record &scalar) {
  const Row &row = model.row_of(&scalar);
  if (is_contained({"bool", "int", "float", "double"}, row.name))
    return row.name.str();
  const StringRef domain = model.enumerator(scalar, "Domain");
  if (scalar.getValueAsInt("MinimumBits") == 0 && (domain == "Signed" || domain == "Unsigned"))
    return formatv("std::{0}int{1}_t", domain == "Signed" ? "" : "u", scalar.getValueAsInt("Bits"));
  return formatv("scalar<Scalar::{0}>", row.enumerator);
}

void emit_scalar(const Row &row, StringRef type, raw_ostream &out) {
  if (row.name != type)
    out << formatv("using {0} = {1};\n", row.name, type);
  for (const int columns : seq_inclusive(1, 4))
    out << formatv("using {0}{1} = vector<{0}, {1}>;\n", row.name, columns);
  // Each alias costs compile time, and the thin matrices are rare.
  for (const int rows : seq_inclusive(2, 4))
    for (const int columns : seq_inclusive(2, 4))
      out << formatv("using {0}{1}x{2} = matrix<{0}, {1}, {2}>;\n", row.name, rows, columns);
}

void emit_kind(const Model &model, const Row &row, raw_ostream &out) {
  const Record &kind = *row.record;
  std::string parameters;
  std::string arguments;
  if (kind.getValueAsBit("TakesElement")) {
    parameters = kind.getValueAsBit("HasDefaultElement") ? "class Element = float4" : "class Element";
    arguments = ", Element";
  }
  if (kind.getValueAsBit("Multisampled")) {
    parameters += ", std::uint32_t samples = 0";
    arguments += ", samples";
  }
  if (model.enumerator(kind, "Payload") == "Feedback") {
    parameters = "Feedback feedback";
    arguments = ", void, 0, feedback";
  }

  const auto [scope, name] = split_scope(row.name);
  if (!scope.empty())
    out << "namespace " << scope << " {\n";
  out << "/// " << one_line(kind.getValueAsString("Summary")) << '\n';
  if (!parameters.empty())
    out << "template <" << parameters << "> ";
  out << formatv("using {0} = resource<Kind::{1}{2}>;\n", name, row.enumerator, arguments);
  if (!scope.empty())
    out << "}\n";
}

} // namespace

void emit_cpp_types(const Model &model, raw_ostream &out) {
  start_header(out) << "#include <bindery/hlsl_types.hpp>\n\nnamespace bindery::hlsl {\n\n";
  for (const Row &row : model.table("Scalar").rows)
    emit_scalar(row, cpp_scalar(model, *row.record), out);
  for (const Row &row : model.table("ScalarAlias").rows)
    out << formatv("using {0} = {1};\n", row.name, cpp_scalar(model, *row.record->getValueAsDef("Scalar")));
  for (const Row &row : model.table("Normalization").rows)
    out << formatv("template <class T> using {0} = normal<Normalization::{1}, T>;\n", row.name, row.enumerator);
  for (const Row &row : model.table("Feedback").rows)
    out << formatv("inline constexpr Feedback {0} = Feedback::{1};\n", row.name, row.enumerator);
  out << '\n';
  for (const Row &row : model.table("Kind").rows)
    emit_kind(model, row, out);
  out << "\n} // namespace bindery::hlsl\n";
}

void emit_refusals(const Model &model, raw_ostream &out) {
  start_header(out) << "#include <bindery/generated/reasons.hpp>\n\nnamespace bindery::detail {\n\n"
                    << "template <Reason reason> struct Refusal {\n";
  for (const Row &row : model.table("Reason").rows)
    if (row.record->isSubClassOf("ResourceReason"))
      out << formatv("  static_assert(reason != Reason::{0}, {1});\n", row.enumerator,
                     quoted(row.record->getValueAsString("Text")));
  out << "};\n\n} // namespace bindery::detail\n";
}

} // namespace bindery::generator
