// IDxcUtils, and its older form IDxcLibrary.
#include "container/container.hpp"
#include "container/debug_record.hpp"
#include "dxcompiler/arguments.hpp"
#include "dxcompiler/blob.hpp"
#include "dxcompiler/classes.hpp"
#include "dxcompiler/reflection/reflection.hpp"
#include "support/source_files.hpp"

#include <llvm/Support/JSON.h>

namespace bindery::dxcompiler {
namespace {

HRESULT load_file(LPCWSTR path, std::optional<UINT32> code_page, IDxcBlobEncoding **blob) {
  const std::optional<std::string> name = narrow(path);
  if (FAILED(hand_out(nullptr, blob)) || !path)
    return E_POINTER;
  llvm::ErrorOr<std::string> bytes = read_bytes(name.value_or(""), {});
  if (!bytes)
    return bytes.getError() == std::errc::no_such_file_or_directory ? error::file_not_found : E_ACCESSDENIED;
  return hand_out(blob_of(std::move(*bytes), code_page), blob);
}

class IncludeHandler final : public Object<DiskIncludeHandler> {
public:
  HRESULT STDMETHODCALLTYPE LoadSource(LPCWSTR path, IDxcBlob **source) override {
    return load_file(path, std::nullopt, reinterpret_cast<IDxcBlobEncoding **>(source));
  }
};

/// Hands out the text as a blob that `make_blob` makes of its UTF-8.
template <class Blob> HRESULT convert(const DxcBuffer &buffer, auto make_blob, Blob **blob) {
  const std::optional<std::string> text = text_of(buffer);
  const bool is_valid = text && llvm::json::isUTF8(*text);
  const HRESULT status = hand_out(is_valid ? make_blob(*text) : nullptr, blob);
  return is_valid ? status : error::string_encoding_failed;
}

template <class Blob> HRESULT convert(IDxcBlob *source, auto make_blob, Blob **blob) {
  return source ? convert(buffer_of(*source), make_blob, blob) : E_POINTER;
}

class Utils final : public Object<IDxcUtils, IDxcLibrary> {
public:
  HRESULT STDMETHODCALLTYPE CreateBlobFromBlob(IDxcBlob *whole, UINT32 offset, UINT32 size, IDxcBlob **blob) override {
    if (FAILED(hand_out(nullptr, blob)) || !whole)
      return E_POINTER;
    if (std::uint64_t{offset} + size > whole->GetBufferSize())
      return E_INVALIDARG;
    return hand_out(blob_within(whole, bytes_of(*whole).substr(offset, size)), blob);
  }

  HRESULT STDMETHODCALLTYPE CreateBlobFromPinned(const void *bytes, UINT32 size, UINT32 page,
                                                 IDxcBlobEncoding **blob) override {
    return hand_out(blob_around(bytes_of({bytes, size, page}), nullptr, page), blob);
  }

  HRESULT STDMETHODCALLTYPE MoveToBlob(const void *bytes, IMalloc *allocator, UINT32 size, UINT32 page,
                                       IDxcBlobEncoding **blob) override {
    const auto release = [held = Ref<IMalloc>(allocator)](void *memory) {
      held ? held->Free(memory) : CoTaskMemFree(memory);
    };
    const std::shared_ptr<void> owner(const_cast<void *>(bytes), release);
    return hand_out(blob_around(bytes_of({bytes, size, page}), owner, page), blob);
  }

  /// A copy of text gets a zero at its end.
  HRESULT STDMETHODCALLTYPE CreateBlob(const void *bytes, UINT32 size, UINT32 page, IDxcBlobEncoding **blob) override {
    const DxcBuffer buffer{bytes, size, page};
    if (page == code_page::utf8)
      return hand_out(utf8_blob(*text_of(buffer)), blob);
    if (page == code_page::wide)
      return convert(buffer, wide_blob, blob);
    return hand_out(blob_of(bytes_of(buffer).str(), page), blob);
  }

  HRESULT STDMETHODCALLTYPE LoadFile(LPCWSTR path, UINT32 *page, IDxcBlobEncoding **blob) override {
    return load_file(path, page ? std::optional(*page) : std::nullopt, blob);
  }

  HRESULT STDMETHODCALLTYPE CreateReadOnlyStreamFromBlob(IDxcBlob *blob, IStream **stream) override {
    return blob ? hand_out(stream_of(blob), stream) : E_POINTER;
  }

  HRESULT STDMETHODCALLTYPE CreateDefaultIncludeHandler(IDxcIncludeHandler **handler) override {
    return hand_out(make<IncludeHandler>(), handler);
  }

  HRESULT STDMETHODCALLTYPE GetBlobAsUtf8(IDxcBlob *blob, IDxcBlobUtf8 **text) override {
    return convert(blob, utf8_blob, text);
  }

  HRESULT STDMETHODCALLTYPE GetBlobAsWide(IDxcBlob *blob, IDxcBlobWide **text) override {
    return convert(blob, wide_blob, text);
  }

  HRESULT STDMETHODCALLTYPE GetDxilContainerPart(const DxcBuffer *code, UINT32 kind, void **contents,
                                                 UINT32 *size) override {
    if (!code || !contents || !size)
      return E_INVALIDARG;
    const auto container = llvm::expectedToOptional(container::read(bytes_of(*code)));
    const std::optional<llvm::StringRef> part = container ? container->find(part_name(kind)) : std::nullopt;
    *contents = part ? const_cast<char *>(part->begin()) : nullptr;
    *size = part ? part->size() : 0;
    return part ? S_OK : container ? error::missing_part : error::container_invalid;
  }

  HRESULT STDMETHODCALLTYPE CreateReflection(const DxcBuffer *code, REFIID wanted, void **reflection) override {
    return code && reflection ? create_reflection(bytes_of(*code), wanted, reflection) : E_INVALIDARG;
  }

  HRESULT STDMETHODCALLTYPE BuildArguments(LPCWSTR name, LPCWSTR entry_point, LPCWSTR profile, LPCWSTR *arguments,
                                           UINT32 argument_count, const DxcDefine *defines, UINT32 define_count,
                                           IDxcCompilerArgs **all) override {
    const Ref<Arguments> built =
        build_arguments(name, entry_point, profile, arguments, argument_count, defines, define_count);
    return built ? hand_out(built, all) : E_INVALIDARG;
  }

  HRESULT STDMETHODCALLTYPE GetPDBContents(IDxcBlob *debug_file, IDxcBlob **hash, IDxcBlob **container) override {
    if (!debug_file)
      return E_POINTER;
    const auto inner = llvm::expectedToOptional(container::container_in_program_database(bytes_of(*debug_file)));
    hand_out(inner ? blob_of({inner->hash.begin(), inner->hash.end()}) : nullptr, hash);
    hand_out(inner ? blob_of(inner->container) : nullptr, container);
    return inner ? S_OK : E_FAIL;
  }

  // IDxcLibrary has other names for the same operations.

  HRESULT STDMETHODCALLTYPE SetMalloc(IMalloc *) override { return E_NOTIMPL; }
  HRESULT STDMETHODCALLTYPE CreateBlobFromFile(LPCWSTR path, UINT32 *page, IDxcBlobEncoding **blob) override {
    return LoadFile(path, page, blob);
  }
  HRESULT STDMETHODCALLTYPE CreateBlobWithEncodingFromPinned(const void *bytes, UINT32 size, UINT32 page,
                                                             IDxcBlobEncoding **blob) override {
    return CreateBlobFromPinned(bytes, size, page, blob);
  }
  HRESULT STDMETHODCALLTYPE CreateBlobWithEncodingOnHeapCopy(const void *bytes, UINT32 size, UINT32 page,
                                                             IDxcBlobEncoding **blob) override {
    return CreateBlob(bytes, size, page, blob);
  }
  HRESULT STDMETHODCALLTYPE CreateBlobWithEncodingOnMalloc(const void *bytes, IMalloc *allocator, UINT32 size,
                                                           UINT32 page, IDxcBlobEncoding **blob) override {
    return MoveToBlob(bytes, allocator, size, page, blob);
  }
  HRESULT STDMETHODCALLTYPE CreateIncludeHandler(IDxcIncludeHandler **handler) override {
    return CreateDefaultIncludeHandler(handler);
  }
  HRESULT STDMETHODCALLTYPE CreateStreamFromBlobReadOnly(IDxcBlob *blob, IStream **stream) override {
    return CreateReadOnlyStreamFromBlob(blob, stream);
  }
  HRESULT STDMETHODCALLTYPE GetBlobAsUtf8(IDxcBlob *blob, IDxcBlobEncoding **text) override {
    return convert(blob, utf8_blob, text);
  }
  HRESULT STDMETHODCALLTYPE GetBlobAsWide(IDxcBlob *blob, IDxcBlobEncoding **text) override {
    return convert(blob, wide_blob, text);
  }
};

} // namespace

Ref<IDxcUtils> make_utils() { return make<Utils>(); }

} // namespace bindery::dxcompiler
