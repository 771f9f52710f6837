// Tables as C++. table.td gives the rules.
#include "emitters.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringMap.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/TableGen/Error.h>

#include <set>

using namespace llvm;

namespace bindery::generator {
namespace {

auto tables_in(const Model &model, StringRef unit) {
  if (none_of(model.tables(), [unit](const Table &table) { return table.unit == unit; }))
    PrintFatalError("no table is in the unit '" + unit + "'; name one with --unit");
  return make_filter_range(model.tables(), [unit](const Table &table) { return table.unit == unit; });
}

const RecTy *without_lists(const RecTy *type) {
  while (const auto *list = dyn_cast<ListRecTy>(type))
    type = list->getElementType();
  return type;
}

bool is_set(const Model &model, const ListRecTy &list) {
  const Table *table = model.table_of(list.getElementType());
  return table && table->as_set;
}

std::string cpp_type(const Model &model, const Record &owner, const RecTy *type) {
  if (const Table *table = model.table_of(type))
    return "::bindery::" + table->name.str();
  if (const auto *list = dyn_cast<ListRecTy>(type))
    return formatv("{0}<{1}>", is_set(model, *list) ? "Set" : "Span", cpp_type(model, owner, list->getElementType()));
  switch (type->getRecTyKind()) {
  case RecTy::BitRecTyKind: return "bool";
  case RecTy::IntRecTyKind: return "std::int32_t";
  case RecTy::StringRecTyKind: return "std::string_view";
  case RecTy::DagRecTyKind: return "Term";
  default: PrintFatalError(&owner, "a field of type '" + type->getAsString() + "' has no C++ form");
  }
}

std::string string_literal(StringRef text) { return formatv("{{{0}, {1}}", quoted(text), text.size()); }

/// Spells values as initializers. A list becomes an array of its own, written to `arrays` once.
class Initializers {
public:
  Initializers(const Model &model, StringRef unit, raw_ostream &arrays) : model_(model), unit_(unit), arrays_(arrays) {}

  std::vector<std::string> fields(const Table &table, const Record &record) {
    std::vector<std::string> parts;
    for (const Field &field : table.fields) {
      const Init *init = record.getValueInit(field.name);
      if (!isa<UnsetInit>(init))
        parts.push_back(field.optional ? cpp_type(model_, record, field.type) + braced(record, field.type, init)
                                       : value(record, field.type, init));
      else if (field.optional)
        parts.emplace_back("{}");
      else
        PrintFatalError(&record, "'" + field.name + "' needs a value");
    }
    return parts;
  }

  std::string row(const Table &table, const Record *record) const {
    const unsigned index = model_.index_of(record);
    if (table.has_enumerators)
      return formatv("{0}::{1}", table.name, table.rows[index].enumerator);
    return formatv("{0}({1})", table.name, index);
  }

  std::string span(StringRef element_type, ArrayRef<std::string> elements) {
    if (elements.empty())
      return "{}";
    const std::string body = join(elements, ", ");
    const auto [entry, is_new] = numbers_.try_emplace((element_type + body).str(), numbers_.size());
    if (is_new)
      arrays_ << formatv("inline constexpr {0} {1}_{2}[] = {{{3}};\n", element_type, unit_, entry->second, body);
    return formatv("{{detail::{0}_{1}, {2}}", unit_, entry->second, elements.size());
  }

private:
  std::string braced(const Record &owner, const RecTy *type, const Init *init) {
    const std::string text = value(owner, type, init);
    return text.front() == '{' ? text : "{" + text + "}";
  }

  std::string value(const Record &owner, const RecTy *type, const Init *init) {
    if (isa<DagRecTy>(type))
      return term(owner, init, "");
    if (const auto *bit = dyn_cast<BitInit>(init))
      return bit->getValue() ? "true" : "false";
    if (const auto *number = dyn_cast<IntInit>(init))
      return std::to_string(static_cast<int32_t>(number->getValue()));
    if (const auto *text = dyn_cast<StringInit>(init))
      return string_literal(text->getValue());
    if (const auto *elements = dyn_cast<ListInit>(init))
      return list(owner, *cast<ListRecTy>(type), *elements);
    const auto *definition = dyn_cast<DefInit>(init);
    if (!definition)
      PrintFatalError(&owner, "'" + init->getAsString() + "' is not a complete value");
    const Table &table = *model_.table_of(type);
    if (table.is_struct)
      return "{" + join(fields(table, *definition->getDef()), ", ") + "}";
    return row(table, definition->getDef());
  }

  std::string list(const Record &owner, const ListRecTy &type, const ListInit &elements) {
    if (is_set(model_, type)) {
      uint64_t bits = 0;
      for (const Row &row : model_.table_of(type.getElementType())->rows)
        if (lists(elements, row.record))
          bits |= uint64_t{1} << model_.index_of(row.record);
      return formatv("{{{0:x}ULL}", bits);
    }
    std::vector<std::string> parts;
    for (const Init *element : elements)
      parts.push_back(value(owner, type.getElementType(), element));
    return span(cpp_type(model_, owner, type.getElementType()), parts);
  }

  std::string term(const Record &owner, const Init *init, StringRef name) {
    if (isa<UnsetInit>(init))
      return formatv("{{TermKind::Name, 0, {0}, {{}}", string_literal(name));
    if (const auto *number = dyn_cast<IntInit>(init))
      return formatv("{{TermKind::Integer, {0}, {{}, {{}}", static_cast<int32_t>(number->getValue()));
    if (const auto *text = dyn_cast<StringInit>(init))
      return formatv("{{TermKind::Text, 0, {0}, {{}}", string_literal(text->getValue()));

    const auto *dag = dyn_cast<DagInit>(init);
    const auto *head = dyn_cast<DefInit>(dag ? dag->getOperator() : init);
    const Table *table = head ? model_.table_of(head->getDef()) : nullptr;
    if (!table || table->is_struct)
      PrintFatalError(&owner, "'" + init->getAsString() + "' is not a name, a number, a string or a table's row");
    std::vector<std::string> operands;
    for (unsigned i = 0; dag && i < dag->getNumArgs(); ++i)
      operands.push_back(term(owner, dag->getArg(i), dag->getArgNameStr(i)));
    return formatv("{{TermKind::{0}, {1}, {{}, {2}}", table->name, model_.index_of(head->getDef()),
                   span("Term", operands));
  }

  const Model &model_;
  StringRef unit_;
  raw_ostream &arrays_;
  StringMap<unsigned> numbers_;
};

void emit_includes(const Model &model, StringRef unit, raw_ostream &out) {
  std::set<std::string> headers{"table.hpp"};
  for (const Table &table : tables_in(model, unit))
    for (const Field &field : table.fields) {
      const RecTy *type = without_lists(field.type);
      if (isa<DagRecTy>(type))
        headers.insert("term.hpp");
      else if (const Table *other = model.table_of(type); other && other->unit != unit)
        headers.insert("generated/" + other->unit.str() + ".hpp");
    }
  for (const std::string &header : headers)
    out << "#include <bindery/" << header << ">\n";
}

void emit_enum(const Table &table, raw_ostream &out) {
  const bool is_small = table.has_enumerators && table.rows.size() <= 256;
  out << formatv("enum class {0} : std::uint{1}_t {{\n", table.name, is_small ? 8 : 16);
  if (table.has_enumerators)
    for (const Row &row : table.rows)
      out << "  " << row.enumerator << ",\n";
  out << "};\n\n";
}

void emit_struct(const Model &model, const Table &table, raw_ostream &out) {
  if (table.is_struct)
    out << formatv("struct {0} {{\n", table.name);
  else
    out << formatv("struct {0}Info {{\n  {0} id;\n  std::string_view name;\n", table.name);
  for (const Field &field : table.fields) {
    const std::string type = cpp_type(model, *table.record, field.type);
    out << formatv("  {0} {1};\n", field.optional ? "Optional<" + type + ">" : type,
                   convertToSnakeFromCamelCase(field.name));
  }
  out << "};\n\n";
}

std::vector<std::string> by_name(const Table &table, const Initializers &initializers) {
  std::vector<Row> sorted = table.rows;
  std::ranges::sort(sorted, {}, [](const Row &row) { return std::pair(row.name, row.record->getID()); });
  std::vector<std::string> ids;
  for (const Row &row : sorted)
    ids.push_back(initializers.row(table, row.record));
  return ids;
}

void emit_table(const Table &table, Initializers &initializers, raw_ostream &out) {
  const std::string array = convertToSnakeFromCamelCase(table.name) + "_rows";
  out << formatv("inline constexpr {0}Info {1}[] = {{\n", table.name, array);
  for (const Row &row : table.rows) {
    std::vector<std::string> parts{initializers.row(table, row.record), string_literal(row.name)};
    append_range(parts, initializers.fields(table, *row.record));
    out << "  {" << join(parts, ", ") << "},\n";
  }
  out << "};\n";

  out << formatv("template <> struct TableOf<{0}> {{\n  using Row = {0}Info;\n", table.name)
      << formatv("  static constexpr const Row (&rows)[{0}] = {1};\n", table.rows.size(), array);
  if (table.record->getValueAsBit("Overloaded"))
    out << formatv("  static constexpr {0} by_name[] = {{{1}};\n", table.name,
                   join(by_name(table, initializers), ", "));
  out << "};\n"
      << formatv("constexpr const {0}Info &info({0} id) {{ return {1}[static_cast<std::size_t>(id)]; }\n\n", table.name,
                 array);
}

} // namespace

void emit_types(const Model &model, StringRef unit, raw_ostream &out) {
  start_header(out);
  emit_includes(model, unit, out);
  out << "\nnamespace bindery {\n\n";
  for (const Table &table : tables_in(model, unit))
    if (!table.is_struct)
      emit_enum(table, out);
  for (const Table &table : tables_in(model, unit))
    emit_struct(model, table, out);
  out << "} // namespace bindery\n";
}

void emit_rows(const Model &model, StringRef unit, raw_ostream &out) {
  start_header(out) << "#include <bindery/generated/" << unit << ".hpp>\n\nnamespace bindery {\nnamespace detail {\n";
  Initializers initializers(model, unit, out);
  std::string tables;
  raw_string_ostream tables_out(tables);
  for (const Table &table : tables_in(model, unit))
    if (!table.rows.empty())
      emit_table(table, initializers, tables_out);
  out << "} // namespace detail\n\n" << tables << "} // namespace bindery\n";
}

} // namespace bindery::generator
