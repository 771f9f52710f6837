#include "model.hpp"

#include <llvm/ADT/STLExtras.h>
#include <llvm/TableGen/Error.h>

using namespace llvm;

namespace bindery::generator {
namespace {

const Record *marker_of(const Record &candidate) {
  for (const auto &[base, range] : candidate.getDirectSuperClasses())
    if (base->getName() == "Table" || base->getName() == "Struct")
      return base;
  return nullptr;
}

Table describe(const Record &record, const Record &marker) {
  Table table;
  table.record = &record;
  table.name = record.getName();
  table.unit = record.getValueAsString("Unit");
  table.is_struct = marker.getName() == "Struct";
  table.has_enumerators = !table.is_struct && record.getValueAsBit("Enumerators");
  table.as_set = !table.is_struct && record.getValueAsBit("AsSet");
  for (const RecordVal &value : record.getValues())
    if (!value.isTemplateArg() && !marker.getValue(value.getName()))
      table.fields.push_back({value.getName(), value.getType(), isa<UnsetInit>(value.getValue())});
  return table;
}

const Record *like(const Record &row) { return row.getRecords().getDef(row.getValueAsString("Like")); }

} // namespace

StringRef unlike_field(const Record &row) {
  if (const Record *other = like(row))
    for (const StringRef field : row.getValueAsListOfStrings("Likeness"))
      if (!other->getValue(field) || other->getValueInit(field) != row.getValueInit(field))
        return field;
  return "";
}

bool lists(const ListInit &list, const Record *row) {
  return is_contained(list.getElements(), row->getDefInit()) ||
         (like(*row) && is_contained(list.getElements(), like(*row)->getDefInit()) && unlike_field(*row).empty());
}

Model::Model(const RecordKeeper &records) : records_(records) {
  for (const auto &[name, record] : records.getClasses())
    if (const Record *marker = marker_of(*record))
      tables_.push_back(describe(*record, *marker));
  // TableGen defines a class before its uses, which is also the order that C++ needs.
  llvm::sort(tables_, [](const Table &a, const Table &b) { return a.record->getID() < b.record->getID(); });
  for (Table &table : tables_)
    if (!table.is_struct)
      add_rows(table);
}

std::vector<const Record *> Model::records_of(StringRef name) const {
  std::vector<const Record *> definitions = records_.getAllDerivedDefinitions(name);
  llvm::sort(definitions, LessRecordByID());
  return definitions;
}

void Model::add_rows(Table &table) {
  std::vector<const Record *> definitions = records_of(table.name);
  std::ranges::sort(definitions, {}, [](const Record *row) {
    return std::pair((like(*row) ? like(*row) : row)->getID(), row->getID());
  });
  for (const Record *record : definitions) {
    StringRef enumerator = record->getName();
    enumerator.consume_back(table.name);
    const StringRef name = record->getValueAsString("Name");
    indices_[record] = table.rows.size();
    table.rows.push_back({record, enumerator, name.empty() && !record->isAnonymous() ? enumerator : name});
  }
}

const Table &Model::table(StringRef name) const {
  const auto found = find_if(tables_, [&](const Table &table) { return table.name == name; });
  if (found == tables_.end())
    PrintFatalError("the descriptions have no " + name + " table; they must start with include \"bindery.td\"");
  return *found;
}

const Table *Model::table_of(const RecTy *type) const {
  const auto *record_type = dyn_cast<RecordRecTy>(type);
  if (!record_type)
    return nullptr;
  const auto found = find_if(tables_, [&](const Table &table) { return record_type->isSubClassOf(table.record); });
  return found == tables_.end() ? nullptr : &*found;
}

} // namespace bindery::generator
