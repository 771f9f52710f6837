// The shaders whose containers the tests read.
#pragma once

#include "../directx/read_back.hpp"
#include "container/container.hpp"
#include "directx/container/container.hpp"

#include <bindery/compiler.hpp>

namespace bindery::test {

constexpr const char *pixel_source = R"hlsl(
  struct Light { float3 at; uint kind : 3; uint flags : 5; row_major float2x3 turn; };
  cbuffer Material : register(b2) { float2 tint; float unused; Light lights[2]; double far; };
  Texture2D<float3> images[3] : register(t4, space1);
  SamplerState filter;
  StructuredBuffer<Light> more;
  [earlydepthstencil] float3 main(float a : A, float2 at : TEXCOORD3, uint i : I) : SV_Target1 {
    return images[1].Sample(filter, at.y) * WaveActiveSum(tint.y) * more[0].at * lights[i].at;
  })hlsl";

constexpr const char *library_source = R"hlsl(
  cbuffer Frame { float time; };
  RWStructuredBuffer<float> results;
  TriangleHitGroup group = {"any", "closest"};
  SubobjectToExportsAssociation tie = {"group", "a;b"};
  [shader("raygeneration")] void write() { results[0] = time; }
  [shader("compute")] [numthreads(1, 1, 1)] void clear() { results[0] = 0; })hlsl";

/// The file that `output_flag` asks for.
inline std::string compiled(std::string source, std::vector<std::string> flags,
                            const std::string &output_flag = "-Fo") {
  flags.insert(flags.end(), {output_flag, "out"});
  const compiler::Result result = compiler::compile({flags, std::move(source)});
  REQUIRE_MESSAGE(result.succeeded, result.log);
  REQUIRE(result.files.size() == 1);
  return result.files.front().contents;
}

inline std::string pixel_shader() { return compiled(pixel_source, {"-T", "ps_6_0"}); }
inline std::string library() { return compiled(library_source, {"-T", "lib_6_3"}); }
inline std::string debug_file() { return compiled(pixel_source, {"-T", "ps_6_0", "-Zi", "-D", "N=1"}, "-Fd"); }

inline std::string part_of(llvm::StringRef bytes, llvm::StringRef name) {
  return unwrap(container::read(bytes)).find(name).value_or("").str();
}

/// The form of `-Fre`: parts with no container around them.
inline std::string loose_parts(llvm::StringRef bytes, std::initializer_list<llvm::StringRef> names) {
  directx::Bytes loose;
  for (const llvm::StringRef name : names)
    loose.append(name).words(part_of(bytes, name).size()).append(part_of(bytes, name));
  return loose.data;
}

} // namespace bindery::test
