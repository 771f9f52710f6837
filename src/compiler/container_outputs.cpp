#include "compiler/container_outputs.hpp"

#include "compiler/arguments.hpp"
#include "directx/container/container.hpp"
#include "directx/validator.hpp"

using llvm::StringRef;

namespace bindery::compiler {
namespace {

using container::Builder;

std::string version_part() {
  const container::CompilerVersion version = own_version();
  directx::Bytes strings;
  strings.text(version.commit);
  strings.text(version.custom);
  directx::Bytes part;
  part.halves(version.major, version.minor).words(version.flags, version.commit_count, strings.size());
  return part.append(strings.data).pad().data;
}

class Finisher {
public:
  Finisher(Builder parts, const Command &command, const FileReader &reader, std::vector<std::string> &inputs,
           Diagnostics &diagnostics)
      : parts_(std::move(parts)), command_(command), edits_(command.edits), paths_(command.paths), reader_(reader),
        inputs_(inputs), diagnostics_(diagnostics) {}

  void finish(Products &products) {
    if (edits_.strips_private_data)
      parts_.remove("PRIV");
    if (!edits_.root_signature.empty())
      set_root_signature(parts_, edits_.root_signature);
    if (const std::optional<std::string> bytes = edits_.private_data.empty() ? std::nullopt : read(edits_.private_data))
      parts_.set("PRIV", *bytes);
    // DXC's linker refuses two libraries whose versions differ in any way, so ours have none of their own.
    if (!edits_.version.empty())
      copy_part(parts_, edits_.version, "VERS", "compiler version");
    if (!edits_.verified_root_signature.empty()) {
      Builder trial = parts_;
      set_root_signature(trial, edits_.verified_root_signature);
    }

    // The separate files get each part before it is stripped.
    take_parts(products);
    if (wants(paths_.debug))
      take_debug_file(products);
    for (const auto &[is_stripped, name] : {std::pair{true, "SRCI"},
                                            {edits_.strips_debug, "ILDB"},
                                            {edits_.strips_reflection, "STAT"},
                                            {edits_.strips_root_signature, "RTS0"}})
      if (is_stripped)
        parts_.remove(name);
    products.code = edits_.extracts_root_signature ? products.root_signature : parts_.write();
    if (const std::string &validator = command_.options.directx.validator; !validator.empty())
      directx::run_validator(validator, products.code, diagnostics_);
  }

private:
  /// A program that calls DXC's library may ask for any output afterwards, without having named a file for it.
  bool wants(const std::string &path) const { return !path.empty() || command_.client.is_dxc_library; }

  std::optional<std::string> read(const std::string &path) {
    inputs_.push_back(path);
    llvm::ErrorOr<std::string> bytes = read_bytes(path, reader_);
    if (bytes)
      return std::move(*bytes);
    diagnostics_.report(0, DriverMessage::CannotRead, path, bytes.getError().message());
    return std::nullopt;
  }

  /// Returns false after an error.
  bool copy_part(Builder &parts, const std::string &path, StringRef name, StringRef what) {
    const std::optional<std::string> bytes = read(path);
    const std::optional<Builder> other = bytes ? load_container(path, *bytes, diagnostics_) : std::nullopt;
    const std::string *part = other ? other->find(name) : nullptr;
    if (part)
      parts.set(name, *part);
    else if (other)
      diagnostics_.report(0, DriverMessage::MissingPart, path, what);
    return part != nullptr;
  }

  void set_root_signature(Builder &parts, const std::string &path) {
    if (copy_part(parts, path, "RTS0", "root signature"))
      parts.check_root_signature(diagnostics_);
  }

  void require(bool is_there, StringRef what) {
    if (!is_there)
      diagnostics_.report(0, DriverMessage::MissingPart, command_.input, what);
  }

  void take_parts(Products &products) {
    const std::string *root = parts_.find("RTS0"), *hash = parts_.find("HASH"), *own = parts_.find("PRIV");
    if (root && (wants(paths_.root_signature) || edits_.extracts_root_signature))
      products.root_signature = container::root_signature_container(*root);
    if (hash)
      products.hash = *hash;
    if (own)
      products.private_data = *own;
    // DXC's reflection file is these parts with their headers, and no container around them.
    if (wants(paths_.reflection_data) && parts_.find("STAT"))
      for (const StringRef name : {"STAT", "RDAT"})
        if (const std::string *part = parts_.find(name))
          products.reflection_data += directx::Bytes().append(name).words(part->size()).append(*part).data;

    // Builds pass -Frs for all their shaders, so one that has no root signature is not an error.
    if (!root && !paths_.root_signature.empty() && !command_.client.is_dxc_library)
      diagnostics_.report(0, DriverMessage::NoRootSignatureToWrite, paths_.root_signature);
    require(root || !edits_.extracts_root_signature, "root signature");
    require(hash || paths_.hash.empty(), "shader hash");
    require(own || paths_.private_data.empty(), "private data");
    require(parts_.find("STAT") || paths_.reflection_data.empty(), "reflection data");
  }

  void take_debug_file(Products &products) {
    constexpr std::size_t hash_flags_size = 4, name_offset = 4;
    const std::string *name = parts_.find("ILDN");
    const bool is_full = parts_.find("ILDB");
    const bool is_there =
        name && products.hash.size() >= hash_flags_size + sizeof(directx::Digest) && (is_full || parts_.find("SRCI"));
    require(is_there || command_.client.is_dxc_library, "debug information");
    if (!is_there)
      return;
    std::vector<directx::Part> kept{{"VERS", {version_part()}}};
    // The debug module has the reflection data too.
    for (const StringRef part : {"ILDN", "HASH", "SRCI", is_full ? "ILDB" : "STAT"})
      if (const std::string *contents = parts_.find(part))
        kept.push_back({part, {*contents}});
    directx::Digest digest;
    std::copy_n(products.hash.begin() + hash_flags_size, digest.size(), digest.begin());
    products.debug = directx::write_program_database(directx::write_container(kept), digest);
    products.debug_name = StringRef(*name).substr(name_offset).split('\0').first;
  }

  Builder parts_;
  const Command &command_;
  const ContainerEdits &edits_;
  const OutputPaths &paths_;
  const FileReader &reader_;
  std::vector<std::string> &inputs_;
  Diagnostics &diagnostics_;
};

} // namespace

container::CompilerVersion own_version() {
  // Programs choose their flags by the number, so it is that of the DXC that we follow. They key their caches of
  // shaders by the commit, so that changes with each release of ours.
  return {1, 9, 0, 0, std::string("bindery-") + version(), std::string("Bindery ") + version()};
}

std::string source_info(llvm::ArrayRef<SourceText> sources, llvm::ArrayRef<std::string> arguments) {
  std::vector<container::NamedFile> files;
  for (const auto &[name, text] : sources)
    files.push_back({name.str(), text.str()});
  return container::source_info_part(files, container::argument_pairs(arguments));
}

void finish_container(Builder parts, const Command &command, const FileReader &reader, Products &products,
                      std::vector<std::string> &inputs, Diagnostics &diagnostics) {
  Finisher(std::move(parts), command, reader, inputs, diagnostics).finish(products);
}

std::optional<Builder> load_container(const std::string &path, StringRef bytes, Diagnostics &diagnostics) {
  llvm::Expected<Builder> loaded = Builder::load(bytes);
  if (loaded)
    return std::move(*loaded);
  diagnostics.report(0, DriverMessage::CannotRead, path, llvm::toString(loaded.takeError()));
  return std::nullopt;
}

} // namespace bindery::compiler
