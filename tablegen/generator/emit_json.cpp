// Every table as JSON. docs/generator.md gives the form.
#include "emitters.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/JSON.h>

using namespace llvm;

namespace bindery::generator {
namespace {

class Writer {
public:
  Writer(const Model &model, raw_ostream &out) : model_(model), json_(out, 1) {}

  void tables() {
    json_.object([&] {
      for (const Table &table : model_.tables())
        if (!table.is_struct)
          json_.attributeArray(table.name, [&] { rows(table); });
    });
  }

private:
  void rows(const Table &table) {
    for (const Row &row : table.rows)
      json_.object([&] {
        json_.attribute("id", id(row.record));
        json_.attribute("name", row.name);
        fields(table, *row.record);
      });
  }

  json::Value id(const Record *row) const {
    if (model_.table_of(row)->has_enumerators)
      return model_.row_of(row).enumerator;
    return model_.index_of(row);
  }

  void fields(const Table &table, const Record &record) {
    for (const Field &field : table.fields) {
      json_.attributeBegin(convertToSnakeFromCamelCase(field.name));
      const Init *init = record.getValueInit(field.name);
      isa<DagRecTy>(field.type) ? term(init, "") : value(init);
      json_.attributeEnd();
    }
  }

  void value(const Init *init) {
    if (const auto *bit = dyn_cast<BitInit>(init))
      return json_.value(bit->getValue());
    if (const auto *number = dyn_cast<IntInit>(init))
      return json_.value(number->getValue());
    if (const auto *text = dyn_cast<StringInit>(init))
      return json_.value(text->getValue());
    if (const auto *list = dyn_cast<ListInit>(init))
      return json_.array([&] { for_each(*list, [&](const Init *element) { value(element); }); });
    if (isa<DagInit>(init))
      return term(init, "");
    const auto *definition = dyn_cast<DefInit>(init);
    if (!definition)
      return json_.value(nullptr);
    const Table &table = *model_.table_of(definition->getDef());
    if (table.is_struct)
      return json_.object([&] { fields(table, *definition->getDef()); });
    json_.value(id(definition->getDef()));
  }

  void term(const Init *init, StringRef name) {
    if (isa<UnsetInit>(init) && !name.empty())
      return json_.object([&] { json_.attribute("parameter", name); });
    const auto *dag = dyn_cast<DagInit>(init);
    const auto *head = dyn_cast<DefInit>(dag ? dag->getOperator() : init);
    if (!head)
      return value(init);
    json_.object([&] {
      json_.attribute("table", model_.table_of(head->getDef())->name);
      json_.attribute("id", id(head->getDef()));
      json_.attributeArray("operands", [&] {
        for (unsigned i = 0; dag && i < dag->getNumArgs(); ++i)
          term(dag->getArg(i), dag->getArgNameStr(i));
      });
    });
  }

  const Model &model_;
  json::OStream json_;
};

} // namespace

void emit_json(const Model &model, raw_ostream &out) {
  Writer(model, out).tables();
  out << '\n';
}

} // namespace bindery::generator
