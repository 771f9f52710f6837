#include "inputs.hpp"

#include <string_view>

namespace bindery::bench {
namespace {

/// `pattern` for each number below `count`, with `@` as the number and `$` as the next.
std::string repeat(int count, std::string_view pattern) {
  std::string text;
  for (int i = 0; i < count; ++i) {
    for (const char c : pattern)
      text += c == '@' ? std::to_string(i) : c == '$' ? std::to_string(i + 1) : std::string(1, c);
    text += '\n';
  }
  return text;
}

std::string shader(const std::string &declarations, const std::string &body) {
  return "RWStructuredBuffer<float> data;\n" + declarations +
         "\n[numthreads(64, 1, 1)] void main(uint id : SV_DispatchThreadID) {\nfloat x = data[id];\n" + body +
         "\ndata[id] = x;\n}\n";
}

std::string statements(int size) { return shader("", repeat(size, "x = x * data[id + @] + $;")); }
std::string functions(int size) {
  return shader(repeat(size, "float f@(float x) { return x * x + @; }"), repeat(size, "x = f@(x);"));
}
std::string resources(int size) { return shader(repeat(size, "Buffer<float> b@;"), repeat(size, "x += b@[id];")); }
std::string branches(int size) { return shader("", repeat(size, "if (x > @) data[@] = x; else x += data[$];")); }

std::string struct_members(int size) {
  return shader("struct S {\n" + repeat(size, "float m@;") + "};", "S s = (S)x;\n" + repeat(size, "x = x * s.m@ + @;"));
}

std::string array_length(int size) {
  return shader("static const float table[] = {\n" + repeat(size, "@.5,") + "};", "x += table[id];");
}

std::string unrolled_iterations(int size) {
  const std::string count = std::to_string(size);
  return shader("", "[unroll(" + count + ")] for (int i = 0; i < " + count + "; ++i) x = x * x + i;");
}

std::string call_depth(int size) {
  return shader("float f0(float x) { return x; }\n" + repeat(size, "float f$(float x) { return f@(x) * x + @; }"),
                "x = f" + std::to_string(size) + "(x);");
}

std::string loops(int size) {
  return shader("", repeat(size, "for (uint i@ = 0; i@ < id; ++i@) x = x * x + data[i@];"));
}

std::string noinline_functions(int size) {
  return shader(repeat(size, "[noinline] float f@(float x) { return x * data[@] + @; }"), repeat(size, "x = f@(x);"));
}

std::string resource_choices(int size) {
  return shader("Buffer<float> a, b;", repeat(size, "{ Buffer<float> c = a; if (x > @) c = b; x += c[@]; }"));
}

std::string template_instances(int size) {
  return shader("template <int N> float f(float x) { return x * x + N; }", repeat(size, "x = f<@>(x);"));
}

} // namespace

const std::vector<Axis> &axes() {
  static const std::vector<Axis> all{{"statements", statements},
                                     {"functions", functions},
                                     {"resources", resources},
                                     {"struct members", struct_members},
                                     {"array length", array_length},
                                     {"unrolled iterations", unrolled_iterations},
                                     {"branches", branches},
                                     {"call depth", call_depth},
                                     {"loops", loops},
                                     {"noinline functions", noinline_functions},
                                     {"resource choices", resource_choices},
                                     {"template instances", template_instances}};
  return all;
}

std::string shader_with_large_header() {
  return shader(repeat(500, R"(#define SCALE_@(x) ((x) * $.0)
// A surface, and how it reflects light.
struct Surface@ {
  float3 normal;
  float3 albedo;
  float roughness;
};
float3 shade@(Surface@ surface, float3 light, float3 view) {
  const float3 halfway = normalize(light + view);
  const float facing = saturate(dot(surface.normal, light));
  if (facing <= 0)
    return 0;
  const float highlight = pow(saturate(dot(surface.normal, halfway)), 2 / surface.roughness);
  return SCALE_@(surface.albedo) * facing + lerp(0.04, 1, highlight);
}
float3 gather@(Surface@ surface, float3x3 frame, uint count) {
  float3 sum = 0;
  for (uint i = 0; i < count; ++i) {
    const float3 light = mul(frame, float3(cos(i), sin(i), 1));
    sum += shade@(surface, light, frame[2].xyz);
  }
  return sum / max(count, 1u);
}
)"),
                "x = gather7((Surface7)x, (float3x3)x, id).y;");
}

} // namespace bindery::bench
