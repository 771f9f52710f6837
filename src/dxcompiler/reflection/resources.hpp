// What the reflections of a shader and of a library share: the program, its bindings and its buffers.
#pragma once

#include "dxcompiler/reflection/buffers.hpp"
#include "dxcompiler/reflection/reflection.hpp"

#include <cstring>

namespace bindery::dxcompiler {

/// The descriptions point to the program's text.
class ReflectedResources {
public:
  explicit ReflectedResources(container::Program read);

  bool is_too_large() const { return describer_.gave_up(); }

  ReflectedBuffer *buffer_named(LPCSTR name);
  ID3D12ShaderReflectionVariable *variable_named(LPCSTR name);
  /// `size` is that of the caller's description, which is shorter in Direct3D 11.
  HRESULT give_binding(std::size_t index, D3D12_SHADER_INPUT_BIND_DESC *out,
                       std::size_t size = sizeof(D3D12_SHADER_INPUT_BIND_DESC)) const;
  HRESULT give_named_binding(LPCSTR name, D3D12_SHADER_INPUT_BIND_DESC *out,
                             std::size_t size = sizeof(D3D12_SHADER_INPUT_BIND_DESC)) const;

  const container::Program program;
  const container::Usage usage;
  /// Constant buffers, then the UAVs that are structured buffers, then such SRVs and texture buffers.
  std::deque<ReflectedBuffer> buffers;
  /// For each of the program's resources, its buffer or null.
  std::vector<ReflectedBuffer *> buffer_of;

private:
  BufferDescriber describer_;
};

/// The bits of D3D_SHADER_REQUIRES_* are a container's feature bits, except that one has another meaning.
inline UINT64 required_features(std::uint64_t feature_bits, bool has_early_depth_stencil) {
  constexpr UINT64 early_depth_stencil = 2;
  return (feature_bits & ~early_depth_stencil) | (has_early_depth_stencil ? early_depth_stencil : 0);
}

constexpr HRESULT dxc_error(int code) { return static_cast<HRESULT>(0x80AA0000U | code); }

HRESULT reflect_shader(std::unique_ptr<ReflectedResources> resources, REFIID id, void **out);
HRESULT reflect_library(std::unique_ptr<ReflectedResources> resources, llvm::StringRef runtime_data, REFIID id,
                        void **out);

} // namespace bindery::dxcompiler
