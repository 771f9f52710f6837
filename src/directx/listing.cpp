#include "directx/listing.hpp"

#include "directx/shader.hpp"

#include <bindery/spelling.hpp>

#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/AssemblyAnnotationWriter.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/FormattedStream.h>

using namespace llvm;

namespace bindery::directx {
namespace {

class OperationNames : public AssemblyAnnotationWriter {
public:
  explicit OperationNames(const Operations &operations) : operations_(operations) {}

  void printInfoComment(const Value &value, formatted_raw_ostream &out) override {
    if (const std::optional<OperationCall> call = operations_.match(const_cast<Value *>(&value)))
      out << " ; " << call->op.name;
  }

private:
  const Operations &operations_;
};

std::string letters_of(unsigned columns, int first) {
  std::string letters;
  for (unsigned column = 0; column < 4; ++column)
    if (columns << std::max(first, 0) >> column & 1)
      letters += "xyzw"[column];
  return letters.empty() ? "-" : letters;
}

void list_signature(const Signature &signature, raw_ostream &out) {
  constexpr const char *format = ";   {0,-28} {1,5} {2,8} {3,-4} {4,-4} {5,-10} {6}\n";
  out << formatv(format, "Name", "Index", "Register", "Mask", "Used", "Type", "Interpolation");
  for (const Element &element : signature.elements)
    for (const auto [row, index] : enumerate(element.semantic_indices()))
      out << formatv(format, element.name(), index, element.is_packed() ? std::to_string(element.first_row + row) : "-",
                     letters_of(element.all_columns(), element.first_column),
                     letters_of(element.used_columns, element.first_column), info(element.scalar).name,
                     info(element.interpolation).name);
}

void list_resources(const Shader &shader, raw_ostream &out) {
  constexpr const char *format = ";   {0,-28} {1,8} {2,5} {3,9} {4}\n";
  const auto number = [](uint32_t value, const char *otherwise) {
    return value == ResourceRecord::unbound ? otherwise : std::to_string(value);
  };
  out << ";\n; Resources:\n" << formatv(format, "Name", "Register", "Space", "Count", "Type");
  for (const ResourceRecord *record : shader.resources.all())
    out << formatv(format, record->name,
                   std::string(info(record->dxil.resource_class).letter) + number(record->slot.number, "?"),
                   number(record->slot.space, "?"), number(record->count, "unbounded"),
                   spelling(record->declaration->resource).view());
}

void list_subobjects(const Shader &shader, raw_ostream &out) {
  out << ";\n; Subobjects:\n";
  for (const SubobjectRecord &record : shader.subobjects) {
    const SubobjectKindInfo &kind = info(record.source.kind);
    out << ";   " << kind.name << ' ' << record.source.name << " = {";
    ListSeparator comma;
    for (const auto [field, value] : zip(kind.fields, record.source.values))
      if (out << comma; info(field).is_text)
        (out << '"').write_escaped(value.text) << '"';
      else
        out << value.number;
    out << "}\n";
  }
}

} // namespace

std::string write_listing(Shader &shader) {
  std::string text;
  raw_string_ostream out(text);
  for (const DXILFlagInfo &flag : rows<DXILFlag>)
    if (shader.flags.contains(flag.id) && !flag.summary.empty())
      out << "; Needs: " << flag.summary << '\n';
  for (const Routine &routine : shader.routines)
    for (const DXILSignatureInfo &which : rows<DXILSignature>)
      if (routine.is_entry_point && !routine.entry->signatures[which.id].elements.empty()) {
        out << ";\n; " << which.name << " signature of " << routine.name << ":\n";
        list_signature(routine.entry->signatures[which.id], out);
      }
  if (!shader.resources.all().empty())
    list_resources(shader, out);
  if (!shader.subobjects.empty())
    list_subobjects(shader, out);
  out << '\n';

  // The compiler's internal metadata is left out of the listing, as it is of the container.
  const unsigned location = shader.context.getMDKindID(ir::key::location),
                 hint = shader.context.getMDKindID(ir::key::control_flow_hint);
  for (const Routine &routine : shader.routines) {
    routine.function->eraseMetadata(location);
    for (Instruction &instruction : instructions(*routine.function))
      instruction.eraseMetadataIf([&](unsigned kind, MDNode *) { return kind == location || kind == hint; });
  }
  shader.module.setDataLayout("");
  OperationNames names(shader.operations);
  shader.module.print(out, &names);
  return text;
}

} // namespace bindery::directx
