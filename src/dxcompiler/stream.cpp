// A blob as a stream that can only be read.
#include "dxcompiler/blob.hpp"

namespace bindery::dxcompiler {
namespace {

constexpr auto access_denied = static_cast<HRESULT>(0x80030005);

class Stream final : public Object<IStream> {
public:
  Stream(Ref<IDxcBlob> blob, std::uint64_t position) : blob_(std::move(blob)), position_(position) {}

  HRESULT STDMETHODCALLTYPE QueryInterface(REFIID wanted, void **out) override {
    constexpr GUID sequential_stream = guid("0c733a30-2a1c-11ce-ade5-00aa0044773d");
    return Object::QueryInterface(wanted == sequential_stream ? id_of<IStream> : wanted, out);
  }

  HRESULT STDMETHODCALLTYPE Read(void *bytes, unsigned long size, unsigned long *read) override {
    if (!bytes)
      return E_POINTER;
    const llvm::StringRef taken = take(size);
    std::ranges::copy(taken, static_cast<char *>(bytes));
    if (read)
      *read = taken.size();
    return taken.size() == size ? S_OK : S_FALSE;
  }

  HRESULT STDMETHODCALLTYPE Seek(LARGE_INTEGER distance, DWORD origin, ULARGE_INTEGER *position) override {
    const std::uint64_t origins[] = {0, position_, blob_->GetBufferSize()};
    if (origin >= std::size(origins) || static_cast<std::int64_t>(origins[origin] + distance.QuadPart) < 0)
      return E_INVALIDARG;
    position_ = origins[origin] + distance.QuadPart;
    if (position)
      position->QuadPart = position_;
    return S_OK;
  }

  HRESULT STDMETHODCALLTYPE CopyTo(IStream *other, ULARGE_INTEGER size, ULARGE_INTEGER *read,
                                   ULARGE_INTEGER *written) override {
    if (!other)
      return E_POINTER;
    const llvm::StringRef taken = take(size.QuadPart);
    unsigned long count = 0;
    const HRESULT status = other->Write(taken.data(), taken.size(), &count);
    if (read)
      read->QuadPart = taken.size();
    if (written)
      written->QuadPart = count;
    return status;
  }

  HRESULT STDMETHODCALLTYPE Stat(STATSTG *status, DWORD) override {
    constexpr DWORD stream_type = 2;
    if (!status)
      return E_POINTER;
    *status = {};
    status->type = stream_type;
    status->cbSize.QuadPart = blob_->GetBufferSize();
    return S_OK;
  }

  HRESULT STDMETHODCALLTYPE Clone(IStream **copy) override { return hand_out(make<Stream>(blob_, position_), copy); }

  HRESULT STDMETHODCALLTYPE Write(const void *, unsigned long, unsigned long *) override { return access_denied; }
  HRESULT STDMETHODCALLTYPE SetSize(ULARGE_INTEGER) override { return access_denied; }
  HRESULT STDMETHODCALLTYPE Commit(DWORD) override { return E_NOTIMPL; }
  HRESULT STDMETHODCALLTYPE Revert() override { return E_NOTIMPL; }
  HRESULT STDMETHODCALLTYPE LockRegion(ULARGE_INTEGER, ULARGE_INTEGER, DWORD) override { return E_NOTIMPL; }
  HRESULT STDMETHODCALLTYPE UnlockRegion(ULARGE_INTEGER, ULARGE_INTEGER, DWORD) override { return E_NOTIMPL; }

private:
  llvm::StringRef take(std::uint64_t size) {
    const llvm::StringRef taken = bytes_of(*blob_).substr(position_, size);
    position_ += taken.size();
    return taken;
  }

  Ref<IDxcBlob> blob_;
  std::uint64_t position_;
};

} // namespace

Ref<IStream> stream_of(Ref<IDxcBlob> blob) { return make<Stream>(std::move(blob), 0); }

} // namespace bindery::dxcompiler
