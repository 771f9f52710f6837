// IDxcPdbUtils and IDxcPdbUtils2: what a debug file says of its compile.
#include "container/debug_record.hpp"
#include "dxcompiler/blob.hpp"
#include "dxcompiler/classes.hpp"
#include "dxcompiler/version.hpp"

#include <llvm/Support/Path.h>

namespace bindery::dxcompiler {
namespace {

using Texts = std::vector<std::string>;

/// Both interfaces give null for empty text.
HRESULT hand_over(llvm::StringRef text, IDxcBlobWide **out) {
  return hand_out(text.empty() ? nullptr : wide_blob(text), out);
}

HRESULT hand_over(llvm::StringRef text, BSTR *out) {
  const std::wstring wide = widen(text);
  return out ? store(wide.empty() ? nullptr : SysAllocStringLen(wide.c_str(), wide.size()), out) : E_POINTER;
}

HRESULT hand_over(const Texts &texts, UINT32 index, auto *out) {
  return index < texts.size() ? hand_over(texts[index], out) : (hand_over("", out), E_INVALIDARG);
}

HRESULT hand_over(const std::string &bytes, IDxcBlob **out) {
  return hand_out(bytes.empty() ? nullptr : blob_of(bytes), out);
}

/// The record, with the lists that the interfaces derive from it.
struct Contents : container::DebugRecord {
  Contents() = default;
  explicit Contents(DebugRecord record) : DebugRecord(std::move(record)), words(container::argument_words(arguments)) {
    // These are the paths that an include handler is asked for, so that a program can compile the sources again.
    for (const container::NamedFile &source : sources)
      paths.push_back(llvm::sys::path::is_absolute(source.name) || source.name.starts_with("./") ||
                              source.name.starts_with(".\\")
                          ? source.name
                          : "./" + source.name);
    for (const container::ArgumentPair &pair : arguments)
      if (pair.name == "D")
        defines.push_back(pair.value);
      else if (!llvm::is_contained({"", "E", "T"}, pair.name))
        llvm::append_range(flags, container::argument_words(pair));
  }

  Texts words, paths, defines, flags;
};

/// Implements the methods that give strings, which each interface has with a type of its own.
template <class Interface, class Text> class TextMethods : public Interface {
public:
  HRESULT STDMETHODCALLTYPE GetSourceName(UINT32 index, Text *name) final {
    return hand_over(all().paths, index, name);
  }
  HRESULT STDMETHODCALLTYPE GetFlag(UINT32 index, Text *flag) final { return hand_over(all().flags, index, flag); }
  HRESULT STDMETHODCALLTYPE GetArg(UINT32 index, Text *word) final { return hand_over(all().words, index, word); }
  HRESULT STDMETHODCALLTYPE GetDefine(UINT32 index, Text *define) final {
    return hand_over(all().defines, index, define);
  }
  HRESULT STDMETHODCALLTYPE GetTargetProfile(Text *profile) final { return hand_over(all().profile, profile); }
  HRESULT STDMETHODCALLTYPE GetName(Text *name) final { return hand_over(all().name, name); }

  HRESULT STDMETHODCALLTYPE GetEntryPoint(Text *name) final {
    const bool is_default = all().entry_point.empty() && !all().profile.empty() && !all().profile.starts_with("lib");
    return hand_over(is_default ? "main" : all().entry_point, name);
  }

  HRESULT STDMETHODCALLTYPE GetMainFileName(Text *name) final {
    return hand_over(all().paths.empty() ? "" : all().paths.front(), name);
  }

  HRESULT STDMETHODCALLTYPE GetArgPair(UINT32 index, Text *name, Text *value) final {
    if (!name || !value)
      return E_POINTER;
    const bool exists = index < all().arguments.size();
    hand_over(exists ? all().arguments[index].name : "", name);
    hand_over(exists ? all().arguments[index].value : "", value);
    return exists ? S_OK : E_INVALIDARG;
  }

private:
  /// This comes after the interface's methods in the table of virtual functions, where no caller sees it.
  virtual const Contents &all() const = 0;
};

class PdbUtils final : public Object<TextMethods<IDxcPdbUtils2, IDxcBlobWide *>, TextMethods<IDxcPdbUtils, BSTR>> {
public:
  HRESULT STDMETHODCALLTYPE Load(IDxcBlob *debug_file) override {
    if (!debug_file)
      return E_POINTER;
    std::optional record = llvm::expectedToOptional(container::read_debug_record(bytes_of(*debug_file)));
    contents_ = record ? Contents(std::move(*record)) : Contents();
    return record ? S_OK : E_INVALIDARG;
  }

  HRESULT STDMETHODCALLTYPE GetSourceCount(UINT32 *count) override { return store(contents_.sources.size(), count); }
  HRESULT STDMETHODCALLTYPE GetFlagCount(UINT32 *count) override { return store(contents_.flags.size(), count); }
  HRESULT STDMETHODCALLTYPE GetArgCount(UINT32 *count) override { return store(contents_.words.size(), count); }
  HRESULT STDMETHODCALLTYPE GetArgPairCount(UINT32 *count) override { return store(contents_.arguments.size(), count); }
  HRESULT STDMETHODCALLTYPE GetDefineCount(UINT32 *count) override { return store(contents_.defines.size(), count); }
  HRESULT STDMETHODCALLTYPE GetLibraryPDBCount(UINT32 *count) override {
    return store(contents_.libraries.size(), count);
  }

  HRESULT STDMETHODCALLTYPE GetSource(UINT32 index, IDxcBlobEncoding **text) override {
    return index < contents_.sources.size() ? hand_out(utf8_blob(contents_.sources[index].contents), text)
                                            : E_INVALIDARG;
  }

  HRESULT STDMETHODCALLTYPE GetLibraryPDB(UINT32 index, IDxcPdbUtils2 **library, IDxcBlobWide **name) override {
    const Ref<IDxcPdbUtils2> inner = make_pdb_utils();
    if (index >= contents_.libraries.size() || FAILED(inner->Load(blob_of(contents_.libraries[index].contents).get())))
      return E_INVALIDARG;
    hand_over(contents_.libraries[index].name, name);
    return hand_out(inner, library);
  }

  HRESULT STDMETHODCALLTYPE GetHash(IDxcBlob **hash) override {
    const HRESULT status = hand_over(contents_.hash, hash);
    return contents_.hash.empty() ? E_FAIL : status;
  }

  HRESULT STDMETHODCALLTYPE GetVersionInfo(IDxcVersionInfo **version) override {
    const HRESULT status = hand_out(contents_.version ? make<VersionInfo<>>(*contents_.version) : nullptr, version);
    return contents_.version ? status : E_FAIL;
  }

  HRESULT STDMETHODCALLTYPE GetCustomToolchainID(UINT32 *number) override { return store(contents_.toolchain, number); }
  HRESULT STDMETHODCALLTYPE GetCustomToolchainData(IDxcBlob **bytes) override {
    return hand_over(contents_.toolchain_data, bytes);
  }
  HRESULT STDMETHODCALLTYPE GetWholeDxil(IDxcBlob **container) override {
    return hand_over(contents_.whole_dxil, container);
  }

  Bool STDMETHODCALLTYPE IsFullPDB() override { return contents_.is_full; }
  Bool STDMETHODCALLTYPE IsPDBRef() override {
    return !contents_.is_full && contents_.sources.empty() && contents_.libraries.empty() &&
           contents_.whole_dxil.empty();
  }

  // DXC has withdrawn these.
  HRESULT STDMETHODCALLTYPE GetFullPDB(IDxcBlob **) override { return E_NOTIMPL; }
  HRESULT STDMETHODCALLTYPE SetCompiler(IDxcCompiler3 *) override { return E_NOTIMPL; }
  HRESULT STDMETHODCALLTYPE CompileForFullPDB(IDxcResult **) override { return E_NOTIMPL; }
  HRESULT STDMETHODCALLTYPE OverrideArgs(void *, UINT32) override { return E_NOTIMPL; }
  HRESULT STDMETHODCALLTYPE OverrideRootSignature(LPCWSTR) override { return E_NOTIMPL; }

private:
  const Contents &all() const override { return contents_; }

  Contents contents_;
};

} // namespace

Ref<IDxcPdbUtils2> make_pdb_utils() { return make<PdbUtils>(); }

} // namespace bindery::dxcompiler
