// The interfaces that tell a compiler's version.
#pragma once

#include "compiler/container_outputs.hpp"
#include "dxcompiler/interfaces.hpp"

namespace bindery::dxcompiler {

/// An object that gives our version, or the one that a debug file records, and that may have other interfaces too.
template <class... Others> class VersionInfo : public Object<Others..., IDxcVersionInfo2, IDxcVersionInfo3> {
public:
  explicit VersionInfo(container::CompilerVersion version = compiler::own_version()) : version_(std::move(version)) {}

  HRESULT STDMETHODCALLTYPE GetVersion(UINT32 *major, UINT32 *minor) override {
    return SUCCEEDED(store(version_.major, major)) ? store(version_.minor, minor) : E_POINTER;
  }
  HRESULT STDMETHODCALLTYPE GetFlags(UINT32 *flags) override { return store(version_.flags, flags); }
  HRESULT STDMETHODCALLTYPE GetCommitInfo(UINT32 *count, char **hash) override {
    return SUCCEEDED(store(version_.commit_count, count)) ? hand_out_copy(version_.commit, hash) : E_POINTER;
  }
  HRESULT STDMETHODCALLTYPE GetCustomVersionString(char **text) override {
    return hand_out_copy(version_.custom, text);
  }

private:
  container::CompilerVersion version_;
};

} // namespace bindery::dxcompiler
