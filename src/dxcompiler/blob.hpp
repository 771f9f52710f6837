// Blobs, and the text in them.
#pragma once

#include "dxcompiler/interfaces.hpp"

#include <llvm/ADT/StringRef.h>

#include <memory>
#include <optional>

namespace bindery::dxcompiler {

/// `owner` keeps the bytes alive, unless the caller has promised to.
Ref<IDxcBlobEncoding> blob_around(llvm::StringRef bytes, std::shared_ptr<const void> owner,
                                  std::optional<UINT32> code_page = std::nullopt);
/// `bytes` must lie within `whole`.
Ref<IDxcBlobEncoding> blob_within(Ref<IDxcBlob> whole, llvm::StringRef bytes);
Ref<IDxcBlobEncoding> blob_of(std::string bytes, std::optional<UINT32> code_page = std::nullopt);
Ref<IDxcBlobUtf8> utf8_blob(std::string text);
Ref<IDxcBlobWide> wide_blob(llvm::StringRef text);

DxcBuffer buffer_of(IDxcBlob &blob);
inline llvm::StringRef bytes_of(const DxcBuffer &buffer) {
  return {static_cast<const char *>(buffer.bytes), buffer.bytes ? buffer.size : 0};
}
inline llvm::StringRef bytes_of(IDxcBlob &blob) { return bytes_of({blob.GetBufferPointer(), blob.GetBufferSize(), 0}); }

/// Converts UTF-16 and UTF-32 to UTF-8, and gives nothing if they are malformed. Other text stays as it is, since the
/// compiler takes any bytes in a comment. The result has no byte order mark, and no zeros at its end.
std::optional<std::string> text_of(const DxcBuffer &buffer);

/// Null counts as empty.
std::optional<std::string> narrow(LPCWSTR text);
/// A byte that is not part of UTF-8 becomes the replacement character.
std::wstring widen(llvm::StringRef text);

/// The four letters that a part's kind stands for.
inline std::string part_name(UINT32 kind) {
  std::string name;
  for (; name.size() < sizeof kind; kind >>= 8)
    name += static_cast<char>(kind);
  return name;
}

Ref<IStream> stream_of(Ref<IDxcBlob> blob);

} // namespace bindery::dxcompiler
