// What Windows gives to COM, and what DXC's users have in its place on other systems.
#pragma once

#include "dxcompiler/com.hpp"

#ifdef _WIN32
#include <objidl.h>
#include <oleauto.h>
#else
// NOLINTBEGIN(readability-identifier-naming): these are Windows' names.
using BSTR = wchar_t *;

struct STATSTG {
  wchar_t *pwcsName;
  DWORD type;
  ULARGE_INTEGER cbSize;
  DWORD times[6], grfMode, grfLocksSupported;
  CLSID clsid;
  DWORD grfStateBits, reserved;
};

struct IMalloc : IUnknown {
  virtual void *Alloc(SIZE_T size) = 0;
  virtual void *Realloc(void *memory, SIZE_T size) = 0;
  virtual void Free(void *memory) = 0;
};

struct IStream : IUnknown {
  virtual HRESULT Read(void *bytes, unsigned long size, unsigned long *read) = 0;
  virtual HRESULT Write(const void *bytes, unsigned long size, unsigned long *written) = 0;
  virtual HRESULT Seek(LARGE_INTEGER distance, DWORD origin, ULARGE_INTEGER *position) = 0;
  virtual HRESULT SetSize(ULARGE_INTEGER size) = 0;
  virtual HRESULT CopyTo(IStream *other, ULARGE_INTEGER size, ULARGE_INTEGER *read, ULARGE_INTEGER *written) = 0;
  virtual HRESULT Commit(DWORD flags) = 0;
  virtual HRESULT Revert() = 0;
  virtual HRESULT LockRegion(ULARGE_INTEGER offset, ULARGE_INTEGER size, DWORD type) = 0;
  virtual HRESULT UnlockRegion(ULARGE_INTEGER offset, ULARGE_INTEGER size, DWORD type) = 0;
  virtual HRESULT Stat(STATSTG *status, DWORD flags) = 0;
  virtual HRESULT Clone(IStream **copy) = 0;
};

inline void *CoTaskMemAlloc(SIZE_T size) { return malloc(size); }
inline void CoTaskMemFree(void *memory) { free(memory); }

/// The caller frees it with `free`, at the count of bytes that comes before the characters.
inline BSTR SysAllocStringLen(const wchar_t *text, UINT length) {
  auto *block = static_cast<UINT32 *>(calloc(length + 2, sizeof(wchar_t)));
  if (!block)
    return nullptr;
  *block = length * sizeof(wchar_t);
  return static_cast<BSTR>(memcpy(block + 1, text, *block));
}
// NOLINTEND(readability-identifier-naming)
#endif

namespace bindery::dxcompiler {

/// DXC's headers make BOOL a single byte outside Windows, where Direct3D's keep it at four.
#ifdef _WIN32
using Bool = BOOL;
#else
using Bool = bool;
#endif

template <> inline constexpr GUID id_of<IStream> = guid("0000000c-0000-0000-c000-000000000046");

/// A copy that the caller frees with `CoTaskMemFree`.
template <class Char> HRESULT hand_out_copy(const std::basic_string<Char> &text, Char **out) {
  if (!out)
    return E_POINTER;
  *out = static_cast<Char *>(CoTaskMemAlloc((text.size() + 1) * sizeof(Char)));
  if (!*out)
    return E_OUTOFMEMORY;
  std::char_traits<Char>::copy(*out, text.c_str(), text.size() + 1);
  return S_OK;
}

} // namespace bindery::dxcompiler
