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
template <int N> void note(vector<uint, N> v) { for (int i = 0; i < N; ++i) note(v[i]); }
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

std::vector<std::string> flags_for(const Recipe &recipe, bool has_16_bit_types) {
  // DXIL reaches buffers in another way from 6.2, and makes handles in another way from 6.6.
  static constexpr const char *profiles[] = {"cs_6_0", "cs_6_2", "cs_6_6"};
  const std::size_t turn = recipe.target == Target::DXIL ? recipe.seed / 4 % std::size(profiles) : 1;
  std::vector<std::string> flags{
      "-T", recipe.has_long_vectors() ? "cs_6_9" : profiles[has_16_bit_types && turn == 0 ? 1 : turn], "-no-warnings"};
  if (has_16_bit_types)
    flags.emplace_back("-enable-16bit-types");
  if (recipe.target == Target::DXIL)
    return flags;
  flags.insert(flags.end(), {"-spirv", "-fspv-target-env=vulkan1.3"});
  if (*recipe.packing->flag != '\0')
    flags.emplace_back(recipe.packing->flag);
  return flags;
}

} // namespace

Shader shader_of(const std::vector<Recipe> &recipes) {
  Shader shader{prelude,
                {{"inputs", Buffer::Storage, 't', 0, {}, "int"}, {"hashes", Buffer::Storage, 'u', 1, {}, "0*"}},
                recipes[0].target,
                {}};
  for (const auto &row : inputs)
    for (const Cell cell : row)
      shader.buffers[0].before += " " + std::to_string(cell);
  shader.buffers[1].before += std::to_string(threads * recipes.size());
  std::string calls;
  bool has_16_bit_types = false;
  for (int i = 0; i < std::ssize(recipes); ++i) {
    Recipe recipe = recipes[i];
    recipe.first_binding = 2 + i * most_bindings;
    const Program &program = shader.programs.emplace_back(generate(recipe));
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
  shader.flags = flags_for(recipes[0], has_16_bit_types);
  return shader;
}

std::string Shader::as_test() const {
  std::string text = target == Target::DXIL ? "// EXECUTE:\n// DIRECTX-ONLY:" : "// EXECUTE:\n// VULKAN-ONLY:";
  for (const std::string &flag : flags)
    text += " " + flag;
  text += "\n";
  for (const Buffer &buffer : buffers) {
    text += "// DATA " + buffer.name + ": " + buffer.before + "\n";
    if (!buffer.after.empty())
      text += "// EXPECT " + buffer.name + ": " + buffer.after + "\n";
  }
  return text + source;
}

} // namespace bindery::random
