// The reference pages, as Markdown.
#include "emitters.hpp"
#include "signature.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FormatVariadic.h>

using namespace llvm;

namespace bindery::generator {
namespace {

std::string code(StringRef text) { return ("`" + text + "`").str(); }

void emit_row(ArrayRef<std::string> cells, raw_ostream &out) {
  for (const StringRef cell : cells)
    out << "| " << join(split(one_line(cell), '|'), "\\|") << ' ';
  out << "|\n";
}

void emit_head(StringRef title, ArrayRef<std::string> columns, raw_ostream &out, StringRef introduction = "") {
  out << "\n## " << title << "\n\n" << introduction << (introduction.empty() ? "" : "\n\n");
  emit_row(columns, out);
  emit_row(std::vector<std::string>(columns.size(), "---"), out);
}

std::string cell(const Model &model, const Init *init) {
  if (const auto *list = dyn_cast<ListInit>(init))
    return join(to_vector(map_range(*list, [&](const Init *element) { return cell(model, element); })), ", ");
  if (const auto *bit = dyn_cast<BitInit>(init))
    return bit->getValue() ? "yes" : "";
  const auto *definition = dyn_cast<DefInit>(init);
  if (!definition)
    return isa<UnsetInit>(init) ? "" : init->getAsUnquotedString();
  const Row &row = model.row_of(definition->getDef());
  return row.enumerator == "No" || row.enumerator == "Invalid" ? "" : row.name.str();
}

std::string model_name(int64_t model) { return formatv("{0}.{1}", model / 10, model % 10); }

std::string field_cell(const Model &model, const Record &record, StringRef field) {
  if (field == "NAME")
    return code(record.getName());
  if (field == "FirstModel")
    return model_name(record.getValueAsInt(field));
  if (field == "Stages" && record.getValueAsListInit(field)->size() == model.table("Stage").rows.size())
    return "all";
  return cell(model, record.getValueInit(field));
}

void emit_section(const Model &model, const Record &section, raw_ostream &out) {
  std::vector<std::string> headings{"Name"};
  std::vector<StringRef> fields;
  for (const StringRef column : section.getValueAsListOfStrings("Columns")) {
    const auto [field, heading] = column.split(": ");
    fields.push_back(field);
    headings.emplace_back(heading.empty() ? field : heading);
  }
  emit_head(section.getValueAsString("Title"), headings, out, section.getValueAsString("Introduction"));
  for (const Row &row : model.table(section.getValueAsString("TableName")).rows) {
    if (row.enumerator == "No")
      continue;
    std::vector<std::string> cells{code(row.name)};
    for (const StringRef field : fields)
      cells.push_back(field_cell(model, *row.record, field));
    emit_row(cells, out);
  }
}

std::string spell(const Model &model, const Operand &operand) {
  if (const Row *object = held_object(model, operand))
    return object->name.str();
  if (operand.basis == "Named" || operand.basis == "Node")
    return operand.pattern->getValueAsString("StructName").str();
  if (!operand.is_numeric())
    return operand.is_void() ? "void" : operand.basis.str();
  const StringRef scalar = operand.basis == "Fixed"     ? model.row_of(&operand.scalar()).name
                           : operand.basis == "Generic" ? StringRef("T")
                                                        : operand.basis;
  if (operand.rows == "Like")
    return (scalar + "<S>").str();
  SmallVector<std::string> extents;
  for (const auto &[name, count] :
       {std::pair(operand.rows, operand.row_count), {operand.columns, operand.column_count}})
    if (name != "Absent")
      extents.push_back(count != 0 ? std::to_string(count) : name.str());
  return extents.empty() ? scalar.str() : formatv("{0}<{1}>", scalar, join(extents, ", ")).str();
}

std::string spell(const Model &model, const Signature &signature) {
  std::vector<std::string> parameters;
  for (const Operand &parameter : signature.parameters) {
    const std::string text =
        formatv("{0}{1} {2}{3}", parameter.direction == "In" ? "" : parameter.direction.lower() + " ",
                spell(model, parameter), parameter.name, parameter.is_conditional ? "?" : "");
    parameters.push_back(parameter.is_optional ? "[" + text + "]" : text);
  }
  if (signature.record->getValueAsBit("Variadic"))
    parameters.emplace_back("...");
  return code(formatv("{0} {1}({2})", spell(model, signature.result), signature.name, join(parameters, ", ")).str());
}

/// Names a whole domain at once where it can.
std::string types(const Model &model, ArrayRef<const Record *> scalars) {
  std::vector<std::string> names;
  for (const Row &domain : model.table("Domain").rows) {
    const auto is_in_domain = [&](const Record *scalar) { return scalar->getValueAsDef("Domain") == domain.record; };
    const auto count = count_if(scalars, is_in_domain);
    if (count > 1 && count == count_if(model.records_of("Scalar"), is_in_domain))
      names.push_back("any " + domain.name.lower());
    else
      for (const Record *scalar : make_filter_range(scalars, is_in_domain))
        names.emplace_back(model.row_of(scalar).name);
  }
  return join(names, ", ");
}

/// The limits that it has beyond those of all intrinsics.
std::string availability(const Model &model, const Record &intrinsic) {
  std::vector<std::string> parts;
  if (const int64_t first = intrinsic.getValueAsInt("FirstModel"); first > 60)
    parts.push_back("from " + model_name(first));
  for (const auto &[field, table] : {std::pair("Targets", "Target"), {"Stages", "Stage"}})
    if (const ListInit *list = intrinsic.getValueAsListInit(field); list->size() < model.table(table).rows.size())
      parts.push_back(cell(model, list));
  if (intrinsic.getValueAsBit("NeedsDerivatives"))
    parts.emplace_back("needs derivatives");
  return join(parts, "; ");
}

/// The kinds that offer a method, or else the trait of the objects that do.
std::string receivers(const Model &model, const Record &method) {
  std::vector<StringRef> names;
  for (const Row &kind : model.table("Kind").rows)
    if (fits(*kind.record, method) && !lists(method, "UnfitKinds", kind.record))
      names.push_back(kind.name);
  return names.empty() ? cell(model, method.getValueInit("With")) : join(names, ", ");
}

void emit_signatures(const Model &model, bool of_methods, raw_ostream &out) {
  out << R"(
`T` is one of the listed scalar types. `<S>` is the shape that the arguments agree on: scalar, vector or matrix. `<N>` is a
vector and `<M, N>` a matrix. A call may stop before a parameter in brackets, and only some objects have one that is marked `?`.
)";
  std::vector<std::string> columns{"Signature", "Summary", "T", "Limits"};
  if (of_methods)
    columns.emplace_back("Objects");
  emit_head(of_methods ? "All methods" : "All functions", columns, out);
  for (const Signature &signature : signatures(model)) {
    if (signature.is_method != of_methods)
      continue;
    const Record &record = *signature.record;
    std::vector<std::string> cells{spell(model, signature), record.getValueAsString("Summary").str(),
                                   types(model, signature.types), availability(model, record)};
    if (of_methods)
      cells.push_back(receivers(model, record));
    emit_row(cells, out);
  }
}

std::string types_in(const Model &model, const Record &record, StringRef field, StringRef separator) {
  std::vector<std::string> types;
  for (const Record *type : record.getValueAsListOfDefs(field))
    types.push_back(code(spell(model, operand_of(model, *type))));
  return join(types, separator);
}

std::string operands_of(const Model &model, const Record &operation, StringRef list) {
  std::vector<std::string> parts;
  for (const Record *rule : operation.getValueAsListOfDefs(list)) {
    const std::vector<const Record *> roles = rule->getValueAsListOfDefs("Roles");
    std::string part = describe_rule(model, *rule, true) + (roles[0]->getValueAsBit("Repeats") ? "…" : "");
    if (const std::string types = types_in(model, *rule, "Types", ", ");
        !types.empty() && !roles[0]->getValueAsBit("IsResource"))
      part += " " + types;
    if (roles.size() == 1 && rule->getValueAsListOfInts("Counts")[0] == 0)
      part = formatv("[{0}]", part);
    for (const auto &[field, word] : {std::pair("With", " if "), std::pair("Without", " unless ")})
      if (!rule->getValueAsListInit(field)->empty())
        part += word + cell(model, rule->getValueInit(field));
    parts.push_back(part);
  }
  return join(parts, "; ");
}

void emit_title(StringRef title, raw_ostream &out) { out << "<!-- " << banner << " -->\n# " << title << '\n'; }

} // namespace

void emit_table_reference(const Model &model, StringRef page, StringRef title, raw_ostream &out) {
  emit_title(title, out);
  for (const Record *section : model.records_of("ReferenceSection"))
    if (section->getValueAsString("Page") == page)
      emit_section(model, *section, out);
}

void emit_function_reference(const Model &model, raw_ostream &out) {
  emit_title("Intrinsic functions", out);
  emit_signatures(model, false, out);
}

void emit_operation_reference(const Model &model, raw_ostream &out) {
  emit_title("Operations", out);
  out << R"(
These are the calls in [the IR](../ir.md#operations), and what [a method of your own](../adding-a-resource.md) can perform.
Brackets mark a role that may be absent, and `…` one that repeats. A condition names a trait of the resource.
An integer may have either sign. `T<S>` is any scalar, vector or matrix, `Texel` any scalar or vector, and `Any` any data.
)";
  emit_head("All operations", {"Operation", "Summary", "Operands", "Result", "Outputs", "Effect", "Its resource needs"},
            out);
  for (const Row &row : model.table("Operation").rows) {
    const auto field = [&](StringRef name) { return cell(model, row.record->getValueInit(name)); };
    emit_row({code(row.name), field("Summary"), operands_of(model, *row.record, "Operands"),
              types_in(model, *row.record, "Gives", " or "), operands_of(model, *row.record, "Outputs"),
              field("Effect"), row.record->getValueAsBit("IsInternal") ? "No method can" : field("With")},
             out);
  }
}

void emit_method_reference(const Model &model, raw_ostream &out) {
  emit_title("Methods", out);
  emit_signatures(model, true, out);
}

} // namespace bindery::generator
