// An intrinsic's record, read once for the emitters that spell signatures.
#pragma once

#include "model.hpp"

namespace bindery::generator {

/// A result or a parameter. The strings are enumerators of the tables in signatures.td.
struct Operand {
  const llvm::Record *pattern = nullptr;
  llvm::StringRef basis;
  llvm::StringRef rows;
  llvm::StringRef columns;
  /// The count of an extent that is a plain number; otherwise 0.
  int64_t row_count = 0;
  int64_t column_count = 0;

  /// The rest is a parameter's.
  const llvm::Record *record = nullptr;
  llvm::StringRef name;
  const llvm::Record *role = nullptr;
  llvm::StringRef direction;
  /// A call may stop before it.
  bool is_optional = false;
  /// Only some receivers have it.
  bool is_conditional = false;

  bool is_void() const { return basis == "Void"; }
  bool is_scalar() const { return rows == "Absent" && columns == "Absent"; }
  bool is_numeric() const { return basis == "Fixed" || basis == "Generic" || basis == "Texel"; }
  /// One scalar or vector type, whatever the call.
  bool is_fixed() const { return basis == "Fixed" && rows == "Absent" && (columns == "Absent" || column_count != 0); }
  bool has_objects_extent() const {
    const auto is_objects = [](llvm::StringRef extent) {
      return extent.starts_with("Coordinates") || extent == "Directions" || extent == "Size";
    };
    return is_objects(rows) || is_objects(columns);
  }
  const llvm::Record &scalar() const { return *pattern->getValueAsDef("Scalar"); }
};

struct Signature {
  const llvm::Record *record = nullptr;
  /// As shaders write it.
  llvm::StringRef name;
  bool is_method = false;
  Operand result;
  std::vector<Operand> parameters;
  std::vector<const llvm::Record *> types;

  /// Only once `name_intrinsics` has run.
  llvm::StringRef builtin_name() const { return record->getValueAsString("BuiltinName"); }
};

/// Whether a method, a parameter or a rule depends on an object's traits, and whether this object's fit it.
bool is_conditional(const llvm::Record &record);
bool fits(const llvm::Record &object, const llvm::Record &conditional);
/// The role of the operand that a method is called on.
const llvm::Record *role_of_object(const Model &model, const llvm::Record &method);

/// The roles of an `OperandRule`, after how many of them a call has if `with_counts`: "at most one of Bias, Level".
std::string describe_rule(const Model &model, const llvm::Record &rule, bool with_counts);

Operand operand_of(const Model &model, const llvm::Record &pattern);
/// The ray query or hit object that an operand is; null if it is something else.
const Row *held_object(const Model &model, const Operand &operand);
Signature signature_of(const Model &model, const Row &intrinsic);
/// Of all that shaders can call, in the order written.
std::vector<Signature> signatures(const Model &model);

} // namespace bindery::generator
