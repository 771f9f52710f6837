#include "checks.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringMap.h>
#include <llvm/TableGen/Error.h>

using namespace llvm;

namespace bindery::generator {
namespace {

constexpr size_t rows_in_a_set = 64;

bool is_identifier(StringRef text) {
  return !text.empty() && !isDigit(text[0]) && all_of(text, [](char c) { return isAlnum(c) || c == '_'; });
}

void report_clash(const Record &record, const Twine &text, const Record &earlier) {
  PrintError(&record, text);
  PrintNote(earlier.getLoc(), "it is defined here");
}

void check_unique(const Table &table, StringRef Row::*key, StringRef what) {
  StringMap<const Record *> seen;
  for (const Row &row : table.rows) {
    const auto [earlier, is_new] = seen.try_emplace(row.*key, row.record);
    if (!is_new)
      report_clash(*row.record, "there is already a " + table.name + " " + what + " '" + row.*key + "'",
                   *earlier->second);
  }
}

unsigned file_of(const Record &record) { return SrcMgr.FindBufferContainingLoc(record.getLoc().back()); }

void check_table(const Table &table) {
  if (table.as_set && table.rows.size() > rows_in_a_set)
    PrintError(table.rows[rows_in_a_set].record,
               "the " + table.name + " table is limited to " + Twine(rows_in_a_set) + " rows");
  for (const Row &row : table.rows) {
    for (const StringRef error : row.record->getValueAsListOfStrings("Errors"))
      PrintError(row.record, error);
    if (table.record->getValueAsBit("NeedsCode") && file_of(*row.record) != file_of(*table.record))
      PrintError(row.record, "a new " + table.name + " needs C++, so a description cannot add one");
    if (const StringRef like = row.record->getValueAsString("Like");
        !like.empty() && none_of(table.rows, [&](const Row &other) { return other.record->getName() == like; }))
      PrintError(row.record, "no " + table.name + " has the def name '" + like + "'");
    if (const StringRef field = unlike_field(*row.record); !field.empty())
      PrintWarning(row.record->getLoc(),
                   "its " + field + " is not that of the row that it is like, so it takes only its rank from that");
    for (const RecordVal &field : row.record->getValues())
      if (!table.record->getValue(field.getName()))
        PrintWarning(row.record->getLoc(),
                     "nothing reads '" + field.getName() + "', which is no field of " + table.name);
    if (table.has_enumerators && (row.record->isAnonymous() || !is_identifier(row.enumerator)))
      PrintError(row.record, "a " + table.name + " needs a def name that can be a C++ enumerator");
  }
  if (table.has_enumerators)
    check_unique(table, &Row::enumerator, "with the enumerator");
  if (!table.record->getValueAsBit("Overloaded"))
    check_unique(table, &Row::name, "named");
}

std::vector<std::string> spellings(StringRef name, bool is_scalar) {
  std::vector<std::string> all{name.str()};
  for (const char rows : StringRef(is_scalar ? "1234" : "")) {
    all.push_back(name.str() + rows);
    for (const char columns : StringRef("1234"))
      all.push_back(name.str() + rows + 'x' + columns);
  }
  return all;
}

/// Types and keywords share one scope, in which each scalar also names its vectors and matrices.
void check_type_names(const Model &model) {
  StringMap<const Record *> seen;
  for (const StringRef table : {"Keyword", "TypeWord", "Object", "PredefinedStruct", "Scalar", "ScalarAlias", "Kind"})
    for (const Row &row : model.table(table).rows) {
      if (!all_of(split(row.name, "::"), is_identifier))
        PrintError(row.record, "'" + row.name + "' cannot be a name in HLSL");
      for (const std::string &name : spellings(row.name, table.starts_with("Scalar"))) {
        const Record *earlier = seen.try_emplace(name, row.record).first->second;
        if (earlier != row.record && (!earlier->isSubClassOf(table) || model.row_of(earlier).name != row.name)) {
          report_clash(*row.record, "'" + name + "' already has a meaning in HLSL", *earlier);
          break;
        }
      }
    }
}

void check_formats(const Model &model) {
  DenseMap<int64_t, const Record *> by_number;
  for (const Row &row : model.table("Format").rows) {
    const Record &first = *by_number.try_emplace(row.record->getValueAsInt("Number"), row.record).first->second;
    if (any_of(std::array{"Scalar", "Channels", "Bits", "Normalized"},
               [&](StringRef field) { return first.getValueInit(field) != row.record->getValueInit(field); }))
      report_clash(*row.record, "the format with this number holds other values", first);
  }
}

void check_conventions(const Model &model) {
  for (const Row &convention : model.table("Convention").rows)
    for (const Record *type : convention.record->getValueAsListOfDefs("HandleTypes"))
      if (const Record *old = type->getValueAsOptionalDef("Replaces");
          !old || old->getValueAsDef("Target") != type->getValueAsDef("Target"))
        PrintError(convention.record, "'" + model.row_of(type).name + "' must replace a handle type of its target");
}

/// Each row of `table` is named by the field `field` of some row of `other`.
void check_covered(const Model &model, StringRef table, StringRef other, StringRef field, bool is_needed = true) {
  for (const Row &row : model.table(table).rows) {
    if (other == "SPIRVModel" && !lists(*row.record, "Targets", row.record->getRecords().getDef("SPIRVTarget")))
      continue;
    if (any_of(model.table(other).rows, [&](const Row &its) { return its.record->getValueAsDef(field) == row.record; }))
      continue;
    const std::string fault = ("'" + row.name + "' has no " + other + " row").str();
    is_needed ? PrintError(row.record, fault) : PrintWarning(row.record->getLoc(), fault);
  }
}

void check_opcodes(const Model &model) {
  DenseMap<int64_t, const Row *> by_opcode;
  for (const Row &row : model.table("DXILOp").rows)
    if (const Row *first = by_opcode.try_emplace(row.record->getValueAsInt("Opcode"), &row).first->second;
        first != &row)
      PrintWarning(row.record->getLoc(), "'" + row.name + "' has the opcode of '" + first->name + "'");
}

} // namespace

void check(const Model &model) {
  for (const Table &table : model.tables())
    if (!table.is_struct)
      check_table(table);
  check_type_names(model);
  check_formats(model);
  check_conventions(model);
  check_covered(model, "Stage", "DXILStage", "Stage");
  check_covered(model, "Stage", "SPIRVModel", "Stage");
  check_covered(model, "SystemValue", "DXILSemantic", "Value");
  check_covered(model, "SystemValue", "SPIRVSystemValue", "SystemValue", /*is_needed=*/false);
  check_opcodes(model);
  check_methods(model);
  check_lowerings(model);
}

} // namespace bindery::generator
