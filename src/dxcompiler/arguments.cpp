#include "dxcompiler/arguments.hpp"

#include "dxcompiler/blob.hpp"

namespace bindery::dxcompiler {

HRESULT Arguments::AddArguments(LPCWSTR *arguments, UINT32 count) {
  if (!arguments && count != 0)
    return E_INVALIDARG;
  // The list is copied first, since it may be this object's own.
  for (const LPCWSTR argument : std::vector(arguments, arguments + count))
    add(argument ? argument : L"");
  return S_OK;
}

HRESULT Arguments::AddArgumentsUTF8(LPCSTR *arguments, UINT32 count) {
  if (!arguments && count != 0)
    return E_INVALIDARG;
  for (const LPCSTR argument : llvm::ArrayRef(arguments, count))
    add(widen(argument));
  return S_OK;
}

HRESULT Arguments::AddDefines(const DxcDefine *defines, UINT32 count) {
  if (!defines && count != 0)
    return E_INVALIDARG;
  for (const auto &[name, value] : llvm::ArrayRef(defines, count)) {
    if (!name)
      return E_INVALIDARG;
    add(L"-D");
    add(value ? std::wstring(name) + L'=' + value : name);
  }
  return S_OK;
}

Ref<Arguments> build_arguments(LPCWSTR name, LPCWSTR entry_point, LPCWSTR profile, LPCWSTR *arguments,
                               UINT32 argument_count, const DxcDefine *defines, UINT32 define_count) {
  if (!arguments && argument_count != 0)
    return nullptr;
  Ref<Arguments> all = make<Arguments>();
  if (name && *name)
    all->add(name);
  std::wstring replaced;
  for (const auto &[letter, value] : {std::pair{L'E', entry_point}, {L'T', profile}})
    if (value && *value) {
      all->add({L'-', letter});
      all->add(value);
      replaced += letter;
    }
  for (UINT32 index = 0; index < argument_count; ++index) {
    const std::wstring_view word = arguments[index] ? arguments[index] : L"";
    // A path such as /Temp/a.hlsl also starts like one of these flags.
    const bool is_flag = word.size() >= 2 && (word[0] == L'-' || (word[0] == L'/' && word.rfind(L'/') == 0));
    if (!is_flag || replaced.find(word[1]) == std::wstring::npos)
      all->add(std::wstring(word));
    else if (word.size() == 2)
      ++index;
  }
  return SUCCEEDED(all->AddDefines(defines, define_count)) ? all : nullptr;
}

} // namespace bindery::dxcompiler
