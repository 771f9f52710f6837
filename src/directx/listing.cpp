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
  void printInfoComment(const Value &value, formatted_raw_ostream &out) override {
    const auto *call = dyn_cast<CallInst>(&value);
    if (!call || call->arg_empty() || !call->getCalledOperand()->getName().starts_with("dx.op."))
      return;
    if (const auto *opcode = dyn_cast<ConstantInt>(call->getArgOperand(0)))
      for (const DXILOpInfo &row : rows<DXILOp>)
        if (opcode->equalsInt(row.opcode)) {
          out << " ; " << row.name;
          return;
        }
  }
};

std::string letters_of(unsigned columns) {
  std::string letters;
  for (unsigned column = 0; column < row_width; ++column)
    if (columns >> column & 1)
      letters += "xyzw"[column];
  return letters.empty() ? "-" : letters;
}

void list_signature(const Listing::Signature &signature, raw_ostream &out) {
  constexpr const char *format = ";   {0,-28} {1,5} {2,8} {3,-4} {4,-4} {5,-10} {6}\n";
  out << ";\n; " << info(signature.which).name << " signature of " << signature.entry_point << ":\n";
  out << formatv(format, "Name", "Index", "Register", "Mask", "Used", "Type", "Interpolation");
  for (const Listing::Element &element : signature.elements)
    for (const auto [row, index] : enumerate(element.indices))
      out << formatv(format, element.name, index,
                     element.first_row >= 0 ? std::to_string(element.first_row + row) : "-",
                     letters_of(element.columns), letters_of(element.used_columns), element.scalar,
                     info(element.interpolation).name);
}

void list_resources(ArrayRef<Listing::Resource> resources, raw_ostream &out) {
  constexpr const char *format = ";   {0,-28} {1,8} {2,5} {3,9} {4}\n";
  const auto number = [](uint32_t value, const char *otherwise) {
    return value == ResourceRecord::unbound ? otherwise : std::to_string(value);
  };
  out << ";\n; Resources:\n" << formatv(format, "Name", "Register", "Space", "Count", "Type");
  for (const Listing::Resource &resource : resources)
    out << formatv(format, resource.name,
                   std::string(info(resource.resource_class).letter) + number(resource.first, "?"),
                   number(resource.space, "?"), number(resource.count, "unbounded"), resource.type);
}

void list_subobjects(ArrayRef<Listing::Subobject> subobjects, raw_ostream &out) {
  out << ";\n; Subobjects:\n";
  for (const Listing::Subobject &subobject : subobjects) {
    const SubobjectKindInfo &kind = info(subobject.kind);
    out << ";   " << kind.name << ' ' << subobject.name << " = {";
    ListSeparator comma;
    for (const auto [field, value] : zip(kind.fields, subobject.values))
      if (out << comma; info(field).is_text)
        (out << '"').write_escaped(value) << '"';
      else
        out << value;
    out << "}\n";
  }
}

Listing::Element listing_of(const Element &element) {
  const int shift = std::max<int>(element.first_column, 0);
  const auto indices = element.semantic_indices();
  return {std::string(element.name()),
          {indices.begin(), indices.end()},
          element.is_packed() ? static_cast<int>(element.first_row) : -1,
          unsigned{element.all_columns()} << shift,
          unsigned{element.used_columns} << shift,
          info(element.scalar).name,
          element.interpolation};
}

Listing listing_of(const Shader &shader) {
  Listing listing;
  listing.flags = shader.flags;
  for (const Routine &routine : shader.routines)
    for (const DXILSignatureInfo &which : rows<DXILSignature>)
      if (routine.is_entry_point) {
        listing.signatures.push_back({which.id, routine.name, {}});
        for (const Element &element : routine.entry->signatures[which.id].elements)
          listing.signatures.back().elements.push_back(listing_of(element));
      }
  for (const ResourceRecord *record : shader.resources.all())
    listing.resources.push_back({std::string(record->name), record->dxil.resource_class, record->slot.number,
                                 record->slot.space, record->count,
                                 std::string(spelling(record->declaration->resource))});
  for (const SubobjectRecord &record : shader.subobjects) {
    listing.subobjects.push_back({record.source.kind, std::string(record.source.name), {}});
    for (const auto [field, value] : zip(info(record.source.kind).fields, record.source.values))
      listing.subobjects.back().values.push_back(info(field).is_text ? std::string(value.text)
                                                                     : std::to_string(value.number));
  }
  return listing;
}

} // namespace

std::string write_listing(const Listing &listing, const Module &module) {
  std::string text;
  raw_string_ostream out(text);
  for (const DXILFlagInfo &flag : rows<DXILFlag>)
    if (listing.flags.contains(flag.id) && !flag.summary.empty())
      out << "; Needs: " << flag.summary << '\n';
  for (const Listing::Signature &signature : listing.signatures)
    if (!signature.elements.empty())
      list_signature(signature, out);
  if (!listing.resources.empty())
    list_resources(listing.resources, out);
  if (!listing.subobjects.empty())
    list_subobjects(listing.subobjects, out);
  out << '\n';
  OperationNames names;
  module.print(out, &names);
  return text;
}

std::string write_listing(Shader &shader) {
  // The compiler's internal metadata is left out of the listing, as it is of the container.
  const unsigned location = shader.context.getMDKindID(ir::key::location),
                 hint = shader.context.getMDKindID(ir::key::control_flow_hint);
  for (const Routine &routine : shader.routines) {
    routine.function->eraseMetadata(location);
    for (Instruction &instruction : instructions(*routine.function))
      instruction.eraseMetadataIf([&](unsigned kind, MDNode *) { return kind == location || kind == hint; });
  }
  shader.module.setDataLayout("");
  return write_listing(listing_of(shader), shader.module);
}

} // namespace bindery::directx
