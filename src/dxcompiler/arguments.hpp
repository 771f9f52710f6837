// A list of arguments that a program builds up.
#pragma once

#include "dxcompiler/interfaces.hpp"

#include <llvm/ADT/ArrayRef.h>

#include <deque>
#include <string>
#include <vector>

namespace bindery::dxcompiler {

class Arguments final : public Object<IDxcCompilerArgs> {
public:
  void add(std::wstring argument) { pointers_.push_back(arguments_.emplace_back(std::move(argument)).c_str()); }
  llvm::ArrayRef<LPCWSTR> list() const { return pointers_; }

  LPCWSTR *STDMETHODCALLTYPE GetArguments() override { return pointers_.data(); }
  UINT32 STDMETHODCALLTYPE GetCount() override { return pointers_.size(); }
  HRESULT STDMETHODCALLTYPE AddArguments(LPCWSTR *arguments, UINT32 count) override;
  HRESULT STDMETHODCALLTYPE AddArgumentsUTF8(LPCSTR *arguments, UINT32 count) override;
  HRESULT STDMETHODCALLTYPE AddDefines(const DxcDefine *defines, UINT32 count) override;

private:
  /// A deque never moves its elements, so the pointers stay valid.
  std::deque<std::wstring> arguments_;
  std::vector<LPCWSTR> pointers_;
};

/// Makes one command line of the separate parameters that the older interfaces take. `entry_point` and `profile`
/// replace any `-E` and `-T` among the arguments. Each of the three strings may be null or empty. The result is null if
/// a list is.
Ref<Arguments> build_arguments(LPCWSTR name, LPCWSTR entry_point, LPCWSTR profile, LPCWSTR *arguments,
                               UINT32 argument_count, const DxcDefine *defines, UINT32 define_count);

} // namespace bindery::dxcompiler
