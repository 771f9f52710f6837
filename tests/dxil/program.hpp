// A container's module, and what its `dx.*` metadata says.
#pragma once

#include <llvm/IR/Module.h>

#include <array>

namespace bindery::test::dxil {

enum class ResourceClass : std::uint8_t { SRV, UAV, CBV, Sampler };

enum class ResourceKind : std::uint8_t {
  Invalid,
  Texture1D,
  Texture2D,
  Texture2DMS,
  Texture3D,
  TextureCube,
  Texture1DArray,
  Texture2DArray,
  Texture2DMSArray,
  TextureCubeArray,
  TypedBuffer,
  RawBuffer,
  StructuredBuffer,
  CBuffer,
  Sampler,
  TBuffer
};

/// What a resource record and a handle's annotation both say.
struct Properties {
  ResourceKind kind = ResourceKind::Invalid;
  bool is_uav = false;
  bool has_counter = false;
  /// The stride of a structured buffer, or the size of a constant buffer.
  std::uint32_t bytes = 0;

  bool operator==(const Properties &) const = default;
};

struct ResourceRecord {
  ResourceClass resource_class;
  std::uint32_t id, space, lower_bound, range_size;
  Properties properties{};
};

class Program {
public:
  Program(llvm::ArrayRef<std::uint8_t> container, llvm::StringRef part);

  llvm::Function *entry_point = nullptr;
  std::array<std::uint32_t, 3> num_threads{};
  /// Unless the shader asks for a size, waves are as small as Direct3D allows, so that small groups have several.
  std::uint32_t wave_size = 4;
  /// Without this flag, a 16-bit type has minimum precision and takes 32 bits in a buffer.
  bool has_native_low_precision = false;
  std::vector<ResourceRecord> resources;

private:
  void read_resources(const llvm::MDNode &lists);

  llvm::LLVMContext context_;
  std::unique_ptr<llvm::Module> module_;
};

} // namespace bindery::test::dxil
