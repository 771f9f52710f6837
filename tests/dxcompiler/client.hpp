// Uses the shared library as a program does: only through its exported functions.
#pragma once

#include "../driver/folder.hpp"
#include "dxcompiler/interfaces.hpp"

#include <map>
#include <utility>
#include <vector>

// NOLINTBEGIN(readability-identifier-naming): these are DXC's names.
extern "C" HRESULT DxcCreateInstance(REFCLSID which, REFIID wanted, void **object);
extern "C" HRESULT DxcCreateInstance2(IMalloc *allocator, REFCLSID which, REFIID wanted, void **object);
// NOLINTEND(readability-identifier-naming)

namespace bindery::test {

using namespace dxcompiler;

/// Receives a reference through an output parameter, and releases it.
template <class Interface> class Out {
public:
  Out() = default;
  Out(Out &&other) noexcept : object_(std::exchange(other.object_, nullptr)) {}
  ~Out() {
    if (object_)
      object_->Release();
  }

  Interface **typed() { return &object_; }
  void **untyped() { return reinterpret_cast<void **>(&object_); }
  Interface *get() const { return object_; }
  Interface *operator->() const { return object_; }

private:
  Interface *object_ = nullptr;
};

template <class Interface> Out<Interface> create(REFCLSID which) {
  Out<Interface> object;
  REQUIRE(DxcCreateInstance(which, id_of<Interface>, object.untyped()) == S_OK);
  return object;
}

inline Out<IDxcUtils> utils() { return create<IDxcUtils>(class_id::utils); }

inline Out<IDxcBlobEncoding> blob(std::string_view bytes, UINT32 page = code_page::unspecified) {
  Out<IDxcBlobEncoding> made;
  REQUIRE(utils()->CreateBlob(bytes.data(), bytes.size(), page, made.typed()) == S_OK);
  return made;
}

template <class Blob> std::string bytes(const Out<Blob> &blob) {
  REQUIRE(blob.get());
  return {static_cast<const char *>(blob->GetBufferPointer()), blob->GetBufferSize()};
}

template <class Blob = IDxcBlob> Out<Blob> output(const Out<IDxcResult> &result, OutputKind kind) {
  Out<Blob> found;
  REQUIRE(result->GetOutput(kind, id_of<Blob>, found.untyped(), nullptr) == S_OK);
  return found;
}

inline std::string text(const Out<IDxcResult> &result, OutputKind kind) {
  return output<IDxcBlobUtf8>(result, kind)->GetStringPointer();
}

template <class Result> HRESULT status(const Out<Result> &result) {
  HRESULT value = E_UNEXPECTED;
  result->GetStatus(&value);
  return value;
}

inline Out<IDxcResult> compile(std::string_view source, std::vector<LPCWSTR> arguments,
                               IDxcIncludeHandler *includes = nullptr, UINT32 page = code_page::unspecified) {
  const DxcBuffer buffer{source.data(), source.size(), page};
  Out<IDxcResult> result;
  REQUIRE(create<IDxcCompiler3>(class_id::compiler)
              ->Compile(&buffer, arguments.data(), arguments.size(), includes, IDxcResult::id, result.untyped()) ==
          S_OK);
  return result;
}

constexpr UINT32 kind_of(std::string_view name) { return name[0] | name[1] << 8 | name[2] << 16 | name[3] << 24; }

/// The names of a container's parts, each followed by a space.
inline std::string part_names(IDxcBlob *container) {
  const auto reflection = create<IDxcContainerReflection>(class_id::container_reflection);
  REQUIRE(reflection->Load(container) == S_OK);
  std::string names;
  for (UINT32 index = 0, kind = 0; reflection->GetPartKind(index, &kind) == S_OK; ++index)
    names.append(reinterpret_cast<const char *>(&kind), sizeof kind).append(" ");
  return names;
}

inline constexpr std::string_view shader = R"x(Texture2D sky;
[RootSignature("DescriptorTable(SRV(t0))")] float4 main() : SV_Target { return sky.Load(0); })x";

/// Serves files from memory, and notes what it is asked for.
struct Includes : Object<IDxcIncludeHandler> {
  HRESULT LoadSource(LPCWSTR path, IDxcBlob **source) override {
    asked.emplace_back(path);
    // A missing file throws, as it does in many programs.
    return hand_out(blob(files.at(path)).get(), source);
  }

  std::map<std::wstring, std::string> files;
  std::vector<std::wstring> asked;
};

} // namespace bindery::test
