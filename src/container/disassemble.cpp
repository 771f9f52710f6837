#include "container/disassemble.hpp"

#include "container/program.hpp"
#include "container/runtime_data.hpp"
#include "directx/listing.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Bitcode/BitcodeReader.h>
#include <llvm/IR/Module.h>
#include <llvm/Support/MD5.h>

using namespace llvm;

namespace bindery::container {
namespace {

using directx::Listing;

/// A container that has no signature still has the digest of its program, unless that is a digest of the source.
/// Then this gives nothing.
std::optional<bool> matches_hash(const Container &container) {
  Cursor hash(container.find("HASH").value_or(""));
  const std::optional<StringRef> code = bitcode::in_program(container.find("DXIL").value_or(""));
  const bool is_of_source = hash.word() != 0;
  if (!hash || !code || is_of_source)
    return std::nullopt;
  return hash.rest() == toStringRef(MD5::hash(arrayRefFromStringRef(*code)));
}

std::string_view scalar_name(DXILComponent component, bool has_16_bit_types) {
  for (const ScalarInfo &row : rows<Scalar>)
    if (row.is_native && row.domain == info(component).domain &&
        (row.minimum_bits != 0 ? row.minimum_bits : row.bits) == info(component).bits &&
        (info(component).bits != 16 || row.minimum_bits == (has_16_bit_types ? 0 : 16)))
      return row.name;
  return "?";
}

void add_signatures(const Program &program, Listing &listing) {
  const bool has_16_bit_types = listing.flags.contains(DXILFlag::Native16BitMode);
  for (const EntryPoint &entry : program.entry_points)
    for (const auto [which, elements] : zip(rows<DXILSignature>, entry.signatures)) {
      listing.signatures.push_back({which.id, entry.name.str(), {}});
      for (const SignatureElement &element : elements)
        listing.signatures.back().elements.push_back(
            {element.name.str(), element.indices, element.first_row, element.columns, element.used_columns,
             scalar_name(element.component, has_16_bit_types), element.interpolation});
    }
}

/// The struct of a resource is named after its type, with a suffix where that name was taken.
std::string type_name(const ResourceRange &range) {
  StringRef name = range.type->without_arrays().name;
  name.consume_front("hostlayout.");
  if (range.kind == DXILKind::CBuffer || range.kind == DXILKind::TBuffer)
    return (range.kind == DXILKind::CBuffer ? "cbuffer<" : "tbuffer<") + range.name.str() + ">";
  if (!name.consume_front("class.") && !name.consume_front("struct."))
    return std::string(info(range.kind).name);
  return name.split('.').first.str();
}

void add_subobjects(RuntimeData &data, Listing &listing) {
  for (uint32_t index = 0; index < data.count(RuntimeData::Subobjects); ++index) {
    Cursor record = data.record(RuntimeData::Subobjects, index);
    const int number = static_cast<int>(record.word());
    const StringRef name = data.string(record.word());
    const SubobjectKindInfo *kind = find_if(rows<SubobjectKind>, [&](const SubobjectKindInfo &row) {
      Cursor rest = record;
      return row.number == number && all_of(row.implied, [&](uint32_t implied) { return rest.word() == implied; });
    });
    if (kind == rows<SubobjectKind>.end())
      continue;
    record.skip(kind->implied.size() * sizeof(uint32_t));
    std::vector<std::string> values;
    for (const SubobjectField field : kind->fields)
      switch (field) {
      case SubobjectField::Number: values.push_back(std::to_string(record.word())); break;
      case SubobjectField::Name: values.push_back(data.string(record.word()).str()); break;
      case SubobjectField::Names: {
        std::vector<StringRef> names;
        for (const uint32_t offset : data.list(record.word()))
          names.push_back(data.string(offset));
        values.push_back(join(names, ";"));
        break;
      }
      case SubobjectField::GlobalRoot:
      case SubobjectField::LocalRoot: values.push_back("<" + std::to_string(data.bytes(record).size()) + " bytes>");
      }
    listing.subobjects.push_back({kind->id, name.str(), std::move(values)});
  }
}

} // namespace

Expected<std::unique_ptr<Module>> load_module(StringRef bitcode, LLVMContext &context) {
  // LLVM refuses DXIL's data layout, in which a byte is aligned to four.
  const ParserCallbacks no_layout([](StringRef, StringRef) { return std::string(); });
  Expected<std::unique_ptr<Module>> module =
      getLazyBitcodeModule({bitcode, "bitcode"}, context, false, false, no_layout);
  if (!module)
    return module;
  // Reading all functions at once would also verify the module, and end the process if today's rules refuse it.
  for (Function &function : **module)
    if (Error error = function.materialize())
      return error;
  return module;
}

Expected<std::string> disassemble(StringRef bytes) {
  std::string storage;
  Expected<Container> container = open(bytes, storage, "DXIL");
  if (!container)
    return container.takeError();
  const bool is_signed = !container->bytes.empty() && container->signature() == Signature::Intact;
  const std::optional<bool> has_right_hash = matches_hash(*container);
  if (has_right_hash == false)
    return createStringError("the program does not have the hash that its container gives");
  std::optional<StringRef> part;
  // The hash covers only the part DXIL.
  for (const StringRef name : {is_signed ? "ILDB" : "DXIL", "DXIL", "ILDB", "STAT"})
    part = part ? part : container->find(name);
  if (!part)
    return createStringError("the container has no program");

  Expected<Program> program = read_program(*part, bitcode::Depth::Code);
  if (!program)
    return program.takeError();
  Listing listing;
  listing.flags = program->entry_points.front().flags;
  add_signatures(*program, listing);

  // The names of resources may have been moved to the reflection.
  if (const std::optional<StringRef> reflection = container->find("STAT"))
    program = read_program(*reflection);
  if (!program)
    return program.takeError();
  for (const ResourceRange &range : program->resources)
    listing.resources.push_back(
        {range.name.str(), range.resource_class, range.first, range.space, range.count, type_name(range)});

  RuntimeData data(container->find("RDAT").value_or(""));
  add_subobjects(data, listing);
  if (data.is_damaged())
    return createStringError("the part RDAT is damaged");

  LLVMContext context;
  // LLVM's reader can crash on damaged bitcode, so it gets only what is known to be as it was written.
  if (!is_signed && !has_right_hash)
    return directx::write_listing(listing, Module("", context)) +
           "; The code is left out, since no signature or hash shows that it is intact.\n";
  context.setDiagnosticHandlerCallBack([](const DiagnosticInfo *, void *) {});
  Expected<std::unique_ptr<Module>> module = load_module(bitcode::in_program(*part).value_or(""), context);
  if (!module)
    return module.takeError();
  return directx::write_listing(listing, **module);
}

} // namespace bindery::container
