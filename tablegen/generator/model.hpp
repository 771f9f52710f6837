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

private:
  void add_rows(Table &table, const llvm::RecordKeeper &records);

  std::deque<Table> tables_;
  llvm::DenseMap<const llvm::Record *, unsigned> indices_;
};

} // namespace bindery::generator
