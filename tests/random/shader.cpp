#include "shader.hpp"

namespace bindery::random {
namespace {

constexpr const char *prelude = R"(StructuredBuffer<int4> inputs : register(t0);
RWStructuredBuffer<uint> hashes : register(u1);
static uint thread, hash;
static int4 input;
void note(uint v) { hash = hash * 31 + v; }
void note(uint2 v) { note(v.x); note(v.y); }
void note(uint3 v) { note(v.xy); note(v.z); }
void note(uint4 v) { note(v.xyz); note(v.w); }
)";

std::string indented(const std::string &text) {
  std::string result;
  int depth = 0;
  for (std::size_t start = 0, end = 0; (end = text.find('\n', start)) != std::string::npos; start = end + 1) {
    depth -= text[start] == '}' ? 1 : 0;
    result.append(2 * depth, ' ').append(text, start, end + 1 - start);
    depth += text[end - 1] == '{' ? 1 : 0;
  }
  return result;
}

} // namespace

Shader shader_of(const std::vector<Recipe> &recipes) {
  Shader shader{prelude, {{"inputs", Buffer::Storage, 0, {}, "int"}, {"hashes", Buffer::Storage, 1, {}, "0*"}}, {}};
  for (const auto &row : inputs)
    for (const Cell cell : row)
      shader.buffers[0].before += " " + std::to_string(cell);
  shader.buffers[1].before += std::to_string(threads * recipes.size());
  std::string calls;
  bool has_16_bit_types = false;
  for (int i = 0; i < std::ssize(recipes); ++i) {
    Recipe recipe = recipes[i];
    recipe.first_binding = 2 + i * most_bindings;
    const Program program = generate(recipe);
    shader.source += program.source;
    shader.buffers.insert(shader.buffers.end(), program.buffers.begin(), program.buffers.end());
    for (const std::uint32_t hash : program.hashes)
      shader.buffers[1].after += " " + std::to_string(hash);
    calls += "hash = 0;\n" + program.before + program.entry + "();\n" + program.after + "hashes[" +
             std::to_string(i * threads) + " + thread] = hash;\n";
    has_16_bit_types |= program.has_16_bit_types;
  }
  shader.source = indented(shader.source + "[numthreads(" + std::to_string(threads) +
                           ", 1, 1)] void main(uint index : SV_GroupIndex) {\n"
                           "thread = index;\ninput = inputs[index];\n" +
                           calls + "}\n");
  if (has_16_bit_types)
    shader.flags.emplace_back("-enable-16bit-types");
  if (*recipes[0].packing->flag != '\0')
    shader.flags.emplace_back(recipes[0].packing->flag);
  return shader;
}

std::string Shader::as_test() const {
  std::string common = "// EXECUTE:";
  std::string vulkan;
  for (const std::string &flag : flags)
    if (flag.starts_with("-fvk"))
      vulkan = "// VULKAN: " + flag + "\n";
    else
      common += " " + flag;
  std::string text = common + "\n" + vulkan;
  for (const Buffer &buffer : buffers) {
    text += "// DATA " + buffer.name + ": " + buffer.before + "\n";
    if (!buffer.after.empty())
      text += "// EXPECT " + buffer.name + ": " + buffer.after + "\n";
  }
  return text + source;
}

} // namespace bindery::random
