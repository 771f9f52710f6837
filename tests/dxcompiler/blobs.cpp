// IDxcUtils, IDxcLibrary and IDxcCompilerArgs.
#include "client.hpp"

using namespace bindery::test;
using namespace std::string_literals;

TEST_CASE("text in each encoding converts to UTF-8 and to wide characters") {
  const std::pair<std::string, UINT32> forms[] = {{"a\xC3\xA9", code_page::utf8},
                                                  {"\xEF\xBB\xBF"
                                                   "a\xC3\xA9\0"s,
                                                   code_page::unspecified},
                                                  {"a\0\xE9\0"s, code_page::utf16},
                                                  {"\xFF\xFE"
                                                   "a\0\xE9\0"s,
                                                   code_page::unspecified},
                                                  {"a\0\0\0\xE9\0\0\0"s, code_page::utf32},
                                                  {"\xFF\xFE\0\0a\0\0\0\xE9\0\0\0"s, code_page::unspecified}};
  for (const auto &[encoded, page] : forms) {
    Out<IDxcBlobUtf8> narrow;
    REQUIRE(utils()->GetBlobAsUtf8(blob(encoded, page).get(), narrow.typed()) == S_OK);
    CHECK(bytes(narrow) == "a\xC3\xA9\0"s);
    CHECK(narrow->GetStringLength() == 3);
    Out<IDxcBlobEncoding> wide;
    REQUIRE(create<IDxcLibrary>(class_id::utils)->GetBlobAsWide(blob(encoded, page).get(), wide.typed()) == S_OK);
    CHECK(std::wstring(query<IDxcBlobWide>(wide.get())->GetStringPointer()) == L"a\u00E9");
  }
  Out<IDxcBlobUtf8> refused;
  CHECK(utils()->GetBlobAsUtf8(blob("a\xE9").get(), refused.typed()) == error::string_encoding_failed);
}

TEST_CASE("a pinned blob is the caller's memory, and a part keeps its whole alive") {
  const char letters[] = "abc";
  Out<IDxcBlobEncoding> pinned;
  REQUIRE(utils()->CreateBlobFromPinned(letters, 3, code_page::utf8, pinned.typed()) == S_OK);
  CHECK(pinned->GetBufferPointer() == letters);
  CHECK(!query<IDxcBlobUtf8>(pinned.get()));

  Out<IDxcBlob> part, beyond;
  REQUIRE(utils()->CreateBlobFromBlob(blob("a text too long to be stored in place").get(), 2, 4, part.typed()) == S_OK);
  CHECK(bytes(part) == "text");
  CHECK(utils()->CreateBlobFromBlob(pinned.get(), 2, -1, beyond.typed()) == E_INVALIDARG);
}

TEST_CASE("moved memory goes back to its allocator") {
  struct Allocator : IMalloc {
    HRESULT QueryInterface(REFIID, void **) override { return E_NOINTERFACE; }
    ULONG AddRef() override { return ++references; }
    ULONG Release() override { return --references; }
    void *Alloc(SIZE_T) override { return nullptr; }
    void *Realloc(void *, SIZE_T) override { return nullptr; }
    void Free(void *memory) override { freed = memory; }
    ULONG references = 0;
    void *freed = nullptr;
  } allocator;
  const char letters[] = "abc";
  {
    Out<IDxcBlobEncoding> moved;
    REQUIRE(utils()->MoveToBlob(letters, &allocator, 3, 0, moved.typed()) == S_OK);
    CHECK(allocator.freed == nullptr);
  }
  CHECK(allocator.freed == letters);
  CHECK(allocator.references == 0);
}

TEST_CASE_FIXTURE(Folder, "a file is loaded as it is") {
  write("\xC3\xA9.bin", "\0\xFF"s);
  Out<IDxcBlobEncoding> loaded, missing;
  REQUIRE(utils()->LoadFile((path("").wstring() + L"\u00E9.bin").c_str(), nullptr, loaded.typed()) == S_OK);
  CHECK(bytes(loaded) == "\0\xFF"s);
  CHECK(utils()->LoadFile(path("none").wstring().c_str(), nullptr, missing.typed()) == error::file_not_found);
}

TEST_CASE("a stream reads and seeks, and cannot be written") {
  Out<IStream> stream;
  REQUIRE(utils()->CreateReadOnlyStreamFromBlob(blob("abcde").get(), stream.typed()) == S_OK);
  char letters[8] = {};
  unsigned long count = 0;
  CHECK(stream->Seek({.QuadPart = -2}, 2, nullptr) == S_OK);
  CHECK(stream->Read(letters, sizeof letters, &count) == S_FALSE);
  CHECK(std::string(letters, count) == "de");
  CHECK(stream->Seek({.QuadPart = -6}, 1, nullptr) == E_INVALIDARG);
  CHECK(FAILED(stream->Write(letters, 1, &count)));
  STATSTG facts;
  REQUIRE(stream->Stat(&facts, 0) == S_OK);
  CHECK(facts.cbSize.QuadPart == 5);
}

TEST_CASE("BuildArguments puts the entry point and the profile in place of those among the arguments") {
  LPCWSTR given[] = {L"-Zi", L"-E", L"old", L"-Tvs_6_0", L"-I", L"/Temp/inc"};
  const DxcDefine defines[] = {{L"A", nullptr}, {L"B", L"2"}};
  Out<IDxcCompilerArgs> all;
  REQUIRE(utils()->BuildArguments(L"a.hlsl", L"new", L"ps_6_0", given, std::size(given), defines, 2, all.typed()) ==
          S_OK);
  LPCSTR more[] = {"\xC3\xA9"};
  REQUIRE(all->AddArgumentsUTF8(more, 1) == S_OK);
  std::wstring line;
  for (UINT32 index = 0; index < all->GetCount(); ++index)
    line.append(all->GetArguments()[index]).append(L" ");
  CHECK(line == L"a.hlsl -E new -T ps_6_0 -Zi -I /Temp/inc -D A -D B=2 \u00E9 ");
  CHECK(create<IDxcCompilerArgs>(class_id::compiler_args)->GetCount() == 0);
}
