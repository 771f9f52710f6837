#include "signature.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSet.h>

using namespace llvm;

namespace bindery::generator {
namespace {

constexpr StringLiteral builtin_prefix = "__builtin_";

Operand operand(const Model &model, const Record &pattern) {
  Operand result;
  result.pattern = &pattern;
  result.basis = model.enumerator(pattern, "Basis");
  result.rows = model.enumerator(pattern, "Rows");
  result.columns = model.enumerator(pattern, "Columns");
  result.row_count = pattern.getValueAsDef("Rows")->getValueAsInt("Count");
  result.column_count = pattern.getValueAsDef("Columns")->getValueAsInt("Count");
  return result;
}

Operand parameter(const Model &model, const Record &record) {
  Operand result = operand(model, *record.getValueAsDef("Pattern"));
  result.name = record.getValueAsString("ParameterName");
  result.direction = model.enumerator(record, "Direction");
  result.is_optional = record.getValueAsBit("Optional");
  result.is_conditional = is_conditional(record);
  return result;
}

std::string identifier(const Row &row, bool is_method, StringSet<> &taken) {
  SmallVector<StringRef> words;
  SplitString(row.record->isAnonymous() ? row.name : row.enumerator, words, ":_");
  const std::string stem = (is_method ? "method_" : "") + convertToSnakeFromCamelCase(join(words, "_"));
  std::string name = stem;
  for (int overload = 2; !taken.insert(name).second; ++overload)
    name = stem + "_" + std::to_string(overload);
  return name;
}

} // namespace

std::string Signature::builtin_name() const {
  return name.starts_with(builtin_prefix) ? name.str() : builtin_prefix.str() + "bindery_" + identifier;
}

bool Signature::is_fixed() const {
  return !is_method && !record->getValueAsBit("Variadic") &&
         (result.is_void() || result.is_fixed() || result.basis == "Handle") &&
         all_of(parameters, [](const Operand &p) { return p.is_fixed() && p.direction == "In" && !p.is_optional; });
}

bool is_conditional(const Record &record) {
  return !record.getValueAsListInit("With")->empty() || !record.getValueAsListInit("Without")->empty();
}

bool fits(const Record &object, const Record &conditional) {
  const auto has = [&](const Record *trait) { return lists(object, "Traits", trait); };
  return all_of(conditional.getValueAsListOfDefs("With"), has) &&
         none_of(conditional.getValueAsListOfDefs("Without"), has);
}

std::string describe_rule(const Model &model, const Record &rule, bool with_counts) {
  std::vector<StringRef> roles;
  for (const Record *role : rule.getValueAsListOfDefs("Roles"))
    roles.push_back(model.row_of(role).name);
  const std::vector<int64_t> counts = rule.getValueAsListOfInts("Counts");
  const char *number = counts.back() > 1 ? "all or none of " : counts[0] == 0 ? "at most one of " : "one of ";
  return (with_counts && roles.size() > 1 ? number : "") + join(roles, ", ");
}

std::vector<Signature> signatures(const Model &model) {
  std::vector<Signature> all;
  StringSet<> taken;
  for (const Row &row : model.table("Intrinsic").rows) {
    if (row.record->getValueAsBit("Internal"))
      continue;
    Signature &signature = all.emplace_back();
    signature.record = row.record;
    signature.name = row.name;
    signature.is_method = !row.record->getValueAsListInit("With")->empty();
    signature.identifier = identifier(row, signature.is_method, taken);
    signature.result = operand(model, *row.record->getValueAsDef("Result"));
    for (const Record *record : row.record->getValueAsListOfDefs("Parameters"))
      signature.parameters.push_back(parameter(model, *record));
    for (const Row &scalar : model.table("Scalar").rows)
      if (lists(*row.record, "Types", scalar.record))
        signature.types.push_back(scalar.record);
  }
  return all;
}

} // namespace bindery::generator
