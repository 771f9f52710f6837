#include "signature.hpp"

#include <llvm/ADT/StringExtras.h>

using namespace llvm;

namespace bindery::generator {
namespace {

Operand parameter(const Model &model, const Record &record) {
  Operand result = operand_of(model, *record.getValueAsDef("Pattern"));
  result.record = &record;
  result.name = record.getValueAsString("ParameterName");
  result.role = record.getValueAsDef("Role");
  result.direction = model.enumerator(record, "Direction");
  result.is_optional = record.getValueAsBit("Optional");
  result.is_conditional = is_conditional(record);
  return result;
}

} // namespace

Operand operand_of(const Model &model, const Record &pattern) {
  Operand result;
  result.pattern = &pattern;
  result.basis = model.enumerator(pattern, "Basis");
  result.rows = model.enumerator(pattern, "Rows");
  result.columns = model.enumerator(pattern, "Columns");
  result.row_count = pattern.getValueAsDef("Rows")->getValueAsInt("Count");
  result.column_count = pattern.getValueAsDef("Columns")->getValueAsInt("Count");
  return result;
}

const Row *held_object(const Model &model, const Operand &operand) {
  for (const Row &object : model.table("Object").rows)
    if (operand.basis == "Held" && object.record->getValueAsBit("IsHeld") &&
        object.record->getValueInit("Traits") == operand.pattern->getValueInit("Traits"))
      return &object;
  return nullptr;
}

bool is_conditional(const Record &record) {
  return !record.getValueAsListInit("With")->empty() || !record.getValueAsListInit("Without")->empty();
}

bool fits(const Record &object, const Record &conditional) {
  const auto has = [&](const Record *trait) { return lists(object, "Traits", trait); };
  return all_of(conditional.getValueAsListOfDefs("With"), has) &&
         none_of(conditional.getValueAsListOfDefs("Without"), has);
}

const Record *role_of_object(const Model &model, const Record &method) {
  const auto def = [&](StringRef name) { return method.getRecords().getDef(name); };
  for (const Row &object : model.table("Object").rows)
    if (fits(*object.record, method))
      return def(object.record->getValueAsOptionalDef("NodeKind")      ? "NodeRole"
                 : lists(*object.record, "Traits", def("StreamTrait")) ? "StreamRole"
                                                                       : "ObjectRole");
  return def("ResourceRole");
}

std::string describe_rule(const Model &model, const Record &rule, bool with_counts) {
  std::vector<StringRef> roles;
  for (const Record *role : rule.getValueAsListOfDefs("Roles"))
    roles.push_back(model.row_of(role).name);
  const std::vector<int64_t> counts = rule.getValueAsListOfInts("Counts");
  const char *number = counts.size() > 2   ? "one, all or none of "
                       : counts.back() > 1 ? "all or none of "
                       : counts[0] == 0    ? "at most one of "
                                           : "one of ";
  return (with_counts && roles.size() > 1 ? number : "") + join(roles, ", ");
}

Signature signature_of(const Model &model, const Row &intrinsic) {
  Signature signature;
  signature.record = intrinsic.record;
  signature.name = intrinsic.name;
  signature.is_method = !intrinsic.record->getValueAsListInit("With")->empty();
  signature.result = operand_of(model, *intrinsic.record->getValueAsDef("Result"));
  for (const Record *record : intrinsic.record->getValueAsListOfDefs("Parameters"))
    signature.parameters.push_back(parameter(model, *record));
  for (const Row &scalar : model.table("Scalar").rows)
    if (lists(*intrinsic.record, "Types", scalar.record))
      signature.types.push_back(scalar.record);
  return signature;
}

std::vector<Signature> signatures(const Model &model) {
  std::vector<Signature> all;
  for (const Row &row : model.table("Intrinsic").rows)
    if (!row.record->getValueAsBit("Internal"))
      all.push_back(signature_of(model, row));
  return all;
}

} // namespace bindery::generator
