// The two functions that the library exports.
#include "dxcompiler/arguments.hpp"
#include "dxcompiler/classes.hpp"
#include "platform/platform.hpp"

namespace bindery::dxcompiler {
namespace {

Ref<IUnknown> make_class(REFCLSID which) {
  if (which == class_id::compiler)
    return make_compiler();
  if (which == class_id::compiler_args)
    return make<Arguments>();
  if (which == class_id::utils)
    return make_utils();
  if (which == class_id::container_reflection)
    return make_container_reflection();
  if (which == class_id::container_builder)
    return make_container_builder();
  if (which == class_id::pdb_utils)
    return make_pdb_utils();
  if (which == class_id::validator)
    return make_validator();
  return nullptr;
}

CreateInstance microsofts_validator() {
  static const auto create = reinterpret_cast<CreateInstance>(
      platform::load_function(platform::library_file_name("dxil"), "DxcCreateInstance"));
  return create;
}

HRESULT create_instance(REFCLSID which, REFIID wanted, void **object) {
  if (!object)
    return E_POINTER;
  *object = nullptr;
  if (which == class_id::validator && microsofts_validator())
    return microsofts_validator()(which, wanted, object);
  const Ref<IUnknown> made = make_class(which);
  return made ? made->QueryInterface(wanted, object) : error::class_not_registered;
}

} // namespace
} // namespace bindery::dxcompiler

#ifdef _WIN32
#define EXPORTED extern "C" __declspec(dllexport)
#else
#define EXPORTED extern "C" [[gnu::visibility("default")]]
#endif

// NOLINTBEGIN(readability-identifier-naming): these are DXC's names.
EXPORTED HRESULT STDMETHODCALLTYPE DxcCreateInstance(REFCLSID which, REFIID wanted, void **object) {
  return bindery::dxcompiler::create_instance(which, wanted, object);
}

// LLVM takes no allocator, so the caller's goes unused.
EXPORTED HRESULT STDMETHODCALLTYPE DxcCreateInstance2(IMalloc *, REFCLSID which, REFIID wanted, void **object) {
  return bindery::dxcompiler::create_instance(which, wanted, object);
}
// NOLINTEND(readability-identifier-naming)
