#include "directx/directx.hpp"

#include "directx/bitcode/bitcode.hpp"
#include "directx/checks.hpp"
#include "directx/container/container.hpp"
#include "directx/container/parts.hpp"
#include "directx/debug_calls.hpp"
#include "directx/flags.hpp"
#include "directx/listing.hpp"
#include "directx/lower/lower.hpp"
#include "directx/metadata.hpp"
#include "directx/root_signature/root_signature.hpp"
#include "directx/shader.hpp"
#include "ir/functions.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/MD5.h>

using namespace llvm;

namespace bindery::directx {
namespace {

/// Entry points come first, each followed by its patch constant function. A function's callees follow it, each after
/// those that it calls itself. The module has them in that order too.
void find_routines(Shader &shader) {
  SmallPtrSet<const Function *, 8> found;
  const bool has_calls = any_of(shader.module, ir::is_kept);
  const auto add = [&](Function *function, Entry *entry, bool is_entry_point) {
    if (!function || !found.insert(function).second)
      return;
    shader.routines.push_back({function, function->getName().str(), entry, is_entry_point});
    if (has_calls)
      for (Function *callee : ir::with_callees(*function))
        if (callee != function)
          shader.routines.push_back({callee, callee->getName().str(), entry, false, /*is_called=*/true});
  };
  for (const ir::EntryPoint &point : shader.program.interface.entry_points) {
    Entry &entry = shader.entries.emplace_back(Entry{point, build_signatures(point, shader)});
    add(point.function, &entry, true);
    add(point.patch_constant_function, &entry, false);
  }
  for (Function &function : shader.module)
    if (!function.isDeclaration() && !ir::is_kept(function))
      add(&function, nullptr, false);
}

void compile_root_signatures(Shader &shader) {
  for (Entry &entry : shader.entries)
    if (const Location location = entry.point.root_signature_location; location || !entry.point.root_signature.empty())
      entry.root_signature = compile_root_signature(entry.point.root_signature, /*is_local=*/false,
                                                    location ? location : entry.point.location, shader);
  if (shader.is_library())
    shader.subobjects = compile_subobjects(shader);
}

Bytes program_part(const Shader &shader, StringRef bitcode) {
  const Options &options = shader.options;
  constexpr uint32_t header_size = 24, bitcode_header_size = 16;
  Bytes part;
  part.words(program_version(shader.is_library() ? library_kind : dxil(*options.stage).number, options.shader_model),
             (header_size + bitcode.size()) / sizeof(uint32_t));
  return part.append("DXIL")
      .bytes(options.shader_model % 10, 1, 0, 0)
      .words(bitcode_header_size, bitcode.size())
      .append(bitcode);
}

std::string bitcode_of(const Shader &shader, BitcodeView view) {
  return write_bitcode(shader.module, view,
                       shader.options.enable_16bit_types
                           ? "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
                           : "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64");
}

std::vector<Part> describe_to_runtime(const Shader &shader) {
  std::vector<Part> parts{{"SFI0", Bytes().add<uint64_t>(feature_bits(shader.flags))}};
  if (shader.is_library()) {
    parts.push_back({"RDAT", runtime_data_part(shader)});
    return parts;
  }
  const Entry &entry = shader.entries.front();
  const bool is_aligned = shader.options.directx.validator_has(ValidatorFeature::AlignedSignatures);
  for (const DXILSignatureInfo &which : rows<DXILSignature>)
    if (which.id != DXILSignature::Patch || !entry.signatures[which.id].elements.empty())
      parts.push_back({which.part, signature_part(entry, which.id, is_aligned).pad(is_aligned ? 4 : 1)});
  parts.push_back({"PSV0", pipeline_state_part(shader)});
  if (!entry.root_signature.empty())
    parts.push_back({"RTS0", Bytes().append(entry.root_signature)});
  return parts;
}

Digest hash_of(StringRef program, ArrayRef<SourceText> sources, const DirectXOptions &options) {
  MD5 hash;
  hash.update(program);
  if (!options.hashes_sources)
    return hash.final();
  // The zeros keep apart two lists that differ only in where one text ends and the next starts.
  const auto add = [&](StringRef text) { hash.update(Bytes().append(text).bytes(0).data); };
  for_each(options.recorded_arguments, add);
  for (const auto &[name, text] : sources) {
    add(name);
    add(text);
  }
  return hash.final();
}

Output assemble(Shader &shader, ArrayRef<SourceText> sources) {
  const DirectXOptions &options = shader.options.directx;
  Output output;
  std::vector<Part> parts = describe_to_runtime(shader);
  // A library's resources are matched by name when it is linked.
  const bool hides_names = options.strip_reflection && !shader.is_library();
  if (hides_names)
    show_resource_names(shader, false);
  const std::string program = bitcode_of(shader, BitcodeView::Program);
  if (hides_names)
    show_resource_names(shader, true);
  const Digest hash = hash_of(program, sources, options);

  add_type_annotations(shader);
  parts.push_back({"STAT", program_part(shader, bitcode_of(shader, BitcodeView::Reflection))});
  if (options.has_debug_file) {
    const std::string name = options.debug_name.empty() ? toHex(hash, /*LowerCase=*/true) + ".pdb" : options.debug_name;
    parts.push_back({"ILDN", Bytes().halves(0, name.size()).append(name).bytes(0).pad()});
  }
  if (shader.options.debug_info) {
    add_sources(shader, sources);
    const DebugCalls calls(shader.module);
    parts.push_back({"ILDB", program_part(shader, bitcode_of(shader, BitcodeView::Debug))});
  }
  parts.push_back({"HASH", Bytes().words(options.hashes_sources).append(toStringRef(hash))});
  parts.push_back({"DXIL", program_part(shader, program)});
  for (Part &part : parts)
    output.parts.emplace_back(part.name, std::move(part.contents.data));
  output.feature_bits = feature_bits(shader.flags);
  output.hash = hash;
  for (const Entry &entry : shader.entries)
    output.entries.push_back({entry.payload_bytes, entry.attribute_bytes, entry.root_signature});
  return output;
}

} // namespace

Output emit(ir::Program &program, ArrayRef<SourceText> sources, const Options &options, Diagnostics &diagnostics) {
  Shader shader(program, options, diagnostics);
  shader.resources.build(shader);
  find_routines(shader);
  const function_ref<void(Shader &)> steps[] = {lower, check_code, survey, check_entry_points, compile_root_signatures};
  for (const function_ref<void(Shader &)> step : steps)
    if (!diagnostics.has_errors())
      step(shader);
  if (diagnostics.has_errors())
    return {};

  if (!shader.is_library())
    shader.entries.front().dependencies = find_dependencies(shader.entries.front(), shader);
  add_metadata(shader);
  Output output = assemble(shader, sources);
  if (options.listing)
    output.listing = write_listing(shader);
  return output;
}

} // namespace bindery::directx
