#include "dxcompiler/blob.hpp"

#include <llvm/Support/ConvertUTF.h>
#include <llvm/Support/JSON.h>

using llvm::StringRef;

namespace bindery::dxcompiler {
namespace {

template <class Interface> class Blob : public Object<Interface> {
public:
  Blob(StringRef bytes, std::shared_ptr<const void> owner, std::optional<UINT32> code_page)
      : bytes_(bytes), owner_(std::move(owner)), code_page_(code_page) {}

  void *STDMETHODCALLTYPE GetBufferPointer() override {
    return bytes_.empty() ? nullptr : const_cast<char *>(bytes_.data());
  }
  SIZE_T STDMETHODCALLTYPE GetBufferSize() override { return bytes_.size(); }

  HRESULT STDMETHODCALLTYPE GetEncoding(Bool *is_known, UINT32 *code_page) override {
    if (!is_known || !code_page)
      return E_POINTER;
    *is_known = code_page_.has_value();
    *code_page = code_page_.value_or(code_page::unspecified);
    return S_OK;
  }

private:
  StringRef bytes_;
  std::shared_ptr<const void> owner_;
  std::optional<UINT32> code_page_;
};

template <class Char> class Text final : public Blob<TextBlob<Char>> {
public:
  static constexpr UINT32 page = sizeof(Char) == 1 ? code_page::utf8 : code_page::wide;

  Text(StringRef bytes, std::shared_ptr<const void> owner) : Blob<TextBlob<Char>>(bytes, std::move(owner), page) {}

  static bool fits(StringRef bytes, std::optional<UINT32> code_page) {
    return code_page == page && bytes.size() % sizeof(Char) == 0 && bytes.take_back(sizeof(Char)).trim('\0').empty();
  }

  /// Empty text has no zero, because programs take a buffer of size 0 to mean that there are no messages.
  static Ref<TextBlob<Char>> of(std::basic_string<Char> characters) {
    const auto owner = std::make_shared<const std::basic_string<Char>>(std::move(characters));
    const std::size_t size = owner->empty() ? 0 : (owner->size() + 1) * sizeof(Char);
    return make<Text>(StringRef(reinterpret_cast<const char *>(owner->c_str()), size), owner);
  }

  const Char *STDMETHODCALLTYPE GetStringPointer() override {
    static constexpr Char empty{};
    return this->GetBufferSize() == 0 ? &empty : static_cast<const Char *>(this->GetBufferPointer());
  }
  SIZE_T STDMETHODCALLTYPE GetStringLength() override {
    return std::max<SIZE_T>(this->GetBufferSize() / sizeof(Char), 1) - 1;
  }
};

UINT32 code_page_of(const DxcBuffer &buffer) {
  const StringRef bytes = bytes_of(buffer);
  if (buffer.code_page != code_page::unspecified)
    return buffer.code_page;
  if (bytes.starts_with({"\xFF\xFE\0\0", 4}))
    return code_page::utf32;
  return llvm::hasUTF16ByteOrderMark({bytes.data(), bytes.size()}) ? code_page::utf16 : code_page::utf8;
}

} // namespace

Ref<IDxcBlobEncoding> blob_around(StringRef bytes, std::shared_ptr<const void> owner, std::optional<UINT32> code_page) {
  if (Text<char>::fits(bytes, code_page))
    return make<Text<char>>(bytes, std::move(owner));
  if (Text<wchar_t>::fits(bytes, code_page))
    return make<Text<wchar_t>>(bytes, std::move(owner));
  return make<Blob<IDxcBlobEncoding>>(bytes, std::move(owner), code_page);
}

Ref<IDxcBlobEncoding> blob_within(Ref<IDxcBlob> whole, StringRef bytes) {
  return blob_around(bytes, std::make_shared<Ref<IDxcBlob>>(std::move(whole)));
}

Ref<IDxcBlobEncoding> blob_of(std::string bytes, std::optional<UINT32> code_page) {
  const auto owner = std::make_shared<std::string>(std::move(bytes));
  return blob_around(*owner, owner, code_page);
}

Ref<IDxcBlobUtf8> utf8_blob(std::string text) { return Text<char>::of(std::move(text)); }
Ref<IDxcBlobWide> wide_blob(StringRef text) { return Text<wchar_t>::of(widen(text)); }

DxcBuffer buffer_of(IDxcBlob &blob) {
  Bool is_known = false;
  UINT32 page = code_page::unspecified;
  if (const Ref<IDxcBlobEncoding> encoded = query<IDxcBlobEncoding>(&blob))
    encoded->GetEncoding(&is_known, &page);
  return {blob.GetBufferPointer(), blob.GetBufferSize(), is_known ? page : code_page::unspecified};
}

std::optional<std::string> text_of(const DxcBuffer &buffer) {
  const UINT32 page = code_page_of(buffer);
  // The copy is also what aligns wide characters.
  std::string text = bytes_of(buffer).str();
  if (page == code_page::utf16 || page == code_page::utf32) {
    const std::string wide = std::exchange(text, {});
    const llvm::ArrayRef<char> bytes(wide.data(), wide.size());
    if (!(page == code_page::utf16 ? convertUTF16ToUTF8String(bytes, text) : convertUTF32ToUTF8String(bytes, text)))
      return std::nullopt;
  }
  text.resize(StringRef(text).rtrim('\0').size());
  if (text.starts_with("\xEF\xBB\xBF"))
    text.erase(0, 3);
  return text;
}

std::optional<std::string> narrow(LPCWSTR text) {
  return text_of({text, text ? std::char_traits<wchar_t>::length(text) * sizeof(wchar_t) : 0, code_page::wide});
}

std::wstring widen(StringRef text) {
  std::wstring wide;
  llvm::ConvertUTF8toWide(llvm::json::isUTF8(text) ? text : StringRef(llvm::json::fixUTF8(text)), wide);
  return wide;
}

} // namespace bindery::dxcompiler
