// ID3D12ShaderReflection and ID3D12LibraryReflection, for a container of any compiler.
#pragma once

#include "container/container.hpp"
#include "dxcompiler/com.hpp"

namespace bindery::dxcompiler {

template <> inline constexpr GUID id_of<ID3D12ShaderReflection> = guid("5a58797d-a72c-478d-8ba2-efc6b0efe88e");
template <> inline constexpr GUID id_of<ID3D12LibraryReflection> = guid("8e349d19-54db-4a56-9dc9-119d87bdb804");

/// For IDxcUtils::CreateReflection. It takes a container, a program database, the file of `-Fre` or a bare program.
/// The object does not refer to `bytes`.
HRESULT create_reflection(llvm::StringRef bytes, REFIID id, void **out);

/// For IDxcContainerReflection::GetPartReflection.
HRESULT create_part_reflection(const container::Container &container, std::size_t part, REFIID id, void **out);

} // namespace bindery::dxcompiler
