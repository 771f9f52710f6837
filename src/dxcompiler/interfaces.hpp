// The binary interface of DXC's library. A program finds an interface by its id and a method by its position, so
// neither may change. docs/libdxcompiler.md says what each does.
#pragma once

#include "dxcompiler/system.hpp"

#define METHOD virtual HRESULT STDMETHODCALLTYPE

namespace bindery::dxcompiler {

/// The errors that DXC's users test for.
namespace error {
constexpr HRESULT from_dxc(int number) { return static_cast<HRESULT>(0x80AA0000U | number); }
inline constexpr HRESULT verification_failed = from_dxc(0x09), string_encoding_failed = from_dxc(0x0C),
                         container_invalid = from_dxc(0x0D), duplicate_part = from_dxc(0x11),
                         missing_part = from_dxc(0x12), validator_missing = from_dxc(0x1E);
inline constexpr HRESULT file_not_found = from_win32(2), not_found = from_win32(0x5F), not_loaded = from_win32(5023);
inline constexpr auto out_of_bounds = static_cast<HRESULT>(0x8000000B),
                      class_not_registered = static_cast<HRESULT>(0x80040154);
} // namespace error

namespace code_page {
inline constexpr UINT32 unspecified = 0, utf8 = 65001, utf16 = 1200, utf32 = 12000;
inline constexpr UINT32 wide = sizeof(wchar_t) == 2 ? utf16 : utf32;
} // namespace code_page

enum class OutputKind : UINT32 {
  None,
  Object,
  Errors,
  Pdb,
  ShaderHash,
  Disassembly,
  Hlsl,
  Text,
  Reflection,
  RootSignature,
  ExtraOutputs,
  Remarks,
  TimeReport,
  TimeTrace
};

struct DxcBuffer {
  const void *bytes;
  SIZE_T size;
  UINT32 code_page;
};

struct DxcDefine {
  LPCWSTR name;
  /// May be null.
  LPCWSTR value;
};

// Blobs

struct IDxcBlob : IUnknown {
  static constexpr GUID id = guid("8ba5fb08-5195-40e2-ac58-0d989c3a0102");
  virtual void *STDMETHODCALLTYPE GetBufferPointer() = 0;
  virtual SIZE_T STDMETHODCALLTYPE GetBufferSize() = 0;
};

struct IDxcBlobEncoding : IDxcBlob {
  using Base = IDxcBlob;
  static constexpr GUID id = guid("7241d424-2646-4191-97c0-98e96e42fc68");
  METHOD GetEncoding(Bool *is_known, UINT32 *code_page) = 0;
};

/// Text that ends in a zero, which counts toward the buffer's size but not toward the string's length.
template <class Char> struct TextBlob : IDxcBlobEncoding {
  using Base = IDxcBlobEncoding;
  static constexpr GUID id =
      sizeof(Char) == 1 ? guid("3da636c9-ba71-4024-a301-30cbf125305b") : guid("a3f84eab-0faa-497e-a39c-ee6ed60b2d84");
  virtual const Char *STDMETHODCALLTYPE GetStringPointer() = 0;
  virtual SIZE_T STDMETHODCALLTYPE GetStringLength() = 0;
};
using IDxcBlobUtf8 = TextBlob<char>;
using IDxcBlobWide = TextBlob<wchar_t>;

// Results

struct IDxcOperationResult : IUnknown {
  static constexpr GUID id = guid("cedb484a-d4e9-445a-b991-ca21ca157dc2");
  METHOD GetStatus(HRESULT *status) = 0;
  METHOD GetResult(IDxcBlob **primary) = 0;
  METHOD GetErrorBuffer(IDxcBlobEncoding **messages) = 0;
};

struct IDxcResult : IDxcOperationResult {
  using Base = IDxcOperationResult;
  static constexpr GUID id = guid("58346cda-dde7-4497-9461-6f87af5e0659");
  virtual Bool STDMETHODCALLTYPE HasOutput(OutputKind kind) = 0;
  METHOD GetOutput(OutputKind kind, REFIID wanted, void **output, IDxcBlobWide **name) = 0;
  virtual UINT32 GetNumOutputs() = 0;
  virtual OutputKind GetOutputByIndex(UINT32 index) = 0;
  virtual OutputKind PrimaryOutput() = 0;
};

struct IDxcExtraOutputs : IUnknown {
  static constexpr GUID id = guid("319b37a2-a5c2-494a-a5de-4801b2faf989");
  virtual UINT32 STDMETHODCALLTYPE GetOutputCount() = 0;
  METHOD GetOutput(UINT32 index, REFIID wanted, void **output, IDxcBlobWide **type, IDxcBlobWide **name) = 0;
};

// Compiling

struct IDxcIncludeHandler : IUnknown {
  static constexpr GUID id = guid("7f61fc7d-950d-467f-b3e3-3c02fb49187c");
  METHOD LoadSource(LPCWSTR path, IDxcBlob **source) = 0;
};

struct IDxcCompilerArgs : IUnknown {
  static constexpr GUID id = guid("73effe2a-70dc-45f8-9690-eff64c02429d");
  virtual LPCWSTR *STDMETHODCALLTYPE GetArguments() = 0;
  virtual UINT32 STDMETHODCALLTYPE GetCount() = 0;
  METHOD AddArguments(LPCWSTR *arguments, UINT32 count) = 0;
  METHOD AddArgumentsUTF8(LPCSTR *arguments, UINT32 count) = 0;
  METHOD AddDefines(const DxcDefine *defines, UINT32 count) = 0;
};

struct IDxcCompiler : IUnknown {
  static constexpr GUID id = guid("8c210bf3-011f-4422-8d70-6f9acb8db617");
  METHOD Compile(IDxcBlob *source, LPCWSTR name, LPCWSTR entry_point, LPCWSTR profile, LPCWSTR *arguments,
                 UINT32 argument_count, const DxcDefine *defines, UINT32 define_count, IDxcIncludeHandler *includes,
                 IDxcOperationResult **result) = 0;
  METHOD Preprocess(IDxcBlob *source, LPCWSTR name, LPCWSTR *arguments, UINT32 argument_count, const DxcDefine *defines,
                    UINT32 define_count, IDxcIncludeHandler *includes, IDxcOperationResult **result) = 0;
  METHOD Disassemble(IDxcBlob *code, IDxcBlobEncoding **listing) = 0;
};

struct IDxcCompiler2 : IDxcCompiler {
  using Base = IDxcCompiler;
  static constexpr GUID id = guid("a005a9d9-b8bb-4594-b5c9-0e633bec4d37");
  METHOD CompileWithDebug(IDxcBlob *source, LPCWSTR name, LPCWSTR entry_point, LPCWSTR profile, LPCWSTR *arguments,
                          UINT32 argument_count, const DxcDefine *defines, UINT32 define_count,
                          IDxcIncludeHandler *includes, IDxcOperationResult **result, LPWSTR *debug_name,
                          IDxcBlob **debug_file) = 0;
};

struct IDxcCompiler3 : IUnknown {
  static constexpr GUID id = guid("228b4687-5a6a-4730-900c-9702b2203f54");
  METHOD Compile(const DxcBuffer *source, LPCWSTR *arguments, UINT32 argument_count, IDxcIncludeHandler *includes,
                 REFIID wanted, void **result) = 0;
  METHOD Disassemble(const DxcBuffer *code, REFIID wanted, void **result) = 0;
};

// Utilities. IDxcLibrary is the older form of IDxcUtils.

struct IDxcLibrary : IUnknown {
  static constexpr GUID id = guid("e5204dc7-d18c-4c3c-bdfb-851673980fe7");
  METHOD SetMalloc(IMalloc *allocator) = 0;
  METHOD CreateBlobFromBlob(IDxcBlob *whole, UINT32 offset, UINT32 size, IDxcBlob **blob) = 0;
  METHOD CreateBlobFromFile(LPCWSTR path, UINT32 *code_page, IDxcBlobEncoding **blob) = 0;
  METHOD CreateBlobWithEncodingFromPinned(const void *bytes, UINT32 size, UINT32 code_page,
                                          IDxcBlobEncoding **blob) = 0;
  METHOD CreateBlobWithEncodingOnHeapCopy(const void *bytes, UINT32 size, UINT32 code_page,
                                          IDxcBlobEncoding **blob) = 0;
  METHOD CreateBlobWithEncodingOnMalloc(const void *bytes, IMalloc *allocator, UINT32 size, UINT32 code_page,
                                        IDxcBlobEncoding **blob) = 0;
  METHOD CreateIncludeHandler(IDxcIncludeHandler **handler) = 0;
  METHOD CreateStreamFromBlobReadOnly(IDxcBlob *blob, IStream **stream) = 0;
  METHOD GetBlobAsUtf8(IDxcBlob *blob, IDxcBlobEncoding **text) = 0;
  METHOD GetBlobAsWide(IDxcBlob *blob, IDxcBlobEncoding **text) = 0;
};

struct IDxcUtils : IUnknown {
  static constexpr GUID id = guid("4605c4cb-2019-492a-ada4-65f20bb7d67f");
  METHOD CreateBlobFromBlob(IDxcBlob *whole, UINT32 offset, UINT32 size, IDxcBlob **blob) = 0;
  METHOD CreateBlobFromPinned(const void *bytes, UINT32 size, UINT32 code_page, IDxcBlobEncoding **blob) = 0;
  METHOD MoveToBlob(const void *bytes, IMalloc *allocator, UINT32 size, UINT32 code_page, IDxcBlobEncoding **blob) = 0;
  METHOD CreateBlob(const void *bytes, UINT32 size, UINT32 code_page, IDxcBlobEncoding **blob) = 0;
  METHOD LoadFile(LPCWSTR path, UINT32 *code_page, IDxcBlobEncoding **blob) = 0;
  METHOD CreateReadOnlyStreamFromBlob(IDxcBlob *blob, IStream **stream) = 0;
  METHOD CreateDefaultIncludeHandler(IDxcIncludeHandler **handler) = 0;
  METHOD GetBlobAsUtf8(IDxcBlob *blob, IDxcBlobUtf8 **text) = 0;
  METHOD GetBlobAsWide(IDxcBlob *blob, IDxcBlobWide **text) = 0;
  METHOD GetDxilContainerPart(const DxcBuffer *code, UINT32 kind, void **contents, UINT32 *size) = 0;
  METHOD CreateReflection(const DxcBuffer *code, REFIID wanted, void **reflection) = 0;
  METHOD BuildArguments(LPCWSTR name, LPCWSTR entry_point, LPCWSTR profile, LPCWSTR *arguments, UINT32 argument_count,
                        const DxcDefine *defines, UINT32 define_count, IDxcCompilerArgs **all) = 0;
  METHOD GetPDBContents(IDxcBlob *debug_file, IDxcBlob **hash, IDxcBlob **container) = 0;
};

// Containers. A part's kind is its four letters as a little-endian number.

struct IDxcContainerReflection : IUnknown {
  static constexpr GUID id = guid("d2c21b26-8350-4bdc-976a-331ce6f4c54c");
  METHOD Load(IDxcBlob *container) = 0;
  METHOD GetPartCount(UINT32 *count) = 0;
  METHOD GetPartKind(UINT32 index, UINT32 *kind) = 0;
  METHOD GetPartContent(UINT32 index, IDxcBlob **contents) = 0;
  METHOD FindFirstPartKind(UINT32 kind, UINT32 *index) = 0;
  METHOD GetPartReflection(UINT32 index, REFIID wanted, void **reflection) = 0;
};

struct IDxcContainerBuilder : IUnknown {
  static constexpr GUID id = guid("334b1f50-2292-4b35-99a1-25588d8c17fe");
  METHOD Load(IDxcBlob *container) = 0;
  METHOD AddPart(UINT32 kind, IDxcBlob *contents) = 0;
  METHOD RemovePart(UINT32 kind) = 0;
  METHOD SerializeContainer(IDxcOperationResult **result) = 0;
};

struct IDxcValidator : IUnknown {
  static constexpr GUID id = guid("a6e82bd2-1fd7-4826-9811-2857e797f49a");
  METHOD Validate(IDxcBlob *container, UINT32 flags, IDxcOperationResult **result) = 0;
};

struct IDxcValidator2 : IDxcValidator {
  using Base = IDxcValidator;
  static constexpr GUID id = guid("458e1fd1-b1b2-4750-a6e1-9c10f03bed92");
  METHOD ValidateWithDebug(IDxcBlob *container, UINT32 flags, DxcBuffer *debug_module,
                           IDxcOperationResult **result) = 0;
};

// Versions

struct IDxcVersionInfo : IUnknown {
  static constexpr GUID id = guid("b04f5b50-2059-4f12-a8ff-a1e0cde1cc7e");
  METHOD GetVersion(UINT32 *major, UINT32 *minor) = 0;
  METHOD GetFlags(UINT32 *flags) = 0;
};

struct IDxcVersionInfo2 : IDxcVersionInfo {
  using Base = IDxcVersionInfo;
  static constexpr GUID id = guid("fb6904c4-42f0-4b62-9c46-983af7da7c83");
  METHOD GetCommitInfo(UINT32 *count, char **hash) = 0;
};

struct IDxcVersionInfo3 : IUnknown {
  static constexpr GUID id = guid("5e13e843-9d25-473c-9ad2-03b2d0b44b1e");
  METHOD GetCustomVersionString(char **text) = 0;
};

// Debug files. The two interfaces differ mostly in the type of their strings.

struct IDxcPdbUtils : IUnknown {
  static constexpr GUID id = guid("e6c9647e-9d6a-4c3b-b94c-524b5a6c343d");
  METHOD Load(IDxcBlob *debug_file) = 0;
  METHOD GetSourceCount(UINT32 *count) = 0;
  METHOD GetSource(UINT32 index, IDxcBlobEncoding **text) = 0;
  METHOD GetSourceName(UINT32 index, BSTR *name) = 0;
  METHOD GetFlagCount(UINT32 *count) = 0;
  METHOD GetFlag(UINT32 index, BSTR *flag) = 0;
  METHOD GetArgCount(UINT32 *count) = 0;
  METHOD GetArg(UINT32 index, BSTR *argument) = 0;
  METHOD GetArgPairCount(UINT32 *count) = 0;
  METHOD GetArgPair(UINT32 index, BSTR *name, BSTR *value) = 0;
  METHOD GetDefineCount(UINT32 *count) = 0;
  METHOD GetDefine(UINT32 index, BSTR *define) = 0;
  METHOD GetTargetProfile(BSTR *profile) = 0;
  METHOD GetEntryPoint(BSTR *name) = 0;
  METHOD GetMainFileName(BSTR *name) = 0;
  METHOD GetHash(IDxcBlob **hash) = 0;
  METHOD GetName(BSTR *name) = 0;
  virtual Bool STDMETHODCALLTYPE IsFullPDB() = 0;
  METHOD GetFullPDB(IDxcBlob **debug_file) = 0;
  METHOD GetVersionInfo(IDxcVersionInfo **version) = 0;
  METHOD SetCompiler(IDxcCompiler3 *compiler) = 0;
  METHOD CompileForFullPDB(IDxcResult **result) = 0;
  METHOD OverrideArgs(void *pairs, UINT32 count) = 0;
  METHOD OverrideRootSignature(LPCWSTR text) = 0;
};

struct IDxcPdbUtils2 : IUnknown {
  static constexpr GUID id = guid("4315d938-f369-4f93-95a2-252017cc3807");
  METHOD Load(IDxcBlob *debug_file) = 0;
  METHOD GetSourceCount(UINT32 *count) = 0;
  METHOD GetSource(UINT32 index, IDxcBlobEncoding **text) = 0;
  METHOD GetSourceName(UINT32 index, IDxcBlobWide **name) = 0;
  METHOD GetLibraryPDBCount(UINT32 *count) = 0;
  METHOD GetLibraryPDB(UINT32 index, IDxcPdbUtils2 **library, IDxcBlobWide **name) = 0;
  METHOD GetFlagCount(UINT32 *count) = 0;
  METHOD GetFlag(UINT32 index, IDxcBlobWide **flag) = 0;
  METHOD GetArgCount(UINT32 *count) = 0;
  METHOD GetArg(UINT32 index, IDxcBlobWide **argument) = 0;
  METHOD GetArgPairCount(UINT32 *count) = 0;
  METHOD GetArgPair(UINT32 index, IDxcBlobWide **name, IDxcBlobWide **value) = 0;
  METHOD GetDefineCount(UINT32 *count) = 0;
  METHOD GetDefine(UINT32 index, IDxcBlobWide **define) = 0;
  METHOD GetTargetProfile(IDxcBlobWide **profile) = 0;
  METHOD GetEntryPoint(IDxcBlobWide **name) = 0;
  METHOD GetMainFileName(IDxcBlobWide **name) = 0;
  METHOD GetHash(IDxcBlob **hash) = 0;
  METHOD GetName(IDxcBlobWide **name) = 0;
  METHOD GetVersionInfo(IDxcVersionInfo **version) = 0;
  METHOD GetCustomToolchainID(UINT32 *number) = 0;
  METHOD GetCustomToolchainData(IDxcBlob **bytes) = 0;
  METHOD GetWholeDxil(IDxcBlob **container) = 0;
  virtual Bool STDMETHODCALLTYPE IsFullPDB() = 0;
  virtual Bool STDMETHODCALLTYPE IsPDBRef() = 0;
};

/// What `DxcCreateInstance` can make.
namespace class_id {
inline constexpr GUID compiler = guid("73e22d93-e6ce-47f3-b5bf-f0664f39c1b0"),
                      compiler_args = guid("3e56ae82-224d-470f-a1a1-fe3016ee9f9d"),
                      utils = guid("6245d6af-66e0-48fd-80b4-4d271796748c"),
                      validator = guid("8ca3e215-f728-4cf3-8cdd-88af917587a1"),
                      container_reflection = guid("b9f54489-55b8-400c-ba3a-1675e4728b91"),
                      container_builder = guid("94134294-411f-4574-b4d0-8741e25240d2"),
                      pdb_utils = guid("54621dfb-f2ce-457e-ae8c-ec355faeec7c");
} // namespace class_id

using CreateInstance = HRESULT(STDMETHODCALLTYPE *)(REFCLSID which, REFIID wanted, void **object);

} // namespace bindery::dxcompiler

#undef METHOD
