// The basics of COM: Direct3D's declarations, and objects that count their references.
#pragma once

#include <llvm/ADT/IntrusiveRefCntPtr.h>

#include <atomic>
#include <climits>

// Microsoft's headers redefine these for Windows' 32-bit long, and take the name of one of our namespaces.
#pragma push_macro("LONG_MAX")
#pragma push_macro("ULONG_MAX")
#include <unknwn.h>

#include <d3d12shader.h>
#undef interface
#pragma pop_macro("ULONG_MAX")
#pragma pop_macro("LONG_MAX")

namespace bindery::dxcompiler {

/// Reads an id in its usual form, such as "8ba5fb08-5195-40e2-ac58-0d989c3a0102".
consteval GUID guid(const char (&text)[37]) {
  const auto number = [&](int first, int digits) {
    std::uint32_t value = 0;
    for (const char *digit = text + first; digit != text + first + digits; ++digit)
      value = value * 16 + (*digit <= '9' ? *digit - '0' : *digit - 'a' + 10);
    return value;
  };
  GUID id{number(0, 8), static_cast<std::uint16_t>(number(9, 4)), static_cast<std::uint16_t>(number(14, 4)), {}};
  for (int byte = 0; byte < 8; ++byte)
    id.Data4[byte] = number((byte < 2 ? 19 : 20) + 2 * byte, 2);
  return id;
}

/// The id by which a program asks for an interface. Ours have it as a member, and Direct3D's specialize this.
template <class Interface> inline constexpr GUID id_of = Interface::id;
template <> inline constexpr GUID id_of<IUnknown> = guid("00000000-0000-0000-c000-000000000046");

/// The error that COM makes of a Windows error number.
constexpr HRESULT from_win32(int error) { return static_cast<HRESULT>(0x80070000U | error); }

/// Holds one reference to an object.
template <class Interface> using Ref = llvm::IntrusiveRefCntPtr<Interface>;

/// Gives a caller's `*out` a reference of its own to `object`, which may be null.
template <class Interface> HRESULT hand_out(const std::type_identity_t<Ref<Interface>> &object, Interface **out) {
  if (!out)
    return E_POINTER;
  *out = object.get();
  if (object)
    object->AddRef();
  return S_OK;
}

/// Gives a caller's `*out` a plain value.
template <class Value> HRESULT store(std::type_identity_t<Value> value, Value *out) {
  if (!out)
    return E_POINTER;
  *out = value;
  return S_OK;
}

/// Null if `object` is null or lacks the interface.
template <class Interface> Ref<Interface> query(IUnknown *object) {
  Interface *found = nullptr;
  if (!object || FAILED(object->QueryInterface(id_of<Interface>, reinterpret_cast<void **>(&found))))
    return nullptr;
  const Ref<Interface> held(found);
  found->Release();
  return held;
}

/// An object with these interfaces, and with those that they name as their `Base`. It starts with no reference, so it
/// is made by `make`.
template <class First, class... Others> class Object : public First, public Others... {
public:
  virtual ~Object() = default;

  HRESULT STDMETHODCALLTYPE QueryInterface(REFIID id, void **out) override {
    if (!out)
      return E_POINTER;
    *out = id == id_of<IUnknown> ? static_cast<First *>(this) : find<First>(id);
    ((*out = *out ? *out : find<Others>(id)), ...);
    if (!*out)
      return E_NOINTERFACE;
    AddRef();
    return S_OK;
  }

  ULONG STDMETHODCALLTYPE AddRef() override { return ++references_; }

  ULONG STDMETHODCALLTYPE Release() override {
    const ULONG left = --references_;
    if (left == 0)
      delete this;
    return left;
  }

private:
  template <class Interface> static bool includes(REFIID id) {
    if constexpr (requires { typename Interface::Base; })
      return id == id_of<Interface> || includes<typename Interface::Base>(id);
    else
      return id == id_of<Interface>;
  }

  template <class Interface> void *find(REFIID id) {
    return includes<Interface>(id) ? static_cast<Interface *>(this) : nullptr;
  }

  std::atomic<ULONG> references_ = 0;
};

template <class Class, class... Arguments> Ref<Class> make(Arguments &&...arguments) {
  return new Class(std::forward<Arguments>(arguments)...);
}

} // namespace bindery::dxcompiler

template <class Interface>
  requires requires(Interface *object) { object->AddRef(); }
struct llvm::IntrusiveRefCntPtrInfo<Interface> {
  static void retain(Interface *object) { object->AddRef(); }
  static void release(Interface *object) { object->Release(); }
};
