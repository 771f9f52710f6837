// The descriptions as tables of rows: what every emitter works from.
#pragma once

#include <llvm/ADT/DenseMap.h>
#include <llvm/TableGen/Record.h>

#include <deque>
#include <string>
#include <vector>

namespace bindery::generator {

struct Field {
  llvm::StringRef name;
  const llvm::RecTy *type;
  bool optional;
};

struct Row {
  const llvm::Record *record;
  llvm::StringRef enumerator;
  llvm::StringRef name;
};

/// A class that derives directly from `Table` or `Struct`. A struct has no rows.
struct Table {
  const llvm::Record *record = nullptr;
  llvm::StringRef name;
  llvm::StringRef unit;
  bool is_struct = false;
  bool has_enumerators = false;
  bool as_set = false;
  std::vector<Field> fields;
  std::vector<Row> rows;
};

/// The first of its `Likeness` in which a row differs from the one that it is like; empty if none.
llvm::StringRef unlike_field(const llvm::Record &row);
/// Whether a list has a row, or the row that it is like.
bool lists(const llvm::ListInit &list, const llvm::Record *row);
inline bool lists(const llvm::Record &record, llvm::StringRef field, const llvm::Record *row) {
  return lists(*record.getValueAsListInit(field), row);
}

/// Changes a record, for a field that the generator works out.
inline void set_field(const llvm::Record &record, llvm::StringRef field, const llvm::Init *value) {
  const_cast<llvm::Record &>(record).getValue(field)->setValue(value);
}

class Model {
public:
  explicit Model(const llvm::RecordKeeper &records);

  const std::deque<Table> &tables() const { return tables_; }
  const Table &table(llvm::StringRef name) const;
  /// The table whose rows a field of this type holds, if any.
  const Table *table_of(const llvm::RecTy *type) const;
  const Table *table_of(const llvm::Record *row) const { return table_of(row->getType()); }
  unsigned index_of(const llvm::Record *row) const { return indices_.lookup(row); }
  const Row &row_of(const llvm::Record *row) const { return table_of(row)->rows[index_of(row)]; }
  /// Of the row that a record's field holds.
  llvm::StringRef enumerator(const llvm::Record &record, llvm::StringRef field) const {
    return row_of(record.getValueAsDef(field)).enumerator;
  }
  /// The defs of a class, in the order written.
  std::vector<const llvm::Record *> records_of(llvm::StringRef name) const;

private:
  void add_rows(Table &table);

  const llvm::RecordKeeper &records_;
  std::deque<Table> tables_;
  llvm::DenseMap<const llvm::Record *, unsigned> indices_;
};

} // namespace bindery::generator
