// The free intrinsics as declarations that Clang's HLSL mode reads.
#include "emitters.hpp"
#include "signature.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSet.h>
#include <llvm/Support/FormatVariadic.h>

using namespace llvm;

namespace bindery::generator {
namespace {

constexpr StringLiteral preamble = R"(
#pragma once

// Where Clang was built with the generated builtins, each function is an alias of its own.
#if __has_builtin(__builtin_hlsl_create_handle)
#define BINDERY_BUILTIN(name) __attribute__((clang_builtin_alias(name)))
#else
#define BINDERY_BUILTIN(name)
#endif

namespace hlsl {

typedef unsigned int uint;
typedef long int64_t;
typedef unsigned long uint64_t;
#ifdef __HLSL_ENABLE_16_BIT
typedef short int16_t;
typedef unsigned short uint16_t;
#endif

)";

/// The width that stands for a matrix of any size.
constexpr int any_matrix = 0;

/// One declaration, with a choice made for all that the record leaves open.
class Overload {
public:
  Overload(const Model &model, const Signature &signature, const Record *generic, int width)
      : model_(model), signature_(signature), generic_(generic), width_(width) {}

  /// With the first `count` parameters, of which `scalar` is one whatever the width.
  void emit(size_t count, const Operand *scalar, StringSet<> &declared, raw_ostream &out) {
    std::vector<std::string> parameters;
    for (const Operand &parameter : ArrayRef(signature_.parameters).take_front(count)) {
      const StringRef modifier = parameter.direction == "In" ? "" : parameter.direction == "Out" ? "out " : "inout ";
      const std::string type = &parameter == scalar ? scalar_name(parameter) : spell(parameter);
      parameters.push_back(formatv("{0}{1} {2}", modifier, type, parameter.name));
    }
    const std::string result = spell(signature_.result);
    const auto [scope, name] = split_scope(signature_.name);
    const std::string list = join(parameters, ", ");
    if (!declared.insert((signature_.name + list).str()).second)
      return;

    out << (needs_16_bits_ ? "#ifdef __HLSL_ENABLE_16_BIT\n" : "");
    if (!scope.empty())
      out << "namespace " << scope << " { ";
    if (!template_parameters_.empty())
      out << "template <" << join(template_parameters_, ", ") << "> ";
    out << formatv("BINDERY_BUILTIN({0}) {1} {2}({3});", signature_.builtin_name(), result, name, list);
    out << (scope.empty() ? "\n" : " }\n") << (needs_16_bits_ ? "#endif\n" : "");
  }

private:
  std::string scalar_name(const Operand &operand) {
    const Record &scalar = operand.basis == "Generic" ? *generic_ : operand.scalar();
    needs_16_bits_ |= scalar.getValueAsInt("Bits") == 16 && model_.enumerator(scalar, "Domain") != "Real";
    return model_.row_of(&scalar).name.str();
  }

  std::string template_parameter(StringRef kind, StringRef name) {
    const std::string declaration = (kind + " " + name).str();
    if (!is_contained(template_parameters_, declaration))
      template_parameters_.push_back(declaration);
    return name.str();
  }

  std::string extent(StringRef name, int64_t count, StringRef like) {
    if (count != 0 || width_ != any_matrix)
      return std::to_string(count != 0 ? count : width_);
    return template_parameter("int", name == "Like" ? like : name);
  }

  std::string spell(const Operand &operand) {
    if (operand.is_void())
      return "void";
    if (!operand.is_numeric()) {
      const std::string stem = operand.name.empty() ? "Result" : convertToCamelFromSnakeCase(operand.name, true);
      return template_parameter("typename", stem + "Type");
    }
    const bool is_matrix = operand.rows == "Like" ? width_ == any_matrix : operand.rows != "Absent";
    if (is_matrix) {
      const std::string rows = extent(operand.rows, operand.row_count, "R");
      return formatv("matrix<{0}, {1}, {2}>", scalar_name(operand), rows,
                     extent(operand.columns, operand.column_count, "C"));
    }
    if (operand.is_scalar() || (width_ == 1 && operand.column_count == 0))
      return scalar_name(operand);
    return formatv("vector<{0}, {1}>", scalar_name(operand), extent(operand.columns, operand.column_count, "C"));
  }

  const Model &model_;
  const Signature &signature_;
  const Record *generic_;
  int width_;
  std::vector<std::string> template_parameters_;
  bool needs_16_bits_ = false;
};

/// Scalars and vectors are listed one by one, so that arguments convert; matrices are templates.
std::vector<int> widths_of(const Signature &signature) {
  std::vector<int> widths{1, 2, 3, 4};
  for (const Operand &operand : signature.parameters)
    if (operand.rows != "Absent" && operand.rows != "Like")
      return {any_matrix};
  if (any_of(signature.parameters, [](const Operand &operand) { return operand.rows == "Like"; }))
    widths.push_back(any_matrix);
  return widths;
}

void emit_overloads(const Model &model, const Signature &signature, StringSet<> &declared, raw_ostream &out) {
  std::vector<const Record *> generics = signature.types;
  // Clang has no minimum-precision types.
  erase_if(generics, [](const Record *scalar) {
    return scalar->getValueAsInt("MinimumBits") != 0 || !scalar->getValueAsBit("IsNative");
  });
  if (signature.types.empty())
    generics.push_back(nullptr);
  std::vector<const Operand *> scalars{nullptr};
  if (signature.record->getValueAsBit("NeedsScalarArgument"))
    scalars = {&signature.parameters.front(), &signature.parameters.back()};

  for (const Record *generic : generics)
    for (const int width : widths_of(signature))
      for (const Operand *scalar : scalars)
        for (size_t count = 0; count <= signature.parameters.size(); ++count)
          if (count == signature.parameters.size() || signature.parameters[count].is_optional)
            Overload(model, signature, generic, width).emit(count, scalar, declared, out);
}

} // namespace

void emit_hlsl_header(const Model &model, raw_ostream &out) {
  out << "// " << banner << preamble;
  StringSet<> declared;
  for (const Signature &signature : signatures(model)) {
    // A static method of an object has two qualifiers.
    if (signature.is_method || signature.name.count("::") > 1 || signature.name == signature.builtin_name())
      continue;
    out << "/// " << one_line(signature.record->getValueAsString("Summary")) << '\n';
    emit_overloads(model, signature, declared, out);
    out << '\n';
  }
  out << "} // namespace hlsl\n\n#undef BINDERY_BUILTIN\n";
}

} // namespace bindery::generator
